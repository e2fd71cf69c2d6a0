import type { Decision } from '../../games/coach';
import { gameNamed } from '../../games/registry';
import { viewBefore } from '../../games/steps';
import { useNavigation } from '../../kit/navigation';
import type { Replay } from '../../service/contract';
import { PuzzleScreen } from './puzzle-screen';

export function TryAgainScreen({
  replay,
  decision,
}: {
  readonly replay: Replay;
  readonly decision: Decision;
}) {
  const { back } = useNavigation();
  return (
    <PuzzleScreen
      game={replay.game}
      position={viewBefore(gameNamed(replay.game), replay, decision.position)}
      label="Try it again"
      goOn={back}
    />
  );
}

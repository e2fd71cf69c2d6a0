import { useState } from 'react';
import { type Decision, type Judgement, verdictText } from '../../games/coach';
import { useHasteGuard } from '../../games/panels/use-haste-guard';
import { gameNamed } from '../../games/registry';
import { type AnyMove, type GameView, viewBefore } from '../../games/view';
import type { Action } from '../../kit/feedback';
import { type Binding, bind } from '../../kit/input/bindings';
import { useNavigation } from '../../kit/navigation';
import type { Replay } from '../../service/contract';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';

export const PUZZLE_KEYS: Binding<{ readonly goOn: Action; again(): void }>[] = [
  { keys: ['enter'], label: 'go on', about: 'After an answer: go on', run: ({ goOn }) => goOn() },
  {
    keys: ['t'],
    label: 'try again',
    about: 'After an answer: try the same position again',
    run: ({ again }) => again(),
  },
];

type Props = {
  readonly game: string;
  readonly position: GameView;
  readonly label: string;
  /** A sentence on where the position comes from. */
  readonly origin?: string;
  readonly notice?: string;
  /** This is called for the first answer only. */
  onAnswer?(judgement: Judgement): unknown;
  readonly goOn: Action;
};

const QUESTION = 'What would you do? Play it as in a game, and the coach will answer.';

/** One position on the real table. The coach keeps its answer to itself until the player has chosen. */
export function PuzzleScreen({ game, position, label, origin = '', notice, onAnswer, goOn }: Props) {
  const service = useService();
  const [{ view, version }, setTable] = useState({ view: position, version: 0 });
  const [judgement, setJudgement] = useState<Judgement>();
  const [hasAnswered, setHasAnswered] = useState(false);
  const { refuseHaste } = useHasteGuard(judgement);
  const { coach, isMinor } = gameNamed(game);

  const play = async (move: AnyMove) => {
    if (isMinor(move))
      return setTable({ view: coach?.practice?.after(view, move) ?? view, version: version + 1 });
    const answer = await service.study.judge(game, view, move);
    setJudgement(answer);
    setHasAnswered(true);
    if (answer && !hasAnswered) await onAnswer?.(answer);
  };
  const controls = {
    goOn() {
      refuseHaste();
      return goOn();
    },
    again() {
      setTable({ view: position, version: version + 1 });
      setJudgement(undefined);
    },
  };
  const { Play } = screensOf(game);
  return (
    <Play
      view={view}
      version={version}
      seats={judgement ? [] : [view.toMove ?? 0]}
      frame={{
        mode: 'puzzle',
        label,
        notice,
        closing: '',
        guide: judgement ? verdictText(judgement) : `${origin} ${QUESTION}`.trim(),
        bindings: judgement ? bind(PUZZLE_KEYS, controls) : [],
      }}
      play={play}
    />
  );
}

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

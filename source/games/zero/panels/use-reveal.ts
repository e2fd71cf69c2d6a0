import { useAnimation } from '../../../kit/hooks';
import type { GameScreenProps } from '../../panels/game-screen';
import { SHINE } from '../../panels/ribbon';
import { useViewBefore } from '../../panels/use-view-before';
import type { ZeroMove } from '../moves';
import { isFeat, type ZeroView } from '../view';

const FLIP_MS = 70;

/** New captures turn over one by one. Then a double or a special shines. */
export function useReveal({ view, version, frame }: GameScreenProps<ZeroMove, ZeroView>) {
  const before = useViewBefore(view, version);
  const { captures } = view.board;
  const fresh = frame.mode === 'replay' ? 0 : Math.max(0, captures.length - before.board.captures.length);
  const flip = useAnimation(version, fresh, FLIP_MS);
  // A single pick is told at once, and only flashes.
  const shown = flip.framesLeft > 0 && fresh > 1 ? before : view;
  const last = shown.turns.at(-1);
  const shine = useAnimation(
    shown.turns.length,
    frame.mode !== 'replay' && last && isFeat(last) ? SHINE.frames : 0,
    SHINE.frameMs,
  );

  const turnedOver = captures.slice(0, captures.length - Math.max(0, flip.framesLeft - 1));
  const shining = captures.filter(({ turn }) => shine.framesLeft % 2 === 1 && turn === shown.turns.length);
  const skip = () => {
    flip.skip?.();
    shine.skip?.();
  };
  return {
    shown,
    reveal: {
      captures: turnedOver,
      lit: (flip.skip ? turnedOver.slice(-1) : shining).map(({ space }) => space),
      shine: shine.framesLeft,
    },
    skip: (flip.skip ?? shine.skip) && skip,
  };
}

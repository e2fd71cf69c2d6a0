import { useState } from 'react';
import { useStateFor } from '../../../kit/use-answer';
import { type GameScreenProps, isMyMove } from '../../panels/game-screen';
import { Refusal } from '../../refusal';
import { isOnBoard, type Point, pointOf } from '../board';
import { whyNoSpecial } from '../move-checks';
import type { ZeroMove } from '../moves';
import { type SpecialName, specialNamed } from '../specials/registry';
import type { ZeroView } from '../view';

export type Aim = { readonly special: SpecialName; readonly points: readonly Point[] };

/** What the player is in the middle of. None of it is game state. */
type Intent = {
  readonly isChoosing?: boolean;
  readonly aim?: Aim;
  readonly typed?: string;
};

/** Reads `row,column`. On a board of up to ten rows, two digits need no comma. */
function typedPoint(typed: string, size: number): Point | undefined {
  const [, row, column] = /^(\d+),(\d+)$/.exec(typed) ?? (size <= 10 ? /^(\d)(\d)$/.exec(typed) : null) ?? [];
  return row && column ? [Number(row), Number(column)] : undefined;
}

/** The aim as it would be if the cursor were chosen for all that is still open. */
export const aimWithCursor = ({ special, points }: Aim, cursor: Point) =>
  specialNamed(special).aims.map((_, index) => points[index] ?? cursor);

export function useZeroControls(props: GameScreenProps<ZeroMove, ZeroView>) {
  const { view, play } = props;
  const { size, captures } = view.board;
  const isMine = isMyMove(props);
  const [resting, setResting] = useState<Point>([0, 0]);
  const [intent = {}, setIntent] = useStateFor<Intent>(view.turn);
  const [hasLooked, setHasLooked] = useStateFor<boolean>(props.version);
  const { aim, typed = '' } = intent;

  const entered = typedPoint(typed, size);
  const cursor = entered && isOnBoard(size, entered) ? entered : resting;
  const latest = captures.at(-1)?.space;

  const confirm = async () => {
    if (typed) setIntent({ aim });
    if (typed && !entered) throw new Refusal('Type a row, a comma and a column.');
    if (entered && cursor !== entered) throw new Refusal(`Rows and columns go from 0 to ${size - 1}.`);
    setResting(cursor);
    if (!aim) return play({ type: 'pick', at: cursor });
    const points = [...aim.points, cursor];
    if (points.length < specialNamed(aim.special).aims.length) return setIntent({ aim: { ...aim, points } });
    return play({ type: 'special', special: aim.special, aim: aimWithCursor(aim, cursor) });
  };

  return {
    ...intent,
    view,
    isMine,
    typed,
    cursor,
    hasCursor: !props.frame.isReplay,
    /** Follows the other players' captures until the player moves. */
    focus: isMine || hasLooked || latest === undefined ? cursor : pointOf(size, latest),
    confirm,
    moveCursor(point: Point) {
      if (isOnBoard(size, point)) setResting(point);
      setIntent({ aim });
      setHasLooked(true);
    },
    type: (text: string) => setIntent({ aim, typed: text }),
    openSpecials() {
      if (!view.canUseSpecial) throw new Refusal(whyNoSpecial(view));
      setIntent({ isChoosing: true });
    },
    chooseSpecial: (special: SpecialName) => setIntent({ aim: { special, points: [] } }),
    cancel: () => setIntent(typed ? { aim } : {}),
  };
}

export type ZeroControls = ReturnType<typeof useZeroControls>;

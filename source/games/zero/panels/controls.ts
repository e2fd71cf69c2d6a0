import { useRef, useState } from 'react';
import { Refusal } from '../../../base/refusal';
import { useAnimation, useStateFor } from '../../../kit/hooks';
import { useWindow } from '../../../kit/window';
import { refuseAdviceUnless, useAdvice, useCoachSwitch } from '../../panels/coaching';
import { type GameScreenProps, isMyMove, useViewBefore } from '../../panels/game-screen';
import { isCheered, SHINE } from '../../panels/ribbon';
import { useHasteGuard, useIsReady } from '../../panels/use-haste-guard';
import { type BoardView, freeSpaces, isFree, isOnBoard, type Point, pointOf, spaceAt } from '../board';
import type { ZeroAdvice } from '../coach/outlook';
import { whyNoSpecial } from '../game';
import type { ZeroMove } from '../moves';
import { type SpecialName, specialNamed } from '../specials/registry';
import { isDoubleOrSpecial, playerToMove, type ZeroView } from '../view';
import { zeroLessonStep } from './lesson';

const FLIP_MS = 70;

/** New captures turn over one by one. Then a double or a special shines. */
function useReveal({ view, version, frame }: GameScreenProps<ZeroMove, ZeroView>) {
  const before = useViewBefore(view, version);
  const { captures } = view.board;
  const fresh = frame.mode === 'replay' ? 0 : Math.max(0, captures.length - before.board.captures.length);
  const flip = useAnimation(version, fresh, FLIP_MS);
  // A single pick is told at once, and only flashes.
  const shown = flip.framesLeft > 0 && fresh > 1 ? before : view;
  const last = shown.turns.at(-1);
  const shine = useAnimation(
    shown.turns.length,
    frame.mode !== 'replay' && last && isDoubleOrSpecial(last) && isCheered(view, last.seat)
      ? SHINE.frames
      : 0,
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

/** The point itself if it is free, and otherwise the next free one in reading order. */
function freeFrom(board: BoardView, point: Point): Point {
  if (isFree(board, point)) return point;
  const free = freeSpaces(board);
  const next = free.find((space) => space > spaceAt(board.size, point)) ?? free[0];
  return next === undefined ? point : pointOf(board.size, next);
}

/** One space on, unless that is off the board. */
function stepFrom(size: number, [row, column]: Point, [down, across]: Point): Point {
  const next: Point = [row + down, column + across];
  return isOnBoard(size, next) ? next : [row, column];
}

/** The next free space that way: in line if there is one, and otherwise as near to the line as can be. */
function freeStepFrom(board: BoardView, from: Point, way: Point): Point {
  const next = stepFrom(board.size, from, way);
  if (isFree(board, next)) return next;
  const [down, across] = way;
  const ahead = ([row, column]: Point) => (row - from[0]) * down + (column - from[1]) * across;
  const aside = ([row, column]: Point) => Math.abs((row - from[0]) * across + (column - from[1]) * down);
  const candidates = freeSpaces(board)
    .map((space) => pointOf(board.size, space))
    .filter((point) => ahead(point) > 0);
  return candidates.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other))[0] ?? from;
}

function useCoach(props: GameScreenProps<ZeroMove, ZeroView>) {
  const { view, version } = props;
  const { seat, isOn, toggle } = useCoachSwitch(props, true);
  const isAsked = isOn && isMyMove(props);
  const { ask, advice } = useAdvice<ZeroAdvice>(props.coach, isAsked ? String(version) : undefined);
  // Between two picks the last figures stand until the next arrive, so that the board does not flicker.
  const latest = useRef<{ turn: number; means: ZeroAdvice['means'] }>(undefined);
  if (advice) latest.current = { turn: view.turn, means: advice.means };
  const means = isAsked && latest.current?.turn === view.turn ? latest.current.means : undefined;
  return { isAvailable: seat !== undefined, isOn, isAsked, outlook: advice, means, toggle, ask };
}

export type Aim = { readonly special: SpecialName; readonly points: readonly Point[] };

/** What the player is in the middle of. None of it is game state. */
type Intent = {
  readonly isChoosing?: boolean;
  readonly aim?: Aim;
  readonly typed?: string;
  readonly question?: string;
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
  const { view, version, seats, frame, play } = props;
  const { board } = view;
  const { isTouch } = useWindow();
  const isMine = isMyMove(props);
  const [resting, setResting] = useState<Point>([0, 0]);
  const [intent, setIntent] = useStateFor<Intent>(`${view.turn}/${view.toMove}`);
  const [hasLooked, setHasLooked] = useStateFor<boolean>(version);
  const { aim, isChoosing, typed = '', question } = intent ?? {};
  const { refuseHaste, readyAt } = useHasteGuard(`${view.turn}/${aim?.points.length}`);
  const opensLaterTurn = isMine && view.picks.length === 0 && view.turn > 1;
  // At a shared keyboard, a spare Enter of the last player's must not pick for the next.
  const awaitsChoice = opensLaterTurn && seats.length > 1 && intent === undefined;
  const takesEnter = useIsReady(opensLaterTurn && !awaitsChoice ? readyAt : undefined);
  const animation = useReveal(props);
  const coach = useCoach(props);

  // A special may be aimed at a captured space. A pick may not, so the cursor keeps off them.
  const keepsToFree = !aim && view.toMove !== undefined;
  const entered = typedPoint(typed, board.size);
  const settled = keepsToFree ? freeFrom(board, resting) : resting;
  const cursor = entered && isOnBoard(board.size, entered) ? entered : settled;
  const latest = board.captures.at(-1)?.space;
  const follows = !isMine && !hasLooked && latest !== undefined;
  const lesson = frame.mode === 'lesson' ? zeroLessonStep(view) : undefined;

  const moveCursor = (point: Point) => {
    setResting(point);
    setIntent({ aim });
    setHasLooked(true);
  };

  const moveAtCursor: ZeroMove = aim
    ? { type: 'special', special: aim.special, aim: aimWithCursor(aim, cursor) }
    : { type: 'pick', at: cursor };

  const confirm = () => {
    if (awaitsChoice) throw new Refusal(`${playerToMove(view)?.name}: move to a space first.`);
    if (typed) setIntent({ aim });
    if (typed && !entered) throw new Refusal('Type a row, a comma and a column.');
    if (entered && cursor !== entered) throw new Refusal(`Rows and columns go from 0 to ${board.size - 1}.`);
    // Within a turn, Enter after Enter is a fair way to pick. It must not spill into a turn or spend a special.
    if (aim || opensLaterTurn) refuseHaste();
    setResting(cursor);
    if (aim && aim.points.length + 1 < specialNamed(aim.special).aims.length)
      return setIntent({ aim: { ...aim, points: [...aim.points, cursor] } });
    if (aim?.points.some((point) => point.join() === cursor.join()))
      return setIntent({ aim, question: `Spend ${specialNamed(aim.special).title} on just this one space?` });
    return play(moveAtCursor);
  };

  return {
    aim,
    isChoosing,
    shown: animation.shown,
    reveal: animation.reveal,
    skip: animation.skip,
    view,
    // The coach's figures would give away the spaces that are still turning over.
    coach: animation.shown === view ? coach : { ...coach, outlook: undefined, means: undefined },
    isMine,
    isTouch,
    awaitsChoice,
    takesEnter,
    typed,
    cursor,
    hasCursor: frame.mode !== 'replay',
    showsCursor:
      frame.mode !== 'replay' && !follows && !animation.reveal.lit.includes(spaceAt(board.size, cursor)),
    /** Follows the other players' captures until the player moves. */
    focus: follows ? pointOf(board.size, latest) : cursor,
    marked: aim
      ? specialNamed(aim.special).preview(board, aimWithCursor(aim, cursor))
      : lesson?.target
        ? [spaceAt(board.size, lesson.target)]
        : [],
    // A lesson takes only the moves of its current step, so its footer offers no others.
    offersMove: !lesson || lesson.allows?.(moveAtCursor) === true,
    offersSpecials: view.canUseSpecial && (!lesson || lesson.special !== undefined),
    confirm,
    question,
    spend: () => play(moveAtCursor),
    goOnAiming: () => setIntent({ aim }),
    step: (way: Point) =>
      moveCursor(keepsToFree ? freeStepFrom(board, cursor, way) : stepFrom(board.size, cursor, way)),
    /** A click on a space. Returns the key that it stands for. */
    pointAt(point: Point) {
      if (isChoosing || frame.mode === 'replay') return undefined;
      if (keepsToFree && !isFree(board, point)) throw new Refusal(`${point.join(',')} is already captured.`);
      moveCursor(point);
      // The first click shows what a special would take, and a second on the same space uses it.
      const isLastAim = aim && aim.points.length >= specialNamed(aim.special).aims.length - 1;
      return isMine && (!isLastAim || point.join() === cursor.join()) ? 'enter' : undefined;
    },
    type: (text: string) => setIntent({ aim, typed: text }),
    openSpecials() {
      if (!view.canUseSpecial) throw new Refusal(whyNoSpecial(view));
      if (lesson && !lesson.special) throw new Refusal('Not just yet. The special comes later.');
      setIntent({ isChoosing: true });
    },
    chooseSpecial(special: SpecialName) {
      if (lesson?.special && special !== lesson.special)
        throw new Refusal(`This lesson needs ${specialNamed(lesson.special).title}.`);
      setResting(cursor);
      setIntent({ aim: { special, points: [] } });
    },
    /** Sets the coach's move up, and leaves it to the player to make. */
    async takeAdvice() {
      refuseAdviceUnless(coach.isOn);
      const move = (await coach.ask?.())?.move;
      if (!move) return;
      setResting(move.type === 'pick' ? move.at : (move.aim.at(-1) ?? cursor));
      setIntent(
        move.type === 'pick' ? {} : { aim: { special: move.special, points: move.aim.slice(0, -1) } },
      );
    },
    cancel: () => setIntent(typed ? { aim } : {}),
  };
}

export type ZeroControls = ReturnType<typeof useZeroControls>;

import { useEffect, useState } from 'react';
import { at, indexesWhere } from '../../base/arrays';
import { type Source, unchanging } from '../../base/changes';
import { ignoreRefusal } from '../../base/refusal';
import { TEMPO } from '../../base/settings';
import { choiceGrade, type Decision, isRight, verdictText } from '../../games/coach';
import { useHasteGuard } from '../../games/panels/use-haste-guard';
import { gameNamed } from '../../games/registry';
import { type Binding, bind, SIDEWAYS, stepOf, UP_DOWN } from '../../kit/input/bindings';
import { useNavigation } from '../../kit/navigation';
import { useWindow } from '../../kit/window';
import type { GameReview, PastGame, Replay } from '../../service/contract';
import { TryAgainScreen } from '../learn/puzzle-screen';
import { screensOf } from '../shell/registry';
import { useStateOf } from '../shell/use-service';

/** A past game's moves, and its review as that is being worked out. */
export type LookBack = { readonly replay: Replay; readonly review?: Source<GameReview | undefined> };

const NO_REVIEW = unchanging(undefined);

/** Asks for the replay and the review at once, because a rematch may replace the game while one is looked at. */
export async function lookBack(game: PastGame): Promise<LookBack> {
  const [replay, review] = await Promise.all([game.replay(), game.review().catch(ignoreRefusal)]);
  return { replay, review };
}

export const useReview = ({ review = NO_REVIEW }: Pick<LookBack, 'review'>) => useStateOf(review);

/** Whether the review has come to the end of the game, so that its sums and grades hold. */
export const isJudged = (review: GameReview | undefined): review is GameReview =>
  review !== undefined && (review.progress ?? 1) === 1;

type Controls = {
  readonly isPlaying: boolean;
  byMove(step: number): void;
  byTurn(step: number): void;
  toEnd(step: number): void;
  togglePlay(): void;
  /** This is given only at the position where the replay opened. */
  refuseHaste?(): void;
  /** This and `tryAgain` are given only once the review has found what they need. */
  byMistake?(step: number): void;
  tryAgain?(): void;
};

export const REPLAY_KEYS: Binding<Controls>[] = [
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: 'move',
    buttons: { left: '‹ move', right: 'move ›' },
    about: 'Step back or forward by a move',
    run: ({ byMove }, key) => byMove(stepOf(key)),
  },
  {
    keys: UP_DOWN,
    shown: '↑↓',
    label: 'turn',
    buttons: { up: '‹ turn', down: 'turn ›' },
    about: 'Step back or forward by a turn',
    run: ({ byTurn }, key) => byTurn(stepOf(key)),
  },
  {
    keys: ['n', 'b'],
    label: 'mistake',
    buttons: { n: 'next mistake' },
    isAside: true,
    about: 'Jump to the next mistake, or back to the one before',
    when: ({ byMistake }) => byMistake !== undefined,
    run: ({ byMistake }, key) => byMistake?.(key === 'n' ? 1 : -1),
  },
  {
    keys: ['t'],
    label: 'try it',
    isAside: true,
    about: 'Set this position up, with the answer hidden until you have chosen',
    when: ({ tryAgain }) => tryAgain !== undefined,
    run: ({ tryAgain }) => tryAgain?.(),
  },
  {
    keys: ['space', 'enter'],
    label: ({ isPlaying }) => (isPlaying ? 'pause' : 'play'),
    about: 'Let the replay play, or pause it',
    run({ togglePlay, refuseHaste, isPlaying }, key) {
      // The Enter that opened the replay at a choice must not also carry it away from there.
      if (key === 'enter' && !isPlaying) refuseHaste?.();
      togglePlay();
    },
  },
  {
    keys: ['home', 'end', 'g', 'e'],
    shown: 'g e',
    label: 'start, end',
    buttons: { g: 'start', e: 'end' },
    isAside: true,
    about: 'Jump to the start or the end',
    run: ({ toEnd }, key) => toEnd(stepOf(key)),
  },
];

const guideAt = (decision: Decision) =>
  (choiceGrade(decision) === 'best' ? '' : `Chose: ${decision.chosen}. `) + verdictText(decision);

const STEP_MS = 800;
const QUICKEST_STEP_MS = 50;

/** Positions count the moves played. A replay stops after each move that matters, and between turns. */
function timelineOf({ game, opening, steps }: Replay) {
  const { isMinor } = gameNamed(game);
  const stopsAfter = (indexes: number[]) => [
    ...new Set([0, ...indexes.map((index) => index + 1), steps.length]),
  ];
  return {
    views: [opening, ...steps.map(({ after }) => after)],
    moves: stopsAfter(indexesWhere(steps, ({ move }) => !isMinor(move))),
    turns: stopsAfter(indexesWhere(steps, ({ before, after }) => before.turn !== after.turn)),
  };
}

/** Steps through a past game from the position `from`. The keys for mistakes jump between those of `seat`. */
export function ReplayScreen({
  from = 0,
  seat,
  ...past
}: LookBack & { readonly from?: number; readonly seat?: number }) {
  const { replay } = past;
  const { open } = useNavigation();
  const review = useReview(past);
  const { clock, speed } = useWindow();
  const { refuseHaste } = useHasteGuard(replay);
  const { views, moves, turns } = timelineOf(replay);
  const [position, setPosition] = useState(from);
  const [wantsPlay, setWantsPlay] = useState(false);
  const next = moves.find((stop) => stop > position);
  const isPlaying = wantsPlay && next !== undefined;
  useEffect(() => {
    if (isPlaying)
      return clock.after(Math.max(QUICKEST_STEP_MS, STEP_MS * TEMPO[speed]), () => setPosition(next));
  }, [isPlaying, next, clock, speed]);

  const stepThrough = (stops: readonly number[]) => (step: number) => {
    setWantsPlay(false);
    setPosition(
      (step > 0 ? stops.find((stop) => stop > position) : stops.findLast((stop) => stop < position)) ??
        position,
    );
  };
  // This is the choice that the next step of the replay will make.
  const decision = review?.decisions.find((other) => other.position + 1 === next);
  const seats = seat === undefined ? replay.ownSeats : [seat];
  const mistakes =
    review?.decisions.filter(
      (other) => !isRight(other) && (seats.length === 0 || seats.includes(other.seat)),
    ) ?? [];
  const bindings = bind(REPLAY_KEYS, {
    byMistake: mistakes.length > 0 ? stepThrough(mistakes.map((mistake) => mistake.position)) : undefined,
    tryAgain:
      decision &&
      gameNamed(replay.game).coach?.practice &&
      (() => open(<TryAgainScreen replay={replay} decision={decision} />)),
    isPlaying,
    refuseHaste: position === from ? refuseHaste : undefined,
    byMove: stepThrough(moves),
    byTurn: stepThrough(turns),
    toEnd: stepThrough([0, views.length - 1]),
    togglePlay() {
      if (next === undefined) setPosition(0);
      setWantsPlay(!isPlaying);
    },
  });
  const { Play } = screensOf(replay.game);
  const label = `Replay ${moves.findLastIndex((stop) => stop <= position)}/${moves.length - 1}`;
  return (
    <Play
      view={at(views, position)}
      version={position}
      seats={[]}
      frame={{
        bindings,
        label,
        closing: 'End of the replay',
        mode: 'replay',
        guide: past.review && (decision ? guideAt(decision) : ''),
      }}
      play={async () => {}}
    />
  );
}

import { Changes, type Source } from '../base/changes';
import type { Clock } from '../base/clock';
import { Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { decisionsOf, mistakesAmong, type Review } from '../games/coach';
import type { GameView, Step } from '../games/view';
import type { Replayed } from '../match/record';
import { KEYBOARD, seatsHeldBy } from '../room/table';
import { coachOf, Reviewer, roundEnds } from './reviewer';
import { swingOf } from './swing';

export type Replay = {
  readonly game: string;
  readonly ownSeats: readonly number[];
  readonly opening: GameView;
  readonly steps: readonly Step[];
};

/** `winChances` has each seat's chance at the start and after each round, if the game can tell it. */
export type GameReview = Review & {
  readonly winChances?: readonly (readonly number[])[];
  /** A sentence on the turn on which the game swung. */
  readonly swing?: string;
  /** Only while it is being worked out: the share of the turns that it covers. The chances and the swing come last. */
  readonly progress?: number;
};

/** A game to look back on. */
export interface PastGame {
  replay(): Promise<Replay>;
  /** It is worked out only while someone follows it. An unfinished game has none, and refuses. */
  review(): Promise<Source<GameReview | undefined>>;
}

export type Background = { readonly runInBackground: RunTask; onFault(error: unknown): void };

/** An answer of many tasks, which can be shown as it grows. The work goes on only while someone is listening for it. */
export class SlowAnswer<Answer> implements Source<Answer | undefined> {
  readonly #changes = new Changes();
  readonly #newListeners = new Changes();
  #answer: Answer | undefined;

  constructor(
    workOut: (runTask: RunTask, show: (soFar: Answer) => void) => Promise<Answer>,
    { runInBackground, onFault }: Background,
  ) {
    const whileHeard: RunTask = async (task, input) => {
      while (!this.#changes.hasListeners) await this.#newListeners.next();
      return runInBackground(task, input);
    };
    const show = (answer: Answer) => {
      this.#answer = answer;
      this.#changes.announce();
    };
    workOut(whileHeard, show).then(show, onFault);
  }

  state() {
    return this.#answer;
  }

  subscribe(listener: () => void) {
    const unsubscribe = this.#changes.subscribe(listener);
    this.#newListeners.announce();
    return unsubscribe;
  }
}

async function winChancesByRound({ opening, steps, running: { game } }: Replayed, runTask: RunTask) {
  if (!game.winChances || opening.players.length < 2) return undefined;
  const chances = [];
  for (const view of [opening, ...roundEnds(steps)]) chances.push(await game.winChances(view, runTask));
  return chances;
}

const REDRAW_MS = 200;

/** Shows a growing review once it has a row for this seat, and from then on a few times a second. */
function pacedShowing(seat: number, clock: Clock, show: (soFar: GameReview) => void) {
  let dueAt = clock.elapsed() + REDRAW_MS;
  let hasShown = false;
  return (progress: number, soFar: () => Review) => {
    const hasFirstRow = !hasShown && mistakesAmong(decisionsOf(soFar(), seat)).length > 0;
    if (!hasFirstRow && clock.elapsed() < dueAt) return;
    [dueAt, hasShown] = [clock.elapsed() + REDRAW_MS, true];
    show({ ...soFar(), progress });
  };
}

/** Gives out a record's views and its review, and keeps the record, with its seed, to itself. */
export function pastGame(
  replayed: Replayed,
  parts: Background & { readonly clock: Clock },
  holder = KEYBOARD,
  reviewer = new Reviewer(),
): PastGame {
  const { record, opening, steps, running } = replayed;
  const ownSeats = seatsHeldBy(record, holder);
  return {
    replay: async () => ({ game: record.game, ownSeats, opening, steps }),
    async review() {
      coachOf(running.game);
      if (running.view.toMove !== undefined) throw new Refusal('The game is not over yet.');
      const workOut = async (runTask: RunTask, show: (soFar: GameReview) => void) => {
        const [seat = 0] = ownSeats;
        const review = await reviewer.review(replayed, runTask, {
          seat,
          onTurn: pacedShowing(seat, parts.clock, show),
        });
        show({ ...review, progress: 1 });
        const winChances = await winChancesByRound(replayed, runTask);
        return { ...review, winChances, swing: await swingOf(replayed, winChances, runTask) };
      };
      return new SlowAnswer<GameReview>(workOut, parts);
    },
  };
}

import { Changes, type Source } from '../base/changes';
import { Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import type { Coach, Decision, Review } from '../games/coach';
import { type GameView, type Step, TAKE_BACK } from '../games/view';
import type { Replayed } from '../match/record';
import { KEYBOARD, seatsHeldBy } from '../room/table';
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
};

/** A game to look back on. */
export interface PastGame {
  replay(): Promise<Replay>;
  /** It is worked out only while someone follows it. An unfinished game has none, and refuses. */
  review(): Promise<Source<GameReview | undefined>>;
}

export type Background = { readonly runInBackground: RunTask; onFault(error: unknown): void };

/** An answer of many tasks. The work goes on only while someone is listening for it. */
export class SlowAnswer<Answer> implements Source<Answer | undefined> {
  readonly #changes = new Changes();
  readonly #newListeners = new Changes();
  #answer: Answer | undefined;

  constructor(workOut: (runTask: RunTask) => Promise<Answer>, { runInBackground, onFault }: Background) {
    const whileHeard: RunTask = async (task, input) => {
      while (!this.#changes.hasListeners) await this.#newListeners.next();
      return runInBackground(task, input);
    };
    workOut(whileHeard).then((answer) => {
      this.#answer = answer;
      this.#changes.announce();
    }, onFault);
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
  const ends = steps
    .filter(
      ({ before, after }, index) =>
        after.race.length > before.race.length && steps[index + 1]?.move.type !== TAKE_BACK.type,
    )
    .map(({ after }) => after);
  const chances = [];
  for (const view of [opening, ...ends]) chances.push(await game.winChances(view, runTask));
  return chances;
}

function coachOf({ running: { game } }: Replayed): Coach {
  if (!game.coach) throw new Refusal(`${game.title} has no review. Try tenfold replay.`);
  return game.coach;
}

const asStandIns = ({ lines: [first, ...rest], ...decision }: Decision): Decision => ({
  ...decision,
  standIn: true,
  lines: [`Stand-in CPU. ${first}`, ...rest],
});

export async function reviewOf(replayed: Replayed, runTask: RunTask): Promise<Review> {
  const { steps, running } = replayed;
  const review = await coachOf(replayed).review(steps, running.view, runTask);
  const advised = new Set(replayed.record.advised);
  const marked = (decision: Decision) => {
    if (steps[decision.position]?.standIn) return asStandIns(decision);
    return advised.has(decision.position) ? { ...decision, isAdvised: true } : decision;
  };
  return { ...review, decisions: review.decisions.map(marked) };
}

/** Gives out a record's views and its review, and keeps the record, with its seed, to itself. */
export function pastGame(replayed: Replayed, parts: Background, holder = KEYBOARD): PastGame {
  const { record, opening, steps, running } = replayed;
  return {
    replay: async () => ({ game: record.game, ownSeats: seatsHeldBy(record, holder), opening, steps }),
    async review() {
      coachOf(replayed);
      if (running.view.toMove !== undefined) throw new Refusal('The game is not over yet.');
      const workOut = async (runTask: RunTask) => {
        const review = await reviewOf(replayed, runTask);
        const winChances = await winChancesByRound(replayed, runTask);
        return { ...review, winChances, swing: await swingOf(replayed, winChances, runTask) };
      };
      return new SlowAnswer(workOut, parts);
    },
  };
}

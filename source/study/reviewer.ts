import { at, sum } from '../base/arrays';
import { ignoreRefusal, Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import type { Coach, Decision, PlayedTurn, Review, TurnReview } from '../games/coach';
import type { Game } from '../games/game';
import { isLeaving } from '../games/leaving';
import { type Step, TAKE_BACK, wasTakenBack } from '../games/view';
import { type GameRecord, type Replayed, replayOnward, replayRecord } from '../match/record';
import type { RunningGame } from '../match/running-game';

export function coachOf(game: Game): Coach {
  if (!game.coach) throw new Refusal(`${game.title} has no review. Try tenfold replay.`);
  return game.coach;
}

/** @param first how many moves were made before these steps */
function turnsOf(steps: readonly Step[], first = 0): PlayedTurn[] {
  const turns = new Map<number, PlayedTurn>();
  steps.forEach((step, index) => {
    if (isLeaving(step.move) || step.move.type === TAKE_BACK.type || wasTakenBack(steps, index)) return;
    const { turn } = step.before;
    turns.set(turn, [...(turns.get(turn) ?? []), { ...step, position: first + index }]);
  });
  return [...turns.values()];
}

const keyOf = (turn: PlayedTurn) => at(turn, turn.length - 1).position;

/** The positions in which the rounds ended. */
export const roundEnds = (steps: readonly Step[]) =>
  steps
    .filter(
      ({ before, after }, index) => after.race.length > before.race.length && !wasTakenBack(steps, index),
    )
    .map(({ after }) => after);

const asStandIns = ({ lines: [first, ...rest], ...decision }: Decision): Decision => ({
  ...decision,
  standIn: true,
  lines: [`Stand-in CPU. ${first}`, ...rest],
});

type SeatsTurn = TurnReview & { readonly seat: number };

function sumUp(turns: readonly SeatsTurn[], { record, running, steps }: Replayed): Review {
  const players = running.view.players.map(({ name, score }, seat) => {
    const own = turns.filter((turn) => turn.seat === seat);
    return { name, score, luck: sum(own.map(({ luck }) => luck)), loss: sum(own.map(({ loss }) => loss)) };
  });
  const advised = new Set(record.advised);
  const marked = (decision: Decision) => {
    if (steps[decision.position]?.standIn) return asStandIns(decision);
    return advised.has(decision.position) ? { ...decision, isAdvised: true } : decision;
  };
  const decisions = turns.flatMap((turn) => turn.decisions).map(marked);
  return { players, decisions, ...coachOf(running.game).reviewNotes(running.view) };
}

/** Someone who looks on while a review is worked out. */
type Onlooker = {
  /** This seat's turns are judged first. */
  readonly seat?: number;
  /** Is told of each turn that took work: what share of the turns is judged now, and how to get their review. */
  onTurn?(share: number, soFar: () => Review): void;
};

/** Reviews one game. It can follow the game as it is played, and then little is left to do at the end. */
export class Reviewer {
  /** By the position of each turn's last move. With them, a game of four's review takes 0.05 s in place of 1 s. */
  readonly #judged = new Map<number, SeatsTurn>();
  #copy: RunningGame | undefined;
  /** Only the latest turn's are kept, as it may go on after a take-back. */
  #steps: readonly Step[] = [];
  #following: Promise<unknown> = Promise.resolve();

  /** Judges the turns that are new in this record, and tells nobody. */
  follow(record: GameRecord, runTask: RunTask): Promise<unknown> {
    const catchUp = () => this.#catchUp(record, runTask).catch(ignoreRefusal);
    this.#following = this.#following.then(catchUp, catchUp);
    return this.#following;
  }

  async review(replayed: Replayed, runTask: RunTask, { seat, onTurn }: Onlooker = {}): Promise<Review> {
    const turns = turnsOf(replayed.steps);
    const soFar = () =>
      sumUp(
        turns.flatMap((turn) => this.#judged.get(keyOf(turn)) ?? []),
        replayed,
      );
    const isOwn = (turn: PlayedTurn) => Number(at(turn, 0).seat === seat);
    const open = turns.filter((turn) => !this.#judged.has(keyOf(turn)));
    for (const [index, turn] of open.toSorted((one, other) => isOwn(other) - isOwn(one)).entries()) {
      await this.#judge(replayed.running.game, turn, runTask);
      onTurn?.(1 - (open.length - index - 1) / turns.length, soFar);
    }
    return soFar();
  }

  async #catchUp({ moves, ...record }: GameRecord, runTask: RunTask) {
    this.#copy ??= replayRecord({ ...record, moves: [] }).running;
    const { game, version } = this.#copy;
    const first = version - this.#steps.length;
    // A minor move at the end of a record can still be replaced.
    const settled = 1 + moves.findLastIndex((move) => !game.isMinor(move));
    const added = await replayOnward(this.#copy, moves.slice(version, settled));
    const steps = [...this.#steps, ...added];
    const turns = turnsOf(steps, first);
    this.#steps = steps.slice((turns.at(-1)?.[0]?.position ?? first) - first);
    for (const turn of turns) await this.#judge(game, turn, runTask);
    // The task's thread remembers these, for the review's chart.
    if (record.seats.length > 1) for (const view of roundEnds(added)) await game.winChances?.(view, runTask);
  }

  async #judge(game: Game, turn: PlayedTurn, runTask: RunTask) {
    if (this.#judged.has(keyOf(turn))) return;
    const review = await coachOf(game).reviewTurn(turn, runTask);
    this.#judged.set(keyOf(turn), { ...review, seat: at(turn, 0).seat });
  }
}

export const reviewOf = (replayed: Replayed, runTask: RunTask) => new Reviewer().review(replayed, runTask);

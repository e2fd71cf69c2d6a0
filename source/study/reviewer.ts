import { at, sum } from '../base/arrays';
import { ignoreRefusal, Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import type { Coach, Decision, PlayedTurn, Review, TurnReview } from '../games/coach';
import type { Game } from '../games/game';
import { isLeaving } from '../games/leaving';
import { type Step, TAKE_BACK } from '../games/view';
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
    const isTakenBack = [step, steps[index + 1]].some((one) => one?.move.type === TAKE_BACK.type);
    if (isLeaving(step.move) || isTakenBack) return;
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
      ({ before, after }, index) =>
        after.race.length > before.race.length && steps[index + 1]?.move.type !== TAKE_BACK.type,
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

/** A review under way is shown often at first, and then after each such share of the turns, as each time costs a frame. */
const LONGEST_STRIDE = 0.1;

/** Reviews one game. It can follow the game as it is played, and then little is left to do at the end. */
export class Reviewer {
  /** By the position of each turn's last move. Having them makes a game of four's review ten times faster. */
  readonly #judged = new Map<number, SeatsTurn>();
  #copy: RunningGame | undefined;
  /** Only the latest turn's are kept, as it may go on after a take-back. */
  #steps: readonly Step[] = [];
  #following: Promise<unknown> = Promise.resolve();

  /** Judges the turns that are new in this record, and tells nobody. */
  follow(record: GameRecord, runTask: RunTask): Promise<unknown> {
    this.#following = this.#following.then(() => this.#catchUp(record, runTask)).catch(ignoreRefusal);
    return this.#following;
  }

  /** @param show is given the review so far, and the share of the turns that it covers */
  async review(replayed: Replayed, runTask: RunTask, show?: (soFar: Review, share: number) => void) {
    const turns = turnsOf(replayed.steps);
    const judged: SeatsTurn[] = [];
    let nextShare = 0;
    for (const turn of turns) {
      const share = judged.length / turns.length;
      if (share > nextShare && !this.#judged.has(keyOf(turn))) {
        show?.(sumUp(judged, replayed), share);
        nextShare = share + Math.min(share / 2, LONGEST_STRIDE);
      }
      judged.push(await this.#judge(replayed.running.game, turn, runTask));
    }
    return sumUp(judged, replayed);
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

  async #judge(game: Game, turn: PlayedTurn, runTask: RunTask): Promise<SeatsTurn> {
    const judged = this.#judged.get(keyOf(turn)) ?? {
      ...(await coachOf(game).reviewTurn(turn, runTask)),
      seat: at(turn, 0).seat,
    };
    this.#judged.set(keyOf(turn), judged);
    return judged;
  }
}

export const reviewOf = (replayed: Replayed, runTask: RunTask) => new Reviewer().review(replayed, runTask);

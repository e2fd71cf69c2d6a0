import type { Cancel, Clock } from '../kit/clock';
import type { Match } from '../table/match';
import type { Limits } from './limits';

/** Who is away from a game or holding it up, and whose seat a CPU plays meanwhile. */
export class Absences {
  readonly #match: Match;
  readonly #clock: Clock;
  readonly #limits: Limits;
  readonly #onDue: () => void;
  readonly #awaySince = new Map<number, number>();
  #turn = { number: 0, since: 0, isForfeited: false };
  /** A seat that goes back to its player when the forfeited turn ends. */
  #returning: number | undefined;
  #cancelTimer: Cancel | undefined;

  constructor(match: Match, clock: Clock, limits: Limits, onDue: () => void) {
    this.#match = match;
    this.#clock = clock;
    this.#limits = limits;
    this.#onDue = onDue;
  }

  get away(): number[] {
    return [...this.#awaySince.keys()];
  }

  /** The seats that the other players may now hand to a CPU. */
  get overdue(): number[] {
    const due = this.#deadlines().filter(({ time }) => time <= this.#clock.now());
    return [...new Set(due.map(({ seat }) => seat))];
  }

  /** Call after every move, and whenever someone comes or goes. */
  update(away: readonly number[]) {
    const now = this.#clock.now();
    const { turn, toMove } = this.#match.table.view;
    if (turn !== this.#turn.number) {
      this.#turn = { number: turn, since: now, isForfeited: false };
      if (this.#returning !== undefined) this.reclaim(this.#returning);
    }
    for (const seat of this.away.filter((absent) => !away.includes(absent))) {
      this.#awaySince.delete(seat);
      // Coming back earns some time to move, but dropping out and in cannot stretch a turn for ever.
      if (seat === toMove && !this.#turn.isForfeited)
        this.#turn.since = Math.min(now, this.#turn.since + this.#grace());
      this.reclaim(seat);
    }
    for (const seat of away) if (!this.#awaySince.has(seat)) this.#awaySince.set(seat, now);

    this.close();
    const next = Math.min(...this.#deadlines().flatMap(({ time }) => (time > now ? time : [])));
    // A little late, because a timer can fire just before the clock shows its time.
    if (next < Infinity) this.#cancelTimer = this.#clock.after(next - now + 10, this.#onDue);
  }

  handOverToCpu() {
    const { overdue } = this;
    const { toMove } = this.#match.table.view;
    // A player who is there but does not move loses this turn, or could take it back again and again.
    if (toMove !== undefined && overdue.includes(toMove) && !this.#awaySince.has(toMove))
      this.#turn.isForfeited = true;
    this.#match.setStandIns([...this.#match.standIns, ...overdue]);
  }

  reclaim(seat: number) {
    if (!this.#match.standIns.includes(seat)) return;
    if (this.#turn.isForfeited && seat === this.#match.table.view.toMove) {
      this.#returning = seat;
      return;
    }
    if (this.#returning === seat) this.#returning = undefined;
    this.#match.setStandIns(this.#match.standIns.filter((other) => other !== seat));
  }

  close() {
    this.#cancelTimer?.();
  }

  #grace() {
    return this.#limits['grace-seconds'] * 1000;
  }

  #deadlines() {
    const { toMove } = this.#match.table.view;
    if (toMove === undefined) return [];
    const absent = [...this.#awaySince].map(([seat, since]) => ({ seat, time: since + this.#grace() }));
    const slow = { seat: toMove, time: this.#turn.since + this.#limits['turn-seconds'] * 1000 };
    return [...absent, ...(this.#match.cpuToMove() ? [] : [slow])].filter(
      ({ seat }) => !this.#match.standIns.includes(seat),
    );
  }
}

import type { RunTask } from '../games/tasks';
import type { Cancel, Clock } from '../kit/clock';
import { type Speed, TEMPO } from '../kit/settings';
import { chooseCpuMove } from './cpu-move';
import type { Table } from './table';

/** The longer pause leaves time to see how the last turn ended. */
const BEFORE_TURN_MS = 1400;
const BEFORE_MOVE_MS = 750;

type Paced = {
  readonly table: Table;
  /** The kind of CPU that is to move, if one is. */
  cpuToMove(): string | undefined;
  play(seat: number, move: unknown): string | undefined;
};

export type Pacing = {
  readonly clock: Clock;
  readonly runTask: RunTask;
  readonly onError: (error: unknown) => void;
  /** Whether other tables share this thread, and must get a word in between any two moves. */
  readonly isShared?: boolean;
};

/** Makes the CPUs' moves, slowly enough to be followed. */
export class Pacer {
  readonly #match: Paced;
  readonly #pacing: Pacing;
  #speed: Speed | undefined;
  #cancel: Cancel | undefined;
  #hurriedTurn = 0;

  constructor(match: Paced, pacing: Pacing) {
    this.#match = match;
    this.#pacing = pacing;
  }

  /** Without a speed, the CPUs wait. */
  setSpeed(speed: Speed | undefined) {
    if (speed === this.#speed) return;
    this.#speed = speed;
    this.schedule();
  }

  /** Plays the rest of this CPU's turn at once. */
  hurry() {
    this.#hurriedTurn = this.#match.table.view.turn;
    this.schedule();
  }

  /** Call whenever the game or its seats have changed. */
  schedule() {
    this.#cancel?.();
    this.#cancel = undefined;
    const { table } = this.#match;
    const { toMove: seat, turn } = table.view;
    const kind = this.#match.cpuToMove();
    if (!this.#speed || !kind || seat === undefined) return;

    let isCurrent = true;
    const move = async () => {
      const chosen = await chooseCpuMove(table, kind, this.#pacing.runTask);
      const refusal = isCurrent ? this.#match.play(seat, chosen) : undefined;
      if (refusal) throw new Error(`A CPU made an illegal move: ${refusal}`);
    };
    const start = () => void move().catch(this.#pacing.onError);
    const tempo = turn === this.#hurriedTurn ? 0 : TEMPO[this.#speed];
    const pause = tempo * (table.moves.at(-1)?.seat === seat ? BEFORE_MOVE_MS : BEFORE_TURN_MS);
    // With no person waiting for a turn, an unpaused game would play to its end and let no key in.
    const isAtOnce = pause === 0 && !this.#pacing.isShared && table.deal.seats.some(({ cpu }) => !cpu);
    const stopTimer = isAtOnce ? undefined : this.#pacing.clock.after(pause, start);
    this.#cancel = () => {
      isCurrent = false;
      stopTimer?.();
    };
    if (isAtOnce) start();
  }
}

import { at } from '../games/arrays';
import type { GameView } from '../games/game';
import { Changes } from '../kit/changes';
import type { Cancel } from '../kit/clock';
import { Pacer, type Pacing } from './pacer';
import { type GameRecord, replayRecord } from './record';
import type { Table } from './table';

export type Saving = { readonly isSaved: boolean; readonly warning?: string };

/** Where a match keeps its record. */
export type Saver = { save(record: GameRecord, view: GameView): Saving };

const RETRY_MS = 3000;

/** A table in live play: each move is saved before anyone hears of it, and CPUs take their turns. */
export class Match {
  readonly table: Table;
  readonly pacer: Pacer;
  readonly changes = new Changes();
  readonly #saver: Saver;
  readonly #pacing: Pacing;
  #record: GameRecord;
  #saving: Saving = { isSaved: true };
  #standIns: readonly number[] = [];
  #cancelRetry: Cancel | undefined;

  constructor(record: GameRecord, saver: Saver, pacing: Pacing) {
    this.table = replayRecord(record).table;
    this.#record = { ...record, moves: this.table.moves };
    this.#saver = saver;
    this.#pacing = pacing;
    this.pacer = new Pacer(this, pacing);
  }

  get record(): GameRecord {
    return this.#record;
  }

  get saving(): Saving {
    return this.#saving;
  }

  /** The people's seats that a CPU plays for now. */
  get standIns(): readonly number[] {
    return this.#standIns;
  }

  setStandIns(seats: readonly number[]) {
    this.#standIns = seats;
    this.changes.announce();
    this.pacer.schedule();
  }

  cpuToMove(): string | undefined {
    const { view, game } = this.table;
    if (view.toMove === undefined) return undefined;
    return this.#standIns.includes(view.toMove)
      ? game.standardCpus[0]
      : at(this.#record.seats, view.toMove).cpu;
  }

  play(seat: number, move: unknown, seen?: number): string | undefined {
    const refusal = this.table.play(seat, move, seen);
    if (refusal) return refusal;
    this.#record = { ...this.#record, playedAt: new Date(this.#pacing.clock.now()).toISOString() };
    this.save();
    this.pacer.schedule();
    return undefined;
  }

  markCoached(seat: number) {
    if (this.#record.coached.includes(seat)) return;
    this.#record = { ...this.#record, coached: [...this.#record.coached, seat] };
    this.save();
  }

  save() {
    this.#write();
    this.changes.announce();
  }

  /** Stops the CPUs, and makes a last try at anything unsaved. */
  close() {
    this.pacer.setSpeed(undefined);
    if (!this.#saving.isSaved) this.#write();
    this.#cancelRetry?.();
  }

  #write() {
    this.#cancelRetry?.();
    this.#saving = this.#saver.save(this.#record, this.table.view);
    if (this.#saving.isSaved) return;
    this.#cancelRetry = this.#pacing.clock.after(RETRY_MS, () => {
      this.#write();
      if (this.#saving.isSaved) this.changes.announce();
    });
  }
}

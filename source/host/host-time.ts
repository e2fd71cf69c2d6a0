// A host orders its games and counts its deadlines by a time of its own, because the time of day can be wrong.

import { clamp } from '../base/arrays';
import { type Cancel, DAY_MS, HOUR_MS } from '../base/clock';
import { ignoreRefusal } from '../base/refusal';
import { type Stamp, stampBy } from '../match/match';
import type { GameRecord } from '../match/record';
import type { Disk } from '../store/disk';
import { openTime } from '../store/host-files';

type Played = Pick<GameRecord, 'hosting' | 'playedAt'>;

/** It runs on while the host does. Of the time between two runs, it believes no more than a day. */
export class HostTime {
  readonly #disk: Disk;
  readonly #file: ReturnType<typeof openTime>;
  readonly #epoch: number;
  readonly #offset: number;
  #latest: number;
  #cancel: Cancel | undefined;

  constructor(folder: string, disk: Disk, games: readonly Played[]) {
    const { clock } = disk;
    this.#disk = disk;
    this.#file = openTime(folder, disk);
    const stamps = games.flatMap(({ hosting }) => hosting?.time ?? []).sort((one, other) => one - other);
    const { time = stamps.at(-1) ?? clock.now(), epoch = stamps[0] ?? time, timeOfDay } = this.#file.content;
    const downtime = timeOfDay === undefined ? 0 : clamp(clock.now() - timeOfDay, 0, DAY_MS);
    this.#epoch = epoch;
    this.#latest = Math.max(time + downtime, stamps.at(-1) ?? 0);
    this.#offset = this.#latest - clock.elapsed();
    this.#saveHourly();
  }

  now(): number {
    return Math.round(this.#offset + this.#disk.clock.elapsed());
  }

  /** No two moves get the same time, so they have an order. */
  readonly stamp: Stamp = (record) => {
    const { hosting } = record;
    this.#latest = Math.max(this.#latest + 1, this.now());
    return stampBy(this.#disk.clock)({ ...record, hosting: hosting && { ...hosting, time: this.#latest } });
  };

  /** When a game was last played. A record without the host's time is from before its first start with one. */
  of({ hosting, playedAt }: Played): number {
    return hosting?.time ?? Math.min(Date.parse(playedAt), this.#epoch);
  }

  stop() {
    this.#cancel?.();
  }

  #saveHourly() {
    this.#cancel = this.#disk.clock.after(HOUR_MS, () => this.#saveHourly());
    const times = { epoch: this.#epoch, time: this.now(), timeOfDay: this.#disk.clock.now() };
    // A write that fails is logged and tried again.
    if (this.#file.isRead) this.#file.update(() => times).catch(ignoreRefusal);
  }
}

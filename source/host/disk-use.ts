import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../base/refusal';
import { BLOCK_BYTES, type Disk, inBlocks } from '../store/disk';
import { ignoreFileFault } from '../store/faults';

const REMEASURE_MS = 60_000;

/** Links are followed only at the top, where `games/` may be one, so that no circle of them is followed. */
async function bytesIn(folder: string, look = fs.promises.stat): Promise<number> {
  let bytes = 0;
  for (const name of await fs.promises.readdir(folder)) {
    const file = path.join(folder, name);
    // A draft may be gone by now.
    const stats = await look(file).catch(ignoreFileFault);
    bytes += stats?.isDirectory()
      ? ((await bytesIn(file, fs.promises.lstat).catch(ignoreFileFault)) ?? 0)
      : inBlocks(stats?.size ?? 0);
  }
  return bytes;
}

/** How much a folder holds, against a limit. Between measurements it counts what is added. */
export class DiskUse {
  readonly #folder: string;
  readonly #disk: Disk;
  readonly #limit: number;
  /** What the folder held before the disk began to count. */
  #base = 0;
  #measuredAt = -Infinity;
  #wasFull = false;

  constructor(folder: string, disk: Disk, limit: number) {
    this.#folder = folder;
    this.#disk = disk;
    this.#limit = limit;
  }

  async measure() {
    const { clock, bytesAdded } = this.#disk;
    this.#measuredAt = clock.elapsed();
    this.#base = (await bytesIn(this.#folder)) - bytesAdded;
  }

  /** Before it refuses, it looks again now and then: the operator may have made room. */
  async checkRoomForGame() {
    if (this.#isFull() && this.#disk.clock.elapsed() - this.#measuredAt >= REMEASURE_MS) await this.measure();
    if (this.#isFull())
      throw new Refusal('This host has no room to store a new game. Games that have begun can be finished.');
  }

  /** Counts one small file more, if there is room for it. */
  makeRoomForFile(): boolean {
    if (this.#isFull()) return false;
    this.#disk.bytesAdded += BLOCK_BYTES;
    return true;
  }

  #isFull(): boolean {
    const isFull = this.#base + this.#disk.bytesAdded >= this.#limit;
    if (isFull !== this.#wasFull)
      this.#disk.log(
        isFull ? 'the folder has reached --max-disk: new games are refused' : 'the folder has room again',
      );
    this.#wasFull = isFull;
    return isFull;
  }
}

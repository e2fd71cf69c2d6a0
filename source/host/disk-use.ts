import fs from 'node:fs';
import path from 'node:path';
import type { Cancel } from '../base/clock';
import { letKeysIn } from '../base/clock';
import { Refusal } from '../base/refusal';
import { BLOCK_BYTES, type Disk, inBlocks } from '../store/disk';
import { ignoreFileFault, recover } from '../store/faults';

const REMEASURE_MS = 60_000;
const FILES_A_SLICE = 500;

/** Links are followed only at the top, where `games/` may be one, so that no circle of them is followed. */
async function bytesIn(folder: string, look = fs.statSync): Promise<number> {
  let bytes = 0;
  for (const [index, name] of fs.readdirSync(folder).entries()) {
    if (index % FILES_A_SLICE === 0) await letKeysIn();
    const file = `${folder}${path.sep}${name}`;
    // A draft may be gone by now.
    const stats = recover(() => look(file), ignoreFileFault);
    bytes += stats?.isDirectory()
      ? ((await bytesIn(file, fs.lstatSync).catch(ignoreFileFault)) ?? 0)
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
  #cancel: Cancel | undefined;
  #wasFull = false;

  constructor(folder: string, disk: Disk, limit: number) {
    this.#folder = folder;
    this.#disk = disk;
    this.#limit = limit;
  }

  async measure() {
    const { bytesAdded } = this.#disk;
    this.#base = (await bytesIn(this.#folder)) - bytesAdded;
    this.#isFull();
  }

  stop() {
    this.#cancel?.();
  }

  checkRoomForGame() {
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
    // While it is full, it looks again now and then: the operator may have made room.
    if (isFull && !this.#disk.isClosed)
      this.#cancel ??= this.#disk.clock.after(REMEASURE_MS, () => {
        this.#cancel = undefined;
        this.measure().catch(ignoreFileFault);
      });
    return isFull;
  }
}

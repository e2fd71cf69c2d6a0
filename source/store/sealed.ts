import { hash } from 'node:crypto';
import fs from 'node:fs';
import { unlessRefused } from '../games/refusal';
import { ignoreFileFault } from './faults';
import { readText } from './files';
import type { Disk } from './writer';

const MAX_BYTES = 256 * 1024 * 1024;

/** A derived list. It is believed only whole and as this version wrote it; otherwise it is rebuilt. */
export class SealedFile<Item> {
  readonly #file: string;
  readonly #format: string;
  readonly #disk: Disk;

  constructor(file: string, format: string, disk: Disk) {
    this.#file = file;
    this.#format = format;
    this.#disk = disk;
  }

  /** Undefined if it is damaged. One that has not been made yet is empty. */
  read(): Item[] | undefined {
    if (!fs.existsSync(this.#file)) return [];
    const [seal, body = ''] = unlessRefused(() => readText(this.#file, MAX_BYTES))?.split('\n') ?? [];
    return seal === this.#sealOf(body) ? JSON.parse(body) : undefined;
  }

  /** It can always be made again, so a write that fails costs nothing. */
  write(items: readonly Item[]): Promise<void> {
    const body = JSON.stringify(items);
    return this.#disk.replace(this.#file, `${this.#sealOf(body)}\n${body}`).catch(ignoreFileFault);
  }

  #sealOf(body: string) {
    return `${this.#format} ${hash('sha256', body)}`;
  }
}

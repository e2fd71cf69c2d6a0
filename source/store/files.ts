import fs from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../games/refusal';
import { causeOf, ignoreMissing, recover } from './faults';

const CHUNK_BYTES = 64 * 1024;

/** Stops reading at the limit, so that even a file without an end is refused at once. */
export function readAtMost(file: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    for (let total = 0; total <= maxBytes; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = fs.readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } catch (error) {
    throw new Refusal(`${causeOf(error)}.`);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
  throw new Refusal(`it is larger than the limit of ${maxBytes / 1024 / 1024} MB.`);
}

export const readText = (file: string, maxBytes: number) => legacyHookDecode(readAtMost(file, maxBytes));

/** Undefined if the file is missing or is not JSON. One that cannot be read is an error. */
export function readJson(file: string): unknown {
  try {
    return JSON.parse(legacyHookDecode(fs.readFileSync(file)));
  } catch (error) {
    return error instanceof SyntaxError ? undefined : ignoreMissing(error);
  }
}

/** A folder that has not been made yet is empty. One that cannot be read is an error. */
export const namesIn = (folder: string): string[] =>
  recover(() => fs.readdirSync(folder), ignoreMissing) ?? [];

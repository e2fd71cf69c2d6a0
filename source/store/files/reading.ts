import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import envPaths from 'env-paths';
import { Refusal } from '../../base/refusal';
import { causeOf, ignoreMissing, recover } from '../faults';
import { tooLarge } from '../storage';

export const dataFolder = () =>
  path.resolve(process.env.TENFOLD_HOME || envPaths('tenfold', { suffix: '' }).data);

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
  throw tooLarge(maxBytes);
}

export const readText = (file: string, maxBytes: number) => legacyHookDecode(readAtMost(file, maxBytes));

const isLink = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true;

/** For a `catch` where the file need not exist. A link to nothing may lead to a disk that is not plugged in. */
export function ignoreAbsent(file: string, error: unknown): undefined {
  ignoreMissing(error);
  if (isLink(file)) throw Object.assign(error as Error, { code: 'ENOLINK' });
}

/** Reading a pipe would wait for ever, and replacing a device would destroy it. */
export function checkIsFile(stats: fs.Stats) {
  if (!stats.isFile())
    throw Object.assign(new Error('Not a file'), { code: stats.isDirectory() ? 'EISDIR' : 'EFTYPE' });
}

/** The ordinary file that a path names, at the end of any links. It need not exist yet. */
export function targetOf(file: string): string {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats) checkIsFile(stats);
  if (!isLink(file)) return file;
  return targetOf(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)));
}

/** A folder that has not been made yet is empty. One that cannot be read is an error. */
export const namesIn = (folder: string): string[] =>
  recover(
    () => fs.readdirSync(folder),
    (error) => ignoreAbsent(folder, error),
  ) ?? [];

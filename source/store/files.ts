import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../games/refusal';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file stands where a folder should',
  EEXIST: 'a file stands where a folder should',
  ENAMETOOLONG: 'the name is too long',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk takes no file this large',
};

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

/** Why a file operation failed, in words that give away no path. */
export const causeOf = (error: unknown) =>
  error instanceof Refusal
    ? error.message
    : (CAUSES[codeOf(error) ?? ''] ?? `the system reported ${codeOf(error) ?? 'an error'}`);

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

/** For files that can be done without: undefined if missing or damaged. */
export function readJsonIfSound(file: string): unknown {
  try {
    return JSON.parse(legacyHookDecode(fs.readFileSync(file)));
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** Only its owner can read it: a record holds its seed and the hidden numbers. */
export function writePrivate(file: string, text: string, flush = false) {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  fs.writeFileSync(file, text, { mode: 0o600, flush });
}

/** Leaves either the old file or the new one, whenever the process is killed. */
export function replaceFile(file: string, text: string) {
  const draft = `${file}.${process.pid}.tmp`;
  writePrivate(draft, text, true);
  fs.renameSync(draft, file);
}

/** For writes that play does not depend on. Returns the cause of a failure. */
export function tryTo(write: () => void): string | undefined {
  try {
    write();
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

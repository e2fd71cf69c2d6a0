import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../games/refusal';
import { causeOf, codeOf, ignoreFileFault, ignoreMissing } from './faults';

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
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    return ignoreMissing(error) ?? [];
  }
}

/** Windows and some network drives cannot sync a folder, and say so with these. */
const CANNOT_SYNC = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];

/** A new name in a folder survives a power cut only once the folder itself is flushed. */
export async function syncFolder(folder: string) {
  let handle: fs.promises.FileHandle | undefined;
  try {
    handle = await fs.promises.open(folder, 'r');
    await handle.sync();
  } catch (error) {
    if (!CANNOT_SYNC.includes(codeOf(error) ?? '')) throw error;
  } finally {
    await handle?.close();
  }
}

export async function makeFolder(folder: string) {
  const topmost = await fs.promises.mkdir(folder, { recursive: true, mode: 0o700 });
  for (let made = folder; topmost && made.startsWith(topmost); made = path.dirname(made)) {
    await syncFolder(path.dirname(made));
  }
}

async function createFile(file: string) {
  const create = () => fs.promises.open(file, 'wx', 0o600);
  return (await create().catch(ignoreMissing)) ?? makeFolder(path.dirname(file)).then(create);
}

/**
 * Writes and flushes a draft, and returns whether `place` has renamed it. If not, the draft is removed.
 * Only its owner can read it: a record holds its seed and the hidden numbers.
 */
export async function withDraft(draft: string, content: string | Uint8Array, place: () => Promise<boolean>) {
  let isPlaced = false;
  const handle = await createFile(draft);
  try {
    try {
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    isPlaced = await place();
    return isPlaced;
  } finally {
    if (!isPlaced) await fs.promises.unlink(draft).catch(ignoreFileFault);
  }
}

/** Leaves either the old file or the new one, whenever the process is killed. */
export async function replaceFile(file: string, text: string) {
  const draft = `${file}.${randomUUID()}.tmp`;
  await withDraft(draft, text, () => fs.promises.rename(draft, file).then(() => true));
  await syncFolder(path.dirname(file));
}

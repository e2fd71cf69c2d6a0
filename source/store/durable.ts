// Only the flushes here are awaited. On a local disk the other calls are quicker than handing each of them to
// Node's pool of threads. On a slow one they block, so a host makes them on its disk thread.

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { codeOf, ignoreFileFault, recover } from './faults';

/** Windows and some network drives cannot sync a folder, and say so with these. */
const CANNOT_SYNC = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];

async function flushAndClose(descriptor: number, content?: string) {
  try {
    if (content !== undefined) fs.writeFileSync(descriptor, content);
    await promisify(fs.fsync)(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A new name in a folder survives a power cut only once the folder itself is flushed. */
export async function syncFolder(folder: string) {
  try {
    await flushAndClose(fs.openSync(folder, 'r'));
  } catch (error) {
    if (!CANNOT_SYNC.includes(codeOf(error) ?? '')) throw error;
  }
}

export async function makeFolder(folder: string) {
  const topmost = fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let made = folder; topmost && made.startsWith(topmost); made = path.dirname(made)) {
    await syncFolder(path.dirname(made));
  }
}

/**
 * Writes and flushes a draft, and returns whether `place` has renamed it. If not, the draft is removed.
 * Only its owner can read it: a record holds its seed and the hidden numbers.
 */
export async function withDraft(draft: string, content: string, place: () => boolean) {
  let isPlaced = false;
  await makeFolder(path.dirname(draft));
  const descriptor = fs.openSync(draft, 'wx', 0o600);
  try {
    await flushAndClose(descriptor, content);
    isPlaced = place();
    return isPlaced;
  } finally {
    if (!isPlaced) recover(() => fs.unlinkSync(draft), ignoreFileFault);
  }
}

/** Leaves either the old file or the new one, whenever the process is killed. */
export async function replaceFile(file: string, text: string) {
  const draft = `${file}.${randomUUID()}.tmp`;
  await withDraft(draft, text, () => {
    fs.renameSync(draft, file);
    return true;
  });
  await syncFolder(path.dirname(file));
}

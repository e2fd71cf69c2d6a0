// Replaces files so that a crash leaves the old one or the new one. Only the flushes are awaited: on a local disk
// the other calls are quicker than a trip to Node's pool of threads, and a host makes them on its disk thread.

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Task } from '../../base/tasks';
import { causeOf, codeOf, ignoreFileFault, ignoreMissing, recover } from '../faults';
import type { Replaced, Replacement } from '../storage';
import { namesIn, targetOf } from './reading';

/** Windows and some network drives cannot sync a folder, and say so with these. */
const CANNOT_SYNC = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];
const DRAFTS = '.drafts';
const MAX_TRIES = 20;
const BACK_OFF_MS = 10;

async function flushAndClose(descriptor: number, content?: string) {
  try {
    if (content !== undefined) fs.writeFileSync(descriptor, content);
    await promisify(fs.fsync)(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A new name in a folder survives a power cut only once the folder itself is flushed. */
async function syncFolder(folder: string) {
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

/** Clears away what killed processes left half written. A writer whose draft is taken just writes it again. */
export function removeDrafts(folder: string) {
  for (const name of namesIn(folder).filter((name) => name.startsWith('.') && name.endsWith(DRAFTS)))
    fs.rmSync(path.join(folder, name), { recursive: true, force: true });
}

/**
 * Each writer lays down its draft, removes all other drafts of that file, asks `mayReplace`, and renames.
 * Of two at once, one loses its draft or sees the other's result. No lock is held, so whatever a crash leaves
 * behind is in nobody's way. Drafts lie beside their file, because a rename cannot cross to another disk.
 */
async function placeDraft(file: string, content: string, mayReplace: () => boolean): Promise<boolean> {
  const drafts = path.join(path.dirname(file), `.${path.basename(file)}${DRAFTS}`);
  const own = randomUUID();
  const draft = path.join(drafts, own);
  try {
    if (!fs.existsSync(drafts)) fs.mkdirSync(drafts, { mode: 0o700 });
    // Only its owner can read it: a record holds its seed and the hidden numbers.
    await flushAndClose(fs.openSync(draft, 'wx', 0o600), content);
    for (const other of namesIn(drafts).filter((name) => name !== own))
      fs.rmSync(path.join(drafts, other), { force: true });
    if (!mayReplace()) return false;
    fs.renameSync(draft, file);
    return true;
  } finally {
    recover(() => fs.rmSync(draft, { force: true }), ignoreFileFault);
    recover(() => fs.rmdirSync(drafts), ignoreFileFault);
  }
}

/** Where the file is a link, its target is replaced. */
export async function replaceFile({ file, content, expected }: Replacement): Promise<Replaced> {
  await makeFolder(path.dirname(file));
  const target = targetOf(file);
  const isAsExpected = () => {
    if (expected === undefined) return true;
    const current = recover(() => fs.readFileSync(target), ignoreMissing);
    return !current || (expected !== null && current.equals(Buffer.from(expected)));
  };
  for (let tries = 1; ; tries++) {
    try {
      if (!(await placeDraft(target, content, isAsExpected))) return { isReplaced: false };
      break;
    } catch (error) {
      if (!['ENOENT', 'EEXIST'].includes(codeOf(error) ?? '') || tries === MAX_TRIES) throw error;
      // Two writers in step would take each other's drafts again and again.
      await pause(Math.random() * tries * BACK_OFF_MS);
    }
  }
  const unflushed = await syncFolder(path.dirname(target)).then(() => undefined, causeOf);
  return { isReplaced: true, unflushed };
}

/** A host runs this on its disk thread. On the main thread, it would make a key take 30% longer. */
export const replaceFileTask: Task<Replacement, Replaced> = { name: 'store/replace-file', run: replaceFile };

export const STORE_TASKS = [replaceFileTask];

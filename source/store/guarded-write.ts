import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf, namesIn, tryTo, writePrivate } from './files';

/** Writes are synchronous, so a draft with our own id is from an earlier process that had it too. */
function isAnotherRunningProcess(pid: number): boolean {
  if (pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether a running process has a draft of this file. Drafts left by a killed one are swept away. */
function hasRivalDraft(drafts: string, name: string, own: string): boolean {
  return namesIn(drafts).some((draft) => {
    const [pid, , ...target] = draft.split('.');
    if (draft === own) return false;
    if (isAnotherRunningProcess(Number(pid))) return target.join('.') === name;
    tryTo(() => fs.rmSync(path.join(drafts, draft)));
    return false;
  });
}

const contentOf = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file) : undefined);

/**
 * Replaces a file only if it still holds `expected` (or is gone), and returns whether it did.
 *
 * Each writer lays down its draft, then looks for other drafts, then compares the file. Of two at once,
 * at least one sees the other's draft or its result. No lock is held, so SIGKILL leaves none behind.
 */
export function replaceIfUnchanged(file: string, expected: Buffer | undefined, text: string, drafts: string) {
  const name = path.basename(file);
  const own = `${process.pid}.${randomUUID()}.${name}`;
  const draft = path.join(drafts, own);
  try {
    writePrivate(draft, text, true);
    if (hasRivalDraft(drafts, name, own)) return false;
    const current = contentOf(file);
    if (current && !expected?.equals(current)) return false;
    if (!current) fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    fs.renameSync(draft, file);
    return true;
  } finally {
    tryTo(() => fs.rmSync(draft, { force: true }));
  }
}

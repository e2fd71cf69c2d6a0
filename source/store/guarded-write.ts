import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { makeFolder, withDraft } from './durable';
import { codeOf, ignoreMissing, recover } from './faults';
import { namesIn } from './files';

const MAX_TRIES = 20;
const BACK_OFF_MS = 10;

/** Safe at any time: a writer whose draft is taken away just writes it again. */
export function removeDrafts(drafts: string, isUnwanted: (name: string) => boolean = () => true) {
  for (const name of namesIn(drafts).filter(isUnwanted))
    recover(() => fs.unlinkSync(path.join(drafts, name)), ignoreMissing);
}

export type Replacement = {
  readonly file: string;
  /** What the file held when it was last read or written, if there was one. */
  readonly expected: Uint8Array | string | undefined;
  readonly content: string;
  readonly drafts: string;
};

/**
 * Replaces a file only if it still holds `expected` (or is gone), and returns whether it did.
 *
 * Each writer lays down its draft, removes all other drafts of that file, compares the file, and renames.
 * Of two at once, one loses its draft or sees the other's result. No lock is held and no process is asked
 * after, so whatever a crash leaves behind is in nobody's way.
 */
export async function replaceIfUnchanged({ file, expected, content, drafts }: Replacement) {
  const ending = `.${path.basename(file)}`;
  for (let tries = 1; ; tries++) {
    await makeFolder(path.dirname(file));
    const own = randomUUID() + ending;
    const draft = path.join(drafts, own);
    try {
      return await withDraft(draft, content, () => {
        removeDrafts(drafts, (name) => name !== own && name.endsWith(ending));
        const current = recover(() => fs.readFileSync(file), ignoreMissing);
        if (current && !(expected && current.equals(Buffer.from(expected)))) return false;
        fs.renameSync(draft, file);
        return true;
      });
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' || tries === MAX_TRIES) throw error;
      // Two writers in step would take each other's drafts again and again.
      await pause(Math.random() * tries * BACK_OFF_MS);
    }
  }
}

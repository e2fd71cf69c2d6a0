import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { codeOf, ignoreMissing } from './faults';
import { makeFolder, withDraft } from './files';

const MAX_TRIES = 20;
const BACK_OFF_MS = 10;

/** Safe at any time: a writer whose draft is taken away just writes it again. */
export async function removeDrafts(drafts: string, isUnwanted: (name: string) => boolean = () => true) {
  const names = (await fs.promises.readdir(drafts).catch(ignoreMissing)) ?? [];
  for (const name of names.filter(isUnwanted)) {
    await fs.promises.unlink(path.join(drafts, name)).catch(ignoreMissing);
  }
}

/**
 * Replaces a file only if it still holds `expected` (or is gone), and returns whether it did.
 *
 * Each writer lays down its draft, removes all other drafts of that file, compares the file, and renames.
 * Of two at once, one loses its draft or sees the other's result. No lock is held and no process is asked
 * after, so whatever a crash leaves behind is in nobody's way.
 */
export async function replaceIfUnchanged(
  file: string,
  expected: Uint8Array | undefined,
  content: Uint8Array,
  drafts: string,
) {
  const ending = `.${path.basename(file)}`;
  for (let tries = 1; ; tries++) {
    const own = randomUUID() + ending;
    const draft = path.join(drafts, own);
    try {
      return await withDraft(draft, content, async () => {
        await removeDrafts(drafts, (name) => name !== own && name.endsWith(ending));
        const current = await fs.promises.readFile(file).catch(ignoreMissing);
        if (current && !(expected && current.equals(expected))) return false;
        if (!current) await makeFolder(path.dirname(file));
        await fs.promises.rename(draft, file);
        return true;
      });
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' || tries === MAX_TRIES) throw error;
      // Two writers in step would take each other's drafts again and again.
      await pause(Math.random() * tries * BACK_OFF_MS);
    }
  }
}

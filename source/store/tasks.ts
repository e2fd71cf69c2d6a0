import path from 'node:path';
import type { Task } from '../games/tasks';
import { replaceFile, syncFolder } from './durable';
import { causeOf } from './faults';
import { type Replacement, replaceIfUnchanged } from './guarded-write';

// A save is a dozen calls to the system, which would take a third of a busy host's thread.

type Saved = {
  readonly isReplaced: boolean;
  /** Why the file, though replaced, may not survive a power cut. */
  readonly unflushed?: string;
};

export const saveRecordTask: Task<Replacement, Saved> = {
  name: 'store/save-record',
  async run(replacement) {
    if (!(await replaceIfUnchanged(replacement))) return { isReplaced: false };
    const unflushed = await syncFolder(path.dirname(replacement.file)).then(() => undefined, causeOf);
    return { isReplaced: true, unflushed };
  },
};

export const replaceFileTask: Task<Parameters<typeof replaceFile>, void> = {
  name: 'store/replace-file',
  run: (input) => replaceFile(...input),
};

export const STORE_TASKS = [saveRecordTask, replaceFileTask];

import type { Task } from '../games/tasks';
import { syncFolder } from './files';
import { replaceIfUnchanged } from './guarded-write';

// A save is a dozen calls to the system. Even unawaited, they would take a third of a busy host's thread.

export const replaceTask: Task<Parameters<typeof replaceIfUnchanged>, boolean> = {
  name: 'store/replace',
  run: (input) => replaceIfUnchanged(...input),
};

export const syncTask: Task<string, void> = { name: 'store/sync', run: syncFolder };

export const STORE_TASKS = [replaceTask, syncTask];

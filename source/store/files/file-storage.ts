import fs from 'node:fs';
import path from 'node:path';
import { type RunTask, runTaskHere } from '../../base/tasks';
import { codeOf, ignoreMissing, recover } from '../faults';
import type { Storage } from '../storage';
import { removeDrafts, replaceFileTask } from './durable';
import { checkIsFile, ignoreAbsent, namesIn } from './reading';

/** @param runTask where files are written */
export const fileStorage = (runTask: RunTask = runTaskHere): Storage => ({
  join: path.join,
  has: (file) => recover(() => fs.lstatSync(file), ignoreMissing) !== undefined,
  look(file) {
    const stats = recover(
      () => fs.statSync(file),
      // Under a data folder that is itself a file, there is no such file either.
      (error) => (codeOf(error) === 'ENOTDIR' ? undefined : ignoreAbsent(file, error)),
    );
    if (!stats) return undefined;
    checkIsFile(stats);
    return { size: stats.size, writtenMs: stats.mtimeMs, stamp: `${stats.size}/${stats.ctimeMs}` };
  },
  read: (file) => fs.readFileSync(file),
  namesIn,
  replace: (replacement) => runTask(replaceFileTask, replacement),
  rename: (file, to) => fs.renameSync(file, to),
  tidy: removeDrafts,
});

import type { BoardFiles } from '../games/game';
import type { RunTask } from '../games/tasks';
import type { Clock } from '../kit/clock';
import type { Archive } from '../store/archive';
import type { Herald } from './herald';
import type { Limits } from './limits';
import type { UnfinishedGames } from './unfinished';

/** What every part of a running host shares. */
export type Host = {
  readonly folder: string;
  readonly archive: Archive;
  readonly unfinished: UnfinishedGames;
  readonly boardFiles: BoardFiles;
  readonly runTask: RunTask;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly herald: Herald;
  /** The line to connect with, up to the remote command. */
  readonly sshCommand: string;
  log(line: string): void;
};

export const describeError = (error: unknown) => (error instanceof Error ? error.message : String(error));

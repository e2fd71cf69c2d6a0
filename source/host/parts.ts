import type { BoardFiles } from '../base/command';
import type { RunTask } from '../base/tasks';
import type { RoomLimits, RoomParts } from '../room/state';
import type { Disk } from '../store/disk';
import type { Archive } from '../store/games/archive';
import type { DiskUse } from './disk-use';
import type { HostTime } from './host-time';
import type { Access, Lock } from './players/access';
import type { Claims } from './players/claims';
import type { Devices } from './players/devices';
import type { Presence } from './players/presence';
import type { Roster } from './players/roster';
import type { Standings } from './standings';

export type HostOptions = Pick<RoomParts, 'clock' | 'runTask' | 'runInBackground'> & {
  readonly folder: string;
  readonly boardFiles: BoardFiles;
  readonly runDiskTask?: RunTask;
  readonly lock: Lock;
  readonly limits: RoomLimits &
    Readonly<Record<'max-tables' | 'max-games' | 'max-disk' | 'release-days', number>>;
  /** The file of the program that tells players of what waits for them. */
  readonly onTurn?: string;
  log(line: string): void;
};

/** The parts of a host that its tables and its players' windows stand on. */
export type HostParts = {
  readonly options: HostOptions;
  readonly disk: Disk;
  readonly diskUse: DiskUse;
  readonly archive: Archive;
  readonly time: HostTime;
  readonly roster: Roster;
  readonly access: Access;
  readonly devices: Devices;
  readonly claims: Claims;
  readonly presence: Presence;
  readonly standings: Standings;
};

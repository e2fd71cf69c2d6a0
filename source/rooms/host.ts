import path from 'node:path';
import type { BoardFiles } from '../games/board-files';
import { dateAt } from '../games/daily';
import { Refusal } from '../games/refusal';
import type { RunTask } from '../games/tasks';
import { printable } from '../games/words';
import type { Clock } from '../kit/clock';
import { Archive } from '../store/archive';
import { Bans } from '../store/bans';
import { loadDailySecret } from '../store/daily-secret';
import { DiskUse } from '../store/disk-use';
import { describeError } from '../store/faults';
import { answerCall } from '../store/host-calls';
import { lockHostFolder } from '../store/host-lock';
import type { Summary } from '../store/summary';
import { Visits } from '../store/visits';
import { WaitingTables } from '../store/waiting-tables';
import { Disk } from '../store/writer';
import { idOf } from './holders';
import { HostTables } from './host-tables';
import { releaseIdleKeys } from './idle-keys';
import { Lobby } from './lobby';
import { Operator, obey } from './operator';
import { Presence } from './presence';
import { RedrawQueue } from './redraw-queue';
import { type Identity, type Player, Roster } from './roster';
import { Standings } from './standings';
import type { RoomLimits } from './state';
import { type TableEntry, tableEntries } from './table-list';
import { asPresent, type Present } from './talker';
import { keepUnchanged } from './unchanged';
import { UnfinishedGames } from './unfinished';

export type HostOptions = {
  readonly folder: string;
  readonly boardFiles: BoardFiles;
  readonly runTask: RunTask;
  readonly runInBackground: RunTask;
  readonly runDiskTask?: RunTask;
  readonly clock: Clock;
  readonly limits: RoomLimits & Readonly<Record<'max-tables' | 'max-disk' | 'release-days', number>>;
  log(line: string): void;
};

const MB = 1024 * 1024;

const keepPresent = keepUnchanged<Player, Present>();

/** What all the players of a host share. */
export class Host {
  readonly options: HostOptions;
  readonly disk: Disk;
  readonly archive: Archive;
  readonly lobby: Lobby;
  readonly tables: HostTables;
  readonly roster: Roster;
  readonly visits: Visits;
  readonly bans: Bans;
  readonly redraws = new RedrawQueue();
  readonly presence = new Presence();
  readonly standings = new Standings();
  readonly #diskUse: DiskUse;
  readonly #unlock: () => void;
  #overview: ReturnType<Host['overview']> | undefined;
  #dailySecret: Promise<string> | undefined;
  #tidying = { date: '', done: Promise.resolve() };

  /** Fails if another host has the folder, or if it cannot be read. */
  static async open(given: HostOptions): Promise<Host> {
    const options = { ...given, log: (line: string) => given.log(printable(line)) };
    let host: Host | undefined;
    const unlock = await lockHostFolder(options.folder, (socket) =>
      answerCall(socket, async (request) => {
        if (!host) throw new Refusal('The host is still starting. Try again in a moment.');
        return obey(new Operator(host), request);
      }),
    );
    try {
      const disk = new Disk(options.clock, options.log, options.runDiskTask);
      const archive = new Archive(options.folder, disk);
      archive.tidy();
      host = new Host(options, { disk, archive, unlock }, (await archive.list()).games);
      await host.#tidyDaily();
      return host;
    } catch (error) {
      unlock();
      throw error;
    }
  }

  private constructor(
    options: HostOptions,
    { disk, archive, unlock }: { disk: Disk; archive: Archive; unlock(): void },
    games: readonly Summary[],
  ) {
    const { folder, limits } = options;
    this.options = options;
    this.disk = disk;
    this.archive = archive;
    this.#unlock = unlock;
    this.#diskUse = new DiskUse(folder, disk, limits['max-disk'] * MB);
    this.bans = new Bans(folder, disk);
    this.visits = new Visits(folder, disk);
    this.roster = new Roster(path.join(folder, 'players'), disk, this.#diskUse);

    const unfinished = new UnfinishedGames(archive);
    const note = (game: Summary) => {
      unfinished.note(game);
      this.standings.count(game);
    };
    for (const game of games.toReversed()) note(game);
    archive.watch(note);

    const waiting = new WaitingTables(folder, disk);
    this.lobby = new Lobby(waiting);
    for (const { changes } of [this.lobby, this.presence])
      changes.subscribe(() => {
        this.#overview = undefined;
      });
    this.tables = new HostTables(this, unfinished, waiting);
  }

  /** What every lobby shows, worked out once for them all. */
  overview(): { tables: TableEntry[]; people: Present[] } {
    this.#overview ??= {
      tables: tableEntries(this.lobby.rooms),
      people: this.presence.people().map((someone) => keepPresent(someone.player, asPresent(someone))),
    };
    return this.#overview;
  }

  /** A banned address also keeps out keys that are new here, or a guest would only have to make one. */
  isBanned({ fingerprint, address }: Identity): boolean {
    const id = fingerprint && idOf(fingerprint);
    const isKnown = id !== undefined && this.roster.nameOf(id) !== undefined;
    return this.bans.all.some((ban) => (ban.id ? ban.id === id : !isKnown && ban.address === address));
  }

  welcome(identity: Identity): Player {
    const player = this.roster.welcome(identity);
    if (player.studyFolder) this.visits.note(player.id);
    void this.#tidyDaily();
    return player;
  }

  async checkRoomOnDisk() {
    if (!(await this.#diskUse.hasRoom()))
      throw new Refusal('This host has no room to store a new game. Games that have begun can be finished.');
  }

  dailySecret(): Promise<string> {
    this.#dailySecret ??= loadDailySecret(this.options.folder).catch((error) => {
      this.#dailySecret = undefined;
      throw error;
    });
    return this.#dailySecret;
  }

  /** Closes the rooms, makes a last try at every write, and returns what could not be saved. */
  async shutDown(): Promise<string[]> {
    this.lobby.shutDown();
    await this.#tidying.done;
    const unsaved = await this.disk.close();
    this.#unlock();
    return unsaved;
  }

  /** At the start, and then at each day's first login: a host that nobody visits has nothing to make room for. */
  #tidyDaily(): Promise<void> {
    const date = dateAt(this.options.clock.now());
    if (date === this.#tidying.date) return this.#tidying.done;
    const done = releaseIdleKeys(this)
      .finally(() => this.#diskUse.measure())
      .catch((error) => this.options.log(`could not tidy the folder: ${describeError(error)}`));
    this.#tidying = { date, done };
    return done;
  }
}

import path from 'node:path';
import type { Clock } from '../base/clock';
import type { BoardFiles } from '../base/command';
import { ignoreRefusal, Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { printable } from '../base/words';
import { freshSeed } from '../games/random';
import { dailySeedOf } from '../match/record';
import type { RoomLimits } from '../room/state';
import { Disk } from '../store/disk';
import { Archive } from '../store/games/archive';
import type { Summary } from '../store/games/summary';
import { openDailySecret, openWaitingTables } from '../store/host-files';
import type { SmallFile } from '../store/small-file';
import { DiskUse } from './disk-use';
import { Lobby } from './lobby/lobby';
import { RedrawQueue } from './lobby/redraw-queue';
import { type TableEntry, tableEntries } from './lobby/table-list';
import { HostTables, UnfinishedGames } from './lobby/tables';
import { answerCall, lockHostFolder } from './lock';
import { Operator, obey } from './operator';
import { Bans } from './players/bans';
import { asPresent, type Present } from './players/chat';
import { Presence } from './players/presence';
import { type Identity, type Player, Roster } from './players/roster';
import { Releases } from './releases';
import { Standings } from './standings';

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

/** What all the players of a host share. */
export class Host {
  readonly options: HostOptions;
  readonly disk: Disk;
  readonly archive: Archive;
  readonly lobby: Lobby;
  readonly tables: HostTables;
  readonly roster: Roster;
  readonly bans: Bans;
  readonly redraws = new RedrawQueue();
  readonly presence = new Presence();
  readonly standings = new Standings();
  readonly #diskUse: DiskUse;
  readonly #releases: Releases;
  readonly #unlock: () => void;
  #overview: ReturnType<Host['overview']> | undefined;
  #dailySecret: SmallFile<string>;
  #dailySeed: { readonly date: string; readonly seed: string } | undefined;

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
      const { games, faults } = await archive.list();
      for (const { id, cause } of faults) options.log(`${archive.fileOf(id)}: ${cause}`);
      host = new Host(options, { disk, archive, unlock }, games);
      await host.#diskUse.measure();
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
    this.roster = new Roster(path.join(folder, 'players'), disk, this.#diskUse);
    this.bans = new Bans(folder, disk, this.roster);
    this.#dailySecret = openDailySecret(folder, disk);

    const unfinished = new UnfinishedGames(archive);
    const note = (game: Summary) => {
      unfinished.note(game);
      this.standings.count(game);
    };
    for (const game of games.toReversed()) note(game);
    archive.watch(note);

    this.lobby = new Lobby(openWaitingTables(folder, disk));
    for (const { changes } of [this.lobby, this.presence])
      changes.subscribe(() => {
        this.#overview = undefined;
      });
    this.tables = new HostTables(this, unfinished);
    this.#releases = new Releases({
      folder,
      disk,
      archive,
      roster: this.roster,
      lobby: this.lobby,
      days: limits['release-days'],
    });
  }

  /** What every lobby shows, worked out once for them all. */
  overview(): { tables: TableEntry[]; people: Present[] } {
    this.#overview ??= {
      tables: tableEntries(this.lobby.rooms),
      people: this.presence.people().map(asPresent),
    };
    return this.#overview;
  }

  /** Whether a table waits for this player, open or in its record. */
  hasSeatFor(holder: string): boolean {
    return this.lobby.hasSeatFor(holder) || this.tables.latestUnfinished(holder) !== undefined;
  }

  welcome(identity: Identity): Player {
    const player = this.roster.welcome(identity);
    this.#releases.noteVisit(player.id);
    return player;
  }

  async checkRoomOnDisk() {
    if (!(await this.#diskUse.hasRoom()))
      throw new Refusal('This host has no room to store a new game. Games that have begun can be finished.');
  }

  /** Once someone has begun a day's game, its dice hold even if the secret is lost. */
  async dailySeed(date: string): Promise<string> {
    if (this.#dailySeed?.date === date) return this.#dailySeed.seed;
    const begun = (await this.archive.list()).games.find(({ daily }) => daily === date);
    const seed = begun
      ? (await this.archive.read(begun.id)).record.seed
      : dailySeedOf(date, await this.#secret());
    this.#dailySeed = { date, seed };
    return seed;
  }

  async #secret(): Promise<string> {
    if (!this.#dailySecret.isRead) this.#dailySecret = openDailySecret(this.options.folder, this.disk);
    const file = this.#dailySecret;
    if (!file.isRead) throw new Refusal('This host cannot deal the daily game just now.');
    const made = freshSeed();
    // A write that fails is logged and tried again.
    if (file.content === '') await file.update((secret) => secret || made).catch(ignoreRefusal);
    return file.content;
  }

  /** Closes the rooms, makes a last try at every write, and returns what could not be saved. */
  async shutDown(): Promise<string[]> {
    this.lobby.shutDown();
    await this.#releases.stop();
    const unsaved = await this.disk.close();
    this.#unlock();
    return unsaved;
  }
}

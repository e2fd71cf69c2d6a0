import type { Socket } from 'node:net';
import path from 'node:path';
import type { Cancel } from '../base/clock';
import { ignoreRefusal, Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { freshSeed } from '../games/random';
import { dailySeedOf } from '../match/record';
import type { SeatPlan } from '../match/seats';
import type { Disk } from '../store/disk';
import type { Archive } from '../store/games/archive';
import type { Summary } from '../store/games/summary';
import { openDailySecret, openWaitingTables } from '../store/host-files';
import type { SmallFile } from '../store/small-file';
import { DiskUse } from './disk-use';
import { Lobby, RedrawQueue } from './lobby/lobby';
import { TableFiles } from './lobby/table-files';
import { HostTables, type TablesParts } from './lobby/tables';
import { Access } from './players/access';
import { Bans } from './players/bans';
import { Presence } from './players/presence';
import { type Login, type Player, Roster } from './players/roster';
import { TurnTeller } from './players/turns';
import { Releases } from './releases';
import { Standings } from './standings';
import { TurnProgram } from './turn-program';

export type HostOptions = TablesParts & {
  readonly folder: string;
  readonly runDiskTask?: RunTask;
  readonly isInvitedOnly?: boolean;
  readonly limits: Readonly<Record<'max-tables' | 'max-games' | 'max-disk' | 'release-days', number>>;
  /** The file of the program that tells players who are away of their turns. */
  readonly onTurn?: string;
};

const MB = 1024 * 1024;

/** What all the players of a host share. `startHost` makes one. */
export class Host {
  readonly options: HostOptions;
  readonly disk: Disk;
  readonly diskUse: DiskUse;
  readonly archive: Archive;
  readonly lobby: Lobby;
  readonly tables: HostTables;
  readonly roster: Roster;
  readonly bans: Bans;
  readonly access: Access;
  readonly turns: TurnTeller;
  readonly redraws = new RedrawQueue();
  readonly presence = new Presence();
  readonly standings = new Standings();
  /** Takes the line of the owner's window. It is set once the host is open. */
  seatOwner: ((line: Socket) => void) | undefined;
  readonly #program: TurnProgram | undefined;
  readonly #cancelForgetting: Cancel | undefined;
  readonly #releases: Releases;
  readonly #unlock: () => void;
  #dailySecret: SmallFile<string>;
  #dailySeed: { readonly date: string; readonly seed: string } | undefined;

  /** @param games all that the archive has, newest first */
  constructor(
    options: HostOptions,
    disk: Disk,
    archive: Archive,
    games: readonly Summary[],
    unlock: () => void,
  ) {
    const { folder, limits, onTurn, clock, log } = options;
    this.options = options;
    this.disk = disk;
    this.archive = archive;
    this.#unlock = unlock;
    this.diskUse = new DiskUse(folder, disk, limits['max-disk'] * MB);
    this.roster = new Roster(path.join(folder, 'players'), disk, this.diskUse, games);
    this.bans = new Bans(folder, disk, this.roster);
    this.access = new Access(folder, disk, options.isInvitedOnly ?? false);
    this.#dailySecret = openDailySecret(folder, disk);
    this.lobby = new Lobby(openWaitingTables(folder, disk));
    const files = new TableFiles(folder, disk);
    this.tables = new HostTables(options, archive, this.lobby, this.diskUse, files);
    this.#program = onTurn === undefined ? undefined : new TurnProgram(onTurn, clock, log);
    this.turns = new TurnTeller(this, this.#program);

    const note = (game: Summary) => {
      this.standings.count(game);
      return this.tables.games.note(game);
    };
    for (const game of games.toReversed()) note(game);
    archive.watch((game) => this.turns.follow(game, note(game)));
    // Those who were between two games have as long to come back as they would have had to sit idle.
    const { between } = this.lobby;
    const forget = () => {
      for (const code of between) if (!this.lobby.withCode(code)) this.lobby.keepBetween(code, false);
    };
    this.#cancelForgetting =
      between.length > 0 ? clock.after(limits['idle-seconds'] * 1000, forget) : undefined;
    this.tables.restore(games);
    this.#releases = new Releases({
      folder,
      disk,
      archive,
      roster: this.roster,
      lobby: this.lobby,
      files,
      days: limits['release-days'],
    });
  }

  /** A seat that waits for this player, at an open table or in a record. */
  seatOf(holder: string): SeatPlan | undefined {
    const isOwn = (seat: SeatPlan) => seat.holder === holder;
    const { lobby, tables } = this;
    const between = tables.games.withCode(tables.betweenGames(holder) ?? '');
    const places = [
      ...lobby.rooms.map(({ state }) => state),
      ...lobby.waitingTables,
      tables.latestUnfinished(holder),
      between,
      ...tables.games.resultsOf(holder),
    ];
    return places.flatMap((place) => place?.seats ?? []).find(isOwn);
  }

  welcome(login: Login): Player {
    const player = this.roster.welcome(login);
    this.#releases.noteVisit(player.id);
    return player;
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
    this.#cancelForgetting?.();
    await this.#releases.stop();
    const [unsaved] = await Promise.all([this.disk.close(), this.#program?.stop()]);
    this.#unlock();
    return unsaved;
  }
}

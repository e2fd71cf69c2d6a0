import type { Socket } from 'node:net';
import path from 'node:path';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { freshSeed } from '../games/random';
import { dailySeedOf } from '../match/record';
import type { SeatPlan } from '../match/seats';
import type { Disk } from '../store/disk';
import type { Archive } from '../store/games/archive';
import type { Summary } from '../store/games/summary';
import { openAccess, openDailySecret } from '../store/host-files';
import type { SmallFile } from '../store/small-file';
import { DiskUse } from './disk-use';
import { HostTime } from './host-time';
import type { HostOptions } from './parts';
import { Access, type Addresses } from './players/access';
import { Bans } from './players/bans';
import { LobbyChat } from './players/chat';
import { Claims } from './players/claims';
import { Devices } from './players/devices';
import { Presence } from './players/presence';
import { type Login, type Player, Roster } from './players/roster';
import { RedrawQueue } from './redraw-queue';
import { Releases } from './releases';
import { Standings } from './standings';
import { gamesOf, gameToContinue, tableThatWaits } from './tables/lists';
import { Notices } from './tables/notices';
import { readTables } from './tables/reading';
import { Tables } from './tables/tables';

const MB = 1024 * 1024;

/** What all the players of a host share. `startHost` makes one. */
export class Host {
  readonly options: HostOptions;
  readonly disk: Disk;
  readonly diskUse: DiskUse;
  readonly archive: Archive;
  readonly time: HostTime;
  readonly roster: Roster;
  readonly bans: Bans;
  readonly access: Access;
  readonly devices: Devices;
  readonly claims: Claims;
  readonly tables: Tables = new Tables(this);
  readonly notices: Notices = new Notices(this);
  readonly lobbyChat = new LobbyChat();
  readonly redraws = new RedrawQueue();
  readonly presence = new Presence();
  readonly standings = new Standings();
  /** Whether its transports listen, and so its links are known. */
  isOpen = false;
  /** Takes the line of the owner's window. It is set once the host is open. */
  seatOwner: ((line: Socket) => void) | undefined;
  readonly #releases: Releases;
  readonly #unlock: () => void;
  #dailySecret: SmallFile<string>;
  #dailySeed: { readonly date: string; readonly seed: string } | undefined;
  #stopping: Promise<string[]> | undefined;

  constructor(
    options: HostOptions,
    disk: Disk,
    archive: Archive,
    games: readonly Summary[],
    unlock: () => void,
  ) {
    const { folder, limits } = options;
    this.options = options;
    this.disk = disk;
    this.archive = archive;
    this.#unlock = unlock;
    this.diskUse = new DiskUse(folder, disk, limits['max-disk'] * MB);
    this.roster = new Roster(path.join(folder, 'players'), disk, this.diskUse);
    this.bans = new Bans(folder, disk, this.roster);
    const accessFile = openAccess(folder, disk);
    this.access = new Access(accessFile, options.lock, options.log);
    this.devices = new Devices(accessFile, options.clock);
    this.claims = new Claims(options.clock);
    this.#dailySecret = openDailySecret(folder, disk);
    this.time = new HostTime(folder, disk, games);
    this.#releases = new Releases(this);
  }

  /** @param newestFirst all the games that the archive has */
  async load(newestFirst: readonly Summary[]) {
    const games = newestFirst.toReversed().sort((one, other) => this.time.of(one) - this.time.of(other));
    for (const game of games) this.standings.count(game);
    const tables = await readTables(this, games);
    const waiting = tables.flatMap(({ facts, games }) => (games?.length ? [] : facts));
    this.roster.recall([...games, ...waiting].flatMap(({ seats }): readonly SeatPlan[] => seats));
    await this.diskUse.measure();
    this.tables.start(tables);
  }

  /** Called once the transports listen. */
  async openAt(addresses: Addresses, hostKey: string) {
    await this.access.openAt(addresses, hostKey, this.roster.ids.length > 0);
    this.isOpen = true;
    this.notices.start();
  }

  /** This player's seat at a table that is not done with them. */
  seatOf(holder: string): SeatPlan | undefined {
    const listed = gamesOf(this, holder).flatMap(({ code }) => this.tables.withCode(code) ?? []);
    const tables = [...listed, tableThatWaits(this, holder)].map(
      (table) => table?.lastGameOf(holder) ?? table?.facts,
    );
    const seats = [...tables, gameToContinue(this, holder)].flatMap(
      (place): readonly SeatPlan[] => place?.seats ?? [],
    );
    return seats.find((seat) => seat.holder === holder);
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
  shutDown(): Promise<string[]> {
    this.#stopping ??= this.#stop();
    return this.#stopping;
  }

  async #stop() {
    const telling = this.notices.stop();
    this.tables.shutDown();
    this.time.stop();
    this.claims.stop();
    await this.#releases.stop();
    const [unsaved] = await Promise.all([this.disk.close(), telling]);
    this.diskUse.stop();
    this.#unlock();
    return unsaved;
  }
}

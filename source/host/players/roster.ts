import fs from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { Changes } from '../../base/changes';
import { tokenBucket } from '../../base/clock';
import { ignoreRefusal } from '../../base/refusal';
import { holderById, idOf, isGuestSeat } from '../../match/holders';
import type { SeatPlan } from '../../match/seats';
import type { Disk } from '../../store/disk';
import { namesIn } from '../../store/files/reading';
import { Preferences } from '../../store/preferences';
import type { DiskUse } from '../disk-use';
import { GUEST_MARK, isBlank, NameBook } from './names';
import { addressIdOf, networkOf } from './networks';
import { guestHolder, newSecret } from './secrets';

export type Login = {
  readonly userName: string;
  /** The holder of the player: a key's, a browser's or the owner's. A guest has none. */
  readonly fingerprint?: string;
  /** The holder that the transport has proved. It is another if the player was carried to this device. */
  readonly device?: string;
  /** What a guest who comes back was given on their last visit. */
  readonly returnCode?: string;
  readonly address?: string;
  /** Whether the operator has listed this key as one that may come in. */
  readonly isListed?: boolean;
};

export type Player = {
  readonly login: Login;
  /** What their seats are held by. */
  readonly holder: string;
  readonly id: string;
  readonly isGuest: boolean;
  /** What brings a guest back to their seats. */
  readonly returnCode: string | undefined;
  readonly preferences: Preferences;
  /** Announces to all of their windows that their mutes or their games have changed. */
  readonly changes: Changes;
  /** Where their progress and practice are kept. A guest has none. */
  readonly studyFolder: string | undefined;
  readonly name: string;
  /** The new name holds at once. The promise is that of storing it. */
  rename(name: string): Promise<void>;
  /** Counts one message toward the limit on their rate. */
  maySpeak(): boolean;
  /** Counts as one more connection, until `leave` is called for it. */
  stay(): void;
  leave(): void;
};

/** What all of a player's connections share, so that none of them has stale preferences. */
type Shared = Pick<Player, 'preferences' | 'changes'> & { readonly isStored: boolean; connections: number };

const MESSAGES_A_SECOND = 1;
const RETURN_CODE_LENGTH = 12;
const ENDING = '.json';
/** Whatever else is in the folder, such as a sync program's copy of a file, is no player. */
const PLAYER_FILE = /^[0-9a-f]{64}\.json$/;

/** The players of a host. A key keeps its name between visits, and a guest's is marked as a guest's. */
export class Roster {
  readonly #folder: string;
  readonly #disk: Disk;
  readonly #diskUse: DiskUse;
  readonly #names = new NameBook();
  readonly #shared = new Map<string, Shared>();
  /** By id, for all but guests. */
  readonly #holders = new Map<string, string>();
  /** Where each player last logged in from. A ban or a mute may come after they have left. */
  readonly #logins = new LRUCache<string, { address?: string; isGuest: boolean }>({ max: 100_000 });
  /** A player's limit on messages outlasts their connection, so that reconnecting does not reset it. */
  readonly #buckets = new LRUCache<string, (amount: number) => boolean>({
    max: 5000,
    memoMethod: () => tokenBucket(MESSAGES_A_SECOND, this.#disk.clock),
  });

  constructor(folder: string, disk: Disk, diskUse: DiskUse) {
    this.#folder = folder;
    this.#disk = disk;
    this.#diskUse = diskUse;
    for (const file of namesIn(folder).filter((name) => PLAYER_FILE.test(name))) {
      const id = path.basename(file, ENDING);
      const preferences = new Preferences(disk, path.join(folder, file));
      const { name } = preferences.current;
      if (name && !isBlank(name) && !this.idOf(name)) this.#names.assign(id, name);
      if (preferences.file.content.holder) this.#holders.set(id, preferences.file.content.holder);
      if (preferences.address) this.#logins.set(id, { address: preferences.address, isGuest: false });
    }
  }

  /** Gives a player whose file is lost or damaged the name of their latest seat. The latest come last. */
  recall(seats: readonly SeatPlan[]) {
    for (const [holder, { name }] of new Map(seats.map((seat) => [seat.holder, seat]))) {
      const id = idOf(holder ?? '');
      if (!holder || isGuestSeat({ holder })) continue;
      this.#holders.set(id, holder);
      if (name && !this.nameOf(id) && !this.idOf(name))
        this.#giveName(id, name, new Preferences(this.#disk, path.join(this.#folder, id + ENDING)));
    }
  }

  get ids(): string[] {
    return this.#names.ids;
  }

  nameOf(id: string): string | undefined {
    return this.#names.nameOf(id);
  }

  idOf(name: string): string | undefined {
    return this.#names.idOf(name);
  }

  idsReadAs(name: string): string[] {
    return this.#names.idsReadAs(name);
  }

  /** What a lasting player's seats are held by. An older file does not say, so one with no seat yet gets a holder. */
  holderOf(id: string): string | undefined {
    if (!this.nameOf(id) || this.#logins.peek(id)?.isGuest) return undefined;
    return this.#holders.get(id) ?? holderById(id);
  }

  /** The id of the one player whom this name would pass for, unless that is a guest. */
  lastingPlayerNamed(name: string): string | undefined {
    const [id, another] = this.idsReadAs(name.trim());
    return id && !another && this.holderOf(id) ? id : undefined;
  }

  /** Refuses a name that a newcomer could not have. */
  checkFree(name: string) {
    this.#names.check('', name, '');
  }

  /** Whether this holder has been here before, and has a name. */
  knows(holder: string | undefined): boolean {
    return holder !== undefined && this.nameOf(idOf(holder)) !== undefined;
  }

  /** Tells the player's windows, if they have any, that their games have changed. */
  announceTo(holder: string) {
    this.#shared.get(idOf(holder))?.changes.announce();
  }

  /** Whether the player with this id has muted the other, or a guest's address. */
  hasMuted(id: string, other: string): boolean {
    if (id === other) return false;
    const { muted = [] } = this.preferencesOf(id)?.current ?? {};
    const address = this.guestAddressOf(other);
    return muted.includes(other) || (address !== undefined && muted.includes(addressIdOf(address)));
  }

  viewerOf(holder: string) {
    return { holder, hasMuted: (other: string) => this.hasMuted(idOf(holder), other) };
  }

  /** The preferences of a player who need not be connected. A guest who has gone has none. */
  preferencesOf(id: string): Preferences | undefined {
    if (!this.nameOf(id)) return undefined;
    const shared = this.#shared.get(id) ?? this.#share(id, true);
    return shared.preferences;
  }

  isConnected(id: string): boolean {
    return (this.#shared.get(id)?.connections ?? 0) > 0;
  }

  /** Where a player last came from, as `networkOf` has it. */
  addressOf(id: string): string | undefined {
    const address = this.#logins.get(id)?.address;
    return address && networkOf(address);
  }

  /** A guest can have a new id at each login, so only their address tells that they have come back. */
  guestAddressOf(id: string): string | undefined {
    return this.#logins.peek(id)?.isGuest ? this.addressOf(id) : undefined;
  }

  welcome(login: Login): Player {
    const { userName, fingerprint, address, returnCode = newSecret(RETURN_CODE_LENGTH) } = login;
    const id = idOf(fingerprint ?? guestHolder(returnCode));
    const holder = this.#holders.get(id) ?? fingerprint ?? guestHolder(returnCode);
    if (fingerprint) this.#holders.set(id, holder);
    const names = this.#names;
    const shared = this.#shared.get(id) ?? this.#share(id, fingerprint !== undefined);
    shared.connections++;
    this.#logins.set(id, { address, isGuest: !fingerprint });
    const { preferences, changes, isStored } = shared;
    const mark = fingerprint ? '' : GUEST_MARK;
    if (!names.nameOf(id))
      this.#giveName(id, names.firstFree(preferences.current.name ?? userName, mark), preferences);
    if (
      (address !== preferences.address || holder !== preferences.file.content.holder) &&
      preferences.file.isRead
    )
      preferences.update({ address, holder }).catch(ignoreRefusal);
    return {
      login,
      holder,
      id,
      preferences,
      changes,
      studyFolder: isStored ? path.join(this.#folder, id) : undefined,
      isGuest: !fingerprint,
      returnCode: fingerprint ? undefined : returnCode,
      get name() {
        return names.nameOf(id) ?? preferences.current.name ?? '';
      },
      rename(given) {
        const name = names.check(id, given, mark);
        names.assign(id, name);
        return preferences.update({ name });
      },
      maySpeak: () => this.#buckets.memo(id)(1),
      stay: () => void shared.connections++,
      leave: () => {
        shared.connections--;
        this.#dropUnused();
      },
    };
  }

  /** Frees a key's name, and deletes its settings. */
  forget(id: string) {
    for (const name of [id + ENDING, id])
      fs.rmSync(path.join(this.#folder, name), { recursive: true, force: true });
    this.#names.release(id);
    this.#shared.delete(id);
    this.#holders.delete(id);
  }

  #giveName(id: string, name: string, preferences: Preferences) {
    this.#names.assign(id, name);
    // A file that cannot be read may hold another name. A write that fails is logged and tried again.
    if (preferences.file.isRead) preferences.update({ name }).catch(ignoreRefusal);
  }

  /** What a player's connections shared is kept while a write is unfinished, as that would undo their next change. */
  #dropUnused() {
    for (const [id, { connections, preferences, isStored }] of this.#shared) {
      if (connections > 0 || preferences.file.isBehind) continue;
      this.#shared.delete(id);
      if (!isStored) this.#names.release(id);
    }
  }

  /** With the disk at its limit, a new key has its name and settings for this visit only. */
  #share(id: string, hasKey: boolean): Shared {
    const isStored = hasKey && (this.#names.nameOf(id) !== undefined || this.#diskUse.makeRoomForFile());
    const file = isStored ? path.join(this.#folder, id + ENDING) : undefined;
    const shared = {
      preferences: new Preferences(this.#disk, file),
      changes: new Changes(),
      isStored,
      connections: 0,
    };
    this.#shared.set(id, shared);
    return shared;
  }
}

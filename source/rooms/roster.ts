import fs from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { tokenBucket } from '../kit/token-bucket';
import type { DiskUse } from '../store/disk-use';
import { ignoreFileFault } from '../store/faults';
import { namesIn } from '../store/files';
import { Preferences, readPreferences } from '../store/preferences';
import type { Disk } from '../store/writer';
import { idOf, newGuestTicket } from './holders';
import { isBlank } from './lookalikes';
import { GUEST_MARK, NameBook } from './name-book';

export type Identity = {
  readonly userName: string;
  /** A guest has none. */
  readonly fingerprint?: string;
  readonly address?: string;
};

export type Player = {
  readonly identity: Identity;
  /** What their seats are held by. */
  readonly holder: string;
  readonly id: string;
  readonly isGuest: boolean;
  readonly preferences: Preferences;
  /** Where their progress and practice are kept. A guest has none. */
  readonly studyFolder: string | undefined;
  readonly name: string;
  /** The new name holds at once. The promise is that of storing it. */
  rename(name: string): Promise<void>;
  /** Counts one message toward the limit on their rate. */
  maySpeak(): boolean;
  leave(): void;
};

/** A player's connections share one of these, so that none of them has stale preferences. */
type Stay = { readonly preferences: Preferences; readonly isStored: boolean; connections: number };

const MESSAGES_A_SECOND = 1;
const ENDING = '.json';

/** The players of a host. A key keeps its name between visits, and a guest's is marked as a guest's. */
export class Roster {
  readonly #folder: string;
  readonly #disk: Disk;
  readonly #diskUse: DiskUse;
  readonly #names = new NameBook();
  readonly #stays = new Map<string, Stay>();
  /** They outlast a connection, or reconnecting would fill them. */
  readonly #buckets = new LRUCache<string, (amount: number) => boolean>({
    max: 5000,
    memoMethod: () => tokenBucket(MESSAGES_A_SECOND, this.#disk.clock),
  });

  constructor(folder: string, disk: Disk, diskUse: DiskUse) {
    this.#folder = folder;
    this.#disk = disk;
    this.#diskUse = diskUse;
    for (const file of namesIn(folder).filter((name) => name.endsWith(ENDING))) {
      const name = readPreferences(path.join(folder, file))?.name;
      if (name && !isBlank(name) && !this.idOf(name)) this.#names.assign(path.basename(file, ENDING), name);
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

  isConnected(id: string): boolean {
    return this.#stays.has(id);
  }

  welcome(identity: Identity): Player {
    const { userName, fingerprint } = identity;
    const holder = fingerprint ?? newGuestTicket();
    const id = idOf(holder);
    const names = this.#names;
    const stay = this.#stays.get(id) ?? this.#beginStay(id, fingerprint !== undefined);
    stay.connections++;
    const { preferences, isStored } = stay;
    const mark = fingerprint ? '' : GUEST_MARK;
    const take = (name: string) => {
      names.assign(id, name);
      return preferences.update({ name });
    };
    // A write that fails is logged and tried again, and is no reason to keep the player out.
    if (!names.nameOf(id)) take(names.firstFree(userName, mark)).catch(ignoreFileFault);
    return {
      ...{ identity, holder, id, preferences },
      studyFolder: isStored ? path.join(this.#folder, id) : undefined,
      isGuest: !fingerprint,
      get name() {
        return names.nameOf(id) ?? preferences.current.name ?? '';
      },
      rename: (given) => take(names.check(id, given, mark)),
      maySpeak: () => this.#buckets.memo(id)(1),
      leave: () => {
        // A write that is still being retried would undo what their next visit changes.
        if (--stay.connections > 0 || preferences.isBehind) return;
        this.#stays.delete(id);
        if (!isStored) names.release(id);
      },
    };
  }

  /** Frees a key's name, and deletes its settings. */
  forget(id: string) {
    for (const name of [id + ENDING, id])
      fs.rmSync(path.join(this.#folder, name), { recursive: true, force: true });
    this.#names.release(id);
  }

  /** With the disk at its limit, a new key has its name and settings for this visit only. */
  #beginStay(id: string, hasKey: boolean): Stay {
    const isStored = hasKey && (this.#names.nameOf(id) !== undefined || this.#diskUse.makeRoomForFile());
    const file = isStored ? path.join(this.#folder, id + ENDING) : undefined;
    const stay = { preferences: new Preferences(this.#disk, file), isStored, connections: 0 };
    this.#stays.set(id, stay);
    return stay;
  }
}

import { ignoreRefusal } from '../../base/refusal';
import { idOf } from '../../match/holders';
import type { Disk } from '../../store/disk';
import { type Ban, openBans } from '../../store/host-files';
import { networkOf } from './networks';
import type { Login, Roster } from './roster';

/** A banned key may keep changing its address, and the file must not grow without end. */
const ADDRESSES_KEPT = 20;

export const BANNED = "This host's operator has banned you. If that is a mistake, ask them to lift it.";
const ADDRESS_BANNED =
  "Someone at this address was banned from this host. Try from another network, or ask the host's operator.";

/** Whom the operator keeps out of a host. */
export class Bans {
  readonly #file: ReturnType<typeof openBans>;
  readonly #roster: Roster;

  constructor(folder: string, disk: Disk, roster: Roster) {
    this.#file = openBans(folder, disk);
    this.#roster = roster;
  }

  get all(): readonly Ban[] {
    return this.#file.content.bans;
  }

  /**
   * Why this login is kept out, if it is. A ban's addresses keep out guests and new keys, or a banned player would
   * only have to change keys.
   */
  keepsOut({ fingerprint, address, isListed }: Login): string | undefined {
    const id = fingerprint && idOf(fingerprint);
    const own = id && this.all.find((ban) => ban.id === id);
    if (own && address && !holdsAddress(own, address)) this.#addAddress(id, address);
    if (own) return BANNED;
    if (isListed || address === undefined || this.#roster.knows(fingerprint)) return undefined;
    return this.all.some((ban) => holdsAddress(ban, address)) ? ADDRESS_BANNED : undefined;
  }

  /** A change to the bans holds at once. Its promise is refused if it could not be saved. */
  add(ban: Ban) {
    const isSame = ({ name, id, address }: Ban) =>
      ban.id ? id === ban.id : name === ban.name && address === ban.address;
    return this.#change((bans) => [...bans.filter((other) => !isSame(other)), ban]);
  }

  lift(isLifted: (ban: Ban) => boolean) {
    return this.#change((bans) => bans.filter((ban) => !isLifted(ban)));
  }

  #addAddress(id: string, address: string) {
    const withAddress = (ban: Ban) => ({
      ...ban,
      seenAt: [...(ban.seenAt ?? []), address].slice(-ADDRESSES_KEPT),
    });
    this.#change((bans) => bans.map((ban) => (ban.id === id ? withAddress(ban) : ban))).catch(ignoreRefusal);
  }

  #change(change: (bans: Ban[]) => Ban[]) {
    return this.#file.update((stored) => ({ ...stored, bans: change(stored.bans) }));
  }
}

const holdsAddress = ({ address, seenAt = [] }: Ban, wanted: string) =>
  [address, ...seenAt].some((held) => held && networkOf(held) === networkOf(wanted));

// Which browser or key is which player, and the links that make one more theirs. A device is named by the holder
// that it proves. Until it is carried to a player, it is a player of its own.

import { type Clock, DAY_MS } from '../../base/clock';
import { ignoreRefusal, Refusal } from '../../base/refusal';
import { DEVICE_CODE_LENGTH } from '../../base/ticket';
import { dateAt } from '../../games/daily';
import { idOf, isBrowser, isSshKey, OWNER } from '../../match/holders';
import type { OwnDevice } from '../../service/contract';
import type { AccessFile, StoredAccess } from '../../store/host-files';
import { newSecret } from './secrets';

const LINK_MS = 7 * DAY_MS;
/** So many of a player's latest links work. Some older ones are kept, only to say why they do not. */
const [LINKS_OPEN, LINKS_KEPT] = [3, 10];

const CAUSES = {
  unknown: 'That link or code is not known here. It may be mistyped or cut off.',
  used: 'That link or code has been used, and works only once.',
  withdrawn: 'That link or code was withdrawn, as newer ones were made or a device was signed out.',
  old: 'That link or code is more than a week old.',
};

const GET_ANOTHER = 'Make a new one on your other device, or ask whoever runs this host for one.';

type Link = NonNullable<StoredAccess['links']>[number];

const isSame = (one: string, other: string) => idOf(one) === idOf(other);

const withdrawn = (link: Link): Link => ({ fate: 'withdrawn', ...link });

const without = <Value>(record: Record<string, Value> = {}, names: readonly string[]) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));

export class Devices {
  readonly #file: AccessFile;
  readonly #clock: Clock;

  constructor(file: AccessFile, clock: Clock) {
    this.#file = file;
    this.#clock = clock;
  }

  /** Who plays on this device. */
  holderOf(device: string): string {
    return this.#file.content.devices?.[device] ?? device;
  }

  isSignedOut(device: string): boolean {
    return this.#file.content.signedOut?.includes(device) ?? false;
  }

  /** A player's devices, the one that they began on first. */
  of(holder: string): Omit<OwnDevice, 'isThis'>[] {
    const { devices = {}, visits = {} } = this.#file.content;
    return [...new Set([holder, ...Object.keys(devices)])]
      .filter((device) => isSame(this.holderOf(device), holder) && !this.isSignedOut(device))
      .map((device) => ({
        id: device,
        kind: device === OWNER ? "The host's computer" : isSshKey(device) ? 'An SSH key' : 'A browser',
        // A player's own key is who they are.
        maySignOut: isBrowser(device) || device !== holder,
        ...visits[device],
      }));
  }

  noteVisit(device: string, kind: string) {
    const date = dateAt(this.#clock.now());
    if (this.#file.content.visits?.[device]?.date === date) return;
    // A write that fails is logged and tried again.
    this.#change(({ visits }) => ({ visits: { ...visits, [device]: { kind, date } } })).catch(ignoreRefusal);
  }

  /** Each change holds at once. Its promise is refused if it could not be saved. */
  add(device: string, holder: string): Promise<void> {
    return this.#change(({ devices }) => ({ devices: { ...devices, [device]: holder } }));
  }

  /** Whoever has the device may have made links with it, so the player's open ones go too. */
  signOut(device: string, holder: string): Promise<void> {
    return this.#change(({ devices, visits, signedOut = [], links = [] }) => ({
      devices: without(devices, [device]),
      visits: without(visits, [device]),
      signedOut: isBrowser(device) ? [...signedOut, device] : signedOut,
      links: links.map((link) => (isSame(link.holder, holder) ? withdrawn(link) : link)),
    }));
  }

  /** Whoever next has this holder inherits no device and no link. */
  forget(holder: string): Promise<void> {
    const gone = this.of(holder).map(({ id }) => id);
    return this.#change(({ devices, visits, links = [] }) => ({
      devices: without(devices, gone),
      visits: without(visits, gone),
      links: links.filter((link) => !isSame(link.holder, holder)),
    }));
  }

  /** Returns the link's code, once it is saved. */
  async newLink(holder: string): Promise<string> {
    const code = newSecret(DEVICE_CODE_LENGTH);
    const made = { id: idOf(code), holder, madeAt: this.#clock.now() };
    await this.#change(({ links = [] }) => {
      const own = [...links.filter((link) => isSame(link.holder, holder)), made].slice(-LINKS_KEPT);
      return {
        links: [
          ...links.filter((link) => !isSame(link.holder, holder)),
          ...own.slice(0, -LINKS_OPEN).map(withdrawn),
          ...own.slice(-LINKS_OPEN),
        ],
      };
    });
    return code;
  }

  /** Whose link this is. One that has stopped working is refused with the cause, unless the device is theirs. */
  holderOfLink(code: string, device: string): string {
    const link = this.#file.content.links?.find(({ id }) => id === idOf(code));
    if (!link) throw new Refusal(`${CAUSES.unknown} ${GET_ANOTHER}`);
    // A clock that was set back must not keep a link alive.
    const cause = link.fate ?? (Math.abs(this.#clock.now() - link.madeAt) >= LINK_MS && 'old');
    if (cause && !isSame(this.holderOf(device), link.holder))
      throw new Refusal(`${CAUSES[cause]} ${GET_ANOTHER}`);
    return link.holder;
  }

  redeemLink(code: string, device: string): Promise<void> {
    const holder = this.holderOfLink(code, device);
    return this.#change(({ devices, links = [] }) => ({
      devices: { ...devices, [device]: holder },
      links: links.map((link) => (link.id === idOf(code) ? { ...link, fate: 'used' } : link)),
    }));
  }

  #change(change: (stored: StoredAccess) => StoredAccess) {
    return this.#file.update((stored) => ({ ...stored, ...change(stored) }));
  }
}

// How people get to a host: its addresses, the invitation in its links, and which browser is which player.

import { timingSafeEqual } from 'node:crypto';
import { Changes } from '../../base/changes';
import { Refusal } from '../../base/refusal';
import { browserHolder, idOf, newSecret } from '../../match/holders';
import { DEVICE_LINK_MINUTES, type Invitation } from '../../service/contract';
import type { Disk } from '../../store/disk';
import { openAccess } from '../../store/host-files';

/** A hundred bits. More would need a QR code that is too large for a window of 80×24. */
const SECRET_LENGTH = 20;

const DEVICE = 'me-';

const NO_INVITATIONS = 'This host has no invitation. For a link, start it with --web PORT.';

const NEW_ACCESS =
  'access.json was missing, so the invitation is new. Any older links, and second browsers of players, no longer work.';

/** What follows the # of a link: a table's code, an invitation, both, or the secret that carries a player over. */
export function parseTicket(ticket: string): { code?: string; invitation?: string; deviceSecret?: string } {
  if (ticket.startsWith(DEVICE)) return { deviceSecret: ticket.slice(DEVICE.length) };
  const [, code, invitation] = /^(?:([a-z]{5})(?:-|$))?(.*)$/is.exec(ticket) ?? [];
  return { code, invitation: invitation?.toLowerCase() || undefined };
}

export type Addresses = {
  /** The line to connect with, up to the remote command. */
  readonly ssh: string;
  /** The page's address, which ends in a slash. */
  readonly web?: string;
};

export class Access {
  /** Announces when the links have changed. */
  readonly changes = new Changes();
  /** Whether SSH needs an invitation too. A browser always does. */
  readonly isInvitedOnly: boolean;
  readonly #disk: Disk;
  readonly #file: ReturnType<typeof openAccess>;
  /** By holder, so each player has at most one. They are never stored. */
  readonly #deviceLinks = new Map<string, { readonly id: string; readonly until: number }>();
  #addresses: Addresses = { ssh: 'ssh -t HOST' };

  constructor(folder: string, disk: Disk, isInvitedOnly: boolean) {
    this.isInvitedOnly = isInvitedOnly;
    this.#disk = disk;
    this.#file = openAccess(folder, disk);
  }

  get addresses(): Addresses {
    return this.#addresses;
  }

  /** Called once the transports listen. */
  async openAt(addresses: Addresses, hasPlayers: boolean) {
    this.#addresses = addresses;
    if (this.#takesInvitations && !this.#file.content.invitation) {
      await this.renew();
      if (hasPlayers) this.#disk.log(NEW_ACCESS);
    }
    this.changes.announce();
  }

  /** How to get to the host, or to one of its tables. */
  invitationTo(code?: string): Invitation {
    const { ssh, web } = this.#addresses;
    const ticket = [code, this.#file.content.invitation].filter(Boolean).join('-');
    const command = this.isInvitedOnly ? ` enter ${ticket}` : code ? ` join ${code}` : '';
    return { link: web && `${web}#${ticket}`, ssh: ssh + command };
  }

  accepts(given: string | undefined): boolean {
    const { invitation } = this.#file.content;
    if (given === undefined || invitation === undefined) return false;
    return timingSafeEqual(Buffer.from(idOf(given)), Buffer.from(idOf(invitation)));
  }

  /** The old invitation stops working at once. */
  async renew() {
    // The old one would come back with the file.
    if (!this.#file.isRead) throw new Refusal(this.#file.problem);
    const invitation = newSecret(SECRET_LENGTH);
    const saving = this.#file.update((stored) => ({ ...stored, invitation }));
    this.changes.announce();
    await saving;
  }

  /** Who plays in the browser that has this secret. */
  holderOf(secret: string): string {
    const own = browserHolder(secret);
    return this.#file.content.devices?.[own] ?? own;
  }

  /** A link that makes one more browser this player's. It replaces their last one. */
  newDeviceLink(holder: string): string {
    const { web } = this.#addresses;
    if (!web) throw new Refusal('This host has no page for browsers.');
    const secret = newSecret(SECRET_LENGTH);
    const until = this.#disk.clock.elapsed() + DEVICE_LINK_MINUTES * 60_000;
    this.#deviceLinks.set(holder, { id: idOf(secret), until });
    return `${web}#${DEVICE}${secret}`;
  }

  /** Whose device link this is, while it works. */
  holderOfLink(deviceSecret: string): string | undefined {
    const [wanted, now] = [idOf(deviceSecret), this.#disk.clock.elapsed()];
    return [...this.#deviceLinks].find(([, { id, until }]) => id === wanted && now < until)?.[0];
  }

  /** Uses the holder's device link up. It holds at once, and the promise is that of storing it. */
  addDevice(secret: string, holder: string): Promise<void> {
    this.#deviceLinks.delete(holder);
    return this.#file.update((stored) => ({
      ...stored,
      devices: { ...stored.devices, [browserHolder(secret)]: holder },
    }));
  }

  checkTakesInvitations() {
    if (!this.#takesInvitations) throw new Refusal(NO_INVITATIONS);
  }

  get #takesInvitations(): boolean {
    return this.isInvitedOnly || this.#addresses.web !== undefined;
  }
}

// How people get to a host: its addresses, and the invitation in its links.

import { timingSafeEqual } from 'node:crypto';
import { Changes } from '../../base/changes';
import { ignoreRefusal, Refusal } from '../../base/refusal';
import { deviceTicket, INVITATION_LENGTH, shortForm, TRACE_LENGTH } from '../../base/ticket';
import { idOf } from '../../match/holders';
import type { DeviceLink, Invitation } from '../../service/contract';
import type { AccessFile } from '../../store/host-files';
import { newSecret } from './secrets';

const TAG_LENGTH = 8;

const NO_INVITATIONS = 'This host has no invitation. For a link, start it with --web PORT.';

const NEW_ACCESS =
  'access.json was missing, so the invitation is new. Any older links, and second browsers of players, no longer work.';

export type Addresses = {
  /** The line to connect with, up to the remote command. */
  readonly ssh: string;
  /** The page's address, which ends in a slash. */
  readonly web?: string;
  /** Says so if the links that went out no longer lead here. */
  readonly warning?: string;
};

/** Who gets in, by SSH and in a browser alike. */
export type Lock = 'invited' | 'open';

export class Access {
  /** Announces when the links have changed. */
  readonly changes = new Changes();
  readonly lock: Lock;
  readonly #file: AccessFile;
  readonly #log: (line: string) => void;
  #addresses: Addresses = { ssh: 'ssh -t HOST' };
  #tag = '';

  constructor(file: AccessFile, lock: Lock, log: (line: string) => void) {
    this.lock = lock;
    this.#file = file;
    this.#log = log;
  }

  get addresses(): Addresses {
    return this.#addresses;
  }

  /** Tells this host from any other at its address. */
  get tag(): string {
    return this.#tag;
  }

  /** Called once the transports listen. The tag follows from the host's key and is stored, so it outlasts either. */
  async openAt(addresses: Addresses, hostKey: string, hasPlayers: boolean) {
    const stored = this.#file.content;
    const tag = stored.tag ?? idOf(hostKey).slice(0, TAG_LENGTH);
    this.#tag = tag;
    this.#addresses = addresses;
    if (this.#takesInvitations && !stored.invitation) {
      await this.renew();
      if (hasPlayers) this.#log(NEW_ACCESS);
    }
    if (addresses.web && !stored.tag)
      await this.#file.update((all) => ({ ...all, tag })).catch(ignoreRefusal);
    this.changes.announce();
  }

  moveTo(addresses: Addresses) {
    this.#addresses = addresses;
    if (addresses.warning) this.#log(addresses.warning);
    this.changes.announce();
  }

  /** How to get to the host, or to one of its tables. */
  invitationTo(code?: string): Invitation {
    const { ssh, web } = this.#addresses;
    const ticket = [code, this.#file.content.invitation].filter(Boolean).join('-');
    const command = this.lock === 'invited' ? ` enter ${ticket}` : code ? ` join ${code}` : '';
    return { link: web && `${web}#${ticket}`, ssh: ssh + command };
  }

  linkFor(deviceCode: string): DeviceLink {
    const { ssh, web } = this.#addresses;
    const ticket = deviceTicket(deviceCode);
    return { link: web && `${web}#${ticket}`, code: shortForm(deviceCode), ssh: `${ssh} enter ${ticket}` };
  }

  accepts(given: string | undefined): boolean {
    const { invitation } = this.#file.content;
    if (this.lock === 'open') return true;
    if (given === undefined || invitation === undefined) return false;
    return timingSafeEqual(Buffer.from(idOf(given)), Buffer.from(idOf(invitation)));
  }

  /** What stands in a player's address bar in place of the invitation. It changes with that. */
  traceOf(id: string): string {
    return idOf(`trace ${this.#file.content.invitation} ${id}`).slice(0, TRACE_LENGTH);
  }

  /** The old invitation stops working at once. */
  async renew() {
    const invitation = newSecret(INVITATION_LENGTH);
    const saving = this.#file.update((stored) => ({ ...stored, invitation }));
    this.changes.announce();
    await saving;
  }

  checkTakesInvitations() {
    if (!this.#takesInvitations) throw new Refusal(NO_INVITATIONS);
  }

  get #takesInvitations(): boolean {
    return this.lock === 'invited' || this.#addresses.web !== undefined;
  }
}

// A host's way in, which all transports share: who may connect, and how many.

import { Refusal } from '../base/refusal';
import type { Host } from '../host/host';
import { BANNED } from '../host/operator';
import { GUEST_MARK } from '../host/players/names';
import type { Login, Player } from '../host/players/roster';
import { guestHolder, networkOf } from '../match/holders';
import { holdersOf } from '../room/table';
import { type Limits, Load } from './limits';
import { passesIn } from './remote-command';
import { Session, type SessionParts, type WindowTransport } from './session';

const SHUTTING_DOWN = 'The host is shutting down. You can go on with your games later.';
const SHUTTING_DOWN_UNSAVED =
  'The host is shutting down, and could not save your latest moves or words. They are lost.';

const NOT_INVITED = 'Only invited people get in here. Ask for the ssh line that a table shows.';
const NO_SEAT_WAITS = 'No seat waits for that code. It may be mistyped, or its game may be over.';

/** Up to this share of its connections, a host lets idle windows stay. */
const ROOMY_SHARE = 0.9;

type Parts = Pick<SessionParts, 'host' | 'limits' | 'load' | 'hasRoom'>;

/** One client, from its first byte to its last. It logs in once, and can then open sessions. */
export class Connection {
  readonly address: string;
  readonly network: string;
  /** If set, the transport tells the client this, and goes no further. */
  readonly refusal: string | undefined;
  /** Has the transport end the connection, and tell the client why. */
  readonly disconnect: (reason: string) => void;
  login: Login | undefined;
  player: Player | undefined;
  readonly #parts: Parts;

  constructor(
    parts: Parts,
    address: string,
    refusal: string | undefined,
    disconnect: (reason: string) => void,
  ) {
    this.#parts = parts;
    this.address = address;
    this.network = networkOf(address);
    this.refusal = refusal;
    this.disconnect = disconnect;
  }

  /** Disconnects a banned client, and says whether this one may stay. */
  admits(login: Login): boolean {
    const isBanned = this.#parts.host.bans.keepsOut({ ...login, address: this.address });
    if (isBanned) this.disconnect(BANNED);
    return !isBanned;
  }

  /** A guest, or someone who has yet to show an invitation, becomes a player only with their first command. */
  logIn(login: Login, { isInvited = false } = {}) {
    if (!this.admits(login)) return;
    this.login = login;
    if (login.fingerprint && (isInvited || this.#needsNoInvitation(login))) this.#welcome(login);
  }

  /** Undefined if the client has not logged in, has been banned since, or is turned away. */
  open(transport: WindowTransport): Session | undefined {
    const { login, disconnect } = this;
    if (!login || !this.admits(login)) return undefined;
    try {
      const player = this.player ?? this.#welcome(this.#loginWith(login, transport.command));
      return new Session({ ...this.#parts, player, disconnect }, transport);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return void transport.close({ lines: [], reason: error.message, status: 2 });
    }
  }

  #needsNoInvitation({ fingerprint, isListed }: Login): boolean {
    const { access, roster } = this.#parts.host;
    return !access.isInvitedOnly || isListed || roster.knows(fingerprint);
  }

  #loginWith(login: Login, command: string): Login {
    const { host } = this.#parts;
    const { invitation, returnCode } = passesIn(command);
    if (returnCode !== undefined && !login.fingerprint) {
      const name = host.seatOf(guestHolder(returnCode))?.name;
      if (name === undefined) throw new Refusal(NO_SEAT_WAITS);
      return { userName: name.replace(GUEST_MARK, ''), returnCode };
    }
    if (!this.#needsNoInvitation(login) && !host.access.accepts(invitation)) throw new Refusal(NOT_INVITED);
    return login;
  }

  #welcome(login: Login): Player {
    const { host } = this.#parts;
    this.player = host.welcome({ ...login, address: this.address });
    host.options.log(
      `${this.player.name} connected from ${this.address} ${login.fingerprint ?? 'without a key'}`,
    );
    return this.player;
  }
}

export class Entrance {
  isShuttingDown = false;
  readonly #parts: Parts;
  readonly #connections = new Set<Connection>();

  constructor(host: Host, limits: Limits, busyMs: () => number) {
    const hasRoom = () => this.#admitted.length < ROOMY_SHARE * limits['max-connections'];
    this.#parts = { host, limits, load: new Load(host.options.clock, busyMs), hasRoom };
  }

  /** How many connections are only being told why they cannot come in. */
  get refusedCount(): number {
    return this.#connections.size - this.#admitted.length;
  }

  connect(address: string, disconnect: (reason: string) => void): Connection {
    const connection = new Connection(this.#parts, address, this.#refusalFor(address), disconnect);
    this.#connections.add(connection);
    return connection;
  }

  /** The transport calls this when a connection has closed, once it has ended its sessions. */
  leave(connection: Connection, droppedFor?: string) {
    const { player } = connection;
    this.#connections.delete(connection);
    if (player)
      this.#parts.host.options.log(`${player.name} ${droppedFor ? `was dropped: ${droppedFor}` : 'left'}`);
    player?.leave();
  }

  /** Stops the host and tells everyone. Returns what could not be saved. */
  async shutDown(): Promise<string[]> {
    const { host } = this.#parts;
    this.isShuttingDown = true;
    const unsaved = await host.shutDown();
    const losers = [
      ...host.archive.unsaved(),
      ...host.tables.all.flatMap(({ warning, facts }) => (warning ? facts : [])),
    ].flatMap(holdersOf);
    for (const { player, disconnect } of this.#connections)
      disconnect(player && losers.includes(player.holder) ? SHUTTING_DOWN_UNSAVED : SHUTTING_DOWN);
    return unsaved;
  }

  get #admitted(): Connection[] {
    return [...this.#connections].filter(({ refusal }) => !refusal);
  }

  #refusalFor(address: string): string | undefined {
    const { limits } = this.#parts;
    const admitted = this.#admitted;
    if (admitted.length >= limits['max-connections']) return 'This host is full. Try again later.';
    const network = networkOf(address);
    const neighbors = admitted.filter((other) => other.network === network);
    return neighbors.length >= limits['max-per-address']
      ? 'Too many connections from your address.'
      : undefined;
  }
}

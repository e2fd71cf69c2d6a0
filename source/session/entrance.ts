// A host's way in, which all transports share: who may connect, and how many.

import { ignoreRefusal, Refusal, unlessRefused } from '../base/refusal';
import type { Host } from '../host/host';
import { BANNED } from '../host/players/bans';
import { hourlyLimit } from '../host/players/hourly-limit';
import { GUEST_MARK } from '../host/players/names';
import { networkOf } from '../host/players/networks';
import type { Login, Player } from '../host/players/roster';
import { guestHolder } from '../host/players/secrets';
import { idOf } from '../match/holders';
import { holdersOf } from '../room/table';
import type { WindowCommand } from './command';
import { type Limits, Load } from './limits';
import { Session, type SessionParts, type WindowTransport } from './session';
import { WaitingSessions } from './waiting-sessions';

const SHUTTING_DOWN = 'The host is shutting down. You can go on with your games later.';
const SHUTTING_DOWN_UNSAVED =
  'The host is shutting down, and could not save your latest moves or words. They are lost.';

const NOT_INVITED = 'Only invited people get in here. Ask for the ssh line that a table shows.';
const NO_SEAT_WAITS = 'No seat waits for that code. It may be mistyped, or its game may be over.';
const NEEDS_KEY =
  'That link needs an SSH key, by which the host will know you. Run ssh-keygen, and try again.';
const TOO_MANY_NAMES = 'Too many new names have come from your address. Try again in a few minutes.';

/** Up to this share of its connections, a host lets idle windows stay. */
const ROOMY_SHARE = 0.9;

type Parts = Pick<SessionParts, 'host' | 'limits' | 'load' | 'hasRoom'> & {
  readonly waiting: WaitingSessions;
  /** Ends waiting sessions, as far as the connections need their room. */
  makeRoom(): void;
  mayTakeName(network: string): boolean;
};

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
  admits(proved: Login): boolean {
    const reason = this.#parts.host.bans.keepsOut(this.#asPlayer(proved));
    if (reason) this.disconnect(reason);
    return !reason;
  }

  /** A guest, or someone who has yet to show an invitation, becomes a player only with their first command. */
  logIn(proved: Login, { isInvited = false } = {}) {
    if (!this.admits(proved)) return;
    const login = this.#asPlayer(proved);
    this.login = login;
    if (!login.fingerprint || !(isInvited || this.#needsNoInvitation(login))) return;
    if (!unlessRefused(() => this.#welcome(login))) this.disconnect(TOO_MANY_NAMES);
  }

  /** Undefined if the client has not logged in, has been banned since, or is turned away. */
  open(transport: WindowTransport): Session | undefined {
    const { login, disconnect } = this;
    const { waiting, makeRoom } = this.#parts;
    if (!login || !this.admits(login)) return undefined;
    try {
      const player = this.#playerFor(login, transport.command);
      const left = waiting.take(transport.resumes, player.holder);
      left?.attach(transport, { player, disconnect });
      makeRoom();
      return left ?? new Session({ ...this.#parts, player, disconnect }, transport);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return void transport.close({ lines: [], reason: error.message, status: 2 });
    }
  }

  #asPlayer(login: Login): Login {
    const { fingerprint, device } = login;
    const carried = fingerprint &&
      !device && { device: fingerprint, fingerprint: this.#parts.host.devices.holderOf(fingerprint) };
    return { ...login, ...carried, address: this.address };
  }

  #needsNoInvitation({ fingerprint, isListed }: Login): boolean {
    const { access, roster } = this.#parts.host;
    return access.lock === 'open' || isListed || roster.knows(fingerprint);
  }

  #playerFor(login: Login, { passes = {} }: WindowCommand): Player {
    const { invitation, deviceCode, returnCode } = passes;
    const { host } = this.#parts;
    if (deviceCode !== undefined) return this.#carryOver(login, deviceCode);
    if (this.player) return this.player;
    if (returnCode !== undefined && !login.fingerprint) {
      const name = host.seatOf(guestHolder(returnCode))?.name;
      if (name === undefined) throw new Refusal(NO_SEAT_WAITS);
      return this.#welcome({ ...login, userName: name.replace(GUEST_MARK, ''), returnCode });
    }
    if (!this.#needsNoInvitation(login) && !host.access.accepts(invitation)) throw new Refusal(NOT_INVITED);
    return this.#welcome(login);
  }

  /** Makes this key one of a player's devices. It never takes a key away from its games. */
  #carryOver(login: Login, deviceCode: string): Player {
    const { devices, tables } = this.#parts.host;
    const { player } = this;
    if (!login.device) throw new Refusal(NEEDS_KEY);
    const holder = devices.holderOfLink(deviceCode, login.device);
    if (player?.id === idOf(holder)) return player;
    if (player && tables.of(player.holder).length > 0)
      throw new Refusal(
        `This key plays as ${player.name}, who has games here. Use the link with another key.`,
      );
    this.login = { ...login, fingerprint: holder };
    if (!this.admits(this.login)) throw new Refusal(BANNED);
    // A write that fails is logged and tried again.
    devices.redeemLink(deviceCode, login.device).catch(ignoreRefusal);
    player?.leave();
    return this.#welcome(this.login);
  }

  #welcome(login: Login): Player {
    const { host, mayTakeName } = this.#parts;
    const isNew = login.fingerprint && !login.isListed && !host.roster.knows(login.fingerprint);
    if (isNew && !mayTakeName(this.network)) throw new Refusal(TOO_MANY_NAMES);
    this.player = host.welcome(login);
    host.options.log(`${this.player.name} connected from ${this.address} ${login.device ?? 'without a key'}`);
    return this.player;
  }
}

export class Entrance {
  isShuttingDown = false;
  readonly #parts: Parts;
  readonly #connections = new Set<Connection>();

  constructor(host: Host, limits: Limits, busyMs: () => number) {
    const { clock } = host.options;
    const waiting = new WaitingSessions(limits['max-waiting']);
    this.#parts = {
      host,
      limits,
      waiting,
      load: new Load(clock, busyMs),
      hasRoom: () => this.#admitted.length < ROOMY_SHARE * limits['max-connections'],
      makeRoom: () => waiting.trimTo(limits['max-connections'] - this.#admitted.length),
      mayTakeName: hourlyLimit(limits['max-new-names'], clock),
    };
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
    const { host, waiting } = this.#parts;
    this.isShuttingDown = true;
    const unsaved = await host.shutDown();
    waiting.trimTo(0);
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
      ? 'Too many connections from your address. Close another window, and try again.'
      : undefined;
  }
}

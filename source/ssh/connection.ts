import type { Socket } from 'node:net';
import type { ClientErrorExtensions, Connection as SshClient, Session as SshSession } from 'ssh2';
import { type Cancel, tokenBucket } from '../base/clock';
import { plural } from '../base/words';
import { BANNED } from '../host/operator';
import type { Identity, Player } from '../host/players/roster';
import { Session } from '../session/session';
import { answerLogin, type LoginRules } from './login';
import { answerLateRequests, packetSizeOf, sendBanner, sendDisconnect } from './raw-protocol';
import type { ServerParts } from './server-parts';

/** How long a refused client has to read the reason. */
const LINGER_MS = 2000;
/** Roughly what a key costs on the wire, with room for the protocol's own traffic. */
const BYTES_A_KEY = 200;
const HANDSHAKE_BYTES = 4000;
/** Each packet is encrypted and sent by itself, so a frame in tiny ones would hold up every other player. */
const MIN_PACKET_BYTES = 1024;
/** ssh2 remembers each session that a client has not closed properly, and goes through them all at the next. */
const MAX_SESSIONS_OPENED = 100;

const TOO_MANY_TRIES = 'Too many failed tries at logging in.';
const TOO_MANY_KEYS = `${TOO_MANY_TRIES} Each key counts, so offer only the right one: ssh -o IdentitiesOnly=yes -i KEY`;

/** One client, from its first byte to its last. Whatever it does wrong ends only itself. */
export class Connection {
  readonly #socket: Socket;
  readonly #server: ServerParts;
  readonly #refusal: string | undefined;
  readonly #sessions = new Set<Session>();
  #sessionsOpened = 0;
  #client: SshClient | undefined;
  #player: Player | undefined;
  #cancelDeadline: Cancel | undefined;
  #stage: 'exchangingKeys' | 'encrypted' | 'loggingIn' | 'loggedIn' = 'exchangingKeys';
  /** Dropbear shows a login's banner, but never the reason in a disconnect message. */
  #needsBanner = false;
  #isClosing = false;
  #droppedFor: string | undefined;

  /** With a `refusal`, the client is only told why it cannot come in. */
  constructor(socket: Socket, server: ServerParts, refusal?: string) {
    this.#socket = socket;
    this.#server = server;
    this.#refusal = refusal;
    socket.setNoDelay(true).on('error', () => socket.destroy());
    socket.once('close', () => this.#onClose());
    if (refusal) this.#setDeadline(LINGER_MS, () => socket.destroy());
    else this.#awaitSession();
  }

  /** Called once the client has sent its SSH greeting, which names its software. */
  greet(client: SshClient, software: string) {
    const { limits, clock } = this.#server;
    this.#client = client.on('error', (error) => this.#onError(error));
    this.#needsBanner = software.startsWith('dropbear');
    answerLateRequests(client);
    const maySend = tokenBucket(limits['input-rate'] * BYTES_A_KEY + HANDSHAKE_BYTES, clock);
    this.#socket.on('data', ({ length }) => {
      if (maySend(length)) return;
      this.refuse('Too much input for this host.');
      // ssh2 would go on working through the flood while the client has time to read the reason.
      this.#socket.pause();
    });
    client.once('handshake', () => {
      this.#stage = 'encrypted';
    });
    client.once('authentication', () => {
      this.#stage = 'loggingIn';
    });

    const refusal = this.#refusal;
    if (refusal) {
      // Only at the login does every client show a reason, and its player may first compare the fingerprint.
      this.#setDeadline(limits['login-seconds'] * 1000, () => this.refuse(refusal));
      client.on('authentication', () => this.refuse(refusal));
    } else {
      this.#awaitLogin(client);
      // ssh2 refuses whatever has no listener: forwarding of ports and sockets.
      client.on('session', (accept, reject) => this.#openSession(accept, reject));
    }
  }

  get holder(): string | undefined {
    return this.#player?.holder;
  }

  /** Ends the connection, and tells the client why. */
  refuse(reason: string) {
    if (this.#isClosing) return;
    this.#droppedFor = reason;
    const hasScreens = this.#sessions.size > 0;
    for (const session of [...this.#sessions]) session.end(reason);
    if (!hasScreens) this.#tellWithoutScreen(reason);
    this.#hangUp(hasScreens);
  }

  #tellWithoutScreen(reason: string) {
    // In the middle of the key exchange, a client would take the message for a damaged packet.
    if (!this.#client || !this.#socket.writable || this.#stage === 'exchangingKeys') return;
    if (this.#needsBanner && this.#stage === 'loggingIn') sendBanner(this.#client, reason);
    sendDisconnect(this.#client, reason);
  }

  #awaitLogin(client: SshClient) {
    const { host, limits, authorized } = this.#server;
    let identity: Identity | undefined;
    // Every client opens with `none`, which is not a try.
    let triesLeft = limits['login-tries'] + 1;
    const rules: LoginRules = {
      authorized,
      onIdentity: (proved) => {
        identity = { ...proved, address: this.#socket.remoteAddress, isListed: authorized !== undefined };
        // Not a failed try, after which the client would come in as a guest.
        if (host.bans.keepsOut(identity)) this.refuse(BANNED);
      },
      onFailure: (method) =>
        --triesLeft > 0 || this.refuse(method === 'publickey' ? TOO_MANY_KEYS : TOO_MANY_TRIES),
    };
    client.on('authentication', (request) => this.#isClosing || answerLogin(request, rules));
    client.once('ready', () => identity && !this.#isClosing && this.#welcome(identity));
  }

  #welcome(identity: Identity) {
    const { host, log } = this.#server;
    this.#stage = 'loggedIn';
    this.#player = host.welcome(identity);
    log(
      `${this.#player.name} connected from ${this.#socket.remoteAddress} ${identity.fingerprint ?? 'without a key'}`,
    );
  }

  #onError({ level }: Error & ClientErrorExtensions) {
    if (level !== 'client-timeout') return this.#hangUp();
    this.refuse(`The connection was silent for ${plural(this.#server.limits['silence-seconds'], 'second')}.`);
    // ssh2 would now send a disconnect message, at which a client quits before it has shown the last words.
    this.#socket.end();
  }

  #openSession(accept: () => SshSession, reject: () => void) {
    const { host, limits } = this.#server;
    const limit = limits['max-channels'];
    // The ban may have come while the connection had no session.
    if (this.#player && host.bans.keepsOut(this.#player.identity)) this.refuse(BANNED);
    // One past the limit is opened just to be told why not.
    if (!this.#player || this.#isClosing || this.#sessions.size > limit) return reject();
    if (++this.#sessionsOpened > MAX_SESSIONS_OPENED) return reject();
    const opened = accept();
    if (packetSizeOf(opened) < MIN_PACKET_BYTES)
      return this.refuse(`This host needs a client that takes packets of ${MIN_PACKET_BYTES} bytes.`);
    const session: Session = new Session(opened, {
      server: this.#server,
      player: this.#player,
      socket: this.#socket,
      refusal:
        this.#sessions.size < limit
          ? undefined
          : `This host allows ${plural(limit, 'session')} on a connection.`,
      disconnect: (reason) => this.refuse(reason),
      onStart: () => this.#cancelDeadline?.(),
      onEnd: () => {
        this.#sessions.delete(session);
        if (![...this.#sessions].some(({ isShowing }) => isShowing)) this.#awaitSession();
      },
    });
    this.#sessions.add(session);
  }

  /** A connection without a screen may not stay, whether it has logged in or not. */
  #awaitSession() {
    const seconds = this.#server.limits['login-seconds'];
    this.#setDeadline(seconds * 1000, () =>
      this.refuse(`No session was started within ${plural(seconds, 'second')}.`),
    );
  }

  #setDeadline(milliseconds: number, action: () => void) {
    if (this.#isClosing) return;
    this.#cancelDeadline?.();
    this.#cancelDeadline = this.#server.clock.after(milliseconds, action);
  }

  /** A client whose session has ended hangs up by itself, once it has shown the last words. */
  #hangUp(isPolite = false) {
    if (this.#isClosing) return;
    this.#setDeadline(LINGER_MS, () => this.#socket.destroy());
    this.#isClosing = true;
    for (const session of [...this.#sessions]) session.end();
    if (!isPolite) this.#socket.end();
  }

  #onClose() {
    this.#isClosing = true;
    this.#cancelDeadline?.();
    for (const session of [...this.#sessions]) session.end();
    const how = this.#droppedFor ? `was dropped: ${this.#droppedFor}` : 'left';
    if (this.#player) this.#server.log(`${this.#player.name} ${how}`);
    this.#player?.leave();
  }
}

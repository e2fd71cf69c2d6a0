import type { Socket } from 'node:net';
import type {
  AuthContext,
  AuthenticationType,
  ClientErrorExtensions,
  PublicKeyAuthContext,
  Connection as SshClient,
  Session as SshSession,
} from 'ssh2';
import type { Cancel, Clock } from '../base/clock';
import { plural } from '../base/words';
import type { Login } from '../host/players/roster';
import type { Connection, Entrance } from '../session/entrance';
import {
  byteLimit,
  LINGER_MS,
  type Limits,
  MAX_BEING_REFUSED,
  noSessionWithin,
  silentFor,
  TOO_MUCH_INPUT,
} from '../session/limits';
import { Channel } from './channel';
import { fingerprintOf, hasSigned, parsePlayerKey } from './keys';
import type { AuthorizedKeys } from './keys-file';
import { answerLateRequests, packetSizeOf, sendBanner, sendDisconnect, withClassName } from './raw-protocol';

type LoginRules = {
  /** If given, only these keys get in. */
  readonly authorized: AuthorizedKeys | undefined;
  onLogin(login: Login): void;
  onFailure(method: AuthenticationType): void;
};

/** The fingerprint of a key that may come in. ssh2 leaves the check of the signature to us. */
function admitKey({ key, signature, blob, hashAlgo }: PublicKeyAuthContext, { authorized }: LoginRules) {
  const parsed = parsePlayerKey(key.data);
  if (!parsed || authorized?.has(fingerprintOf(parsed)) === false) return undefined;
  const isProved = !signature || (blob !== undefined && hasSigned(parsed, blob, signature, hashAlgo));
  return isProved ? fingerprintOf(parsed) : undefined;
}

/**
 * Clients try `none` first, and offer no key if it is accepted. So it is refused, and guests come in
 * last, by a keyboard-interactive login that asks nothing.
 */
function answerLogin(request: AuthContext, rules: LoginRules) {
  const fingerprint = request.method === 'publickey' ? admitKey(request, rules) : undefined;
  if (request.method === 'publickey' && fingerprint) {
    // Without a signature the client is only asking whether this key would do.
    if (request.signature) rules.onLogin({ userName: request.username, fingerprint });
    request.accept();
  } else if (request.method === 'keyboard-interactive' && !rules.authorized) {
    rules.onLogin({ userName: request.username });
    request.accept();
  } else {
    rules.onFailure(request.method);
    const methods: AuthenticationType[] = rules.authorized
      ? ['publickey']
      : ['publickey', 'keyboard-interactive'];
    request.reject(methods);
  }
}

/** Each packet is encrypted and sent by itself, so a frame in tiny ones would hold up every other player. */
const MIN_PACKET_BYTES = 1024;
/** ssh2 remembers each session that a client has not closed properly, and goes through them all at the next. */
const MAX_SESSIONS_OPENED = 100;

const TOO_MANY_TRIES = 'Too many failed tries at logging in.';
const TOO_MANY_KEYS = `${TOO_MANY_TRIES} Each key counts, so offer only the right one: ssh -o IdentitiesOnly=yes -i KEY`;

/** What every connection to a server shares. */
export type ServerParts = {
  readonly entrance: Entrance;
  readonly limits: Limits;
  readonly clock: Clock;
  /** If given, only these keys get in. */
  readonly authorized: AuthorizedKeys | undefined;
};

/** The SSH side of one connection. Whatever its client does wrong ends only itself. */
export class SshConnection {
  readonly #socket: Socket;
  readonly #server: ServerParts;
  readonly #connection: Connection;
  readonly #channels = new Set<Channel>();
  #sessionsOpened = 0;
  #client: SshClient | undefined;
  #cancelDeadline: Cancel | undefined;
  #stage: 'exchangingKeys' | 'encrypted' | 'loggingIn' | 'loggedIn' = 'exchangingKeys';
  /** Dropbear shows a login's banner, but never the reason in a disconnect message. */
  #needsBanner = false;
  #isClosing = false;
  #droppedFor: string | undefined;

  constructor(socket: Socket, server: ServerParts) {
    this.#socket = socket;
    this.#server = server;
    this.#connection = server.entrance.connect(socket.remoteAddress ?? '', (reason) => this.refuse(reason));
    socket.setNoDelay(true).on('error', () => socket.destroy());
    socket.once('close', () => this.#onClose());
    if (!this.#connection.refusal) this.#awaitSession();
    else if (server.entrance.refusedCount > MAX_BEING_REFUSED) socket.destroy();
    else this.#setDeadline(LINGER_MS, () => socket.destroy());
  }

  /** Called once the client has sent its SSH greeting, which names its software. */
  greet(client: SshClient, software: string) {
    const { limits, clock } = this.#server;
    this.#client = client.on('error', (error) => this.#onError(error));
    this.#needsBanner = software.startsWith('dropbear');
    answerLateRequests(client);
    const maySend = byteLimit(limits, clock);
    this.#socket.on('data', ({ length }) => {
      if (maySend(length)) return;
      this.refuse(TOO_MUCH_INPUT);
      // ssh2 would go on working through the flood while the client has time to read the reason.
      this.#socket.pause();
    });
    client.once('handshake', () => {
      this.#stage = 'encrypted';
    });
    client.once('authentication', () => {
      this.#stage = 'loggingIn';
    });

    const { refusal } = this.#connection;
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

  /** Ends the connection, and tells the client why. */
  refuse(reason: string) {
    if (this.#isClosing) return;
    this.#droppedFor = reason;
    const hasScreens = this.#channels.size > 0;
    for (const channel of [...this.#channels]) channel.end(reason);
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
    const { limits, authorized } = this.#server;
    let login: Login | undefined;
    // Every client opens with `none`, which is not a try.
    let triesLeft = limits['login-tries'] + 1;
    const rules: LoginRules = {
      authorized,
      onLogin: (proved) => {
        login = { ...proved, isListed: authorized !== undefined };
        // A ban ends the connection here. After a mere failed try, the client would go on as a guest.
        this.#connection.admits(login);
      },
      onFailure: (method) =>
        --triesLeft > 0 || this.refuse(method === 'publickey' ? TOO_MANY_KEYS : TOO_MANY_TRIES),
    };
    client.on('authentication', (request) => this.#isClosing || answerLogin(request, rules));
    client.once('ready', () => {
      this.#stage = 'loggedIn';
      if (login && !this.#isClosing) this.#connection.logIn(login);
    });
  }

  #onError({ level }: Error & ClientErrorExtensions) {
    if (level !== 'client-timeout') return this.#hangUp();
    this.refuse(silentFor(this.#server.limits));
    // ssh2 would now send a disconnect message, at which a client quits before it has shown the last words.
    this.#socket.end();
  }

  #openSession(accept: () => SshSession, reject: () => void) {
    const { limits } = this.#server;
    const { login } = this.#connection;
    const limit = limits['max-channels'];
    if (!login || !this.#connection.admits(login) || this.#isClosing) return reject();
    // One past the limit is opened just to be told why not.
    if (this.#channels.size > limit || ++this.#sessionsOpened > MAX_SESSIONS_OPENED) return reject();
    const opened = withClassName(accept());
    if (packetSizeOf(opened) < MIN_PACKET_BYTES)
      return this.refuse(`This host needs a client that takes packets of ${MIN_PACKET_BYTES} bytes.`);
    const channel: Channel = new Channel(opened, {
      connection: this.#connection,
      socket: this.#socket,
      refusal:
        this.#channels.size < limit
          ? undefined
          : `This host allows ${plural(limit, 'session')} on a connection.`,
      onShow: () => this.#cancelDeadline?.(),
      onEnd: () => {
        this.#channels.delete(channel);
        if (![...this.#channels].some(({ isShowing }) => isShowing)) this.#awaitSession();
      },
    });
    this.#channels.add(channel);
  }

  /** A connection without a screen may not stay, whether it has logged in or not. */
  #awaitSession() {
    const { limits } = this.#server;
    this.#setDeadline(limits['login-seconds'] * 1000, () => this.refuse(noSessionWithin(limits)));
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
    for (const channel of [...this.#channels]) channel.end();
    if (!isPolite) this.#socket.end();
  }

  #onClose() {
    this.#isClosing = true;
    this.#cancelDeadline?.();
    for (const channel of [...this.#channels]) channel.end();
    this.#server.entrance.leave(this.#connection, this.#droppedFor);
  }
}

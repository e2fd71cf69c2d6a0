import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import * as z from 'zod/mini';
import type { Cancel, Clock } from '../base/clock';
import { parseJson } from '../base/json';
import { type FromPage, type Hello, MAX_TEXT_UNITS, type ToPage } from '../base/page';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { parseTicket } from '../base/ticket';
import { browserHolder } from '../host/players/secrets';
import type { WindowCommand } from '../session/command';
import type { Connection, Entrance } from '../session/entrance';
import {
  byteLimit,
  LINGER_MS,
  type Limits,
  MAX_BEING_REFUSED,
  noSessionWithin,
  PINGS,
  pingInterval,
  silentFor,
  TOO_MUCH_INPUT,
} from '../session/limits';
import type { Goodbye, Session } from '../session/session';
import { describeError } from '../store/faults';
import { Welcome, type WelcomeParts } from './welcome';

export type WebParts = WelcomeParts & { readonly entrance: Entrance; readonly limits: Limits };

type Client = {
  readonly webSocket: WebSocket;
  readonly socket: Duplex;
  readonly address: string;
  /** From the browser's cookie. */
  readonly secret: string | undefined;
  /** Such as "Safari on iPhone". */
  readonly kind: string;
};

const text = z.string().check(z.maxLength(MAX_TEXT_UNITS));
const side = z.int().check(z.positive());
const size = z.object({ width: side, height: side });
const flag = z.optional(z.boolean());
const sight = z.optional(z.object({ layout: z.int(), table: z.int() }));

const messageSchema: z.ZodMiniType<FromPage> = z.union([
  z.object({ type: z.literal('bytes'), sight, text }),
  z.object({ type: z.literal('click'), sight, x: z.int(), y: z.int(), isSecond: z.boolean() }),
  z.object({ type: z.literal('button'), sight, label: text }),
  z.object({ type: z.literal('submit'), sight, text, fieldId: z.int() }),
  z.object({ type: z.literal('back'), sight }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('resize'), size }),
  z.object({
    type: z.literal('hello'),
    size,
    isTouch: z.boolean(),
    ticket: text,
    before: z.optional(text),
    name: z.optional(text),
    answer: z.optional(z.enum(['yes', 'no', 'waiting', 'code'])),
    session: z.optional(text),
    wasInLobby: flag,
    screenReader: flag,
  }),
]);

const NO_COOKIE = 'Tenfold needs a cookie to know you again. Allow cookies for this page.';
const NOT_UNDERSTOOD = 'The host did not understand this page. Reload it.';

function commandFor({ ticket, wasInLobby }: Hello): WindowCommand {
  const { code } = parseTicket(ticket);
  return { goal: code ? { type: 'visit', code } : { type: wasInLobby ? 'lobby' : 'seat' } };
}

/** One page's WebSocket, which carries one session. Whatever its client does wrong ends only itself. */
export class WebConnection {
  readonly #client: Client;
  readonly #parts: WebParts;
  readonly #clock: Clock;
  readonly #connection: Connection;
  #session: Session | undefined;
  #stage: 'new' | 'greeted' | 'closing' = 'new';
  #unansweredPings = 0;
  #cancelPing: Cancel | undefined;
  #cancelDeadline: Cancel | undefined;
  #droppedFor: string | undefined;

  constructor(client: Client, parts: WebParts) {
    const { webSocket, socket, address } = client;
    const { entrance, limits, host } = parts;
    this.#client = client;
    this.#parts = parts;
    this.#clock = host.options.clock;
    this.#connection = entrance.connect(address, (reason) => this.#refuse(reason));
    webSocket.once('close', () => this.#onClose());
    // ws has told the client by now, as of a message that is too large.
    webSocket.on('error', () => this.#refuse(NOT_UNDERSTOOD));
    webSocket.on('message', (data) => this.#onMessage(messageSchema.safeParse(parseJson(String(data))).data));
    webSocket.on('pong', () => {
      this.#unansweredPings = 0;
    });
    const maySend = byteLimit(limits, this.#clock);
    socket.on('data', ({ length }) => {
      if (maySend(length)) return;
      this.#refuse(TOO_MUCH_INPUT);
      webSocket.pause();
    });
    this.#setDeadline(limits['login-seconds'] * 1000, () => this.#refuse(noSessionWithin(limits)));
    this.#pingLater();
    if (this.#connection.refusal) this.#refuse(this.#connection.refusal);
    if (this.#connection.refusal && entrance.refusedCount > MAX_BEING_REFUSED) webSocket.terminate();
  }

  #onMessage(message: FromPage | undefined) {
    if (this.#stage === 'closing') return;
    if (!message || (message.type === 'hello') !== (this.#stage === 'new'))
      return this.#refuse(NOT_UNDERSTOOD);
    if (message.type === 'hello') this.#greet(message).catch((error) => this.#fail(error));
    else if (message.type === 'resize') this.#session?.resize(message.size);
    else if (message.type === 'ping') this.#pong();
    else this.#session?.takeFromPage(message, () => this.#pong());
  }

  /** Answers would pile up for a client that has stopped reading. */
  #pong() {
    if (this.#client.webSocket.bufferedAmount === 0) this.#send({ type: 'pong' });
  }

  async #greet(hello: Hello) {
    this.#stage = 'greeted';
    const { secret, address, kind } = this.#client;
    if (secret === undefined) throw new Refusal(NO_COOKIE);
    const device = browserHolder(secret);
    const found = await new Welcome(this.#parts, device, address, hello).outcome();
    if (this.#stage !== 'greeted') return;
    if ('answers' in found) return this.#hangUp({ type: 'ask', ...found });
    const login = { userName: found.newName ?? '', fingerprint: found.holder, device };
    this.#connection.logIn(login, { isInvited: true });
    const { player } = this.#connection;
    const { screenReader, size, isTouch } = hello;
    if (!player) return;
    this.#parts.host.devices.noteVisit(device, kind);
    // A write that fails is logged and tried again.
    if (found.newName) player.rename(found.newName).catch(ignoreRefusal);
    if (screenReader !== undefined) player.preferences.update({ screenReader }).catch(ignoreRefusal);
    this.#session = this.#connection.open({
      command: commandFor(hello),
      size,
      environment: {},
      resumes: hello.session,
      page: isTouch ? 'touch' : 'keyboard',
      // ws calls back once the socket has taken the bytes, which a stalled one never does.
      output: {
        write: (bytes, done) => this.#client.webSocket.send(bytes, { binary: true }, () => done?.()),
      },
      onShow: () => this.#cancelDeadline?.(),
      close: (goodbye) => this.#sayGoodbye(goodbye),
    });
  }

  #fail(error: unknown) {
    if (error instanceof Refusal) return this.#refuse(error.message);
    this.#parts.host.options.log(`a browser could not be let in: ${describeError(error)}`);
    this.#refuse('Something went wrong. Try again.');
  }

  #refuse(reason: string) {
    if (this.#stage === 'closing') return;
    this.#droppedFor = reason;
    if (this.#isSilent) this.#letGo();
    this.#session?.end(reason);
    this.#sayGoodbye({ reason });
  }

  /** The page comes back by itself if neither the player nor the host wanted it gone. */
  #sayGoodbye({ reason, hasMoved }: Pick<Goodbye, 'reason' | 'hasMoved'>) {
    const isPassing = this.#parts.entrance.isShuttingDown || this.#isSilent;
    this.#session = undefined;
    this.#hangUp({
      type: hasMoved ? 'moved' : isPassing ? 'comeBack' : 'goodbye',
      text: reason ?? 'You have left.',
    });
  }

  get #isSilent(): boolean {
    return this.#unansweredPings > PINGS;
  }

  /** Leaves the session to wait for the page's next connection. */
  #letGo() {
    if (this.#parts.entrance.isShuttingDown) this.#session?.end();
    else this.#session?.detach();
    this.#session = undefined;
  }

  #hangUp(lastWords: ToPage) {
    if (this.#stage === 'closing') return;
    this.#stage = 'closing';
    this.#send(lastWords);
    this.#client.webSocket.close();
    this.#setDeadline(LINGER_MS, () => this.#client.webSocket.terminate());
  }

  #send(message: ToPage) {
    this.#client.webSocket.send(JSON.stringify(message));
  }

  #pingLater() {
    const { limits } = this.#parts;
    this.#cancelPing = this.#clock.after(pingInterval(limits), () => {
      if (++this.#unansweredPings > PINGS) return this.#refuse(silentFor(limits));
      this.#client.webSocket.ping();
      this.#pingLater();
    });
  }

  #setDeadline(milliseconds: number, action: () => void) {
    this.#cancelDeadline?.();
    this.#cancelDeadline = this.#clock.after(milliseconds, action);
  }

  #onClose() {
    this.#stage = 'closing';
    this.#cancelPing?.();
    this.#cancelDeadline?.();
    this.#letGo();
    this.#parts.entrance.leave(this.#connection, this.#droppedFor);
  }
}

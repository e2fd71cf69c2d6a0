import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import * as z from 'zod/mini';
import type { Cancel, Clock } from '../base/clock';
import { type FromPage, type Hello, MAX_TEXT_UNITS, type ToPage } from '../base/page';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { parseTicket } from '../host/players/access';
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
import { parseJson } from '../store/files';
import { type WelcomeParts, welcome } from './welcome';

export type WebParts = WelcomeParts & { readonly entrance: Entrance; readonly limits: Limits };

type Client = {
  readonly webSocket: WebSocket;
  readonly socket: Duplex;
  readonly address: string;
  /** From the browser's cookie. */
  readonly secret: string | undefined;
};

const text = z.string().check(z.maxLength(MAX_TEXT_UNITS));
const side = z.int().check(z.positive());
const size = z.object({ width: side, height: side });
const flag = z.optional(z.boolean());

const messageSchema: z.ZodMiniType<FromPage> = z.union([
  z.object({ type: z.literal('bytes'), text }),
  z.object({ type: z.literal('submit'), text, fieldId: z.int() }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('resize'), size }),
  z.object({
    type: z.literal('hello'),
    size,
    isTouch: z.boolean(),
    ticket: text,
    name: z.optional(text),
    wasInLobby: flag,
    isConfirmed: flag,
    screenReader: flag,
  }),
]);

const NOT_UNDERSTOOD = 'The host did not understand this page. Reload it.';

function commandFor({ ticket, wasInLobby }: Hello): string {
  const { code } = parseTicket(ticket);
  return code ? `enter ${code}` : wasInLobby ? 'lobby' : '';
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
    else if (message.type === 'bytes') this.#session?.type(message.text);
    else if (message.type === 'submit') this.#session?.submit(message.text, message.fieldId);
    // Answers would pile up for a client that has stopped reading.
    else if (this.#client.webSocket.bufferedAmount === 0) this.#send({ type: 'pong' });
  }

  async #greet(hello: Hello) {
    this.#stage = 'greeted';
    const found = await welcome(this.#parts, this.#client.secret, hello);
    if (this.#stage !== 'greeted') return;
    if ('question' in found) return this.#hangUp(found.question);
    this.#connection.logIn({ userName: found.newName ?? '', fingerprint: found.holder }, { isInvited: true });
    const { player } = this.#connection;
    const { screenReader, size, isTouch } = hello;
    if (!player) return;
    // A write that fails is logged and tried again.
    if (found.newName) player.rename(found.newName).catch(ignoreRefusal);
    if (screenReader !== undefined) player.preferences.update({ screenReader }).catch(ignoreRefusal);
    this.#session = this.#connection.open({
      command: commandFor(hello),
      size,
      environment: {},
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
    this.#session?.end(reason);
    this.#sayGoodbye({ reason });
  }

  /** The page comes back by itself if neither the player nor the host wanted it gone. */
  #sayGoodbye({ reason }: Pick<Goodbye, 'reason'>) {
    const isPassing = this.#parts.entrance.isShuttingDown || this.#unansweredPings > PINGS;
    this.#hangUp({ type: isPassing ? 'comeBack' : 'goodbye', text: reason ?? 'You have left.' });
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
    this.#session?.end();
    this.#parts.entrance.leave(this.#connection, this.#droppedFor);
  }
}

// The page's WebSocket. It notices when that has broken, even silently, and makes another.

import type { FromPage, Hello, ToPage } from '../../base/page';

/** A host that has not answered a ping by the next one is taken to be gone. */
const PING_MS = 4000;
const RETRY_MS = { first: 250, longest: 3000 };

const OTHER_ADDRESS = 'The host does not know this address. Whoever runs it has to give it as --public-url.';

type Listeners = {
  hello(): Hello;
  onBytes(bytes: Uint8Array): void;
  /** The host has ended the connection, and the page waits for the player. */
  onEnd(message: Exclude<ToPage, { type: 'pong' }>): void;
  /** The connection has broken, and is being made again. */
  onBreak(reason: string): void;
};

export class Link {
  readonly #listeners: Listeners;
  #socket: WebSocket | undefined;
  #hasCookie = false;
  #isAnswered = true;
  #isWanted = false;
  #failures = 0;
  /** What the host last said of why it went. */
  #reason = '';
  #timer: number | undefined;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    // A phone that wakes, or has changed its network, should not sit out a long wait.
    const hurry = () => {
      if (document.hidden || !this.#isWanted) return;
      if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
      else this.connect();
    };
    document.addEventListener('visibilitychange', hurry);
    addEventListener('online', hurry);
  }

  connect() {
    this.#drop();
    this.#isWanted = true;
    if (this.#hasCookie) return this.#open();
    // Under the page's own policy of no referrers, some browsers would hide the origin too.
    fetch('visit', { method: 'POST', referrerPolicy: 'strict-origin' }).then(
      ({ ok, status }) => {
        if (status === 403) return this.#end({ type: 'goodbye', text: OTHER_ADDRESS });
        this.#hasCookie = ok;
        return ok ? this.connect() : this.#retry();
      },
      () => this.#retry(),
    );
  }

  send(message: FromPage) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open() {
    const socket = new WebSocket(new URL('play', location.href).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.send(this.#listeners.hello());
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#receive(data);
    this.#awaitAnswer(2 * PING_MS);
  }

  #receive(data: string | ArrayBuffer) {
    this.#isAnswered = true;
    if (typeof data !== 'string') {
      this.#failures = 0;
      this.#reason = '';
      return this.#listeners.onBytes(new Uint8Array(data));
    }
    const message: ToPage = JSON.parse(data);
    if (message.type === 'comeBack') {
      this.#reason = message.text;
      this.#retry();
    } else if (message.type !== 'pong') this.#end(message);
  }

  #ping() {
    this.send({ type: 'ping' });
    this.#awaitAnswer(PING_MS);
  }

  #awaitAnswer(milliseconds: number) {
    this.#isAnswered = false;
    this.#after(milliseconds, () => (this.#isAnswered ? this.#ping() : this.#retry()));
  }

  #retry() {
    this.#drop();
    this.#listeners.onBreak(this.#reason);
    this.#after(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++), () => this.connect());
  }

  #end(message: Exclude<ToPage, { type: 'pong' }>) {
    this.#drop();
    this.#isWanted = false;
    // The player may allow cookies before they try again.
    this.#hasCookie &&= message.type !== 'goodbye';
    this.#listeners.onEnd(message);
  }

  #after(milliseconds: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }
}

// The page's WebSocket. It notices when that has broken, even silently, and makes another.

import type { FromPage, Hello, LastWords, PageInput, ToPage } from '../../base/page';
import type { Line } from './field';

/** A host that has not answered a ping by the next one is taken to be gone. */
const PING_MS = 4000;
const RETRY_MS = { first: 250, longest: 3000 };
/** After this long with no answer to a tap or a key, the page says so. */
const PATIENCE_MS = 500;
/** If so many sockets in a row fail while plain requests work, it is not the network. */
const SOCKETS_TO_DOUBT = 2;

const OTHER_ADDRESS = 'The host does not know this address. Ask whoever runs it to give it as --public-url.';
const OTHER_HOST = 'Another host answers at this address now. Reload the page.';
const NO_SOCKETS =
  'The host answers, but something on the way does not pass WebSockets. Try another network, or tell whoever runs the host.';

/** The host's own folder for its cookie, which keeps that from other programs at the same address. */
const FOLDER = document.documentElement.dataset.tag;

type Listeners = {
  hello(): Hello;
  onBytes(bytes: Uint8Array): void;
  /** The host has ended the connection, and the page waits for the player. */
  onEnd(message: LastWords): void;
  /** The connection has broken, and is being made again. */
  onBreak(reason: string): void;
  onWaiting(isWaiting: boolean): void;
  /** All that the player has done has had its effect. */
  onAnswered(): void;
};

export class Link {
  readonly #listeners: Listeners;
  #socket: WebSocket | undefined;
  #request: AbortController | undefined;
  #isAlive = true;
  #isWanted = false;
  #failures = 0;
  /** How many sockets in a row have not opened. */
  #socketsTried = 0;
  /** What the host last said of why it went. */
  #reason = '';
  #timer: number | undefined;
  /** It is set from an input until the host's next word. */
  #patience: number | undefined;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    // A phone that wakes, or has changed its network, should not sit out a long wait.
    const hurry = () => {
      if (document.hidden || !this.#isWanted) return;
      if (this.#isOpen) this.#ping();
      else this.connect();
    };
    document.addEventListener('visibilitychange', hurry);
    addEventListener('online', hurry);
    // A page that is put to sleep hangs up, so that the others see at once that it is away.
    const sleep = () => void (this.#isWanted && this.#retry());
    document.addEventListener('freeze', sleep);
    addEventListener('pagehide', sleep);
  }

  get line(): Line {
    return !this.#isOpen ? 'down' : this.#patience === undefined ? 'clear' : 'busy';
  }

  /** It asks by HTTP first. That brings the cookie, and Firefox puts off each socket longer after one has failed. */
  connect() {
    this.#drop();
    this.#isWanted = true;
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#after(2 * PING_MS, () => this.#retry());
    // Under the page's own policy of no referrers, some browsers would hide the origin too.
    fetch(`${FOLDER}/visit`, { method: 'POST', referrerPolicy: 'strict-origin', signal }).then(
      ({ ok, status }) => {
        if (signal.aborted) return;
        if (status === 403) return this.#end({ type: 'goodbye', text: OTHER_ADDRESS });
        if (status === 405) return this.#end({ type: 'goodbye', text: OTHER_HOST });
        return ok ? this.#open() : this.#retry(0);
      },
      () => signal.aborted || this.#retry(0),
    );
  }

  send(message: FromPage) {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(message));
  }

  sendInput(input: PageInput) {
    if (this.#isOpen)
      this.#patience ??= window.setTimeout(() => this.#listeners.onWaiting(true), PATIENCE_MS);
    this.send(input);
  }

  get #isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #open() {
    const socket = new WebSocket(new URL(`${FOLDER}/play`, location.href).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    this.#socketsTried++;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#socketsTried = 0;
      this.send(this.#listeners.hello());
    };
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#receive(data);
    this.#awaitAnswer(2 * PING_MS);
  }

  #receive(data: string | ArrayBuffer) {
    this.#isAlive = true;
    this.#stopWaiting();
    if (typeof data !== 'string') {
      this.#failures = 0;
      this.#reason = '';
      return this.#listeners.onBytes(new Uint8Array(data));
    }
    const message: ToPage = JSON.parse(data);
    if (message.type === 'pong') return this.#listeners.onAnswered();
    if (message.type !== 'comeBack') return this.#end(message);
    this.#reason = message.text;
    this.#retry();
  }

  #ping() {
    this.send({ type: 'ping' });
    this.#awaitAnswer(PING_MS);
  }

  #awaitAnswer(milliseconds: number) {
    this.#isAlive = false;
    this.#after(milliseconds, () => (this.#isAlive ? this.#ping() : this.#retry()));
  }

  #retry(socketsTried = this.#socketsTried) {
    this.#drop();
    this.#socketsTried = socketsTried;
    this.#listeners.onBreak(socketsTried >= SOCKETS_TO_DOUBT ? NO_SOCKETS : this.#reason);
    this.#after(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++), () => this.connect());
  }

  #end(message: LastWords) {
    this.#drop();
    this.#isWanted = false;
    this.#listeners.onEnd(message);
  }

  #after(milliseconds: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }

  #stopWaiting() {
    if (this.#patience === undefined) return;
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.#listeners.onWaiting(false);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#stopWaiting();
    this.#request?.abort();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }
}

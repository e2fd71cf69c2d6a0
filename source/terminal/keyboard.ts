import { EventEmitter } from 'node:events';
import { StringDecoder } from 'node:string_decoder';
import type { Cancel, Clock } from '../kit/clock';

const ESC = '\x1b';
/** Esc as the kitty protocol writes it, which Ink takes at once and never joins to the next key. */
const UNMISTAKABLE_ESC = `${ESC}[27u`;
const ESC_WAIT_MS = 60;

const KEY = new RegExp(`${ESC}\\[[0-?]{0,16}[@-~]|${ESC}O[A-Z]|\\r\\n|[^]`, 'gu');
const UNFINISHED = new RegExp(`${ESC}(\\[[0-?]{0,16}|O)?$`);
/** The rest of an arrow key whose start was already taken for Esc. */
const LATE_TAIL = /^[[O][A-D]/;

/**
 * Ink's input stream. Keys that reach Ink in one chunk act on stale state, so this hands over one key
 * per turn of the event loop, by which time the last has been drawn.
 */
export class Keyboard extends EventEmitter {
  readonly isTTY = true;
  readonly #decoder = new StringDecoder('utf8');
  readonly #clock: Clock;
  readonly #guard: (key: string, deliver: () => void) => void;
  readonly #waiting: string[] = [];
  #unread: string | null = null;
  #unfinished = '';
  #abandoned = '';
  #cancelWait: Cancel | undefined;
  #isFeeding = false;
  readonly #holds = new Set<object>();

  /** `guard` decides whether a key is delivered, and catches what its handlers throw. */
  constructor(clock: Clock, guard: (key: string, deliver: () => void) => void) {
    super();
    this.#clock = clock;
    this.#guard = guard;
  }

  type(bytes: Buffer | string) {
    this.#cancelWait?.();
    const chunk = this.#decoder.write(bytes);
    const rejoined = this.#abandoned + chunk;
    const text = this.#abandoned && LATE_TAIL.test(rejoined.slice(1)) ? rejoined : this.#unfinished + chunk;
    this.#abandoned = '';
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    for (const [key] of text.slice(0, text.length - this.#unfinished.length).matchAll(KEY)) this.#queue(key);
    if (this.#unfinished) this.#cancelWait = this.#clock.after(ESC_WAIT_MS, () => this.#stopWaiting());
  }

  hold() {
    const hold = {};
    this.#holds.add(hold);
    return () => {
      if (this.#holds.delete(hold) && !this.#isFeeding) setImmediate(() => this.#isFeeding || this.#feed());
    };
  }

  get isIdle(): boolean {
    return !this.#isFeeding && this.#holds.size === 0 && this.#waiting.length === 0;
  }

  close() {
    this.#cancelWait?.();
    this.#waiting.length = 0;
  }

  read(): string | null {
    const key = this.#unread;
    this.#unread = null;
    return key;
  }

  // Ink calls these on its input. The real stream is set up by whoever owns it.
  setRawMode() {}
  setEncoding() {}

  #stopWaiting() {
    if (this.#unfinished === ESC) this.#queue(ESC);
    this.#abandoned = this.#unfinished;
    this.#unfinished = '';
  }

  #queue(key: string) {
    this.#waiting.push(key === ESC ? UNMISTAKABLE_ESC : key.endsWith('\n') ? '\r' : key);
    if (!this.#isFeeding) this.#feed();
  }

  #feed() {
    const key = this.#holds.size > 0 ? undefined : this.#waiting.shift();
    this.#isFeeding = key !== undefined;
    if (key === undefined) return;
    setImmediate(() => this.#feed());
    this.#guard(key, () => {
      this.#unread = key;
      this.emit('readable');
    });
  }
}

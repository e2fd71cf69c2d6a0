import type { Clock } from '../../base/clock';
import type { PageInput, Sight } from '../../base/page';
import type { Input, Origin, OtherInput } from '../../kit/window';
import { CTRL_C, InputReader } from './input-reader';
import { type Focus, type InputEvent, sequenceOf } from './sequences';

/** Nobody types this far ahead. */
const MAX_WAITING = 1000;
const DOUBLE_CLICK_MS = 350;
/** A click this soon after the window gained focus is the one that gave it. */
const FOCUS_CLICK_MS = 500;

type Arrived = Omit<Origin, 'sinceSameKey'> & { readonly event: InputEvent };

export type KeyboardOwner = {
  /** Sees each event as it arrives, and drops it by returning false. */
  admit?(event: InputEvent): boolean;
  /** Ctrl-C, which never waits its turn. */
  interrupt(): void;
  /** Decides whether an event is delivered when its turn has come, and catches what its handlers throw. */
  guard(event: InputEvent, deliver: () => void): void;
};

/**
 * Ink's input stream. Keys that reach Ink in one chunk act on stale state, so this hands over one event
 * per turn of the event loop, by which time the last has been drawn.
 */
export class Keyboard implements Input {
  readonly isTTY = true;
  origin: Origin = { arrivedAt: 0, sinceSameKey: Infinity, isTyped: true };
  sight: Sight = { layout: 0, table: 0 };
  readonly #clock: Clock;
  readonly #owner: KeyboardOwner;
  readonly #reader: InputReader;
  readonly #waiting: Arrived[] = [];
  readonly #holds = new Set<object>();
  readonly #listeners = new Set<(event: OtherInput) => void>();
  #onReadable: (() => void) | undefined;
  #onIdle: (() => void) | undefined;
  /** The sight that came with the page's latest input. */
  #seen: Sight | undefined;
  #lastKey: { readonly sequence: string; readonly at: number } | undefined;
  #lastClick: { readonly place: string; readonly at: number } | undefined;
  /** Until this time, the next click only focuses the window. */
  #focusingUntil = -Infinity;
  #unread: string | null = null;
  #isFeeding = false;

  constructor(clock: Clock, owner: KeyboardOwner) {
    this.#clock = clock;
    this.#owner = owner;
    this.#reader = new InputReader(clock, (event) => this.#arrive(event));
  }

  get isIdle(): boolean {
    return !this.#isFeeding && this.#holds.size === 0 && this.#waiting.length === 0;
  }

  get lastEnterAt(): number | undefined {
    return this.#lastKey?.sequence === sequenceOf('enter') ? this.#lastKey.at : undefined;
  }

  type(bytes: Uint8Array | string) {
    this.#reader.push(bytes);
  }

  /** Calls back when all input so far has had its effect. A later input takes the place of this callback. */
  fromPage(input: PageInput, onIdle?: () => void) {
    this.#seen = input.sight;
    if (input.type === 'bytes') this.type(input.text);
    else this.#arrive(input);
    this.#onIdle = onIdle;
    this.#tellIfIdle();
  }

  noteChange(part: keyof Sight) {
    this.sight = { ...this.sight, [part]: this.sight[part] + 1 };
  }

  hold() {
    const hold = {};
    this.#holds.add(hold);
    return () => {
      if (this.#holds.delete(hold) && !this.#isFeeding) this.#feedSoon();
    };
  }

  press(name: string) {
    this.#waiting.unshift({ ...this.origin, event: { type: 'key', sequence: sequenceOf(name) } });
    if (!this.#isFeeding) this.#feedSoon();
  }

  listen(listener: (event: OtherInput) => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close() {
    this.#reader.close();
    this.#waiting.length = 0;
  }

  read(): string | null {
    const key = this.#unread;
    this.#unread = null;
    return key;
  }

  addListener(_readable: string, listener: () => void) {
    this.#onReadable = listener;
  }

  removeListener() {
    this.#onReadable = undefined;
  }

  // Ink calls these on its input. The real stream is set up by whoever owns it.
  setRawMode() {}
  setEncoding() {}

  #arrive(event: InputEvent | Focus) {
    const at = this.#clock.elapsed();
    if (event.type === 'focus') {
      // Some terminals report the click first, while the window still counts as unfocused.
      this.#focusingUntil = event.isFocused ? at + FOCUS_CLICK_MS : Infinity;
      return;
    }
    if (event.type === 'key' && event.sequence === CTRL_C) return this.#owner.interrupt();
    if (this.#owner.admit?.(event) === false || this.#waiting.length >= MAX_WAITING) return;
    const isFocusing = at < this.#focusingUntil;
    // The wheel also turns over a window that has no focus.
    if (event.type !== 'wheel') this.#focusingUntil = -Infinity;
    // A page tells a double tap itself, as it knows when the taps were made.
    const isSecond =
      event.type === 'click' && (event.isSecond ?? this.#isSecondClick(`${event.x},${event.y}`, at));
    if (event.type === 'click' && isFocusing) return;
    const origin = { arrivedAt: at, isTyped: event.type === 'key', sight: this.#seen };
    this.#waiting.push({ ...origin, event: isSecond ? { ...event, isSecond } : event });
    if (!this.#isFeeding) this.#feed();
  }

  #isSecondClick(place: string, at: number): boolean {
    const isSecond = this.#lastClick?.place === place && at - this.#lastClick.at < DOUBLE_CLICK_MS;
    this.#lastClick = isSecond ? undefined : { place, at };
    return isSecond;
  }

  #feedSoon() {
    this.#isFeeding = true;
    setImmediate(() => this.#feed());
  }

  #feed() {
    const next = this.#holds.size > 0 ? undefined : this.#waiting.shift();
    this.#isFeeding = false;
    if (!next) return this.#tellIfIdle();
    this.#feedSoon();
    this.#owner.guard(next.event, () => this.#deliver(next));
  }

  #tellIfIdle() {
    if (!this.isIdle) return;
    this.#onIdle?.();
    this.#onIdle = undefined;
  }

  #deliver({ event, ...origin }: Arrived) {
    const at = origin.arrivedAt;
    const last = this.#lastKey;
    const isSameKey = event.type === 'key' && event.sequence === last?.sequence;
    this.origin = { ...origin, sinceSameKey: isSameKey ? at - last.at : Infinity };
    if (event.type === 'key') {
      this.#lastKey = { sequence: event.sequence, at };
      this.#unread = event.sequence;
      this.#onReadable?.();
      return;
    }
    if (event.type === 'click' && !event.isSecond) this.#lastKey = undefined;
    for (const listener of [...this.#listeners]) listener(event);
  }
}

import type { Clock } from '../base/clock';

/** The load is judged over about this long. */
const SPAN_MS = 3000;
/** A login keeps the host about as busy as so many keys. */
const KEYS_A_LOGIN = 40;

/** How long this thread has been at work since it started. */
export const busyMs = () => performance.eventLoopUtilization().active;

/**
 * The share of its time that a host is at work. Logins count for no more than play does: a rush of them at
 * a quiet host soon passes, but at a busy one it slows everyone who is playing.
 */
export class Load {
  readonly #clock: Clock;
  readonly #busyMs: () => number;
  #span: { readonly start: number; readonly busyBefore: number; keys: number; logins: number };
  #percent = 0;

  constructor(clock: Clock, busy: () => number) {
    this.#clock = clock;
    this.#busyMs = busy;
    this.#span = this.#newSpan();
  }

  get percent(): number {
    this.#closeSpanIfDue();
    return this.#percent;
  }

  count(what: 'keys' | 'logins') {
    this.#closeSpanIfDue();
    this.#span[what]++;
  }

  #newSpan() {
    return { start: this.#clock.now(), busyBefore: this.#busyMs(), keys: 0, logins: 0 };
  }

  #closeSpanIfDue() {
    const { start, busyBefore, keys, logins } = this.#span;
    const length = this.#clock.now() - start;
    if (length >= 0 && length < SPAN_MS) return;
    const busy = (100 * (this.#busyMs() - busyBefore)) / length;
    const inPlay = (busy * keys) / (keys + KEYS_A_LOGIN * logins || 1);
    const inLogins = busy - inPlay;
    this.#percent = inPlay + Math.min(inLogins, inPlay);
    this.#span = this.#newSpan();
  }
}

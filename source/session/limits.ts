import { type Clock, tokenBucket } from '../base/clock';
import { plural } from '../base/words';

/** Each limit is also a flag of `tenfold serve`, and a row in its help. */
export const LIMITS = {
  'login-seconds': { standard: 120, about: 'time to log in and start a session' },
  'login-tries': { standard: 6, about: 'failed tries at logging in' },
  'max-connections': { standard: 1000, about: 'connections in all' },
  'max-load': { standard: 70, about: "percent of the host's time at work before newcomers are refused" },
  'max-per-address': { standard: 16, about: 'connections from one address' },
  'max-waiting': { standard: 100, about: 'screens that are kept for browsers that have dropped' },
  'max-new-names': { standard: 30, about: 'new names from one address in an hour' },
  'max-channels': { standard: 2, about: 'open sessions on one connection' },
  'max-tables': { standard: 3, about: 'open live tables that one player sits at' },
  'max-games': { standard: 20, about: 'any-time games that one player has' },
  'max-moves': { standard: 5000, about: 'moves in one game' },
  'max-disk': { standard: 1000, about: 'megabytes stored before new games are refused' },
  'release-days': { standard: Infinity, about: 'days away before a key with no finished game is deleted' },
  'idle-seconds': { standard: 1800, about: 'time without a key before a player is disconnected' },
  'silence-seconds': { standard: 60, about: 'time without an answer before a connection is dropped' },
  'grace-seconds': { standard: 60, about: "time away before a CPU may take a player's seat" },
  'turn-seconds': { standard: 180, about: 'time over one turn before a CPU may take the seat' },
  'stale-days': { standard: 14, about: 'days without a move before the others may end an any-time game' },
  'input-rate': { standard: 100, about: 'keys a second, with bursts of five times as many' },
  'max-columns': { standard: 240, about: 'width that is drawn' },
  'max-rows': { standard: 70, about: 'height that is drawn' },
} as const;

export const defaultText = (name: LimitName) => String(LIMITS[name].standard).replace('Infinity', 'never');

type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

export const limitsFrom = (given: (name: LimitName) => number | undefined) =>
  Object.fromEntries(LIMIT_NAMES.map((name) => [name, given(name) ?? LIMITS[name].standard])) as Limits;

/** How often a quiet client is asked before it is given up, at even steps through `silence-seconds`. */
export const PINGS = 3;
export const pingInterval = (limits: Limits) => (limits['silence-seconds'] * 1000) / (PINGS + 1);

/** How long a refused client has to read the reason. */
export const LINGER_MS = 2000;
/** Past this many who are being told that the host is full, the rest are just dropped. */
export const MAX_BEING_REFUSED = 64;

/** Roughly what a key costs on the wire, with room for the protocol's own traffic. */
const BYTES_A_KEY = 200;
const HANDSHAKE_BYTES = 4000;

export const TOO_MUCH_INPUT = 'Too much input for this host.';

/** Counts the bytes that one client sends, and says whether it may. */
export const byteLimit = (limits: Limits, clock: Clock) =>
  tokenBucket(limits['input-rate'] * BYTES_A_KEY + HANDSHAKE_BYTES, clock);

export const silentFor = (limits: Limits) =>
  `The connection was silent for ${plural(limits['silence-seconds'], 'second')}.`;

export const noSessionWithin = (limits: Limits) =>
  `No session was started within ${plural(limits['login-seconds'], 'second')}.`;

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
    return { start: this.#clock.elapsed(), busyBefore: this.#busyMs(), keys: 0, logins: 0 };
  }

  #closeSpanIfDue() {
    const { start, busyBefore, keys, logins } = this.#span;
    const length = this.#clock.elapsed() - start;
    if (length < SPAN_MS) return;
    const busy = (100 * (this.#busyMs() - busyBefore)) / length;
    const inPlay = (busy * keys) / (keys + KEYS_A_LOGIN * logins || 1);
    const inLogins = busy - inPlay;
    this.#percent = inPlay + Math.min(inLogins, inPlay);
    this.#span = this.#newSpan();
  }
}

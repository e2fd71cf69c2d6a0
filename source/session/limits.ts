/** Each limit is also a flag of `tenfold serve`, and a row in its help. */
export const LIMITS = {
  'login-seconds': { standard: 120, about: 'time to log in and start a session' },
  'login-tries': { standard: 6, about: 'failed tries at logging in' },
  'max-connections': { standard: 1000, about: 'connections in all' },
  'max-load': { standard: 70, about: "percent of the host's time at work before newcomers are refused" },
  'max-per-address': { standard: 16, about: 'connections from one address' },
  'max-channels': { standard: 2, about: 'open sessions on one connection' },
  'max-tables': { standard: 3, about: 'open tables that one player sits at' },
  'max-moves': { standard: 5000, about: 'moves in one game' },
  'max-disk': { standard: 1000, about: 'megabytes stored before new games are refused' },
  'release-days': { standard: Infinity, about: 'days away before a key with no finished game is deleted' },
  'idle-seconds': { standard: 1800, about: 'time without a key before a player is disconnected' },
  'silence-seconds': { standard: 60, about: 'time without an answer before a connection is dropped' },
  'grace-seconds': { standard: 60, about: "time away before a CPU may take a player's seat" },
  'turn-seconds': { standard: 180, about: 'time over one turn before a CPU may take the seat' },
  'input-rate': { standard: 100, about: 'keys a second, with bursts of five times as many' },
  'max-columns': { standard: 240, about: 'width that is drawn' },
  'max-rows': { standard: 70, about: 'height that is drawn' },
} as const;

export const defaultText = (name: LimitName) => String(LIMITS[name].standard).replace('Infinity', 'never');

export type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

export const limitsFrom = (given: (name: LimitName) => number | undefined) =>
  Object.fromEntries(LIMIT_NAMES.map((name) => [name, given(name) ?? LIMITS[name].standard])) as Limits;

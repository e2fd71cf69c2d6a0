// What a room knows and hears, and who sits where. A room is what players see as a table.

import { indexesWhere } from '../base/arrays';
import type { Clock } from '../base/clock';
import type { Speed } from '../base/settings';
import type { RunTask } from '../base/tasks';
import type { ChosenOptions } from '../games/game';
import { gameNamed } from '../games/registry';
import type { Match, Position } from '../match/match';
import { paceIn } from '../match/pace';
import type { Hosting } from '../match/record';
import type { SeatPlan, Setup } from '../match/seats';
import type { Series } from './series';

/** The holder of every person's seat at this computer's own keyboard. */
export const KEYBOARD = 'keyboard';

/** A window that is open on the room. A player with two windows has two of these, with the same holder. */
type RoomWindow = {
  readonly id: number;
  readonly holder: string;
  readonly name: string;
  /** The speed that it wants of CPUs. It has none while the game is out of its sight. */
  readonly speed?: Speed;
};

export type RoomLimits = Readonly<
  Record<'grace-seconds' | 'turn-seconds' | 'idle-seconds' | 'max-moves' | 'stale-days', number>
>;

/** Another game, or other options, for the same people. */
export type Proposal = {
  readonly game: string;
  readonly chosen: ChosenOptions;
  readonly cpus: readonly string[];
};

/** What a room is handed. None of it changes. */
export type RoomParts = {
  /** A room at this computer has neither of these. */
  readonly hosting?: Hosting;
  readonly limits?: RoomLimits;
  readonly clock: Clock;
  /** Runs what someone is waiting for: a CPU's move, or the coach's advice. */
  readonly runTask: RunTask;
  readonly runInBackground: RunTask;
  /** Resolves once the match's record is saved. With `last` and no proposal, it is a rematch. */
  openMatch(setup: Setup, last: Match | undefined, isProposed: boolean): Promise<Match>;
  onFault(error: unknown): void;
};

/** The game that is being played, or that has just ended. */
export type Play = {
  /** The match runs ahead while a move is being saved, so everything but the saving goes by `position`. */
  readonly match: Match;
  readonly position: Position;
  /** The position's version when the game came into this room. */
  readonly firstVersion: number;
  /** The people's seats that a CPU plays for now. */
  readonly standIns: readonly number[];
  /** For each holder who has left, the holders who stayed. Once all have left, nobody has stayed. */
  readonly stayers: Readonly<Record<string, readonly string[]>>;
  /** For each seat that has been left, the time when its grace ends. */
  readonly graceEnds: Readonly<Record<number, number>>;
  readonly hurriedTurn?: number;
  /** A turn that was sat out, and that its player cannot take back from the stand-in. */
  readonly forfeitedTurn?: number;
};

/** What people have said about the next game. Each list has their holders. */
export type NextGameWishes = {
  readonly agreed: readonly string[];
  /** The watchers who wait for a seat, first come first. */
  readonly queue: readonly string[];
  readonly sittingOut: readonly string[];
  readonly proposal?: Proposal & { readonly by: string };
};

/** The context of the room's statechart. */
export type RoomState = Setup & {
  readonly parts: RoomParts;
  /** The date, while the game in it is a daily one. */
  readonly daily?: string;
  /** The holder who may remove others. If they give up their seat, it passes to someone who has one. */
  readonly opener?: string;
  readonly removed: readonly string[];
  readonly windows: readonly RoomWindow[];
  readonly play?: Play;
  readonly next: NextGameWishes;
  /** The holders who have asked for the other pace. */
  readonly paceVotes: readonly string[];
  readonly gamesBegun: number;
  readonly series: Series;
  readonly closeReason?: string;
};

/** What a table knows that is not in its game's record. A host keeps it while the room is closed. */
export type TableFacts = Pick<RoomState, 'chosen' | 'opener' | 'removed' | 'next' | 'paceVotes' | 'series'>;

export type RoomInput = Pick<RoomState, keyof Setup | 'daily' | 'parts'> & Partial<TableFacts>;

/** The events that need nothing but who sent them. */
export const ROOM_ACTIONS = [
  'fillWithCpus',
  'startNow',
  'withdraw',
  'hurry',
  'changePace',
  'resign',
  'endGame',
  'bringInCpu',
  'reclaim',
  'rematch',
  'sitOut',
  'queue',
  'unqueue',
] as const;

export type RoomAction = (typeof ROOM_ACTIONS)[number];

export type RoomEvent =
  | { type: 'enter'; id: number; holder: string; name: string }
  | { type: 'exit'; id: number; holder: string }
  | { type: 'setSpeed'; id: number; speed?: Speed }
  | { type: 'sit'; holder: string; name: string }
  | { type: 'stand' | RoomAction; holder: string }
  | { type: 'remove'; holder: string; target: string }
  | { type: 'propose'; holder: string; proposal: Proposal }
  | { type: 'play'; seat: number; move: unknown }
  | { type: 'markCoached'; seat: number }
  | { type: 'markAdvised' }
  | { type: 'saved'; position: Position }
  | { type: 'failed'; error: unknown }
  | { type: 'newTurn' | 'caughtUp' }
  | { type: 'close'; reason: string };

export const isAnyTime = ({ play, chosen }: RoomState) =>
  play?.position.isAnyTime ?? paceIn(chosen) !== undefined;

export const isScorepad = ({ game }: Pick<Setup, 'game'>) => gameNamed(game).isScorepad === true;

export const isOpenSeat = ({ name, cpu }: SeatPlan) => !name && !cpu;

const holds = (holder: string, seat: SeatPlan) =>
  !seat.cpu && (holder === KEYBOARD || seat.holder === holder);

export const seatsHeldBy = ({ seats }: Pick<Setup, 'seats'>, holder: string) =>
  indexesWhere(seats, (seat) => holds(holder, seat));

export const isPlayer = (state: RoomState, holder: string) =>
  holder === KEYBOARD || seatsHeldBy(state, holder).length > 0;

export const isHere = ({ windows }: RoomState, holder: string) =>
  windows.some((window) => window.holder === holder);

export const playersHere = (state: RoomState) =>
  state.windows.filter(({ holder }) => isPlayer(state, holder));

export function isAway({ seats, windows }: RoomState, seat: number): boolean {
  const plan = seats[seat];
  return plan?.holder !== undefined && !windows.some(({ holder }) => holds(holder, plan));
}

export const nameOf = ({ windows, seats }: RoomState, holder: string) =>
  [...seats, ...windows].findLast((one) => one.holder === holder)?.name ?? '';

/** The holder's seat, or else the first open one, under this name. */
export function seatsWith(state: RoomState, holder: string, name: string): readonly SeatPlan[] {
  const [seat = state.seats.findIndex(isOpenSeat)] = seatsHeldBy(state, holder);
  return state.seats.with(seat, { name, holder });
}

export const seatsWithout = ({ seats }: RoomState, holder: string) =>
  seats.map((seat) => (seat.holder === holder ? {} : seat));

/** The kind of CPU that takes a seat which no person plays. */
export const spareCpu = ({ game }: Pick<Setup, 'game'>) => gameNamed(game).standardCpus[0];

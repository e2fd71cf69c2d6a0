// What a room knows and hears. A room is a table that is awake: it has windows on it, and a game in play.

import type { Clock } from '../base/clock';
import type { Speed } from '../base/settings';
import type { RunTask } from '../base/tasks';
import type { Match, Position } from '../match/match';
import type { RatingChange } from '../match/rating';
import type { GameRecord } from '../match/record';
import type { NewMessage } from './chat';
import { holds, isPlayer, type Proposal, type Table } from './table';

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

/** What a host does for one of its rooms. */
export type RoomHost = {
  readonly code: string;
  readonly limits: RoomLimits;
  /** Says so if the table could not be saved. */
  warning(): string | undefined;
  msSinceMove(record: GameRecord): number;
  ratingsAfter(gameId: string): readonly RatingChange[] | undefined;
};

/** What a room is handed. None of it changes. */
export type RoomParts = {
  readonly host?: RoomHost;
  readonly clock: Clock;
  /** Runs what someone is waiting for: a CPU's move, or the coach's advice. */
  readonly runTask: RunTask;
  readonly runInBackground: RunTask;
  /** The game that the table already has, if it has one. */
  readonly firstMatch?: Promise<Match>;
  /** Begins this table's game, as a rematch of `last` if that is given. Resolves once its record is saved. */
  beginMatch(table: Table, last?: GameRecord): Promise<Match>;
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
  readonly hurriedTurn?: number;
  /** A turn that was sat out, and that its player cannot take back from the stand-in. */
  readonly forfeitedTurn?: number;
};

/** The context of the room's statechart. */
export type RoomState = Table & {
  readonly parts: RoomParts;
  readonly windows: readonly RoomWindow[];
  /** The ids of the windows that have lost their connections. They are not here, but keep the room awake. */
  readonly dropped: readonly number[];
  readonly play?: Play;
  /** For each seat that has been left, the time of day when its grace ends. */
  readonly graceEnds: Readonly<Record<number, number>>;
  readonly gamesBegun: number;
  readonly closeReason?: string;
};

export type RoomInput = Table & Pick<RoomState, 'parts'>;

/** The events that need nothing but who sent them. */
export const ROOM_ACTIONS = [
  'accept',
  'decline',
  'openSeats',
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
  | { type: 'exit'; id: number; holder: string; mayReturn?: boolean }
  | { type: 'setSpeed'; id: number; speed?: Speed }
  | { type: 'sit'; holder: string; name: string }
  | { type: 'stand' | RoomAction; holder: string }
  | { type: 'remove'; holder: string; target: string }
  | { type: 'propose'; holder: string; proposal: Omit<Proposal, 'by'> }
  | { type: 'say'; message: NewMessage }
  | { type: 'play'; seat: number; move: unknown }
  | { type: 'noteCoachOn'; seat: number }
  | { type: 'noteAdviceHeard' }
  | { type: 'saved'; position: Position }
  | { type: 'failed'; error: unknown }
  | { type: 'newTurn' | 'caughtUp' }
  | { type: 'sleep'; reason: string };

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

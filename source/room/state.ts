import { indexesWhere } from '../base/arrays';
import { SPEEDS, type Speed, TEMPO } from '../base/settings';
import type { RunTask } from '../base/tasks';
import type { Chosen } from '../games/game';
import { gameNamed } from '../games/registry';
import { isGuestSeat } from '../match/holders';
import type { Match, Position } from '../match/match';
import type { Hosting } from '../match/record';
import type { SeatPlan } from '../match/seats';
import type { RoomAction } from '../service/contract';
import type { Message } from './chat';
import type { Series } from './series';

/** Who sits at this computer's own keyboard. It holds every person's seat. */
export const KEYBOARD = 'keyboard';

/** One window's link to a room. A player with two windows has two, with the same holder. */
export type Connection = {
  readonly id: number;
  readonly holder: string;
  readonly name: string;
  /** The pace that it wants of CPUs. It has none while the game is out of its sight. */
  readonly speed?: Speed;
};

export type RoomLimits = Readonly<
  Record<'grace-seconds' | 'turn-seconds' | 'idle-seconds' | 'max-moves', number>
>;

/** Another game, or other options, for the same people. */
export type Proposal = { readonly game: string; readonly chosen: Chosen; readonly cpus: readonly string[] };

/** The game that a room would begin now. */
export type NextMatch = {
  readonly game: string;
  readonly seats: readonly SeatPlan[];
  readonly chosen: Chosen;
  readonly last?: Match;
  readonly isProposed: boolean;
};

export type RoomSetup = {
  readonly game: string;
  readonly seats: readonly SeatPlan[];
  readonly chosen: Chosen;
  /** A room at this computer has neither of these. */
  readonly hosting?: Hosting;
  readonly limits?: RoomLimits;
  /** The date, while the game at it is a daily one. */
  readonly daily?: string;
  /** For CPUs and the coach, and for all that may take its time. */
  readonly runTask: RunTask;
  readonly runInBackground: RunTask;
  /** Resolves once the match's record is saved. */
  openMatch(next: NextMatch): Promise<Match>;
  onFault(error: unknown): void;
};

/** The context of the room's statechart. */
export type RoomState = RoomSetup & {
  now(): number;
  /** The holder who may remove others. If they give up their seat, it passes to someone who has one. */
  readonly opener?: string;
  readonly connections: readonly Connection[];
  /** The match runs ahead while a move is being saved. Everything but the saving goes by `position`. */
  readonly match?: Match;
  readonly position?: Position;
  readonly gamesBegun: number;
  /** The people's seats that a CPU plays for now. */
  readonly standIns: readonly number[];
  /** By the holder who left this game: the players who stayed. Once all have left, nobody has stayed. */
  readonly stayers: Readonly<Record<string, readonly string[]>>;
  /** When the grace time ends, for each seat that has been left. */
  readonly graceEnds: Readonly<Record<number, number>>;
  /** These four list holders: who agrees to the next game, who waits for a seat in it, and so on. */
  readonly votes: readonly string[];
  readonly queue: readonly string[];
  readonly sittingOut: readonly string[];
  readonly removed: readonly string[];
  readonly proposal?: Proposal & { readonly by: string };
  readonly series: Series;
  readonly chat: readonly Message[];
  readonly hurriedTurn?: number;
  readonly forfeitedTurn?: number;
  readonly closeReason?: string;
};

export type RoomEvent =
  | { type: 'enter'; id: number; holder: string; name: string }
  | { type: 'exit'; id: number }
  | { type: 'setPace'; id: number; speed?: Speed }
  | { type: 'sit'; holder: string; name: string }
  | { type: 'stand' | RoomAction; holder: string }
  | { type: 'remove'; holder: string; target: string }
  | { type: 'propose'; holder: string; proposal: Proposal }
  | { type: 'say'; message: Message }
  | { type: 'play'; seat: number; move: unknown }
  | { type: 'markCoached'; seat: number }
  | { type: 'saved'; position: Position }
  | { type: 'failed'; error: unknown }
  | { type: 'newTurn' | 'turnLate' | 'caughtUp' }
  | { type: 'close'; reason: string };

/** The longer pause leaves time to see how the last turn ended. */
const BEFORE_TURN_MS = 1400;
const BEFORE_MOVE_MS = 750;

export const isOpenSeat = ({ name, cpu }: SeatPlan) => !name && !cpu;

const holds = (holder: string, seat: SeatPlan) =>
  !seat.cpu && (holder === KEYBOARD || seat.holder === holder);

export const seatsHeldBy = ({ seats }: Pick<RoomState, 'seats'>, holder: string) =>
  indexesWhere(seats, (seat) => holds(holder, seat));

export const isPlayer = (state: RoomState, holder: string) =>
  holder === KEYBOARD || seatsHeldBy(state, holder).length > 0;

export const isHere = ({ connections }: RoomState, holder: string) =>
  connections.some((connection) => connection.holder === holder);

export const playersHere = (state: RoomState) =>
  state.connections.filter(({ holder }) => isPlayer(state, holder));

export function isAway({ seats, connections }: RoomState, seat: number): boolean {
  const plan = seats[seat];
  return plan?.holder !== undefined && !connections.some(({ holder }) => holds(holder, plan));
}

/** Whether this player may ever let a CPU take that seat. Of someone who is away, only one who stayed may. */
export function mayReplace(state: RoomState, holder: string, seat: number): boolean {
  const plan = state.seats[seat];
  const isRival = seatsHeldBy(state, holder).some((own) => own !== seat && !state.standIns.includes(own));
  if (!plan?.holder || !isRival) return false;
  // A guest cannot come back, so nobody has to wait for one.
  return !isAway(state, seat) || isGuestSeat(plan) || state.stayers[plan.holder]?.includes(holder) === true;
}

export const isWaitedFor = (state: RoomState, seat: number) =>
  state.connections.some(({ holder }) => mayReplace(state, holder, seat));

/** `state` is the room once a window of this holder's has gone. */
export function stayersAfter(state: RoomState, holder: string): RoomState['stayers'] {
  if (isHere(state, holder) || !isPlayer(state, holder)) return state.stayers;
  const here = playersHere(state).map((player) => player.holder);
  return here.length > 0 ? { ...state.stayers, [holder]: here } : {};
}

export const peopleCount = ({ seats }: RoomState) => seats.filter(({ cpu }) => !cpu).length;

export const seatToMove = ({ position }: RoomState) => position?.view.toMove;

export function matchOf({ match }: RoomState): Match {
  if (!match) throw new Error('The game has not begun');
  return match;
}

export const standInKind = ({ game }: Pick<RoomState, 'game'>) => gameNamed(game).standardCpus[0];

/** The kind of CPU that is to move, if one is. */
export function cpuToMove(state: RoomState): string | undefined {
  const seat = seatToMove(state);
  if (seat === undefined) return undefined;
  return state.standIns.includes(seat) ? standInKind(state) : state.seats[seat]?.cpu;
}

/** The slowest among the players, so that each can follow. With none of them looking, CPUs wait. */
export const paceOf = (state: RoomState) =>
  SPEEDS.find((pace) => playersHere(state).some(({ speed }) => speed === pace));

export function pauseMs(state: RoomState): number {
  const { view, moves } = matchOf(state).table;
  const tempo = view.turn === state.hurriedTurn ? 0 : TEMPO[paceOf(state) ?? 'normal'];
  return tempo * (moves.at(-1)?.seat === view.toMove ? BEFORE_MOVE_MS : BEFORE_TURN_MS);
}

/** The holder's seat, or else the first open one, under this name. */
export function seatsWith(state: RoomState, holder: string, name: string): readonly SeatPlan[] {
  const [seat = state.seats.findIndex(isOpenSeat)] = seatsHeldBy(state, holder);
  return state.seats.with(seat, { name, holder });
}

export const seatsWithout = ({ seats }: RoomState, holder: string) =>
  seats.map((seat) => (seat.holder === holder ? {} : seat));

export const seatsFilledWithCpus = (state: RoomState) =>
  state.seats.map((seat) => (isOpenSeat(seat) ? { cpu: standInKind(state) } : seat));

export const nameOf = ({ connections }: RoomState, holder: string) =>
  connections.findLast((connection) => connection.holder === holder)?.name ?? '';

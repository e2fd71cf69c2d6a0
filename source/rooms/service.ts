import type { Advice, Judgement, Review } from '../games/coach';
import type { DailyCard } from '../games/daily';
import type { AnyMove, Choice, Chosen, GameView, Step } from '../games/game';
import type { Speed } from '../kit/settings';
import type { Remembered } from '../store/preferences';
import type { Progress } from '../store/progress';
import type { Statistics } from '../store/statistics';
import type { Listing, Summary } from '../store/summary';
import type { Position } from '../table/match';
import type { Hosting } from '../table/record';
import type { SeatPlan } from '../table/seats';

// All that screens know of games, rooms and the store. Whatever crosses here is plain JSON, and holds no
// seed, hidden number or key. What cannot be done is rejected with a Refusal.

/** Something that changes by itself, which a screen can follow. */
export interface Source<State> {
  state(): State;
  subscribe(listener: () => void): () => void;
}

export type SeatState = {
  /** An open seat has neither a name nor a CPU. */
  readonly name?: string;
  readonly cpu?: string;
  readonly isMine: boolean;
  readonly isAway: boolean;
  /** Away or slow for so long that the others may bring in a CPU. */
  readonly isOverdue: boolean;
  readonly hasStandIn: boolean;
  readonly hasVoted: boolean;
};

export const ROOM_ACTIONS = ['fillWithCpus', 'hurry', 'bringInCpu', 'reclaim', 'rematch'] as const;

export type RoomAction = (typeof ROOM_ACTIONS)[number];

export type TableState = {
  readonly stage: 'waiting' | 'playing' | 'finished' | 'closed';
  readonly game: string;
  readonly chosen: Chosen;
  readonly hosting?: Hosting;
  readonly seats: readonly SeatState[];
  /** Tells one game at this table from the next. */
  readonly gamesBegun: number;
  readonly position?: Position;
  /** What the room's chart would accept from this player now. */
  readonly allowed: readonly RoomAction[];
  /** Whether nobody else is at the table or watching it. */
  readonly isAlone: boolean;
  readonly closeReason?: string;
};

export type TableCommand =
  | { readonly type: RoomAction }
  | { readonly type: 'play'; readonly move: unknown; readonly seen: number }
  | { readonly type: 'useCoach'; readonly seat: number }
  | { readonly type: 'setPace'; readonly speed?: Speed };

export type Replay = {
  readonly game: string;
  readonly ownSeats: readonly number[];
  readonly opening: GameView;
  readonly steps: readonly Step[];
};

/** With each seat's chance of winning, at the start and after each round, where the game can tell it. */
export type GameReview = Review & { readonly winChances?: readonly (readonly number[])[] };

/** A game to look back on. */
export interface PastGame {
  replay(): Promise<Replay>;
  review(): Promise<GameReview>;
}

export interface TableClient extends Source<TableState>, PastGame {
  /** Resolves once `state` shows what came of the command. */
  send(command: TableCommand): Promise<void>;
  /** These two are for the seat to move, once its player has used the coach. */
  advice(): Promise<Advice | undefined>;
  judge(move: AnyMove): Promise<Judgement | undefined>;
  /** By seat, where the game can tell them. Anyone may ask. */
  winChances(): Promise<readonly number[] | undefined>;
  leave(): Promise<void>;
}

export type ListedTable = {
  readonly code: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly action: 'join' | 'return' | 'watch';
};

export type ServiceState = {
  /** What Continue would resume. */
  readonly unfinished?: Summary;
  /** Why the saved games cannot be read, if they cannot. */
  readonly problem?: string;
  /** Only on a host, where the first seat is the player's own and other people's are left open for them. */
  readonly host?: {
    readonly ownName: string;
    readonly isGuest: boolean;
    /** The line to connect with, up to the remote command. */
    readonly sshCommand: string;
    readonly tables: readonly ListedTable[];
  };
};

export type Setup = { readonly game: string; readonly seats: readonly SeatPlan[]; readonly chosen: Chosen };

export type Puzzle = {
  readonly position: GameView;
  /** These two if it is a mistake from one of the player's games. */
  readonly mistake?: string;
  readonly playedOn?: string;
};

export type PracticeRound = { readonly puzzles: readonly Puzzle[]; readonly problem?: string };

/** Where games are played and kept: this computer, or a host. */
export interface GameService extends Source<ServiceState> {
  preferences(): Remembered;
  remember(change: Partial<Remembered>): Promise<void>;

  choices(game: string): readonly Choice[];
  /** Refuses choices that no game could start with, such as a board file that is gone. */
  check(game: string, chosen: Chosen): Promise<void>;
  create(setup: Setup): Promise<TableClient>;
  resume(id: string): Promise<TableClient>;
  /** A game's lesson. It is not saved, and nobody else sees it. */
  lesson(game: string): Promise<TableClient>;
  /** Today's game, whether it is new, under way or finished. */
  daily(): Promise<TableClient>;
  /** Of that date's finished game, or else of the latest. */
  dailyCard(date?: string): Promise<DailyCard>;

  list(): Promise<Listing>;
  statistics(): Promise<Statistics>;
  saved(id: string): Promise<PastGame>;
  /** Of the player who goes by this name in the statistics. */
  progress(game: string, name: string): Promise<Source<Progress>>;

  pastMistakes(game: string): Promise<PracticeRound>;
  freshPositions(game: string, topic?: number): Promise<PracticeRound>;
  /** A mistake comes back until it has been answered right. */
  noteAnswer(mistake: string, isRight: boolean): Promise<void>;
  /** For a position outside any game. */
  judge(game: string, view: GameView, move: AnyMove): Promise<Judgement | undefined>;
}

export interface HostService extends GameService {
  join(code: string): Promise<TableClient>;
  watch(code: string): Promise<TableClient>;
  /** Joins if there is a seat to have, and watches otherwise. */
  visit(code: string): Promise<TableClient>;
  /** The table where this player has left a seat, if there is one. */
  returnToSeat(): Promise<TableClient | undefined>;
  rename(name: string): Promise<void>;
}

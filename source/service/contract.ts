import type { Source } from '../base/changes';
import type { Settings, Speed } from '../base/settings';
import type { Advice, Judgement } from '../games/coach';
import type { DailyCard } from '../games/daily';
import type { Choice, ChosenOptions } from '../games/game';
import type { AnyMove } from '../games/view';
import type { Position } from '../match/match';
import type { Rating, RatingChange } from '../match/rating';
import type { Setup } from '../match/seats';
import type { Pace, Terms } from '../match/terms';
import type { RoomAction } from '../room/state';
import type { Proposal } from '../room/table';
import type { Summary } from '../store/games/summary';
import type { Remembered } from '../store/preferences';
import type { PastGame } from '../study/past-game';
import type { Study } from '../study/study';

// All that screens know of games, rooms and the store. Whatever crosses here is plain JSON, and holds no
// seed, hidden number or key. What cannot be done is rejected with a Refusal.

export { MAX_MESSAGE_LENGTH } from '../room/chat';
export type { RoomAction } from '../room/state';
export type { GameReview, PastGame, Replay } from '../study/past-game';
export type { PracticeRound } from '../study/practice';

export type SeatState = {
  /** An empty seat has neither a name nor a CPU. */
  readonly name?: string;
  readonly cpu?: string;
  /** The one friend who may take this empty seat. */
  readonly keptFor?: { readonly name: string; readonly hasDeclined: boolean };
  /** Before the first game: whether starting now would leave it out, or give it to a CPU. */
  readonly isSpare: boolean;
  readonly isMine: boolean;
  readonly isAway: boolean;
  /** Away or slow for so long that the others may bring in a CPU. */
  readonly isOverdue: boolean;
  readonly hasStandIn: boolean;
  /** While its player is away and not yet overdue: the time when they will be. */
  readonly overdueAt?: number;
  /** The games that this seat's player has won in the series. */
  readonly wins: number;
};

export type Person = {
  readonly name: string;
  readonly doing: string;
  readonly isMe: boolean;
  readonly isMuted: boolean;
  /** Only the host's owner is shown those who are not here. */
  readonly isAbsent?: boolean;
};

/** The operator's lines have no name. */
export type ChatLine = {
  readonly id: number;
  readonly name?: string;
  readonly text: string;
  readonly isMine: boolean;
};

/** The people in the lobby or at a table, and what they have said. */
export type Company = {
  readonly people: readonly Person[];
  readonly chat: readonly ChatLine[];
  /** Whether what is said here is stored with the game. */
  readonly isKept?: boolean;
};

export type TalkCommand =
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'mute'; readonly name: string; readonly isMuted: boolean };

/** The lobby or a table, as far as talking goes. Only on a host is there company. */
export interface Talk extends Source<{ readonly company?: Company }> {
  send(command: TalkCommand): Promise<void>;
}

export const NO_COACH_WHEN_RATED = 'A rated game has no coach or tutor.';

export type NextGame = {
  readonly proposal?: Proposal;
  readonly seats: readonly {
    readonly name?: string;
    readonly cpu?: string;
    readonly isMine: boolean;
    readonly hasAgreed: boolean;
  }[];
  readonly mayPropose: boolean;
  readonly rating?: Rating;
};

export type TableState = {
  readonly stage: 'waiting' | 'playing' | 'finished' | 'closed';
  readonly game: string;
  readonly chosen: ChosenOptions;
  /** Only a host's tables have one. */
  readonly code?: string;
  readonly terms: Terms;
  readonly rating?: Rating;
  /** What a rated game that is over did to the ratings. */
  readonly ratingChanges?: readonly RatingChange[];
  /** Says what is not saved, if anything is not. */
  readonly warning?: string;
  /** After so many days without a move, an any-time game can be ended. */
  readonly staleDays?: number;
  readonly seats: readonly SeatState[];
  /** Tells one game at this table from the next. */
  readonly gamesBegun: number;
  /** How many games these same players have finished here in a row. */
  readonly seriesLength: number;
  readonly position?: Position;
  /** It is there once the game is over. */
  readonly next?: NextGame;
  /** The names of the watchers who wait for a seat, first come first. */
  readonly queue: readonly string[];
  readonly company?: Company;
  readonly mayRemove: boolean;
  readonly mayTakeBack: boolean;
  readonly isOpener: boolean;
  /** The names of those who have asked for the other pace, and of those whose word or presence is still needed. */
  readonly paceChange?: {
    readonly askedBy: readonly string[];
    readonly awaited: readonly string[];
    readonly isMine: boolean;
  };
  /** What the room's chart would accept from this player now. */
  readonly allowed: readonly RoomAction[];
  readonly closeReason?: string;
};

export type TableCommand =
  | TalkCommand
  | { readonly type: RoomAction }
  | { readonly type: 'remove'; readonly name: string }
  | { readonly type: 'propose'; readonly proposal: Pick<Proposal, 'game' | 'chosen' | 'cpus'> }
  | { readonly type: 'play'; readonly move: unknown; readonly seen: number }
  | { readonly type: 'useCoach'; readonly seat: number }
  | { readonly type: 'setSpeed'; readonly speed?: Speed };

export interface TableClient extends Source<TableState>, PastGame {
  /** Resolves once `state` shows what came of the command. */
  send(command: TableCommand): Promise<void>;
  /** The coach advises and judges only for the seat to move, once its player has turned it on. */
  advice(): Promise<Advice | undefined>;
  judge(move: AnyMove): Promise<Judgement | undefined>;
  /** Each seat's chance to win, if the game can tell it. Anyone may ask. */
  winChances(): Promise<readonly number[] | undefined>;
  leave(): Promise<void>;
  /** The first line of the log that came while the player was away, if any did. */
  newsFrom(): number | undefined;
}

export type ListedTable = {
  readonly code: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly action: 'join' | 'return' | 'watch';
  readonly stage: TableState['stage'];
  readonly isRated: boolean;
  readonly freeSeats: number;
  readonly round: number;
  readonly watchers: number;
  readonly pace: Pace;
  /** Whether it is a live table with none of its players there. */
  readonly isAbandoned: boolean;
};

/** What makes it a player's move. */
export type CallEvent = 'turn' | 'invitation' | 'rematch';

/** One of a player's games on a host, or a table of theirs that waits for players. */
export type OwnGame = {
  readonly code: string;
  /** The game's id, once it has begun. */
  readonly id?: string;
  readonly game: string;
  readonly pace: Pace;
  readonly stage: 'waiting' | 'playing' | 'finished';
  readonly isMyMove: boolean;
  /** What waits for the player, while it is their move. */
  readonly event?: CallEvent;
  /** How many of the table's messages they have not read. */
  readonly unread: number;
  /** The name of whoever is to move. */
  readonly mover?: string;
  readonly rivals: readonly string[];
  /** The player's own score, and then the rivals'. */
  readonly scores: readonly number[];
  readonly hasWon: boolean;
  /** When the latest move was made. */
  readonly since?: string;
};

/** What a window is told wherever it is. */
export type Turns = {
  /** The tables in the player's list where it is their move, the longest waiting first. */
  readonly codes: readonly string[];
  /** The latest thing to say. It is another object each time. */
  readonly news?: { readonly text: string };
  /** A browser's request to play under this name, which the player can answer. */
  readonly claim?: { readonly name: string; readonly code: string; readonly isMine: boolean };
};

/** The ways to a host or to one of its tables. There is a link only if the host has a page for browsers. */
export type Invitation = { readonly link?: string; readonly ssh: string };

/** Makes one more device a player's. It works once, for a week. `code` is its short form, for typing. */
export type DeviceLink = Invitation & { readonly code: string };

export type OwnDevice = {
  readonly id: string;
  /** Such as "Safari on iPhone". */
  readonly kind: string;
  /** A browser has the date of its last visit. */
  readonly date?: string;
  readonly isThis: boolean;
  readonly maySignOut: boolean;
};

/** With `silence`, the player is asked no more. */
export type ClaimAnswer = 'yes' | 'no' | 'silence';

/** Who plays on which device. */
export interface OwnIdentity {
  /** Whether this is the name of another player, whom someone might claim to be. */
  isTaken(name: string): boolean;
  /** A link for the player themselves. Only the host's owner can name another. */
  linkFor(name?: string): Promise<DeviceLink>;
  devices(): readonly OwnDevice[];
  signOut(id: string): Promise<void>;
  answerClaim(code: string, answer: ClaimAnswer): Promise<void>;
}

export type ServiceState = {
  /** What Continue would resume. */
  readonly unfinished?: Summary;
  /** Why the saved games cannot be read, if they cannot. */
  readonly problem?: string;
  /** Only on a host, where the first seat is the player's own and other people's are left open for them. */
  readonly host?: {
    readonly ownName: string;
    /** Only a guest has this: the line that brings them back to their seats. */
    readonly wayBack?: string;
    /** Only the host's owner has this: the names of the players who are not here. */
    readonly absent?: readonly string[];
    /** And this, if the host's links no longer lead to it. */
    readonly warning?: string;
    /** What waits for the player, and then their any-time games that wait for others. */
    readonly games: readonly OwnGame[];
    readonly tables: readonly ListedTable[];
    /** How many abandoned tables are left out of the list. */
    readonly unlisted: number;
  };
  readonly company?: Company;
};

/** One list of the standings, best first. A daily game's has scores, and the others have ratings. */
export type Ranking = {
  readonly title: string;
  readonly isDaily: boolean;
  readonly rows: readonly {
    readonly place: number;
    readonly name: string;
    readonly isMe: boolean;
    readonly figure: number;
    readonly games?: number;
    readonly wins?: number;
  }[];
};

/** Where games are played and kept: this computer, or a host. */
export interface GameService extends Source<ServiceState> {
  /** What only a host can do. */
  readonly host?: HostService;
  preferences(): Remembered;
  remember(change: Partial<Remembered>): Promise<void>;
  /** Undefined if the player has never given one. */
  ownName(): string | undefined;
  rename(name: string): Promise<void>;

  choices(game: string): readonly Choice[];
  /** Refuses choices that no game could start with, such as a board file that is gone. */
  check(game: string, chosen: ChosenOptions): Promise<void>;
  create(setup: Setup): Promise<TableClient>;
  resume(id: string): Promise<TableClient>;
  /** A game's lesson. It is not saved, and nobody else sees it. */
  lesson(game: string, variant?: string): Promise<TableClient>;
  /** Today's game, whether it is new, under way or finished. */
  daily(): Promise<TableClient>;
  /** The card of that date's finished game, or else of the latest. */
  dailyCard(date?: string): Promise<DailyCard>;

  readonly study: Pick<Study, keyof Study>;
}

export interface HostService extends GameService {
  readonly turns: Source<Turns>;
  readonly identity: OwnIdentity;
  /** It answers only for a set-up with two or more people. */
  rating(setup: Setup): Rating | undefined;
  /** The names of those whom a seat can be kept for. */
  friends(): string[];
  /** Without a table's code, it leads to the lobby. */
  invitationTo(code?: string): Invitation;
  join(code: string): Promise<TableClient>;
  watch(code: string): Promise<TableClient>;
  /** Joins if there is a seat to have, and watches otherwise. Someone who is invited is asked first. */
  visit(code: string): Promise<TableClient>;
  /** The live table where someone waits for this player, if there is one. With `isAsked`, any of their live games. */
  returnToSeat(isAsked?: boolean): Promise<TableClient | undefined>;
  /** Talks in the lobby, or mutes someone. */
  send(command: TalkCommand): Promise<void>;
  standings(): Promise<readonly Ranking[]>;
}

/** Keeps games safe where a browser holds them, and may clear them. Each deed resolves to what to tell the player. */
export interface Keeping extends Source<{ readonly isAtRisk: boolean }> {
  install(): Promise<string | undefined>;
  saveCopy(): Promise<string>;
  loadCopy(): Promise<string | undefined>;
}

export type OwnAddress = { readonly address: string; readonly device: string; readonly isPublic: boolean };

export type HostingPlace = NonNullable<Remembered['hosting']>;

/** The owner goes to their seat or the lobby, with `game` to a table for it, or `backTo` where they just were. */
export type OwnerVisit = {
  readonly name: string;
  readonly settings: Settings;
  readonly game?: string;
  /** That game's pace, and whether it is rated. */
  readonly chosen?: ChosenOptions;
  readonly backTo?: Parting;
  /** Whether the host's address is not the one from last time, so that friends need a new link. */
  readonly hasMoved?: boolean;
};

/** How the owner's visit ended, and their name and settings by then. There is a reason unless they quit. */
export type Parting = {
  readonly reason?: string;
  readonly name?: string;
  readonly settings?: Settings;
  /** The code of the table that they were at. */
  readonly table?: string;
  /** Whether they pressed Ctrl-C, which means to leave Tenfold altogether. */
  readonly isInterrupted?: boolean;
};

/** The host that the menu starts or joins on this computer. */
export interface OwnHost {
  /** Whether this window has started the host that is running. */
  readonly isOwn: boolean;
  /** What can be chosen about a table before it is opened. */
  readonly choices: readonly Choice[];
  addresses(): readonly OwnAddress[];
  /** The host that is running on this data folder, if one is. */
  running(): Promise<{ readonly hasPage: boolean } | undefined>;
  start(place: HostingPlace): Promise<void>;
  /** Why this address does not seem to lead to the host that this window has started, if it does not. */
  doubtAbout(url: string): Promise<string | undefined>;
  /** Gives the window to the host, until the owner leaves its lobby. */
  play(visit: OwnerVisit): Promise<Parting>;
  /** The names of those whom `stop` would disconnect. */
  others(): Promise<string[]>;
  stop(): Promise<void>;
}

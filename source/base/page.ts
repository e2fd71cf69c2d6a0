// What a host and the page in a browser say to each other. The page shows the same screens as a terminal, and adds
// only what a finger needs.

export type Button = {
  readonly key: string;
  readonly label: string;
  /** Whether it goes with the ways around, apart from the screen's own actions. */
  readonly isAside?: boolean;
  /** Whether it would be refused as too quick just now. */
  readonly isEarly?: boolean;
  /** Whether a double tap counts as two, as on an arrow or a digit. */
  readonly takesRepeats?: boolean;
  /** An iPhone opens its keyboard only within the tap, so the page cannot wait for the host's word. */
  readonly opensField?: boolean;
};

/** What a frame showed, as two counts of changes: of where things are on the screen, and of the game. */
export type Sight = { readonly layout: number; readonly table: number };

/** An open text field. The page owns what is typed into it. */
export type PageField = {
  readonly id: number;
  readonly question: string;
  /** Whether it takes one item after another. A tap on the screen then enters the last, or counts as usual. */
  readonly isList?: boolean;
  /** Text for the page to take over: keys that came before its field opened, and texts that were refused. It only grows. */
  readonly handed: string;
  /** How many texts have arrived, so that the page can tell which were lost with a connection. */
  readonly heard: number;
};

/** How a browser asks to come in. */
export type Arrival = {
  /** What follows the # of its address, or a link or a code that was typed. */
  readonly ticket: string;
  /** The ticket that it came with, if one has been typed since. */
  readonly before?: string;
  readonly name?: string;
  /** Its answer to the host's last question. */
  readonly answer?: 'yes' | 'no' | 'waiting' | 'code';
};

/** All that the page draws beside the screen. */
export type PageState = {
  readonly buttons?: readonly Button[];
  readonly field?: PageField;
  /** Something to copy or share, and what to call it. One button by that name shares if it can, and else copies. */
  readonly share?: { readonly name: string; readonly text: string; readonly isOneButton?: boolean };
  readonly sight?: Sight;
  /** How many times the browser's Back has something to close. */
  readonly depth?: number;
  /** Names the session, which a later connection can take up. */
  readonly session?: string;
  /** For the address bar. It names the window's table, which is where it goes if its session is gone. */
  readonly ticket?: string;
  readonly isAtTable?: boolean;
  /** Has the page come in anew, as another player. */
  readonly goTo?: Arrival;
  /** Whether the player is at a table that they may want notifications of. */
  readonly offersAlerts?: boolean;
  /** Whether the phone's screen should stay on, as it lies on the table. */
  readonly keepsAwake?: boolean;
  readonly isLight?: boolean;
  readonly screenReader?: boolean;
};

/**
 * The numbers of two escape sequences among the screen's bytes. One has the page's state, and one a sentence for a
 * screen reader. They travel with the frames, so a slow link gets only the newest state too.
 */
export const [STATE_SEQUENCE, SPEECH_SEQUENCE] = [7710, 7711];

type Size = { readonly width: number; readonly height: number };

/** The page's first message. */
export type Hello = Arrival & {
  readonly type: 'hello';
  readonly size: Size;
  readonly isTouch: boolean;
  /** The session that it had before. */
  readonly session?: string;
  /** Whether it was in the lobby when its connection broke. */
  readonly wasInLobby?: boolean;
  /** Changes the player's setting. */
  readonly screenReader?: boolean;
};

/** What a player does on the page, apart from typing and tapping the screen. */
export type PageAction =
  | { readonly type: 'button'; readonly label: string }
  | { readonly type: 'submit'; readonly text: string; readonly fieldId: number }
  | { readonly type: 'back' };

/** Each comes with the sight of the frame that it was made on. */
export type PageInput = { readonly sight?: Sight } & (
  | PageAction
  | { readonly type: 'bytes'; readonly text: string }
  | { readonly type: 'click'; readonly x: number; readonly y: number; readonly isSecond: boolean }
);

export type FromPage =
  Hello | PageInput | { readonly type: 'resize'; readonly size: Size } | { readonly type: 'ping' };

/** The first page: what the host asks before a browser is in. */
export type Question = {
  readonly type: 'ask';
  readonly text: string;
  /** A code to compare, in large letters. */
  readonly code?: string;
  /** What is typed goes with the first answer, under this name. */
  readonly field?: 'name' | 'ticket';
  readonly answers: readonly { readonly label: string; readonly arrival: Arrival }[];
  /** While the host waits for someone else, the page keeps trying this. */
  readonly meanwhile?: Arrival;
};

/** After `comeBack` the page reconnects by itself. After `moved` it does too, but another tab has its session. */
export type LastWords = Question | { readonly type: 'goodbye' | 'comeBack' | 'moved'; readonly text: string };

/** The screen's bytes come as binary messages, and these as JSON. A `pong` answers a ping, or ends the answer to an input. */
export type ToPage = { readonly type: 'pong' } | LastWords;

/** The page cuts what is typed into its field to this many code units. */
export const MAX_TEXT_UNITS = 2000;

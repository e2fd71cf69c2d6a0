// What a host and the page in a browser say to each other. The page shows the same screens as a terminal, and adds
// only what a finger needs.

export type Button = {
  readonly key: string;
  readonly label: string;
  /** Whether it goes with the ways around, apart from the screen's own actions. */
  readonly isAside?: boolean;
  /** Whether it would be refused as too quick just now. */
  readonly isEarly?: boolean;
};

/** All that the page draws beside the screen. */
export type PageState = {
  readonly buttons?: readonly Button[];
  /** An open text field. Its `id` changes once a text has been accepted, and `accepted` is then that text. */
  readonly field?: { readonly id: number; readonly question: string; readonly accepted?: string };
  /** Something to copy or share, and what to call it. One button by that name shares if it can, and else copies. */
  readonly share?: { readonly name: string; readonly text: string; readonly isOneButton?: boolean };
  /** The code of the table that the window is at, which is where it reconnects to. */
  readonly table?: string;
  /** Whether the player is at a table that they may want notifications of. */
  readonly offersAlerts?: boolean;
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
export type Hello = {
  readonly type: 'hello';
  readonly size: Size;
  readonly isTouch: boolean;
  /** What follows the # of its address. */
  readonly ticket: string;
  /** Whether it was in the lobby when its connection broke. */
  readonly wasInLobby?: boolean;
  /** The answer to `askName`. */
  readonly name?: string;
  /** The answer to `confirm`. */
  readonly isConfirmed?: boolean;
  /** Changes the player's setting. */
  readonly screenReader?: boolean;
};

/** The finished text of the page's field. */
export type Submission = { readonly type: 'submit'; readonly text: string; readonly fieldId: number };

export type FromPage =
  | Hello
  | Submission
  | { readonly type: 'bytes'; readonly text: string }
  | { readonly type: 'resize'; readonly size: Size }
  | { readonly type: 'ping' };

/** The screen's bytes come as binary messages, and these as JSON. All but `pong` end the connection. */
export type ToPage =
  | { readonly type: 'pong' }
  | { readonly type: 'askName' | 'confirm' | 'goodbye' | 'comeBack'; readonly text: string };

/** The page cuts what is typed into its field to this many code units. */
export const MAX_TEXT_UNITS = 2000;

import { type ReactNode, useRef } from 'react';
import type { PageState } from '../../base/page';
import type { Action } from '../../kit/feedback';
import { type Binding, type Bound, bind } from '../../kit/input/bindings';
import type { HelpText } from '../../kit/screen';
import type { Size, Window } from '../../kit/window';
import type { Advice, Decision, Judgement } from '../coach';
import type { AnyMove, GameView } from '../view';

/** What surrounds a game's panels: live play, watching, a lesson, a puzzle or a replay. */
export type PlayFrame = {
  readonly bindings: readonly Bound[];
  readonly notice?: string;
  /** Whether a question is open. Then these bindings are its answers, and no other key does anything. */
  readonly isAsking?: boolean;
  /** Leads the header's status, as in "Replay 12/80". */
  readonly label?: string;
  /** The tally of wins. It goes before the label where there is room. */
  readonly series?: string;
  /** What to say once the game is over, as in "Play again?". */
  readonly closing: string;
  /** Words under the table: a lesson's next step, or what the coach makes of a choice. */
  readonly guide?: string;
  /** It is undefined in live play. */
  readonly mode?: 'replay' | 'lesson' | 'puzzle';
  readonly onLeave?: Action;
  readonly share?: PageState['share'];
  /** Goes to the result, which comes after the game's own pages. */
  readonly showResult?: () => void;
  /** Ends a pause that is not the game's own. */
  readonly skip?: () => void;
};

export type GameScreenProps<Move = AnyMove, View = GameView> = {
  readonly view: View;
  /** Changes with every move. */
  readonly version: number;
  /** The seats that this player moves for. A spectator has none. */
  readonly seats: readonly number[];
  readonly frame: PlayFrame;
  /** The coach is available only in live play. */
  readonly coach?: {
    turnOn(seat: number): Promise<void>;
    ask(): Promise<Advice | undefined>;
    judge(move: Move): Promise<Judgement | undefined>;
  };
  /** Asks for each seat's chance to win, as this turn began. */
  askChances?(): Promise<readonly number[] | undefined>;
  /** Asks a game's coach about a position that is in no game, such as a hand of real dice. */
  adviseOn?(game: string, position: GameView): Promise<Advice | undefined>;
  /** Resolves once the move is saved and shown. */
  play(move: Move): Promise<void>;
};

export type LessonStep<Move = AnyMove> = {
  /** It must fit in three lines of the narrowest window. */
  readonly text: string;
  /** The text for a finger, if the other names keys. */
  readonly byTouch?: string;
  readonly isLast?: boolean;
  allows?(move: Move): boolean;
};

/** What a game provides for the dashboard. */
export interface GameScreens<Move = AnyMove, View = GameView> {
  readonly help: HelpText;
  /** The game's keys, for the key reference in the docs. */
  readonly keys: readonly Binding<never>[];
  Play(props: GameScreenProps<Move, View>): ReactNode;
  /** Sentences for the result of a finished game, about these seats above all. The best come first. */
  highlights?(view: View, seats: readonly number[]): readonly string[];
  /** A panel under the result, where there is room. It is given at least two lines for each player, plus four. */
  Recap?(props: { readonly view: View; readonly size: Size }): ReactNode;
  /** What the result shows in place of the chart, if it fits in this size. */
  finale?(view: View, size: Size): ReactNode;
  /** For someone who played alone: how their score compares with best play. */
  comparison?(score: number): string;
  /** Draws a choice beside the best one, in at most so many lines. */
  drawChoice?(decision: Decision, room: Size, window: Window): string[];
  /** Whether someone at a keyboard can mean this move without having seen what came of their last such move. */
  mayTypeAhead?(move: Move): boolean;
  /** The step of the game's lesson that this view is at. */
  lessonStep?(view: View): LessonStep<Move>;
}

type Answers = { readonly yes: Action; readonly no: Action };

export const ANSWER_KEYS: Binding<Answers>[] = [
  { keys: ['y'], label: 'yes', about: 'When a game asks: go ahead', run: ({ yes }) => yes() },
  { keys: ['n', 'esc'], label: 'no', about: 'When a game asks: go back', run: ({ no }) => no() },
];

/** The frame while a question is open, which takes only its two answers. */
export const asking = (
  frame: PlayFrame,
  answers: Answers,
  words: Pick<PlayFrame, 'notice' | 'guide'>,
): PlayFrame => ({
  ...frame,
  ...words,
  isAsking: true,
  bindings: bind(ANSWER_KEYS, answers),
});

/** A question with the keys that answer it, as in "Leave? y/n". A finger has their buttons before it. */
export const withAnswers = (question: string, { isTouch }: Pick<Window, 'isTouch'>) =>
  isTouch ? question : `${question} ${ANSWER_KEYS.map(({ keys }) => keys[0]).join('/')}`;

export const isMyMove = ({ view, seats }: Pick<GameScreenProps, 'view' | 'seats'>) =>
  view.toMove !== undefined && seats.includes(view.toMove);

/** The view from before the latest move. An animation shows it, so that nothing tells the outcome early. */
export function useViewBefore<View>(view: View, version: number): View {
  const held = useRef({ version, view, before: view });
  if (held.current.version !== version) held.current = { version, view, before: held.current.view };
  return held.current.before;
}

/** The version that this player's latest move led to. Others' moves leave it as it is. */
export function useLatestOwnMove({
  view,
  version,
  seats,
}: Pick<GameScreenProps, 'view' | 'version' | 'seats'>) {
  const latest = useRef(version);
  if (isMyMove({ view: useViewBefore(view, version), seats })) latest.current = version;
  return latest.current;
}

/** A frame's label while other people wait for the player. */
export const YOUR_MOVE = 'YOUR MOVE';

import type { ReactNode } from 'react';
import type { Binding, Bound } from '../../kit/bindings';
import type { Action } from '../../kit/feedback';
import type { Rules } from '../../kit/help';
import { shortName } from '../../kit/text';
import { at } from '../arrays';
import type { Advice } from '../coach';
import type { AnyMove, GameView } from '../game';

/** What surrounds a game's panels: live play, watching or a replay. */
export type PlayFrame = {
  readonly bindings: readonly Bound[];
  readonly notice?: string;
  /** Whether the notice is a question, which takes the keys from the game. */
  readonly isAsking?: boolean;
  /** Leads the header's status, as in "Replay 12/80". */
  readonly label?: string;
  /** The last line of the result, as in "Play again?". */
  readonly closing: string;
  readonly isReplay?: boolean;
  readonly onLeave?: Action;
};

export type GameScreenProps<Move = AnyMove, View = GameView> = {
  readonly view: View;
  /** Changes with every move. */
  readonly version: number;
  /** The seats that this player moves for. A spectator has none. */
  readonly seats: readonly number[];
  readonly coached: readonly number[];
  readonly frame: PlayFrame;
  /** Only in live play. */
  readonly coach?: { turnOn(seat: number): Promise<void>; ask(): Promise<Advice | undefined> };
  /** Resolves once the move is saved and shown. */
  play(move: Move): Promise<void>;
};

/** What a game provides for the dashboard. */
export interface GameScreens<Move = AnyMove, View = GameView> {
  readonly rules: Rules;
  /** For the key reference. */
  readonly keys: readonly Binding<never>[];
  Play(props: GameScreenProps<Move, View>): ReactNode;
}

export const isMyMove = ({ view, seats }: Pick<GameScreenProps, 'view' | 'seats'>) =>
  view.toMove !== undefined && seats.includes(view.toMove);

export function statusLine({ view, frame }: Pick<GameScreenProps, 'view' | 'frame'>, detail = ''): string {
  const state =
    view.toMove === undefined
      ? ['Game over']
      : [`Round ${view.round}`, `${shortName(at(view.players, view.toMove).name, 14)}'s turn`, detail];
  return [frame.label, ...state].filter(Boolean).join(' · ');
}

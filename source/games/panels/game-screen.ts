import type { ReactNode } from 'react';
import type { Binding, Bound } from '../../kit/bindings';
import type { Rules } from '../../kit/help';
import { shortName } from '../../kit/text';
import { at } from '../arrays';
import type { AnyMove, GameView, Step } from '../game';
import type { RunTask } from '../tasks';

/** What surrounds a game's panels: live play, watching or a replay. */
export type Surround = {
  readonly bindings: readonly Bound[];
  readonly notice?: string;
  /** Whether the notice is a question, which takes the keys from the game. */
  readonly isAsking?: boolean;
  /** Leads the header's status, as in "Replay 12/80". */
  readonly label?: string;
  /** The last line of the result, as in "Play again?". */
  readonly closing: string;
  readonly isReplay?: boolean;
  readonly onLeave?: () => void;
};

export type GameScreenProps<Move = AnyMove, View = GameView> = {
  readonly view: View;
  /** The seats that this player moves for. A spectator has none. */
  readonly seats: readonly number[];
  readonly coached: readonly number[];
  readonly surround: Surround;
  readonly runTask: RunTask;
  /** Returns why the move was refused, if it was. */
  play(move: Move): string | undefined;
  markCoached(seat: number): void;
};

export type ReviewProps<Move = AnyMove, View = GameView> = {
  readonly steps: readonly Step<Move, View>[];
  readonly view: View;
  readonly runTask: RunTask;
  openReplay(movesPlayed: number): void;
};

/** What a game provides for the dashboard. */
export interface GameScreens<Move = AnyMove, View = GameView> {
  readonly rules: Rules;
  /** For the key reference. */
  readonly keys: readonly Binding<never>[];
  Play(props: GameScreenProps<Move, View>): ReactNode;
  Review?(props: ReviewProps<Move, View>): ReactNode;
}

export const isMyMove = ({ view, seats }: Pick<GameScreenProps, 'view' | 'seats'>) =>
  view.toMove !== undefined && seats.includes(view.toMove);

export function statusLine(
  { view, surround }: Pick<GameScreenProps, 'view' | 'surround'>,
  detail = '',
): string {
  const state =
    view.toMove === undefined
      ? ['Game over']
      : [`Round ${view.round}`, `${shortName(at(view.players, view.toMove).name, 14)}'s turn`, detail];
  return [surround.label, ...state].filter(Boolean).join(' · ');
}

import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { ZodMiniType } from 'zod/mini';
import type { BoardFiles, CommandEntry } from '../base/command';
import type { RunTask, Task } from '../base/tasks';
import type { Coach } from './coach';
import type { Cpu } from './cpu';
import type { Daily } from './daily';
import type { AnyMove, Deal, GameView } from './view';

/** A row of a game's set-up screen, and a flag of its commands. The first value is the default. */
export type Choice = {
  readonly name: string;
  readonly label: string;
  /** If the values have `sets`, the row is a preset for those other choices, and has no flag of its own. */
  readonly values: readonly {
    readonly value: string;
    readonly about: string;
    readonly sets?: ChosenOptions;
  }[];
  /** What may be typed in place of the listed values. */
  readonly takes?: 'path' | 'number';
  /** Another choice, at whose default this one means nothing. */
  readonly needs?: string;
  /** Whether it means nothing to someone who plays alone. */
  readonly needsRivals?: boolean;
  /** Whether it has no row on the set-up screen, because a preset row `sets` it. */
  readonly isFlagOnly?: boolean;
};

export type ChosenOptions = Readonly<Record<string, string | undefined>>;

/** How often a player tried one stage of a game, and whether they made it. */
export type Attempt = readonly [made: number, tries: number];

/** The fixed game that a newcomer is guided through, in the first seat. */
export type Lesson<Options = unknown> = Omit<Deal<Options>, 'seats'> & { readonly cpus: readonly string[] };

/** A way to play whose scores do not compare with the standard game's, and are kept apart. */
export type Variant<Options = unknown> = {
  /** It must have at most 12 letters to fit in the statistics. */
  readonly title: string;
  /** Stands before a target, as in "Clues to 200". */
  readonly shortTitle: string;
  readonly tagline: string;
  /** The set-up choices that give this variant. */
  readonly chosen: ChosenOptions;
  readonly lesson?: Lesson<Options>;
};

export interface Game<Options = unknown, Move extends AnyMove = AnyMove, View extends GameView = GameView> {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly seatLimits: { readonly min: number; readonly max: number };
  /** The CPUs that one person meets by default. The first also stands in for an absent player. */
  readonly standardCpus: readonly string[];
  readonly cpus: readonly Cpu<Move, View>[];
  /** The CPUs to work one's way up through, weakest first, and the set-up in which their strength tells. */
  readonly ladder?: {
    readonly cpus: readonly string[];
    readonly chosen: ChosenOptions;
    readonly variant?: string;
  };
  /** Whether it keeps the score of a game at a real table. Its one seat is then the scorekeeper's, and no player's. */
  readonly isScorepad?: boolean;
  readonly coach?: Coach<Move, View>;
  readonly lesson?: Lesson<Options>;
  readonly daily?: Daily<Options>;
  readonly variants?: Readonly<Record<string, Variant<Options>>>;
  readonly tasks: readonly Task[];
  /** Its own commands, beside the one that plays it. */
  readonly commands: readonly CommandEntry[];
  /** The stages that statistics count attempts at, with best play's chance of each. */
  readonly stages: readonly { readonly name: string; readonly label: string; readonly bestChance: number }[];

  readonly machine: AnyStateMachine;
  readonly optionsSchema: ZodMiniType<Options>;
  readonly moveSchema: ZodMiniType<Move>;

  choices(boardFiles: BoardFiles): readonly Choice[];
  /** In a variant, `gamesBefore` counts the player's earlier games of it, so that the start can go round. */
  options(chosen: ChosenOptions, seed: string, boardFiles: BoardFiles, gamesBefore?: number): Options;
  rematch(last: Deal<Options> & { readonly moves?: readonly AnyMove[] }, seed: string): Options;
  variantOf?(options: Options): string | undefined;
  /** The score that it is played to, if that is not the usual one. */
  targetOf?(options: Options): number | undefined;
  /** The CPUs that suit this set-up better than the standard ones, if any do. */
  cpusFor?(chosen: ChosenOptions): readonly string[] | undefined;
  /** Why this set-up could favor one player, if it could. Such a game is not rated. */
  whyUnfair?(chosen: ChosenOptions): string | undefined;
  view(snapshot: AnyMachineSnapshot): View;
  /** Says why a move is refused, if it is. `isAccepted` tells whether the statechart takes such a move now. */
  refusal(view: View, move: Move, isAccepted: boolean): string | undefined;
  /** Whether the move only sets up another. A replay does not stop at it, and a second in a row replaces it. */
  isMinor(move: Move): boolean;
  attempts(view: View, seat: number): readonly Attempt[];
  /** Whether a person has just done something that they should have time to look at. */
  deservesPause?(view: View): boolean;
  /** A finished game as plain text, for people to pass on. */
  cardLines?(view: View): string[];
  /** Each player's chance to win, as things stood when this turn began. */
  winChances?(view: View, runTask: RunTask): Promise<readonly number[]>;
}

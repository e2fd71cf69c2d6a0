import type { Random } from '../../random';
import { type BoardView, isOnBoard, type Point, type Space } from '../board';

export const MOST_SPACES = 10;

export abstract class Special {
  abstract readonly title: string;
  abstract readonly about: string;
  /** What the player has to choose on the board, in order. */
  abstract readonly aims: readonly string[];
  readonly isForCpus: boolean = false;

  /** The free spaces that it takes, as far as a player can know them in advance. */
  abstract preview(board: BoardView, aim: readonly Point[]): Space[];

  spaces(board: BoardView, aim: readonly Point[], _random: Random): Space[] {
    return this.preview(board, aim);
  }

  /** How many spaces it is sure to take. */
  count(board: BoardView, aim: readonly Point[]): number {
    return this.preview(board, aim).length;
  }

  /** How many spaces it takes on average. */
  meanCount(board: BoardView, aim: readonly Point[] = []): number {
    return this.count(board, aim);
  }

  refusal(board: BoardView, aim: readonly Point[]): string | undefined {
    if (aim.length !== this.aims.length) return `${this.title} is not aimed that way.`;
    if (!aim.every((point) => isOnBoard(board.size, point))) return 'That is off the board.';
    return this.count(board, aim) === 0 ? 'Every space there is already captured.' : undefined;
  }
}

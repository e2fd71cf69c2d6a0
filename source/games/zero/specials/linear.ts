import { at, range } from '../../../base/arrays';
import { type BoardView, freeSpaces, type Point, spaceAt } from '../board';
import { MOST_SPACES, Special } from './special';

/** From start to end, both included. Empty if the two are not in line. */
function pointsBetween([row, column]: Point, [endRow, endColumn]: Point): Point[] {
  const down = endRow - row;
  const across = endColumn - column;
  if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return [];
  const steps = range(Math.max(Math.abs(down), Math.abs(across)) + 1);
  return steps.map((step) => [row + step * Math.sign(down), column + step * Math.sign(across)]);
}

export class Linear extends Special {
  readonly title = 'Linear';
  readonly about = 'a line, up to 10 spaces';
  readonly aims = ['start', 'end'];

  preview(board: BoardView, aim: readonly Point[]) {
    const line = pointsBetween(at(aim, 0), at(aim, 1)).map((point) => spaceAt(board.size, point));
    return freeSpaces(board, line).slice(0, MOST_SPACES);
  }

  override refusal(board: BoardView, aim: readonly Point[]) {
    const [start, end] = aim;
    const isCrooked = start && end && pointsBetween(start, end).length === 0;
    return isCrooked ? 'Not in line: go straight or diagonal.' : super.refusal(board, aim);
  }
}

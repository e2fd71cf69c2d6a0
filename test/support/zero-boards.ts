import { range } from '../../source/base/arrays';
import { Random } from '../../source/games/random';
import { Board, dealBoard, freeSpaces, pointOf } from '../../source/games/zero/board';

/** A dealt board with clues, from which so many spaces have been captured at random. */
export function clueBoard(seed, size, captured = 0) {
  const spaces = new Random(seed, 'captured').sample(range(size ** 2), captured);
  return new Board(dealBoard(seed, size), true).capture(spaces, 0, 1).board;
}

/** Visits every way to fill the free spaces that agrees with the clues and the highest number. */
export function forEachFilling(board, visit) {
  const { size, max, clues } = board;
  const free = freeSpaces(board);
  const numbers = range(size ** 2).fill(0);
  const [rows, columns] = [[...clues.rows], [...clues.columns]];
  const points = free.map((space) => pointOf(size, space));
  const later = points.map((point, index) =>
    point.map((line, way) => points.slice(index + 1).filter((other) => other[way] === line).length),
  );
  const fill = (index) => {
    if (index === free.length) return numbers.includes(max) && visit(numbers);
    const [[row, column], [inRow, inColumn]] = [points[index], later[index]];
    const lowest = Math.max(1, rows[row] - inRow * max, columns[column] - inColumn * max);
    const highest = Math.min(max, rows[row] - inRow, columns[column] - inColumn);
    for (let number = lowest; number <= highest; number++) {
      numbers[free[index]] = number;
      rows[row] -= number;
      columns[column] -= number;
      fill(index + 1);
      rows[row] += number;
      columns[column] += number;
    }
  };
  fill(0);
}

/** Each space's mean over all those fillings. */
export function exactMeans(board) {
  const totals = range(board.size ** 2).fill(0);
  let count = 0;
  forEachFilling(board, (numbers) => {
    count++;
    for (let space = 0; space < totals.length; space++) totals[space] += numbers[space];
  });
  return totals.map((total) => total / count);
}

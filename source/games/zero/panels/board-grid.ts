import { beside, blankLines, center, right } from '../../../kit/text';
import type { Size, Window } from '../../../kit/window';
import { at } from '../../arrays';
import { capturesBySpace, linesOf, type Point, type Space, spaceAt } from '../board';
import type { Means } from '../coach/estimates';
import type { ZeroView } from '../view';
import { clueText } from './clue-text';
import type { ZeroControls } from './controls';
import { clueRoom, LABEL_WIDTH } from './layout';
import { shadingOf } from './shading';
import { faceLine, type TileSize, tileArt } from './tile-art';

/** All that the grid shows, but for the cursor. */
export type Sight = Pick<ZeroView, 'board' | 'uncovered'> & {
  readonly reveal: ZeroControls['reveal'];
  readonly marked: readonly Space[];
  readonly means: Means | undefined;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly tile: TileSize;
  readonly size: Size;
};

type Cursor = Pick<ZeroControls, 'cursor' | 'showsCursor' | 'isMine'>;

function tilesOf({ board, uncovered, reveal, marked, means, tile }: Sight, window: Window) {
  const captures = capturesBySpace(reveal);
  const shading = shadingOf(means);
  // Most tiles are one of these two.
  const hidden = [false, true].map((isOdd) =>
    tileArt({ isOdd, isCursor: false, isMarked: false, isLit: false }, tile, window),
  );
  return (row: number, column: number, isCursor: boolean) => {
    const space = spaceAt(board.size, [row, column]);
    const capture = captures.get(space);
    const number = capture?.number ?? uncovered?.[space];
    const shade = capture ? undefined : shading?.shadeAt(space);
    const isOdd = (row + column) % 2 === 1;
    const isMarked = marked.includes(space);
    const isLit = reveal.lit.includes(space);
    if (!number && !shade && !isCursor && !isMarked && !isLit) return at(hidden, Number(isOdd));
    return tileArt({ number, shade, isOdd, owner: capture?.seat, isCursor, isMarked, isLit }, tile, window);
  };
}

/** The tiles with their numbers and clues, in the middle of their place. A cursor has only its own row drawn anew. */
export function gridOf(sight: Sight, window: Window) {
  const { board, rows, columns, tile, size } = sight;
  const { theme } = window;
  const room = clueRoom(board);
  const clues = linesOf(board);
  const artAt = tilesOf(sight, window);
  const corner = {
    x: Math.floor((size.width - LABEL_WIDTH - (columns.length * tile.width - tile.gap) - room.width) / 2),
    y: Math.floor((size.height - 1 - rows.length * tile.height - room.height) / 2),
  };
  const margin = ' '.repeat(corner.x);
  const gap = ' '.repeat(tile.gap);
  const labelOf = (text: string | number) => `${margin}${theme.muted(right(text, LABEL_WIDTH - 1))} `;
  const alongColumns = (textOf: (column: number) => string) =>
    columns.map((column) => center(textOf(column), tile.width - tile.gap)).join(gap);

  function drawRow(row: number, here?: Cursor): string[] {
    const tiles = columns.map((column) =>
      artAt(row, column, !!here?.showsCursor && column === here.cursor[1]),
    );
    const clue = clues ? clueText(at(clues.rows, row), board, !!here?.isMine, theme) : '';
    return beside(tiles, gap).map((art, line) => {
      const isFace = line === faceLine(tile);
      return labelOf(isFace ? row : '') + art + right(isFace ? clue : '', room.width);
    });
  }

  const numbers = ' '.repeat(LABEL_WIDTH) + alongColumns(String) + (clues ? right('sum', room.width) : '');
  const heading = [...blankLines(corner.y), margin + theme.muted(numbers)];
  const plainLines = heading.concat(...rows.map((row) => drawRow(row)));

  return {
    linesWith(here: Cursor): string[] {
      const [row, column] = here.cursor;
      const place = rows.indexOf(row);
      const start = heading.length + place * tile.height;
      const lines = place < 0 ? plainLines : plainLines.toSpliced(start, tile.height, ...drawRow(row, here));
      if (!clues) return lines;
      const clueOf = (index: number) =>
        clueText(at(clues.columns, index), board, here.isMine && index === column, theme);
      return lines.concat(labelOf('=') + alongColumns(clueOf));
    },

    pointAt(x: number, y: number): Point | undefined {
      const row = rows[Math.floor((y - corner.y - 1) / tile.height)];
      const column = columns[Math.floor((x - corner.x - LABEL_WIDTH) / tile.width)];
      return row === undefined || column === undefined ? undefined : [row, column];
    },
  };
}

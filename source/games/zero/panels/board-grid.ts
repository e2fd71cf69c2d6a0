import { at } from '../../../base/arrays';
import { beside, blankLines, center, right } from '../../../kit/paint/text';
import type { Size, Window } from '../../../kit/window';
import { capturesBySpace, linesOf, type Point, spaceAt } from '../board';
import { clueText } from './clue-text';
import type { ZeroControls } from './controls';
import { clueRoom, LABEL_WIDTH } from './layout';
import { shadingOf } from './shading';
import { faceLine, type TileSize, tileArt } from './tile-art';

/** The part of the board that is in sight, and the room for it. */
type Sight = {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly tile: TileSize;
  readonly size: Size;
};

function tilesOf(controls: ZeroControls, tile: TileSize, window: Window) {
  const { shown, reveal, marked, coach, cursor, showsCursor } = controls;
  const captures = capturesBySpace(reveal);
  const shading = shadingOf(coach.means);
  return (row: number, column: number) => {
    const space = spaceAt(shown.board.size, [row, column]);
    const capture = captures.get(space);
    const look = {
      number: capture?.number ?? shown.uncovered?.[space],
      owner: capture?.seat,
      shade: capture ? undefined : shading?.shadeAt(space),
      isOdd: (row + column) % 2 === 1,
      isCursor: showsCursor && row === cursor[0] && column === cursor[1],
      isMarked: marked.includes(space),
      isLit: reveal.lit.includes(space),
    };
    return tileArt(look, tile, window);
  };
}

/** The tiles with their numbers and clues, in the middle of their place. */
export function gridOf(controls: ZeroControls, { rows, columns, tile, size }: Sight, window: Window) {
  const { cursor, isMine } = controls;
  const { board } = controls.shown;
  const { theme } = window;
  const room = clueRoom(board);
  const clues = linesOf(board);
  const artAt = tilesOf(controls, tile, window);
  const corner = {
    x: Math.floor((size.width - LABEL_WIDTH - (columns.length * tile.width - tile.gap) - room.width) / 2),
    y: Math.floor((size.height - 1 - rows.length * tile.height - room.height) / 2),
  };
  const margin = ' '.repeat(corner.x);
  const gap = ' '.repeat(tile.gap);
  const labelOf = (text: string | number) => `${margin}${theme.muted(right(text, LABEL_WIDTH - 1))} `;
  const alongColumns = (textOf: (column: number) => string) =>
    columns.map((column) => center(textOf(column), tile.width - tile.gap)).join(gap);

  function drawRow(row: number): string[] {
    const tiles = columns.map((column) => artAt(row, column));
    const clue = clues ? clueText(at(clues.rows, row), board, isMine && row === cursor[0], theme) : '';
    return beside(tiles, gap).map((art, line) => {
      const isFace = line === faceLine(tile);
      return labelOf(isFace ? row : '') + art + right(isFace ? clue : '', room.width);
    });
  }

  const numbers = ' '.repeat(LABEL_WIDTH) + alongColumns(String) + (clues ? right('sum', room.width) : '');
  const columnClues =
    clues &&
    alongColumns((column) =>
      clueText(at(clues.columns, column), board, isMine && column === cursor[1], theme),
    );
  return {
    lines: [
      ...blankLines(corner.y),
      margin + theme.muted(numbers),
      ...rows.flatMap(drawRow),
      ...(columnClues ? [labelOf('=') + columnClues] : []),
    ],

    pointAt(x: number, y: number): Point | undefined {
      const row = rows[Math.floor((y - corner.y - 1) / tile.height)];
      const column = columns[Math.floor((x - corner.x - LABEL_WIDTH) / tile.width)];
      return row === undefined || column === undefined ? undefined : [row, column];
    },
  };
}

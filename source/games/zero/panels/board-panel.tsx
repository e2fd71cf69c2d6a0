import { at, range } from '../../../base/arrays';
import { plural } from '../../../base/words';
import { useScroll } from '../../../kit/hooks';
import { wheelAs } from '../../../kit/input/clickable';
import { useSight } from '../../../kit/input/sight';
import { beside, blankLines, center, right } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { isCompact, type Size, useWindow, type Window } from '../../../kit/window';
import {
  type BoardView,
  capturesBySpace,
  HIGHEST_NUMBER,
  type Line,
  linesOf,
  type Point,
  spaceAt,
} from '../board';
import type { ZeroView } from '../view';
import type { ZeroControls } from './controls';
import {
  FINGER_TILE,
  faceLine,
  GAPLESS_TILE,
  SMALLEST_TILE,
  shadingOf,
  TILE_SIZES,
  type TileSize,
  tileArt,
} from './tile-art';

/** A sum stands out if its spaces hold more than the board's do on average, however few they are. */
const isRich = ({ sum, spaces }: Line, board: BoardView) => sum * board.left > board.sum * spaces.length;

function clueText(line: Line, board: BoardView, isAtCursor: boolean, theme: Theme): string {
  const { sum, spaces } = line;
  if (spaces.length === 0) return theme.muted('·');
  const paint = isRich(line, board) ? (text: string) => theme.strong(theme.good(text)) : theme.plain;
  return (isAtCursor ? (theme.surfaces?.spotlight.strong ?? theme.cursor) : paint)(String(sum));
}

/** Between tiles that have no gap, decimals would run together. */
const averageOf = ({ sum, spaces }: Line, decimals = 1) =>
  spaces.length > 0 ? `${decimals > 0 ? '' : '~'}${(sum / spaces.length).toFixed(decimals)}` : '';

/** The room that a row's average takes beside its sum, where a tile has no line to spare for it. */
export const AVERAGE_WIDTH = 4;

/** The two clues that bear on a space, as in "Row 3: 41 in 7, 5.9 each." */
export function cluesAt(board: BoardView, [row, column]: Point): string[] {
  const lines = linesOf(board);
  if (!lines) return [];
  const told = (line: Line) =>
    `${line.sum} in ${line.spaces.length}${line.sum > 0 ? `, ${averageOf(line)} each` : ''}`;
  return [
    `Row ${row}: ${told(at(lines.rows, row))}.`,
    `Column ${column}: ${told(at(lines.columns, column))}.`,
  ];
}

/** A sentence for each line, so that only those that change are said again. */
function spokenClues(board: BoardView, rows: readonly number[], columns: readonly number[]): string[] {
  const lines = linesOf(board);
  if (!lines) return [];
  const told = ({ sum, spaces }: Line) =>
    spaces.length > 0 ? `sums to ${sum} in ${plural(spaces.length, 'space')}` : 'is all captured';
  return [
    ...rows.map((row) => `Row ${row} ${told(at(lines.rows, row))}`),
    ...columns.map((column) => `Column ${column} ${told(at(lines.columns, column))}`),
  ];
}

/** The width of the row numbers, with a space after them. */
const labelWidth = ({ size }: BoardView) => String(size - 1).length + 1;

/** The room for the clues: a space and a sum to the right of each row, and one line under the columns. */
export const clueRoom = ({ size, clues }: BoardView): Size =>
  clues ? { width: String(size * HIGHEST_NUMBER).length + 1, height: 1 } : { width: 0, height: 0 };

/** The size of a panel that shows the whole board in these tiles. The last tile needs no gap after it. */
export const boardPanelSize = (board: BoardView, { width, height, gap }: TileSize): Size => ({
  width: board.size * width - gap + labelWidth(board) + clueRoom(board).width + 4,
  height: board.size * height + clueRoom(board).height + 3,
});

/** The largest tiles that show the whole board in a panel. A board that is too large for any scrolls. */
export function tileFor(board: BoardView, panel: Size, isTouch: boolean): TileSize {
  const fits = (tile: TileSize) =>
    boardPanelSize(board, tile).width <= panel.width && boardPanelSize(board, tile).height <= panel.height;
  if (isTouch) return TILE_SIZES.find((tile) => tile !== SMALLEST_TILE && fits(tile)) ?? FINGER_TILE;
  // Without gaps, clues of three digits would run together.
  const mayBeGapless = clueRoom(board).width === GAPLESS_TILE.width;
  return TILE_SIZES.find(fits) ?? (mayBeGapless && fits(GAPLESS_TILE) ? GAPLESS_TILE : SMALLEST_TILE);
}

/** The part of the board that is in sight, and the room for it. */
type Viewport = {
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
function gridOf(controls: ZeroControls, { rows, columns, tile, size }: Viewport, window: Window) {
  const { cursor, isMine } = controls;
  const { board } = controls.shown;
  const { theme } = window;
  const room = clueRoom(board);
  const label = labelWidth(board);
  const clues = linesOf(board);
  const artAt = tilesOf(controls, tile, window);
  const spare = {
    x: size.width - label - (columns.length * tile.width - tile.gap) - room.width,
    y: size.height - 1 - rows.length * tile.height - room.height,
  };
  const hasAveragesBeside = clues !== undefined && spare.x >= AVERAGE_WIDTH;
  const hasAveragesBelow = clues !== undefined && spare.y > 0;
  const corner = {
    x: Math.floor((spare.x - (hasAveragesBeside ? AVERAGE_WIDTH : 0)) / 2),
    y: Math.floor((spare.y - Number(hasAveragesBelow)) / 2),
  };
  const average = (line?: Line, decimals?: number) =>
    line ? (isRich(line, board) ? theme.good : theme.muted)(averageOf(line, decimals)) : '';
  const margin = ' '.repeat(corner.x);
  const gap = ' '.repeat(tile.gap);
  const labelOf = (text: string | number) => `${margin}${theme.muted(right(text, label - 1))} `;
  const alongColumns = (textOf: (column: number) => string) =>
    columns.map((column) => center(textOf(column), tile.width - tile.gap)).join(gap);

  function drawRow(row: number): string[] {
    const tiles = columns.map((column) => artAt(row, column));
    const clue = clues ? clueText(at(clues.rows, row), board, isMine && row === cursor[0], theme) : '';
    return beside(tiles, gap).map((art, line) => {
      const isFace = line === faceLine(tile);
      const isOver = line === faceLine(tile) - 1 && !hasAveragesBeside;
      const mean = average(clues?.rows[row]);
      const end = isFace && hasAveragesBeside ? right(mean, AVERAGE_WIDTH) : '';
      return labelOf(isFace ? row : '') + art + right(isFace ? clue : isOver ? mean : '', room.width) + end;
    });
  }

  const numbers =
    ' '.repeat(label) +
    alongColumns(String) +
    (clues ? right('sum', room.width) : '') +
    (hasAveragesBeside ? ' avg' : '');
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
      ...(hasAveragesBelow
        ? [labelOf('') + alongColumns((column) => average(clues.columns[column], tile.gap > 0 ? 1 : 0))]
        : []),
    ],

    pointAt(x: number, y: number): Point | undefined {
      const row = rows[Math.floor((y - corner.y - 1) / tile.height)];
      const column = columns[Math.floor((x - corner.x - label) / tile.width)];
      return row === undefined || column === undefined ? undefined : [row, column];
    },
  };
}

function spokenSpace({ board, players }: ZeroView, point: Point): string {
  const capture = capturesBySpace(board).get(spaceAt(board.size, point));
  const state = capture ? `${capture.number}, captured by ${at(players, capture.seat).name}` : 'free';
  return `Row ${point[0]}, column ${point[1]}: ${state}`;
}

export function BoardPanel({ controls, size }: { readonly controls: ZeroControls; readonly size: Size }) {
  const window = useWindow();
  const { shown, isMine, cursor, focus } = controls;
  const { board } = shown;
  const { width, height } = inside(size);
  const tile = tileFor(board, size, window.isTouch);
  const room = clueRoom(board);
  const rowCount = Math.min(board.size, Math.floor((height - 1 - room.height) / tile.height));
  const columnCount = Math.min(
    board.size,
    Math.floor((width - labelWidth(board) - room.width + tile.gap) / tile.width),
  );
  const [down, across] = [
    useScroll(board.size, rowCount, focus[0]),
    useScroll(board.size, columnCount, focus[1]),
  ];
  const [rows, columns] = [range(rowCount, down.first), range(columnCount, across.first)];
  useSight('layout', [down.first, across.first, tile.width, tile.height].join());
  const swipe = (step: number, isSideways: boolean) => (isSideways ? across : down).scroll(step);

  const grid = gridOf(controls, { rows, columns, tile, size: { width, height } }, window);

  const isScrolled = rows.length < board.size || columns.length < board.size;
  const span = (indexes: number[]) => `${indexes[0]}-${indexes.at(-1)}`;
  // The game's name promises 100, and a small window has no scorecard in sight to say otherwise.
  const goal = shown.target === undefined ? undefined : `Game to ${shown.target}`;
  const name = goal && isCompact(window.size) ? goal : `Board ${board.size}×${board.size}`;
  const spoken = () => [
    ...(goal ? [goal] : []),
    `The board is ${board.size} by ${board.size}`,
    ...(isMine
      ? [
          `${plural(board.left, 'space')} left, sum ${board.sum}, highest ${board.max}`,
          ...spokenClues(board, rows, columns),
          [`${spokenSpace(shown, cursor)}.`, ...cluesAt(board, cursor)].join(' '),
        ]
      : []),
  ];
  return (
    <Panel
      title={`${name}${isScrolled ? `: rows ${span(rows)}, cols ${span(columns)}${window.isTouch ? ' (swipe)' : ''}` : ''}`}
      size={size}
      lines={grid.lines}
      footnote={`Left ${board.left} · Sum ${board.sum} · Max ${board.max}`}
      isActive={isMine}
      spoken={spoken}
      onWheel={isScrolled ? (window.isTouch ? swipe : wheelAs('up', 'down')) : undefined}
      onClick={({ x, y }) => {
        const point = grid.pointAt(x, y);
        return point && controls.pointAt(point);
      }}
    />
  );
}

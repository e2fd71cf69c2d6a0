import { useRef } from 'react';
import { wheelAs } from '../../../kit/clickable';
import { inside, Panel } from '../../../kit/panel';
import { clamp } from '../../../kit/picker';
import { blankLines, center, right } from '../../../kit/text';
import { useKeptLines } from '../../../kit/use-kept-lines';
import { type Size, useWindow } from '../../../kit/window';
import { at, range } from '../../arrays';
import { plural } from '../../words';
import { capturesBySpace, linesOf, type Point, spaceAt } from '../board';
import type { ZeroView } from '../view';
import { cluesAt, clueText, spokenClues } from './clue-text';
import type { ZeroControls } from './controls';
import { clueRoom, LABEL_WIDTH, tileFor } from './layout';
import { shadingOf } from './shading';
import { faceLine, tileArt } from './tile-art';

/** The rows or columns in sight. They move only when the focus would leave them. */
function useInSight(focus: number, room: number, total: number): number[] {
  const first = useRef(0);
  const count = Math.min(room, total);
  first.current = clamp(clamp(first.current, focus - count + 1, focus), 0, total - count);
  return range(count, first.current);
}

function spokenSpace({ board, players }: ZeroView, point: Point): string {
  const capture = capturesBySpace(board).get(spaceAt(board.size, point));
  const state = capture ? `${capture.number}, captured by ${at(players, capture.seat).name}` : 'free';
  return `Row ${point[0]}, column ${point[1]}: ${state}`;
}

export function BoardPanel({ controls, size }: { readonly controls: ZeroControls; readonly size: Size }) {
  const window = useWindow();
  const { theme } = window;
  const { shown, isMine, cursor, showsCursor, focus, marked, reveal, coach } = controls;
  const { board, uncovered } = shown;
  const { width, height } = inside(size);
  const tile = tileFor(board, size);
  const room = clueRoom(board);
  const rows = useInSight(focus[0], Math.floor((height - 1 - room.height) / tile.height), board.size);
  const columns = useInSight(
    focus[1],
    Math.floor((width - LABEL_WIDTH - room.width + tile.gap) / tile.width),
    board.size,
  );

  const captures = capturesBySpace(reveal);
  const shading = shadingOf(coach.means);
  // Most tiles are one of these two.
  const hidden = [false, true].map((isOdd) =>
    tileArt({ isOdd, isCursor: false, isMarked: false, isLit: false }, tile, window),
  );
  const cursorSpace = showsCursor ? spaceAt(board.size, cursor) : undefined;
  const standingOut = new Set([cursorSpace, ...marked, ...reveal.lit]);
  const artAt = (row: number, column: number) => {
    const space = spaceAt(board.size, [row, column]);
    const capture = captures.get(space);
    const number = capture?.number ?? uncovered?.[space];
    const shade = capture ? undefined : shading?.shadeAt(space);
    const isOdd = (row + column) % 2 === 1;
    if (!number && !shade && !standingOut.has(space)) return at(hidden, Number(isOdd));
    const look = {
      number,
      shade,
      isOdd,
      owner: capture?.seat,
      isCursor: space === cursorSpace,
      isMarked: marked.includes(space),
      isLit: reveal.lit.includes(space),
    };
    return tileArt(look, tile, window);
  };
  const lines = linesOf(board);
  const clue = (way: 0 | 1, index: number) =>
    lines
      ? clueText(
          at(way === 0 ? lines.rows : lines.columns, index),
          board,
          isMine && cursor[way] === index,
          theme,
        )
      : '';
  const alongColumns = (textOf: (column: number) => string) =>
    columns.map((column) => center(textOf(column), tile.width - tile.gap)).join(' '.repeat(tile.gap));
  const tilesWidth = columns.length * tile.width - tile.gap;
  const gridWidth = LABEL_WIDTH + tilesWidth + room.width;
  const grid = [
    theme.muted(' '.repeat(LABEL_WIDTH) + alongColumns(String) + (lines ? right('sum', room.width) : '')),
    ...rows.flatMap((row) => {
      const tiles = columns.map((column) => artAt(row, column));
      return range(tile.height).map((line) => {
        const isFace = line === faceLine(tile);
        const label = theme.muted(right(isFace ? row : '', LABEL_WIDTH - 1));
        const art = tiles.map((tileLines) => tileLines[line]).join(' '.repeat(tile.gap));
        return `${label} ${art}${right(isFace ? clue(0, row) : '', room.width)}`;
      });
    }),
    ...(lines
      ? [`${theme.muted(right('=', LABEL_WIDTH - 1))} ${alongColumns((column) => clue(1, column))}`]
      : []),
  ];
  const corner = { x: Math.floor((width - gridWidth) / 2), y: Math.floor((height - grid.length) / 2) };
  const placed = useKeptLines([...blankLines(corner.y), ...grid.map((line) => ' '.repeat(corner.x) + line)]);

  const isScrolled = rows.length < board.size || columns.length < board.size;
  const span = (indexes: number[]) => `${indexes[0]}-${indexes.at(-1)}`;
  const spoken = () => [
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
      title={`Board ${board.size}×${board.size}${isScrolled ? `: rows ${span(rows)}, cols ${span(columns)}` : ''}`}
      size={size}
      lines={placed}
      footnote={`Left ${board.left} · Sum ${board.sum} · Max ${board.max}`}
      isActive={isMine}
      spoken={spoken}
      onWheel={isScrolled ? wheelAs('up', 'down') : undefined}
      onClick={({ x, y }) => {
        const row = rows[Math.floor((y - corner.y - 1) / tile.height)];
        const column = columns[Math.floor((x - corner.x - LABEL_WIDTH) / tile.width)];
        return row === undefined || column === undefined ? undefined : controls.pointAt([row, column]);
      }}
    />
  );
}

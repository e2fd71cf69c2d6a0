import { useRef } from 'react';
import { at, range } from '../../../base/arrays';
import { plural } from '../../../base/words';
import { wheelAs } from '../../../kit/input/clickable';
import { inside, Panel } from '../../../kit/panel';
import { clamp } from '../../../kit/picker';
import { type Size, useWindow } from '../../../kit/window';
import { capturesBySpace, type Point, spaceAt } from '../board';
import type { ZeroView } from '../view';
import { gridOf } from './board-grid';
import { cluesAt, spokenClues } from './clue-text';
import type { ZeroControls } from './controls';
import { clueRoom, LABEL_WIDTH, tileFor } from './layout';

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
  const { shown, isMine, cursor, focus } = controls;
  const { board } = shown;
  const { width, height } = inside(size);
  const tile = tileFor(board, size);
  const room = clueRoom(board);
  const rows = useInSight(focus[0], Math.floor((height - 1 - room.height) / tile.height), board.size);
  const columns = useInSight(
    focus[1],
    Math.floor((width - LABEL_WIDTH - room.width + tile.gap) / tile.width),
    board.size,
  );

  const grid = gridOf(controls, { rows, columns, tile, size: { width, height } }, window);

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
      lines={grid.lines}
      footnote={`Left ${board.left} · Sum ${board.sum} · Max ${board.max}`}
      isActive={isMine}
      spoken={spoken}
      onWheel={isScrolled ? wheelAs('up', 'down') : undefined}
      onClick={({ x, y }) => {
        const point = grid.pointAt(x, y);
        return point && controls.pointAt(point);
      }}
    />
  );
}

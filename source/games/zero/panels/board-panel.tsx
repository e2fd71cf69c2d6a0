import { useRef } from 'react';
import { inside, Panel } from '../../../kit/panel';
import { clamp } from '../../../kit/picker';
import { blankLines, center, right } from '../../../kit/text';
import type { Paint } from '../../../kit/theme';
import { type Size, useWindow } from '../../../kit/window';
import { at, range } from '../../arrays';
import { capturesBySpace, type Point, type Space, spaceAt } from '../board';
import type { ZeroView } from '../view';
import { SMALLEST_SPACE, SPACE_SIZES, spaceArt } from './space-art';

type Props = {
  readonly view: ZeroView;
  readonly size: Size;
  readonly cursor: Point | undefined;
  /** A board larger than its panel scrolls to keep this in sight. */
  readonly focus: Point;
  readonly aimedAt: readonly Space[];
  readonly isMine: boolean;
};

const LABEL_WIDTH = 2;
/** The column numbers above, and the sum, max and count below. */
const OTHER_LINES = 2;

/** The rows or columns in sight. They move only when the focus would leave them. */
function useInSight(focus: number, room: number, total: number): number[] {
  const first = useRef(0);
  const count = Math.min(room, total);
  first.current = clamp(clamp(first.current, focus - count + 1, focus), 0, total - count);
  return range(count, first.current);
}

/** Neighbors with the same paint share one style, which keeps a row short. */
function paintRow(spaces: readonly { lines: string[]; paint: Paint }[], line: number): string {
  let painted = '';
  let run = '';
  spaces.forEach(({ lines, paint }, index) => {
    run += lines[line] ?? '';
    if (spaces[index + 1]?.paint === paint) return;
    painted += paint(run);
    run = '';
  });
  return painted;
}

function spokenSpace({ board, players }: ZeroView, point: Point): string {
  const capture = capturesBySpace(board).get(spaceAt(board.size, point));
  const state = capture ? `${capture.number}, captured by ${at(players, capture.seat).name}` : 'free';
  return `Row ${point[0]}, column ${point[1]}: ${state}`;
}

export function BoardPanel({ view, size, cursor, focus, aimedAt, isMine }: Props) {
  const { theme } = useWindow();
  const { board, uncovered } = view;
  const { width, height } = inside(size);
  const room = { width: width - LABEL_WIDTH, height: height - OTHER_LINES };
  const fits = (space: Size) =>
    board.size * space.width <= room.width && board.size * space.height <= room.height;
  const space = SPACE_SIZES.find(fits) ?? SMALLEST_SPACE;
  const rows = useInSight(focus[0], Math.floor(room.height / space.height), board.size);
  const columns = useInSight(focus[1], Math.floor(room.width / space.width), board.size);

  const captures = capturesBySpace(board);
  const latestTurn = board.captures.at(-1)?.turn;
  const artAt = (row: number, column: number) => {
    const place = spaceAt(board.size, [row, column]);
    const capture = captures.get(place);
    const isCursor = cursor?.[0] === row && cursor[1] === column;
    const marks = { isCursor, isLatest: capture?.turn === latestTurn, isAimedAt: aimedAt.includes(place) };
    return spaceArt({ capture, uncovered: uncovered?.[place], ...marks }, space, theme);
  };
  const numberLine = Math.floor((space.height - 1) / 2);
  const grid = [
    ' '.repeat(LABEL_WIDTH) + columns.map((column) => center(String(column), space.width)).join(''),
    ...rows.flatMap((row) => {
      const spaces = columns.map((column) => artAt(row, column));
      return range(space.height).map(
        (line) => right(line === numberLine ? row : '', LABEL_WIDTH) + paintRow(spaces, line),
      );
    }),
  ];
  const figures = Object.entries({ Left: board.left, Sum: board.sum, Max: board.max });
  const summary = figures
    .map(([name, figure]) => `${theme.muted(name)} ${theme.strong(String(figure))}`)
    .join('   ');
  const spare = height - grid.length - 1;
  const lines = [...blankLines(spare / 2), ...grid, ...blankLines(spare > 0 ? 1 : 0), summary];

  const isScrolled = rows.length < board.size || columns.length < board.size;
  const span = (indexes: number[]) => `${indexes[0]}-${indexes.at(-1)}`;
  const spoken = () => [
    `The board is ${board.size} by ${board.size}`,
    ...(isMine ? [`${board.left} spaces left, sum ${board.sum}, highest ${board.max}`] : []),
    ...(isMine && cursor ? [spokenSpace(view, cursor)] : []),
  ];
  return (
    <Panel
      title={`Board ${board.size}×${board.size}`}
      size={size}
      lines={lines.map((line) => center(line, width))}
      footnote={isScrolled ? `rows ${span(rows)}, columns ${span(columns)}` : ''}
      isActive={isMine}
      spoken={spoken}
    />
  );
}

import { range } from '../../../base/arrays';
import { beside, blankLines, center } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { capturesBySpace } from '../board';
import type { ZeroView } from '../view';
import { GAPLESS_TILE, TILE_SIZES, tileArt } from './tile-art';

/** The largest tiles in which the whole board fits in a panel, if any do. */
export const revealedTile = ({ board }: ZeroView, size: Size) =>
  [...TILE_SIZES, GAPLESS_TILE].find(
    ({ width, height, gap }) =>
      board.size * width - gap <= inside(size).width && board.size * height <= inside(size).height,
  );

/** A finished game's board: who took which space, and what the others held. */
export function RevealedBoard({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const window = useWindow();
  const { board, uncovered } = view;
  const tile = revealedTile(view, size) ?? GAPLESS_TILE;
  const { width, height } = inside(size);
  const captures = capturesBySpace(board);
  const artAt = (row: number, column: number) => {
    const space = row * board.size + column;
    const capture = captures.get(space);
    const look = {
      number: capture?.number ?? uncovered?.[space],
      owner: capture?.seat,
      isOdd: (row + column) % 2 === 1,
    };
    return tileArt({ ...look, isCursor: false, isMarked: false, isLit: false }, tile, window);
  };
  const lines = range(board.size).flatMap((row) =>
    beside(
      range(board.size).map((column) => artAt(row, column)),
      ' '.repeat(tile.gap),
    ),
  );
  return (
    <Panel
      title="The board"
      size={size}
      lines={[...blankLines((height - lines.length) / 2), ...lines.map((line) => center(line, width))]}
      spoken={() => []}
    />
  );
}

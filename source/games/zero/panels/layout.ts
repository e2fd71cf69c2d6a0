import type { Size } from '../../../kit/window';
import type { ZeroView } from '../view';
import { SMALLEST_TILE, TILE_SIZES, type TileSize } from './tile-art';

/** Row numbers and a space. The last tile's gap may lie outside the panel. */
export const LABEL_WIDTH = 3;
const TURN_HEIGHT = 6;
const LEAST_PANEL = 3;
const LEAST_CHART = 9;
const SIDE = { narrowest: 34, widest: 60 };

export const scorecardHeight = ({ players }: ZeroView) => 2 * players.length + 2;

/** A panel for so many rows and columns of tiles, with their numbers. */
const boardPanel = (count: number, { width, height, gap }: TileSize): Size => ({
  width: count * width - gap + LABEL_WIDTH + 4,
  height: count * height + 3,
});

/** The largest tiles that show the whole board in a panel. A board that is too large for any scrolls. */
export const tileFor = (count: number, panel: Size) =>
  TILE_SIZES.find(
    (tile) => boardPanel(count, tile).width <= panel.width && boardPanel(count, tile).height <= panel.height,
  ) ?? SMALLEST_TILE;

/** The board on the left. It takes the whole height if that gives it larger tiles. */
export function columnsLayout(body: Size, view: ZeroView) {
  const { size } = view.board;
  const widest = body.width - SIDE.narrowest;
  const tile = tileFor(size, { width: widest, height: body.height });
  const isTall =
    boardPanel(size, tile).height > body.height - TURN_HEIGHT &&
    body.height > scorecardHeight(view) + 2 * TURN_HEIGHT;
  const width = Math.min(widest, Math.max(boardPanel(size, tile).width + 2, body.width - SIDE.widest));
  const sideWidth = body.width - width;
  const turnHeight = TURN_HEIGHT + (isTall && sideWidth < 44 ? 1 : 0);
  const rest = body.height - scorecardHeight(view) - (isTall ? turnHeight : 0);
  const chartHeight = rest >= 2 * LEAST_CHART ? Math.floor(rest / 2) : 0;
  return {
    isTall,
    board: { width, height: body.height - (isTall ? 0 : turnHeight) },
    turn: { width: isTall ? sideWidth : width, height: turnHeight },
    scorecard: { width: sideWidth, height: scorecardHeight(view) },
    chart: chartHeight > 0 ? { width: sideWidth, height: chartHeight } : undefined,
    log: { width: sideWidth, height: rest - chartHeight },
  };
}

/** A small window: a line of totals, the board, and this turn in whatever lines are left. */
export function compactLayout({ width, height }: Size, view: ZeroView) {
  const { size } = view.board;
  const room = height - 1;
  const whole = boardPanel(size, tileFor(size, { width, height: room - LEAST_PANEL })).height;
  const boardHeight = whole <= room ? whole : room - LEAST_PANEL;
  const spare = room - boardHeight;
  const logHeight = spare >= TURN_HEIGHT + LEAST_PANEL ? spare - TURN_HEIGHT : 0;
  return {
    board: { width, height: boardHeight },
    turn: { width, height: spare - logHeight },
    log: logHeight > 0 ? { width, height: logHeight } : undefined,
  };
}

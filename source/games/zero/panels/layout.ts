import type { Size } from '../../../kit/window';
import { type BoardView, HIGHEST_NUMBER } from '../board';
import type { ZeroView } from '../view';
import { GAPLESS_TILE, SMALLEST_TILE, TILE_SIZES, type TileSize } from './tile-art';

/** Row numbers and a space. The last tile's gap may lie outside the panel. */
export const LABEL_WIDTH = 3;
const TURN_HEIGHT = 6;
const COACH_HEIGHT = 7;
const LEAST_PANEL = 3;
const LEAST_CHART = 9;
const SIDE = { narrowest: 34, widest: 60 };

export const scorecardHeight = ({ players }: ZeroView) => 2 * players.length + 2;

/** A row's clue and a space, right of the tiles. The columns' clues take one line under them. */
export const clueRoom = ({ size, clues }: BoardView): Size =>
  clues ? { width: String(size * HIGHEST_NUMBER).length + 1, height: 1 } : { width: 0, height: 0 };

/** A panel for the whole board in these tiles, with its numbers and clues. */
const boardPanel = (board: BoardView, { width, height, gap }: TileSize): Size => ({
  width: board.size * width - gap + LABEL_WIDTH + clueRoom(board).width + 4,
  height: board.size * height + clueRoom(board).height + 3,
});

/** The largest tiles that show the whole board in a panel. A board that is too large for any scrolls. */
export function tileFor(board: BoardView, panel: Size): TileSize {
  const fits = (tile: TileSize) =>
    boardPanel(board, tile).width <= panel.width && boardPanel(board, tile).height <= panel.height;
  // Without gaps, clues of three digits would run together.
  const mayBeGapless = clueRoom(board).width === GAPLESS_TILE.width;
  return TILE_SIZES.find(fits) ?? (mayBeGapless && fits(GAPLESS_TILE) ? GAPLESS_TILE : SMALLEST_TILE);
}

/** The board on the left. It takes the whole height if that gives it larger tiles. */
export function columnsLayout(body: Size, view: ZeroView, hasCoach: boolean) {
  const { board } = view;
  const widest = body.width - SIDE.narrowest + clueRoom(board).width;
  const tile = tileFor(board, { width: widest, height: body.height });
  const isTall =
    boardPanel(board, tile).height > body.height - TURN_HEIGHT &&
    body.height > scorecardHeight(view) + 2 * TURN_HEIGHT;
  const width = Math.min(widest, Math.max(boardPanel(board, tile).width + 2, body.width - SIDE.widest));
  const sideWidth = body.width - width;
  const turnHeight = TURN_HEIGHT + (isTall && sideWidth < 44 ? 1 : 0);
  const room = body.height - scorecardHeight(view) - (isTall ? turnHeight : 0);
  // Where there is no room for both, the coach takes the log's place.
  const coachHeight = !hasCoach ? 0 : room < COACH_HEIGHT + LEAST_PANEL ? room : COACH_HEIGHT;
  const rest = room - coachHeight;
  const chartHeight = rest >= 2 * LEAST_CHART ? Math.floor(rest / 2) : 0;
  return {
    isTall,
    board: { width, height: body.height - (isTall ? 0 : turnHeight) },
    turn: { width: isTall ? sideWidth : width, height: turnHeight },
    scorecard: { width: sideWidth, height: scorecardHeight(view) },
    chart: chartHeight > 0 ? { width: sideWidth, height: chartHeight } : undefined,
    coach: hasCoach ? { width: sideWidth, height: coachHeight } : undefined,
    log: rest > 0 ? { width: sideWidth, height: rest - chartHeight } : undefined,
  };
}

/**
 * A small window: a line of totals, the board, and this turn in whatever lines are left. A replay has its own
 * words under the board, and gives the totals up if that shows every row.
 */
export function compactLayout({ width, height }: Size, view: ZeroView, isReplay: boolean) {
  const { board } = view;
  const whole = boardPanel(board, tileFor(board, { width, height: height - 1 - LEAST_PANEL })).height;
  const hasTotals = !isReplay || whole !== height;
  const room = height - Number(hasTotals);
  const boardHeight = whole <= room ? whole : room - LEAST_PANEL;
  const spare = room - boardHeight;
  const logHeight = spare >= TURN_HEIGHT + LEAST_PANEL ? spare - TURN_HEIGHT : 0;
  return {
    hasTotals,
    board: { width, height: boardHeight },
    turn: { width, height: spare - logHeight },
    log: logHeight > 0 ? { width, height: logHeight } : undefined,
  };
}

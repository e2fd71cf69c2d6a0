import type { Size } from '../../../kit/window';
import { HIGH_DICE } from '../die';
import { dicePanelHeight } from './dice-panel';
import { DIE_SIZES, SMALLEST_DIE } from './die-art';
import { SCORECARD_HEIGHT } from './scorecard-panel';

/** Each step leaves the dice just enough room to grow too. */
const SCORECARD_WIDTHS = [
  { from: 196, width: 68 },
  { from: 170, width: 56 },
  { from: 159, width: 48 },
  { from: 132, width: 56 },
  { from: 96, width: 44 },
];
const NARROWEST_SCORECARD = 39;
const ASIDE_HEIGHT = 6;
const LEAST_LOG = 3;
const LEAST_CHART = 8;

/** Dice, then the coach or the result, then the log on the left; the scorecard and the chart on the right. */
export function diceLayout(body: Size, hasAside: boolean) {
  const rightWidth = SCORECARD_WIDTHS.find(({ from }) => body.width >= from)?.width ?? NARROWEST_SCORECARD;
  const width = body.width - rightWidth;
  const die =
    DIE_SIZES.find(
      (size) =>
        HIGH_DICE * (size.width + size.gap) - size.gap <= width - 4 &&
        dicePanelHeight(size) + ASIDE_HEIGHT + (size.scale ? 2 : 1) * LEAST_LOG <= body.height,
    ) ?? SMALLEST_DIE;
  const diceHeight = dicePanelHeight(die);
  const asideHeight = hasAside ? Math.min(ASIDE_HEIGHT, body.height - diceHeight - LEAST_LOG) : 0;
  const chartHeight = body.height - SCORECARD_HEIGHT;
  const hasChart = chartHeight >= LEAST_CHART;
  return {
    die,
    dice: { width, height: diceHeight },
    aside: { width, height: asideHeight },
    log: { width, height: body.height - diceHeight - asideHeight },
    scorecard: { width: rightWidth, height: hasChart ? SCORECARD_HEIGHT : body.height },
    chart: hasChart ? { width: rightWidth, height: chartHeight } : undefined,
  };
}

// Everyone's total, as large as the room allows, to be read from across a table.

import { at, range } from '../../../../base/arrays';
import { ordinal, percent } from '../../../../base/words';
import { bigText } from '../../../../kit/paint/big-text';
import { beside, blankLines, center, left, right, shortName } from '../../../../kit/paint/text';
import { seatHue } from '../../../../kit/paint/theme';
import type { Size, Window } from '../../../../kit/window';
import { nameTag, totalsLine } from '../../../panels/players';
import { placesOf } from '../../../view';
import { hasFinished, phaseOf } from '../../scorecard';
import type { DiceView } from '../../view';
import { needs } from '../scorecard';

type Totals = { readonly card: DiceView; readonly winChances?: readonly number[] };

/** The room that three large digits take at each scale, with a name over them and a phase under them. */
const TILES = [
  { scale: 2, width: 23, height: 7 },
  { scale: 1, width: 12, height: 5 },
] as const;

const chanceOf = ({ winChances }: Totals, seat: number) => {
  const chance = winChances?.[seat];
  return chance === undefined ? '' : percent(chance);
};

/** What stands under a player's total: their place at the end, and until then their phase or their chance. */
function standing(totals: Totals, seat: number, width: number): string {
  const { players, toMove } = totals.card;
  const player = at(players, seat);
  if (toMove === undefined && players.length > 1 && !player.left)
    return `${ordinal(at(placesOf(players), seat))} place`;
  if (width >= 18) return needs(player, width > 24).trim();
  if (totals.winChances) return `${chanceOf(totals, seat)} to win`;
  return player.left ? 'left' : hasFinished(player) ? 'done' : `phase ${phaseOf(player)}`;
}

function tile(totals: Totals, seat: number, scale: 1 | 2, width: number, { theme }: Window): string[] {
  const { players, toMove, winners } = totals.card;
  const player = players[seat];
  if (!player) return [];
  const isLit = seat === toMove || winners.includes(seat);
  const hue = seatHue(seat);
  const chance = chanceOf(totals, seat);
  const isWide = width >= 19;
  const name = `${isLit ? (toMove === undefined ? '★' : '▸') : ''}${shortName(player.name, width - (isWide ? 7 : 2))}`;
  return [
    `${(isLit ? theme.fill[hue] : theme.strong)(center(isWide ? `${name} ${chance}`.trim() : name, width - 1))} `,
    ...bigText(String(player.score), scale).map(
      (line) => `${(player.left ? theme.muted : theme.ink[hue])(center(line, width - 1))} `,
    ),
    `${(isLit ? theme.strong : theme.muted)(center(standing(totals, seat, width - 1), width - 1))} `,
  ];
}

function listLines(totals: Totals, width: number, { theme }: Window): string[] {
  const { card } = totals;
  const nameWidth = Math.min(22, width - 28);
  return card.players.map(
    (player, seat) =>
      nameTag(card, seat, nameWidth, theme) +
      theme.strong(right(player.score, 4)) +
      theme.accent(right(chanceOf(totals, seat), 5)) +
      (seat === card.toMove ? theme.strong : theme.muted)(
        left(` ${standing(totals, seat, width - nameWidth - 10)}`, width - nameWidth - 9),
      ),
  );
}

/** The largest form that fits: tiles, a line for each player, or a line for every four. */
export function totalsLines(totals: Totals, { width, height }: Size, window: Window): string[] {
  const { card } = totals;
  const count = card.players.length;
  // The lettering has no minus, and its small size is made of half blocks, which ASCII cannot draw.
  const tiles = card.players.some(({ score }) => score < 0) ? [] : TILES;
  for (const { scale, ...least } of tiles.filter(({ scale }) => scale === 2 || !window.ascii)) {
    const rows = Math.ceil(count / Math.min(4, Math.floor(width / least.width)));
    const perRow = Math.ceil(count / rows);
    if (rows * least.height > height) continue;
    const gap = blankLines(Math.min(1, (height - rows * least.height) / rows));
    return range(rows).flatMap((row) => [
      ...beside(
        range(Math.min(perRow, count - row * perRow), row * perRow).map((seat) =>
          tile(totals, seat, scale, Math.floor(width / perRow), window),
        ),
      ),
      ...gap,
    ]);
  }
  if (count <= height) return listLines(totals, width, window);
  return range(Math.min(height, Math.ceil(count / 4))).map((row) =>
    totalsLine(card, width, window.theme, range(Math.min(4, count - 4 * row), 4 * row)),
  );
}

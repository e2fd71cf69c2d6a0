import { bigText } from '../../../kit/big-text';
import { blankLines, center } from '../../../kit/text';
import type { Size, Window } from '../../../kit/window';
import type { Die } from '../die';
import { dieText, faceText } from '../notation';

export type DieSize = Size & { readonly gap: number; readonly scale?: 1 | 2 };

export const SMALLEST_DIE: DieSize = { width: 5, height: 3, gap: 1 };

/** Largest first. */
export const DIE_SIZES: readonly DieSize[] = [
  { width: 19, height: 9, gap: 2, scale: 2 },
  { width: 17, height: 7, gap: 1, scale: 2 },
  { width: 11, height: 5, gap: 1, scale: 1 },
  { width: 7, height: 3, gap: 1 },
  SMALLEST_DIE,
];

const LOOSE = [...'╭─╮│╰╯'];
const KEPT = [...'┏━┓┃┗┛'];

/** A kept die is solid and heavy-edged, and every die spells its color, so neither depends on seeing it. */
export function dieArt(
  die: Die | undefined,
  isKept: boolean,
  size: DieSize,
  { theme, ascii }: Window,
): string[] {
  const [topLeft, edge = '', topRight, side, bottomLeft, bottomRight] = isKept ? KEPT : LOOSE;
  const width = size.width - 2;
  const height = size.height - 2;
  const face = die ? faceText(die) : '?';
  const isBig = size.scale === 2 || (size.scale === 1 && !ascii);
  const drawn = size.scale && isBig ? bigText(face, size.scale) : [die && !size.scale ? dieText(die) : face];
  const padding = blankLines((height - drawn.length) / 2);
  const name = size.scale && die?.color ? die.color : '';
  const lines = [
    `${topLeft}${edge.repeat(width)}${topRight}`,
    ...[...padding, ...drawn, ...padding].map(
      (line) => `${side}${center(line.padStart(width === 3 ? 3 : 0), width)}${side}`,
    ),
    `${bottomLeft}${center(name, width).replaceAll(' ', edge)}${bottomRight}`,
  ];
  return lines.map(die?.color ? (isKept ? theme.fill : theme.ink)[die.color] : theme.muted);
}

import { bigCharacter, bigText } from '../../../kit/paint/big-text';
import { blankLines, center, widthOf } from '../../../kit/paint/text';
import type { Size, Window } from '../../../kit/window';
import type { Die } from '../die';
import { faceText } from '../notation';

export type DieSize = Size & { readonly gap: number; readonly scale?: 1 | 2 };

export const SMALLEST_DIE: DieSize = { width: 7, height: 3, gap: 0 };

/** Largest first. */
export const DIE_SIZES: readonly DieSize[] = [
  { width: 19, height: 9, gap: 2, scale: 2 },
  { width: 17, height: 7, gap: 1, scale: 2 },
  { width: 14, height: 7, gap: 1, scale: 2 },
  { width: 11, height: 5, gap: 1, scale: 1 },
  { width: 9, height: 5, gap: 0, scale: 1 },
  { width: 7, height: 5, gap: 0, scale: 1 },
  SMALLEST_DIE,
];

/** From this width on, a die has the name of its color on its lower edge. */
export const NAMES_ITS_COLOR = 11;

const LOOSE = [...'╭─╮│╰╯'];
const KEPT = [...'┏━┓┃┗┛'];

export type DieLook = {
  readonly die?: Die;
  readonly isKept?: boolean;
  /** Left over from a turn that has been scored. */
  readonly isSpare?: boolean;
  /** The part of the phase that it makes, for its upper edge. */
  readonly group?: string;
};

function faceLines(face: string, { width, scale }: DieSize, ascii: boolean): readonly string[] {
  // Half blocks have no likeness in ASCII.
  if (!scale || (scale === 1 && ascii)) return [face];
  const wide = bigText(face, scale);
  return widthOf(wide[0] ?? '') <= width - 4 ? wide : bigCharacter(face, scale);
}

/** A face stands alone on its die. A kept die is solid and heavy-edged, so that it shows without color. */
export function dieArt(
  { die, isKept, isSpare, group = '' }: DieLook,
  size: DieSize,
  { theme, ascii }: Window,
): string[] {
  const [topLeft, edge = '', topRight, side, bottomLeft, bottomRight] = isKept ? KEPT : LOOSE;
  const width = size.width - 2;
  const face = faceLines(die ? faceText(die) : '?', size, ascii);
  const padding = blankLines((size.height - 2 - face.length) / 2);
  const rule = (label: string) => center(label, width).replaceAll(' ', edge);
  const lines = [
    `${topLeft}${rule(group)}${topRight}`,
    ...[...padding, ...face, ...padding].map((line) => `${side}${center(line, width)}${side}`),
    `${bottomLeft}${rule(size.width >= NAMES_ITS_COLOR ? (die?.color ?? '') : '')}${bottomRight}`,
  ];
  return lines.map(die?.color && !isSpare ? (isKept ? theme.fill : theme.ink)[die.color] : theme.muted);
}

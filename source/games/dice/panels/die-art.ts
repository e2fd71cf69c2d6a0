// One die, drawn in each of its sizes.

import { pixelArt } from '../../../kit/paint/big-text';
import { blankLines, center, widthOf } from '../../../kit/paint/text';
import type { Hue } from '../../../kit/paint/theme';
import type { Size, Window } from '../../../kit/window';
import { COLORS, type Die, faceText } from '../die';
import { COLOR_PHASE, phaseNumbered } from '../phases';
import type { Arrangement } from '../scoring';

/** Without a scale, its face is a plain bold figure. */
export type DieSize = Size & { readonly gap: number; readonly scale?: 1 | 2 };

export const SMALLEST_DIE: DieSize = { width: 7, height: 3, gap: 0 };

/** The sizes that a die can be drawn in, largest first. */
export const DIE_SIZES: readonly DieSize[] = [
  { width: 20, height: 9, gap: 1, scale: 2 },
  { width: 18, height: 7, gap: 0, scale: 2 },
  { width: 16, height: 7, gap: 0, scale: 2 },
  { width: 11, height: 5, gap: 1, scale: 1 },
  { width: 10, height: 5, gap: 1, scale: 1 },
  { width: 9, height: 5, gap: 0, scale: 1 },
  { width: 7, height: 5, gap: 0 },
  SMALLEST_DIE,
];

/** These are rounder and wider than the banners' digits, in which 5, 6, 8 and 9 differ by one pixel. */
const FACES: Record<string, string> = {
  '?': '####. ....# ..##. ..... ..#..',
  1: '..#.. .##.. ..#.. ..#.. .###.',
  2: '####. ....# .###. #.... #####',
  3: '####. ....# .###. ....# ####.',
  4: '#..#. #..#. ##### ...#. ...#.',
  5: '##### #.... ####. ....# ####.',
  6: '.###. #.... ####. #...# .###.',
  7: '##### ....# ...#. ..#.. ..#..',
  8: '.###. #...# .###. #...# .###.',
  9: '.###. #...# .#### ....# .###.',
  10: '.#..##. ##.#..# .#.#..# .#.#..# .#..##.',
  W: '#...# #...# #.#.# #.#.# .#.#.',
};

const LOOSE = ['╭', '─', '╮', '│', '╰', '╯'] as const;
const KEPT = ['┏', '━', '┓', '┃', '┗', '┛'] as const;

/** By group. No die has these colors. */
const GROUP_HUES: readonly Hue[] = ['teal', 'purple'];

export type DieLook = {
  readonly die?: Die;
  readonly isKept?: boolean;
  /** Whether the die was not needed in the turn that has just been scored. */
  readonly isSpare?: boolean;
  /** What it is drawn in. Without one it is gray. */
  readonly hue?: Hue;
  /** The part of the phase that it makes, for its upper edge. */
  readonly group?: string;
  /** What it shows, if that is more than its face. */
  readonly text?: string;
};

/** Dice that belong together share a hue. In phase 8 that is their own color. */
export function groupLook({ made, groups }: Arrangement, phase: number, place: number, die?: Die): DieLook {
  const index = groups.findIndex((places) => places.includes(place));
  const kind = phaseNumbered(phase).groups[index]?.kind;
  return {
    die,
    hue:
      phase === COLOR_PHASE ? die?.color : (groups[index]?.length ?? 0) > 1 ? GROUP_HUES[index] : undefined,
    group: made ? (kind === 'color' ? '★' : kind) : undefined,
  };
}

/** A kept die is solid and heavy-edged, so that it shows without color. Its own color is on its lower edge. */
export function dieArt(look: DieLook, size: DieSize, { theme, ascii }: Window): string[] {
  const { die, isKept, isSpare, group = '', text = die ? faceText(die) : '?' } = look;
  const [topLeft, edge, topRight, side, bottomLeft, bottomRight] = isKept ? KEPT : LOOSE;
  const width = size.width - 2;
  // Small lettering is made of half blocks, which ASCII cannot draw.
  const scale = ascii && size.scale === 1 ? undefined : size.scale;
  const face = scale ? pixelArt(FACES[text] ?? '', scale) : [text];
  const padding = blankLines((size.height - 2 - face.length) / 2);
  const hue = isSpare ? undefined : look.hue;
  const surface = isKept ? theme.surfaces?.[hue ?? 'otherTile'] : undefined;
  const ink = hue ? theme.ink[hue] : theme.muted;
  const border = surface?.face ?? (isKept ? theme.cursor : ink);
  const inner =
    surface?.strong ??
    (isKept ? theme.cursor : isSpare ? ink : (line: string) => theme.strong(hue ? ink(line) : line));
  // Solid dice with no gap between them would run together, so their sides are then half as wide.
  const row = (start: string, middle: string, end: string) => {
    if (!isKept || size.gap > 0) return border(start) + middle + border(end);
    return surface && !ascii
      ? surface.edge('▐') + middle + surface.edge('▌')
      : ink(start) + middle + ink(end);
  };
  const rule = (label: string, paint = border) => {
    const before = Math.floor((width - widthOf(label)) / 2);
    return border(edge.repeat(before)) + paint(label) + border(edge.repeat(width - before - widthOf(label)));
  };
  const color = die?.color;
  const isNamed = color && hue === color && COLORS.every(({ length }) => length < width);
  const mark = !color
    ? ''
    : isNamed
      ? color
      : theme.needsMarks || ascii || hue === color
        ? color.charAt(0)
        : '●';
  return [
    row(topLeft, rule(group), topRight),
    ...[...padding, ...face, ...padding].map((line) => row(side, inner(center(line, width)), side)),
    row(
      bottomLeft,
      rule(mark, color && hue !== color ? (surface ? theme.fill : theme.ink)[color] : border),
      bottomRight,
    ),
  ];
}

import { at } from '../../../base/arrays';
import { bigCharacter } from '../../../kit/paint/big-text';
import { blankLines, center } from '../../../kit/paint/text';
import { type SurfaceName, seatHue, type Theme } from '../../../kit/paint/theme';
import type { Size, Window } from '../../../kit/window';
import type { Space } from '../board';
import type { Means } from '../coach/estimates';

/** Marks for the coach's shading where colors cannot show it, from the lowest estimate to the highest. */
export const SHADE_MARKS = [' · ', '░░░', '▒▒▒', '▓▓▓', '███'];

/** Estimates that are closer than this look the same when written. */
const LEAST_SPREAD = 0.05;

type Shade = { readonly mean: number; readonly step: number };

/** Spreads the scale from the lowest estimate to the highest. Where all spaces are alike, there is none. */
export function shadingOf(means: Means | undefined) {
  const free = means?.filter(Boolean) ?? [];
  const [lowest, highest] = [Math.min(...free), Math.max(...free)];
  if (!means || highest - lowest < LEAST_SPREAD) return undefined;
  const shadeAt = (space: Space): Shade => {
    const mean = at(means, space);
    const step = Math.floor(((mean - lowest) / (highest - lowest)) * SHADE_MARKS.length);
    return { mean, step: Math.min(SHADE_MARKS.length - 1, step) };
  };
  return { lowest, highest, shadeAt };
}

/** The width includes the gap to the next tile. */
export type TileSize = Size & { readonly gap: number };

export const SMALLEST_TILE: TileSize = { width: 4, height: 1, gap: 1 };

/** Leaves room for the clues where nothing else would show the whole board. */
export const GAPLESS_TILE: TileSize = { width: 3, height: 1, gap: 0 };

/** The least that a finger can hit. */
export const FINGER_TILE: TileSize = { width: 4, height: 2, gap: 1 };

/** The sizes that a tile can be drawn in, largest first. */
export const TILE_SIZES: readonly TileSize[] = [
  { width: 10, height: 4, gap: 1 },
  { width: 8, height: 4, gap: 1 },
  { width: 8, height: 3, gap: 1 },
  { width: 6, height: 3, gap: 1 },
  { width: 6, height: 2, gap: 1 },
  FINGER_TILE,
  SMALLEST_TILE,
];

type TileLook = {
  /** It is undefined while the space is hidden. */
  readonly number?: number;
  readonly owner?: number;
  readonly isCursor: boolean;
  /** Whether a special is aimed at it, or a lesson points it out. */
  readonly isMarked: boolean;
  /** Whether it is being turned over, or is flashing as part of a double or a special. */
  readonly isLit: boolean;
  /** Alternates across the board, so that tiles with no gap between them still stand apart. */
  readonly isOdd: boolean;
  /** What the coach expects of a free space. */
  readonly shade?: Shade;
};

const OWNER_MARKS = ['()', '{}', '//', '||'];

/** Tells the owners apart where color cannot. */
export const withOwnerMarks = (text: string, seat: number, { needsMarks }: Theme) =>
  needsMarks ? [...(OWNER_MARKS[seat] ?? '')].join(text) : text;

/** The face of a tile that the coach shades. It is never a bare digit, which is how a captured space looks. */
function shadedFace({ mean, step }: Shade, isCursor: boolean, { width, gap }: TileSize, theme: Theme) {
  const figure = gap > 0 ? mean.toFixed(1) : `~${Math.round(mean)}`;
  if (isCursor) return theme.shades && width - gap >= figure.length + 2 ? `▸${figure}◂` : undefined;
  return theme.shades ? figure : SHADE_MARKS[step]?.slice(gap > 0 ? 0 : 1);
}

function faceOf(
  { number, owner, isCursor, isMarked, shade }: TileLook,
  size: TileSize,
  theme: Theme,
): string {
  const shaded = shade && !isMarked && shadedFace(shade, isCursor, size, theme);
  if (shaded) return shaded;
  const face = String(number ?? (isMarked ? '+' : '*'));
  if (isCursor) return `▸${face}◂`;
  if (owner !== undefined) return withOwnerMarks(face, owner, theme);
  // With no color and no room for an outline, brackets make the tile.
  return !theme.surfaces && size.height < 3 ? `[${face}]` : face;
}

function surfaceOf({ owner, isCursor, isMarked, isLit, isOdd }: TileLook): SurfaceName {
  if (isCursor) return 'spotlight';
  if (isLit || isMarked) return 'aim';
  if (owner !== undefined) return seatHue(owner);
  return isOdd ? 'otherTile' : 'tile';
}

function outlined(face: string, look: TileLook, { width, height, gap }: TileSize, theme: Theme): string[] {
  const paint =
    look.isCursor || look.isLit
      ? theme.cursor
      : look.owner === undefined && !look.isMarked
        ? theme.plain
        : theme.strong;
  if (height < 3) return [...blankLines(height - 1), paint(face)];
  const [topLeft, edge = '', topRight, side, bottomLeft, bottomRight] =
    look.owner === undefined ? '╭─╮│╰╯' : '┏━┓┃┗┛';
  const inner = width - gap - 2;
  const box = [
    `${topLeft}${edge.repeat(inner)}${topRight}`,
    `${side}${center(face, inner)}${side}`,
    `${bottomLeft}${edge.repeat(inner)}${bottomRight}`,
  ];
  return [...blankLines(height - 3), ...box.map(paint)];
}

/** The line of a tile that its face is on. */
export const faceLine = ({ height }: TileSize) => Math.floor(height / 2);

/** The lines of one tile, without its gap. Half blocks round it off and leave the gap between rows. */
export function tileArt(look: TileLook, size: TileSize, { theme, ascii }: Window): string[] {
  const face = faceOf(look, size, theme);
  const width = size.width - size.gap;
  const isShaded = !look.isCursor && !look.isMarked;
  const surface =
    (isShaded && look.shade && theme.shades?.[look.shade.step]) || theme.surfaces?.[surfaceOf(look)];
  const padded = (line: string) => center(line, width);
  if (!surface) return outlined(face, look, size, theme).map(padded);

  const paint = look.owner === undefined && !look.isCursor ? surface.face : surface.strong;
  const edge = (half: string) => (ascii ? '' : surface.edge(half.repeat(width)));
  const solid = (lines: readonly string[]) => lines.map((line) => paint(center(line, width)));
  const isBig = !ascii && look.owner !== undefined && face.length === 1;
  const byHeight = [
    () => solid([face]),
    () => [edge('▄'), ...solid([face])],
    () => (ascii ? ['', ...solid([face, ''])] : [edge('▄'), ...solid([face]), edge('▀')]),
    () => [edge('▄'), ...solid(isBig ? bigCharacter(face, 1) : ['', face, ''])],
  ];
  return (byHeight[size.height - 1]?.() ?? []).map(padded);
}

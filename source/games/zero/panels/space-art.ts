import { blankLines, center } from '../../../kit/text';
import { type Paint, seatHue, seatLetter, type Theme } from '../../../kit/theme';
import type { Size } from '../../../kit/window';
import type { Capture } from '../board';

export const SMALLEST_SPACE: Size = { width: 4, height: 1 };

/** Largest first. From three lines up, a space is drawn as a tile. */
export const SPACE_SIZES: readonly Size[] = [
  { width: 12, height: 5 },
  { width: 10, height: 4 },
  { width: 8, height: 3 },
  { width: 6, height: 3 },
  { width: 6, height: 2 },
  { width: 4, height: 2 },
  SMALLEST_SPACE,
];

export type SpaceLook = {
  readonly capture?: Capture;
  /** The number of a space that nobody captured, once the game is over. */
  readonly uncovered?: number;
  readonly isLatest: boolean;
  readonly isAimedAt: boolean;
  readonly isCursor: boolean;
};

function faceOf({ capture, uncovered, isLatest, isAimedAt }: SpaceLook, theme: Theme): [string, Paint] {
  if (capture) {
    // A capital letter marks the latest captures where color cannot.
    const owner = isLatest ? seatLetter(capture.seat).toUpperCase() : seatLetter(capture.seat);
    return [`${capture.number}${owner}`, (isLatest ? theme.fill : theme.ink)[seatHue(capture.seat)]];
  }
  return isAimedAt ? ['++', theme.warn] : [`${uncovered ?? '*'} `, theme.muted];
}

/** The lines of one space, unpainted, and the paint for them. */
export function spaceArt(look: SpaceLook, size: Size, theme: Theme): { lines: string[]; paint: Paint } {
  const [face, ownPaint] = faceOf(look, theme);
  const paint = look.isCursor ? theme.cursor : ownPaint;
  if (size.height < 3) return { paint, lines: [center(look.isCursor ? `[${face}]` : face, size.width)] };
  const [topLeft, edge = '', topRight, side, bottomLeft, bottomRight] = look.isCursor ? '┏━┓┃┗┛' : '╭─╮│╰╯';
  const width = size.width - 2;
  const middle = [...blankLines((size.height - 3) / 2), face, ...blankLines((size.height - 2) / 2)];
  return {
    paint,
    lines: [
      `${topLeft}${edge.repeat(width)}${topRight}`,
      ...middle.map((line) => `${side}${center(line, width)}${side}`),
      `${bottomLeft}${edge.repeat(width)}${bottomRight}`,
    ],
  };
}

import { encode } from 'uqr';
import { range } from '../../base/arrays';
import type { Window } from '../window';

/** The standard asks for a margin of four. Cameras manage with two, and a window of 80×24 has no room for more. */
const MARGIN = 2;

/** By which of a cell's halves are light: none, the upper, the lower, both. */
const HALVES = ' ▀▄█';

/**
 * A QR code, dark on light. A terminal that has no colors draws its light parts in its own ink. In ASCII it takes
 * twice the room each way.
 */
export function qrLines(text: string, { theme, ascii }: Pick<Window, 'theme' | 'ascii'>): string[] {
  const { data: isDark } = encode(text, { ecc: 'L', border: MARGIN });
  const { whiteOnBlack, allWhite } = theme;
  if (ascii)
    return isDark.map((row) => row.map((dark) => (dark ? whiteOnBlack('  ') : allWhite('  '))).join(''));
  return range(Math.ceil(isDark.length / 2)).map((line) => {
    const [upper = [], lower = []] = isDark.slice(2 * line);
    const cells = upper.map((dark, column) => HALVES[Number(!dark) + 2 * Number(!lower[column])]).join('');
    // A light ground under full blocks fills the gaps that some terminals leave between lines.
    return cells.replace(/█+|[^█]+/g, (run) =>
      (run[0] === '█' && theme.surfaces ? allWhite : whiteOnBlack)(run),
    );
  });
}

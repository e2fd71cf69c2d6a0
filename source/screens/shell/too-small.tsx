import { useInput } from 'ink';
import { Lines } from '../../kit/lines';
import { blankLines, center, wrap } from '../../kit/paint/text';
import { SMALLEST, useWindow } from '../../kit/window';

/** Always mounted: Ink stops reading its input whenever nothing at all listens. */
export function TooSmall({ isShown }: { readonly isShown: boolean }) {
  const { size, quit } = useWindow();
  useInput((input) => isShown && input === 'q' && quit());
  if (!isShown) return null;
  const text = [
    `Window too small: ${size.width}×${size.height}`,
    `Tenfold needs ${SMALLEST.width}×${SMALLEST.height}.`,
    'Enlarge it to go on, or press q to quit.',
  ].flatMap((sentence) => wrap(sentence, size.width));
  const lines = [...blankLines((size.height - text.length) / 2), ...text].slice(0, size.height);
  return <Lines width={size.width} lines={lines.map((line) => center(line, size.width))} />;
}

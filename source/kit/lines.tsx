// These use Ink's elements directly. Its Box and Transform would wrap each in two more components, which
// every key would have to draw again.

import type { DOMElement } from 'ink';
import { type ReactNode, type Ref, useMemo } from 'react';
import { toAscii } from './ascii';
import { memoPanel } from './memo-panel';
import { blankLines } from './text';
import { type Size, useWindow } from './window';

/**
 * Lines that already fit their place. Ink lays out a dot for each and is given the real text last,
 * which spares it measuring and wrapping every line on every frame.
 */
export const Lines = memoPanel(function Lines({
  lines,
  width,
}: {
  readonly lines: readonly string[];
  readonly width: number;
}) {
  const { ascii } = useWindow();
  const height = lines.length;
  const { style, dots } = useMemo(
    () => ({ style: { width, height, flexShrink: 0 }, dots: blankLines(height).fill('.').join('\n') }),
    [width, height],
  );
  if (height === 0) return null;
  const drawn = ascii ? lines.map(toAscii) : lines;
  return (
    <ink-text style={style} internal_transform={(_, row) => drawn[row] ?? ''}>
      {dots}
    </ink-text>
  );
});

const ROW = { flexDirection: 'row', flexShrink: 0 } as const;

export const Row = ({ children, ref }: { readonly children: ReactNode; readonly ref?: Ref<DOMElement> }) => (
  <ink-box ref={ref} style={ROW}>
    {children}
  </ink-box>
);

export function Column({ children, width, height }: Partial<Size> & { readonly children: ReactNode }) {
  // Ink compares a style field by field, unless it is the one that it has.
  const style = useMemo(
    () => ({ flexDirection: 'column', flexShrink: 0, width, height }) as const,
    [width, height],
  );
  return <ink-box style={style}>{children}</ink-box>;
}

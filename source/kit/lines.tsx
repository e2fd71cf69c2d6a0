// These use Ink's elements directly. Its Box and Transform would wrap each in two more components, which
// every key would have to draw again.

import type { DOMElement } from 'ink';
import type { ReactNode, Ref } from 'react';
import { toAscii } from './ascii';
import { memoPanel } from './memo-panel';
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
  if (lines.length === 0) return null;
  const drawn = ascii ? lines.map(toAscii) : lines;
  return (
    <ink-text
      style={{ width, height: lines.length, flexShrink: 0 }}
      internal_transform={(_, row) => drawn[row] ?? ''}
    >
      {lines.map(() => '.').join('\n')}
    </ink-text>
  );
});

const ROW = { flexDirection: 'row', flexShrink: 0 } as const;

export const Row = ({ children, ref }: { readonly children: ReactNode; readonly ref?: Ref<DOMElement> }) => (
  <ink-box ref={ref} style={ROW}>
    {children}
  </ink-box>
);

export const Column = ({ children, width, height }: Partial<Size> & { readonly children: ReactNode }) => (
  <ink-box style={{ flexDirection: 'column', flexShrink: 0, width, height }}>{children}</ink-box>
);

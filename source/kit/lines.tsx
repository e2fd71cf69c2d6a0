import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';
import { toAscii } from './ascii';
import { memoPanel } from './memo-panel';
import { useWindow } from './window';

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
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => drawn[row] ?? ''}>{lines.map(() => '.').join('\n')}</Transform>
    </Box>
  );
});

export const Row = ({ children }: { readonly children: ReactNode }) => <Box flexShrink={0}>{children}</Box>;

export const Column = ({ children }: { readonly children: ReactNode }) => (
  <Box flexDirection="column" flexShrink={0}>
    {children}
  </Box>
);

import { Box, type DOMElement, Transform } from 'ink';
import type { ReactNode, Ref } from 'react';
import { toAscii } from './paint/ascii';
import { type Size, useWindow } from './window';

/**
 * Lines that already fit their place. Ink lays out a dot for each and is given the real text last. Letting it measure
 * and wrap every line makes a key take nearly twice as long.
 */
export function Lines({ lines, width }: { readonly lines: readonly string[]; readonly width: number }) {
  const { ascii } = useWindow();
  if (lines.length === 0) return null;
  const drawn = ascii ? lines.map(toAscii) : lines;
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => drawn[row] ?? ''}>{lines.map(() => '.').join('\n')}</Transform>
    </Box>
  );
}

export const Row = ({ children, ref }: { readonly children: ReactNode; readonly ref?: Ref<DOMElement> }) => (
  <Box ref={ref} flexShrink={0}>
    {children}
  </Box>
);

export const Column = ({ children, width, height }: Partial<Size> & { readonly children: ReactNode }) => (
  <Box flexDirection="column" flexShrink={0} width={width} height={height}>
    {children}
  </Box>
);

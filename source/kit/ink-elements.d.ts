import type { BoxProps, DOMElement } from 'ink';
import type { ReactNode, Ref } from 'react';

// What Ink's Box and Transform are made of. See lines.tsx.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ink-box': { style: BoxProps; ref?: Ref<DOMElement>; children: ReactNode };
      'ink-text': {
        style: BoxProps;
        internal_transform(line: string, row: number): string;
        children: string;
      };
    }
  }
}

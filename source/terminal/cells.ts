import { type AnsiCode, type StyledChar, styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import { isNarrow, splitAtStyles, unstyled } from '../kit/text';

/** One combination of styles, with the cells drawn in it so far and the pens that it has changed into. */
type Pen = {
  readonly styles: AnsiCode[];
  readonly cells: Map<string, StyledChar>;
  readonly changes: Map<string, Pen>;
};

const pens = new Map<string, Pen>();

const codesOf = (styles: readonly AnsiCode[]) => styles.map(({ code }) => code).join('');

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function penAfter(codes: string): Pen {
  const styles = styledCharsFromTokens(tokenize(`${codes} `))[0]?.styles ?? [];
  return remembered(pens, codesOf(styles), () => ({ styles, cells: new Map(), changes: new Map() }));
}

const PLAIN = penAfter('');

/**
 * A line as styled cells. The library makes new objects for every cell of every frame, which was half
 * the time of a key and most of a busy host's garbage. Here equal cells are one object, so nobody may
 * alter them.
 */
export function cellsOf(line: string): StyledChar[] {
  if (!line.split('\n').every((row) => isNarrow(unstyled(row)))) return styledCharsFromTokens(tokenize(line));
  const cells: StyledChar[] = [];
  let pen = PLAIN;
  splitAtStyles(line).forEach((piece, index) => {
    const { styles, cells: drawn, changes } = pen;
    if (index % 2 === 1) {
      pen = changes.get(piece) ?? remembered(changes, piece, () => penAfter(codesOf(styles) + piece));
      return;
    }
    for (const value of piece) {
      cells.push(
        drawn.get(value) ??
          remembered<StyledChar>(drawn, value, () => ({ type: 'char', value, fullWidth: false, styles })),
      );
    }
  });
  return cells;
}

import { type AnsiCode, type StyledChar, styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import { isNarrow, splitAtStyles } from '../kit/text';

/** One combination of styles, with the cells drawn in it so far and the pens that it has changed into. */
type Pen = {
  readonly styles: AnsiCode[];
  readonly cells: Map<string, StyledChar>;
  readonly changes: Map<string, Pen>;
};

const pens = new Map<string, Pen>();

const codesOf = (styles: readonly AnsiCode[]) => styles.map(({ code }) => code).join('');

function penWith(styles: AnsiCode[]): Pen {
  const pen = pens.get(codesOf(styles)) ?? { styles, cells: new Map(), changes: new Map() };
  pens.set(codesOf(styles), pen);
  return pen;
}

function penAfter(pen: Pen, code: string): Pen {
  const known = pen.changes.get(code);
  if (known) return known;
  const next = penWith(styledCharsFromTokens(tokenize(`${codesOf(pen.styles)}${code} `))[0]?.styles ?? []);
  pen.changes.set(code, next);
  return next;
}

function cellIn({ styles, cells }: Pen, value: string): StyledChar {
  const known = cells.get(value);
  if (known) return known;
  const cell: StyledChar = { type: 'char', value, fullWidth: false, styles };
  cells.set(value, cell);
  return cell;
}

const PLAIN = penWith([]);

/** Equal cells are one object, so nobody may alter them. */
function narrowCellsOf(line: string): StyledChar[] {
  const cells: StyledChar[] = [];
  let pen = PLAIN;
  splitAtStyles(line).forEach((text, index) => {
    if (index % 2 === 1) pen = penAfter(pen, text);
    else for (const value of text) cells.push(cellIn(pen, value));
  });
  return cells;
}

/** A line as styled cells. The library makes new objects for each, which is slow. */
export const cellsOf = (line: string): StyledChar[] =>
  isNarrow(line) ? narrowCellsOf(line) : styledCharsFromTokens(tokenize(line));

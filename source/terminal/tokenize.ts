import * as ansi from '@alcalzone/ansi-tokenize';

// Ink splits every line of every frame into cells, which is half the time that a key takes. Most lines
// do not change, so the bundle gives Ink this module in place of the library (see esbuild.config.js).
// Neither Ink nor `repaint` alters what it is given.

export { styledCharsToString } from '@alcalzone/ansi-tokenize';

/** A few large frames. Starting afresh when it is full costs one slow frame, and needs no bookkeeping. */
const MAX_CHARACTERS = 60_000;

const tokensByLine = new Map<string, ansi.Token[]>();
const cellsByTokens = new WeakMap<ansi.Token[], ansi.StyledChar[]>();
let characters = 0;

export function tokenize(line: string): ansi.Token[] {
  const known = tokensByLine.get(line);
  if (known) return known;
  characters += line.length;
  if (characters > MAX_CHARACTERS) {
    tokensByLine.clear();
    characters = line.length;
  }
  const tokens = ansi.tokenize(line);
  tokensByLine.set(line, tokens);
  return tokens;
}

export function styledCharsFromTokens(tokens: ansi.Token[]): ansi.StyledChar[] {
  const cells = cellsByTokens.get(tokens) ?? ansi.styledCharsFromTokens(tokens);
  cellsByTokens.set(tokens, cells);
  return cells;
}

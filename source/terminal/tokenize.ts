// The bundle gives Ink's painter this module in place of its tokenizer (see esbuild.config.js).
// The painter only ever passes the result of `tokenize` on to `styledCharsFromTokens`.

export { styledCharsToString } from '@alcalzone/ansi-tokenize';
export { cellsOf as styledCharsFromTokens } from './cells';

export const tokenize = (line: string) => line;

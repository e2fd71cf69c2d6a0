/** A value as it stands in a board file. Lines and columns count from 1. */
export type Item = { readonly text: string; readonly line: number; readonly column: number };

export type Line = {
  readonly items: readonly Item[];
  /** The first item that has an empty cell between it and the one before. */
  readonly afterEmptyCell?: Item;
  /** How many empty cells come before the first item, and after the last. */
  readonly emptyBefore: number;
  readonly emptyAfter: number;
};

const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const QUOTES = `"'“”‘’`;
/** What is quoted stays together, so that "1,5" is refused and not split. */
const ITEM = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}](?![^\\s,;\\u200b])|[^\\s,;\\u200b]+`, 'g');
const WHOLLY_QUOTED = new RegExp(`^([\\s,;]*)[${QUOTES}]([^${QUOTES}]*)[${QUOTES}][\\s,;]*$`);

/** Beside a comma or semicolon, a tab is only padding. */
const separatorsIn = (gap: string) => (gap.match(/[,;]/g) ?? gap.match(/\t/g))?.length ?? 0;

/**
 * What a spreadsheet writes for a cell that it could not work out, in any language: `#N/A`, `#DIV/0!`, `#¡REF!`,
 * `#NV`. It must be refused as a value, and not dropped as a comment.
 */
const FAILED_CELL = /#([¡¿]?\p{Lu}[\p{Lu}\d/_.]*[!?]|\p{Lu}+\/\p{Lu}+|N[VB])(?![\p{L}\d])/u;
/** A cell that was too narrow for its value is all hashes, and so is many a comment. Only the cell has neighbors. */
const FULL_CELL = /(?<=[,;]["']?)#{2,}["']?$|#{2,}["']?[,;]/u;
const COMMENT = new RegExp(`["']?(?!${FAILED_CELL.source}|${FULL_CELL.source})(?<!#)#.*`, 'su');

/** Whether the item is a spreadsheet's mark for a value that it could not show. No other hash outlasts the comments. */
export const isFailedCell = ({ text }: Item) => text.startsWith('#');

function readLine(source: string, line: number): Line {
  // A spreadsheet with a whole row in one cell quotes that cell.
  const text = source.replace(COMMENT, '').replace(WHOLLY_QUOTED, '$1 $2');
  const items: Item[] = [];
  let afterEmptyCell: Item | undefined;
  let end = 0;
  let sawEmptyQuotes = false;
  for (const match of text.matchAll(ITEM)) {
    const item = { text: (match[1] ?? match[0]).trim(), line, column: match.index + 1 };
    if (item.text === '') {
      sawEmptyQuotes = true;
      continue;
    }
    if (items.length > 0 && (sawEmptyQuotes || separatorsIn(text.slice(end, match.index)) > 1)) {
      afterEmptyCell ??= item;
    }
    items.push(item);
    end = match.index + match[0].length;
    sawEmptyQuotes = false;
  }
  const emptyBefore = separatorsIn(text.slice(0, (items[0]?.column ?? 1) - 1));
  return { items, afterEmptyCell, emptyBefore, emptyAfter: separatorsIn(text.slice(end)) };
}

/** The lines of a board file that hold anything, without comments, separators and quotes. */
export const readLines = (text: string) =>
  text
    .split(LINE_END)
    .map((source, index) => readLine(source, index + 1))
    .filter(({ items }) => items.length > 0);

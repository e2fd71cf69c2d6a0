/** A value as it stands in a board file. Lines and columns count from 1. */
export type Item = { readonly text: string; readonly line: number; readonly column: number };

export type Line = {
  readonly items: readonly Item[];
  /** The first item that has an empty cell between it and the one before. */
  readonly afterEmptyCell?: Item;
};

const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const QUOTES = `"'“”‘’`;
/** What is quoted stays together, so that "1,5" is refused and not split. */
const ITEM = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}](?![^\\s,;\\u200b])|[^\\s,;\\u200b]+`, 'g');
const WHOLLY_QUOTED = new RegExp(`^([\\s,;]*)[${QUOTES}]([^${QUOTES}]*)[${QUOTES}][\\s,;]*$`);

/** Beside a comma or semicolon, a tab is only padding. */
const holdsEmptyCell = (gap: string) => ((gap.match(/[,;]/g) ?? gap.match(/\t/g))?.length ?? 0) > 1;

function readLine(source: string, line: number): Line {
  // A spreadsheet with a whole row in one cell quotes that cell.
  const text = source.replace(/["']?#.*/s, '').replace(WHOLLY_QUOTED, '$1 $2');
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
    if (items.length > 0 && (sawEmptyQuotes || holdsEmptyCell(text.slice(end, match.index)))) {
      afterEmptyCell ??= item;
    }
    items.push(item);
    end = match.index + match[0].length;
    sawEmptyQuotes = false;
  }
  return { items, afterEmptyCell };
}

/** The lines of a board file that hold anything, without comments, separators and quotes. */
export const readLines = (text: string) =>
  text
    .split(LINE_END)
    .map((source, index) => readLine(source, index + 1))
    .filter(({ items }) => items.length > 0);

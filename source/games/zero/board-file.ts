import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { at, range } from '../../base/arrays';
import type { BoardFiles } from '../../base/command';
import { Refusal, refusedAt } from '../../base/refusal';
import { plural, printable, quoted } from '../../base/words';
import { MAX_SIZE, MIN_SIZE } from './board';

/** A value as it stands in a board file. Lines and columns count from 1. */
type Item = { readonly text: string; readonly line: number; readonly column: number };

type Line = {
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

/** Counts the cell separators in a gap. Beside a comma or semicolon, a tab is only padding. */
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
const isFailedCell = ({ text }: Item) => text.startsWith('#');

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
const readLines = (text: string) =>
  text
    .split(LINE_END)
    .map((source, index) => readLine(source, index + 1))
    .filter(({ items }) => items.length > 0);

const MAX_FILE_BYTES = 1024 * 1024;

const placeOf = ({ line, column }: Item) => `line ${line}, column ${column}`;

const isNumber = ({ text }: Item) => /^[-+]?\p{Nd}[\p{Nd}.,]*$/u.test(text);

const isHeading = ({ items }: Line) =>
  /^\p{L}/u.test(at(items, 0).text) ||
  items.filter((item) => isNumber(item) || isFailedCell(item)).length < items.length / 2;

const isBareRow = ({ items }: Line) => items.length === 1 && /^\d{2,}$/.test(at(items, 0).text);

/** Splits rows such as `311`, which is safe only if together they make a square. */
function splitBareRows(rows: readonly Item[]): Item[] {
  const uneven = rows.find(({ text }) => text.length !== rows.length);
  if (uneven) {
    throw new Refusal(
      `${placeOf(uneven)}: ${quoted(uneven.text)} is not a number from 1 to 9. Rows of bare digits must ` +
        `each be as long as there are rows (${rows.length}).`,
    );
  }
  return rows.flatMap(({ text, line, column }) =>
    [...text].map((digit, index) => ({ text: digit, line, column: column + index })),
  );
}

function numberIn(item: Item): number {
  if (/^[1-9](\.0+)?$/.test(item.text)) return Number(item.text);
  throw new Refusal(`${placeOf(item)}: ${quoted(item.text)} is not a number from 1 to 9.`);
}

function numbersIn({ items, afterEmptyCell }: Line): number[] {
  if (afterEmptyCell) throw new Refusal(`${placeOf(afterEmptyCell)}: an empty cell comes before this value.`);
  return items.map(numberIn);
}

/** Empty cells around a whole board are only its margin. In a row with fewer values than another, they are holes. */
function refuseEmptyEnds(rows: readonly Line[]) {
  const cellsIn = ({ emptyBefore, items, emptyAfter }: Line) => emptyBefore + items.length + emptyAfter;
  const fullest = rows.reduce((best, row) => (row.items.length > best.items.length ? row : best));
  const short = rows.find(
    (row) => row.items.length < fullest.items.length && cellsIn(row) === cellsIn(fullest),
  );
  if (!short) return;
  throw new Refusal(
    short.emptyBefore > fullest.emptyBefore
      ? `${placeOf(at(short.items, 0))}: an empty cell comes before this value.`
      : `${placeOf(at(short.items, short.items.length - 1))}: an empty cell comes after this value.`,
  );
}

function countProblem(count: number): string | undefined {
  const square = (size: number) => `${size * size} (${size}x${size})`;
  const size = Math.sqrt(count);
  const found = plural(count, 'number');
  if (size < MIN_SIZE) return `it has ${found}, and the smallest board has ${square(MIN_SIZE)}.`;
  if (size > MAX_SIZE) return `it has ${found}, and the largest board has ${square(MAX_SIZE)}.`;
  if (Number.isInteger(size)) return undefined;
  return `${found} do not make a square. The nearest are ${square(Math.floor(size))} and ${square(Math.ceil(size))}.`;
}

export function parseBoard(bytes: Uint8Array): number[] {
  const lines = readLines(legacyHookDecode(bytes));
  const firstRow = lines.findIndex((line) => !isHeading(line));
  // With no row of numbers at all, the last line is the likeliest attempt at one, and its fault is named.
  const headings = lines.slice(0, firstRow < 0 ? lines.length - 1 : firstRow);
  const rows = lines.slice(headings.length);
  const numbers = rows.every(isBareRow)
    ? splitBareRows(rows.map(({ items }) => at(items, 0))).map(numberIn)
    : rows.flatMap(numbersIn);
  if (rows.length > 0) refuseEmptyEnds(rows);

  const problem = countProblem(numbers.length);
  if (!problem) return numbers;
  // A slip at the start of the first row makes that row look like a title.
  const suspect = headings.find(({ items }) => items.some(isNumber))?.items.find((item) => !isNumber(item));
  const hint = suspect
    ? ` The line with ${quoted(suspect.text)} (${placeOf(suspect)}) was read as a title.`
    : '';
  throw new Refusal(problem + hint);
}

export function loadBoard(nameOrPath: string, boardFiles: BoardFiles): number[] {
  try {
    return parseBoard(boardFiles.read(nameOrPath, MAX_FILE_BYTES));
  } catch (error) {
    throw refusedAt(printable(nameOrPath), error);
  }
}

export function formatBoard(numbers: readonly number[]): string {
  const size = Math.sqrt(numbers.length);
  return range(size)
    .map((row) => numbers.slice(row * size, (row + 1) * size).join(' '))
    .join('\n');
}

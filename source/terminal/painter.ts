/// <reference path="./ink-painter.d.ts" />
import InkPainter from 'ink/build/output.js';
import { LRUCache } from 'lru-cache';
import { narrowWidthOf } from '../kit/text';
import { END_STYLES } from '../kit/theme';
import { type Block, handOver, type LaidOut, type Piece } from './frames';

type Transformer = (line: string, index: number) => string;

/** Enough for the menus and names on a thousand screens, in about 2 MB. */
const MAX_CHARACTERS = 1_000_000;

/** Shared by all windows, so that a row which many people see is painted once. */
const paintedRows = new LRUCache<string, string>({
  maxSize: MAX_CHARACTERS,
  sizeCalculation: (row, key) => row.length + key.length,
});

/** Undefined if the pieces overlap, stick out, or have characters that are not one column wide. */
function joinRow(width: number, pieces: readonly Piece[]): string | undefined {
  let row = '';
  let end = 0;
  for (const { x, text } of pieces) {
    const own = narrowWidthOf(text);
    if (own === undefined || x < end || x + own > width) return undefined;
    row += ' '.repeat(x - end) + text;
    end = x + own;
  }
  // Trimming copies the row, so one that cannot end in a space is spared it.
  return pieces.at(-1)?.text.endsWith(END_STYLES) ? row : row.trimEnd();
}

function paintRow(width: number, pieces: readonly Piece[]): string {
  const key = pieces.reduce((start, { x, text }) => `${start}\n${x} ${text}`, String(width));
  const known = paintedRows.get(key);
  if (known !== undefined) return known;
  const painter = new InkPainter({ width, height: 1 });
  // Through a transformer, since Ink would take apart and put together again a text that it is given.
  for (const { x, text } of pieces) painter.write(x, 0, '.', { transformers: [() => text] });
  const row = painter.get().output;
  paintedRows.set(key, row);
  return row;
}

/**
 * The bundle puts this between Ink's layout and its painter (see esbuild.config.js), which would paint every
 * cell of every frame. Here it gets only the rows whose texts cannot just be joined. Nothing can be clipped.
 */
export default class RowPainter implements LaidOut {
  readonly width: number;
  readonly height: number;
  readonly blocks: Block[] = [];

  constructor({ width, height }: { readonly width: number; readonly height: number }) {
    this.width = width;
    this.height = height;
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ) {
    let lines = text.split('\n');
    for (const change of transformers) lines = lines.map(change);
    this.blocks.push({ x, y, lines });
  }

  get() {
    return { output: handOver(this), height: this.height };
  }

  paint(pieces: readonly Piece[]): string {
    return joinRow(this.width, pieces) ?? paintRow(this.width, pieces);
  }
}

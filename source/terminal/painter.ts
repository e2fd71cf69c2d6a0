/// <reference path="./ink-painter.d.ts" />
import InkPainter from 'ink/build/output.js';
import { LRUCache } from 'lru-cache';

type Piece = { readonly x: number; readonly text: string };

type Transformer = (line: string, index: number) => string;

/** Enough for the rows on a thousand screens, in about 30 MB. */
const MAX_CHARACTERS = 15_000_000;

/** Shared by all windows, so that a row which many people see is painted once. */
const paintedRows = new LRUCache<string, string>({
  maxSize: MAX_CHARACTERS,
  sizeCalculation: (row, key) => row.length + key.length,
});

function paintRow(width: number, pieces: readonly Piece[]): string {
  const painter = new InkPainter({ width, height: 1 });
  // Through a transformer, since Ink would take apart and put together again a text that it is given.
  for (const { x, text } of pieces) painter.write(x, 0, '.', { transformers: [() => text] });
  return painter.get().output;
}

/**
 * The bundle puts this between Ink's layout and its painter (see esbuild.config.js), which would paint every
 * cell of every frame. Here it gets only the rows that it has not painted before. Nothing can be clipped.
 */
export default class RowPainter {
  readonly #width: number;
  readonly #rows: Piece[][];

  constructor({ width, height }: { readonly width: number; readonly height: number }) {
    this.#width = width;
    this.#rows = Array.from({ length: height }, () => []);
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ) {
    text.split('\n').forEach((line, index) => {
      this.#rows[y + index]?.push({
        x,
        text: transformers.reduce((made, change) => change(made, index), line),
      });
    });
  }

  get() {
    const rows = this.#rows.map((pieces) => {
      const key = pieces.reduce((start, { x, text }) => `${start}\n${x} ${text}`, String(this.#width));
      const known = paintedRows.get(key);
      if (known !== undefined) return known;
      const row = paintRow(this.#width, pieces);
      paintedRows.set(key, row);
      return row;
    });
    return { output: rows.join('\n'), height: rows.length };
  }
}

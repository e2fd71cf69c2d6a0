/// <reference path="./ink-painter.d.ts" />
import InkPainter from 'ink/build/output.js';
import { range } from '../../base/arrays';
import { widthOf } from '../../kit/paint/text';
import type { Size } from '../../kit/window';

type Transformer = (line: string, index: number) => string;

type Piece = { readonly x: number; readonly text: string };

/** Undefined if the pieces overlap or stick out. */
function joinRow(width: number, pieces: readonly Piece[]): string | undefined {
  let row = '';
  let end = 0;
  for (const { x, text } of pieces) {
    if (x < end) return undefined;
    row += ' '.repeat(x - end) + text;
    end = x + widthOf(text);
  }
  return end > width ? undefined : row.trimEnd();
}

function paintRow(width: number, pieces: readonly Piece[]): string {
  const painter = new InkPainter({ width, height: 1 });
  // Ink would take apart and put together again a text that it is given, but not one from a transformer.
  for (const { x, text } of pieces) painter.write(x, 0, '.', { transformers: [() => text] });
  return painter.get().output;
}

/**
 * The build puts this in place of Ink's painter, which paints every cell of every frame and would make a key take
 * 2.4 times as long. Ink's painter gets only the rows whose texts cannot just be joined. Nothing can be clipped.
 */
export default class RowPainter {
  readonly #width: number;
  readonly #rows: Piece[][];

  constructor({ width, height }: Size) {
    this.#width = width;
    this.#rows = range(height).map(() => []);
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ) {
    text.split('\n').forEach((line, index) => {
      const changed = transformers.reduce((soFar, change) => change(soFar, index), line);
      this.#rows[y + index]?.push({ x, text: changed });
    });
  }

  get() {
    const rows = this.#rows.map((pieces) => joinRow(this.#width, pieces) ?? paintRow(this.#width, pieces));
    return { output: rows.join('\n'), height: rows.length };
  }
}

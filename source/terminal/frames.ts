import { range } from '../games/arrays';

export type Piece = { readonly x: number; readonly text: string };

/** Lines that stand one under another, such as a panel. */
export type Block = { readonly x: number; readonly y: number; readonly lines: readonly string[] };

/** A frame that Ink has laid out. Later blocks cover earlier ones. */
export type LaidOut = {
  readonly width: number;
  readonly height: number;
  readonly blocks: readonly Block[];
  paint(pieces: readonly Piece[]): string;
};

const PLACEHOLDER = '(a frame that was handed over)';

let handedOver: LaidOut | undefined;

/**
 * Ink carries a frame from its painter to its output as one text, which would have to be built whole for every key.
 * So the frame goes around Ink, which gets this placeholder, and writes it before it draws anything else.
 */
export function handOver(frame: LaidOut): string {
  handedOver = frame;
  return PLACEHOLDER;
}

function piecesIn(blocks: readonly Block[], row: number): Piece[] {
  const pieces = [];
  for (const { x, y, lines } of blocks) {
    const text = row < y ? undefined : lines[row - y];
    if (text !== undefined) pieces.push({ x, text });
  }
  return pieces;
}

/** Forgets the rows in which a block has lines that the other has not. */
function forgetChanges(rows: (string | undefined)[], block: Block | undefined, other: Block | undefined) {
  if (!block) return;
  const known = block.x === other?.x && block.y === other.y ? other.lines : [];
  for (let index = 0; index < block.lines.length; index++)
    if (block.lines[index] !== known[index]) rows[block.y + index] = undefined;
}

/** The frames of one window. A row is painted only if a block has changed in it. */
export class Frames {
  #width = 0;
  #blocks: readonly Block[] = [];
  #rows: readonly string[] = [];

  /** The rows of what Ink has written. Without the bundle's painter, that is the frame itself. */
  rowsOf(written: string): readonly string[] {
    if (written !== PLACEHOLDER) return written.split('\n');
    if (handedOver) this.#take(handedOver);
    handedOver = undefined;
    return this.#rows;
  }

  #take(frame: LaidOut) {
    const { width, height, blocks } = frame;
    const known = width === this.#width ? this.#rows.slice() : [];
    for (let index = 0; index < Math.max(blocks.length, this.#blocks.length); index++) {
      forgetChanges(known, blocks[index], this.#blocks[index]);
      forgetChanges(known, this.#blocks[index], blocks[index]);
    }
    this.#rows = range(height).map((row) => known[row] ?? frame.paint(piecesIn(blocks, row)));
    this.#width = width;
    this.#blocks = blocks;
  }
}

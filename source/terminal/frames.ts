export type Piece = { readonly x: number; readonly text: string };

/** A frame that Ink has laid out, with each row still in its pieces. */
export type LaidOut = {
  readonly width: number;
  readonly rows: readonly (readonly Piece[])[];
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

type Row = { readonly pieces: readonly Piece[]; readonly text: string };

const isSame = (one: readonly Piece[], other: readonly Piece[]) =>
  one.length === other.length &&
  one.every(({ x, text }, index) => x === other[index]?.x && text === other[index].text);

/** The frames of one window. A row is painted only if its pieces have changed. */
export class Frames {
  #width = 0;
  #rows: readonly Row[] = [];

  /** The rows of what Ink has written. Without the bundle's painter, that is the frame itself. */
  rowsOf(written: string): string[] {
    if (written !== PLACEHOLDER) return written.split('\n');
    if (handedOver) this.#take(handedOver);
    handedOver = undefined;
    return this.#rows.map(({ text }) => text);
  }

  #take(frame: LaidOut) {
    const known = frame.width === this.#width ? this.#rows : [];
    this.#width = frame.width;
    this.#rows = frame.rows.map((pieces, index) => {
      const row = known[index];
      return row && isSame(row.pieces, pieces) ? row : { pieces, text: frame.paint(pieces) };
    });
  }
}

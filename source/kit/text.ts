import stringWidth from 'string-width';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style starts with the escape character
const STYLE = /(\x1b\[[\d;]*m)/g;
/** Latin text and our own drawing characters: each takes exactly one column. */
const NARROW =
  /[ -~\u00a0-\u00ac\u00ae-\u024f\u2026\u2039\u203a\u2190-\u2193\u2500-\u259f\u25b2\u25b8\u25c2\u25cb\u25cf\u2605]/;
const ESCAPE = 0x1b;

/** By code, as each is first met. */
const narrowCodes: boolean[] = new Array(0x2606);

let segmenter: Intl.Segmenter | undefined;

export const unstyled = (text: string) => text.replace(STYLE, '');

/** Text and styles in turn, starting with text. */
export const splitAtStyles = (text: string) => text.split(STYLE);

/** The width of a text that has only narrow characters and styles. Every line of every frame comes through here. */
export function narrowWidthOf(text: string): number | undefined {
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === ESCAPE) {
      index = text.indexOf('m', index);
      if (index < 0) return undefined;
      continue;
    }
    if (code >= narrowCodes.length) return undefined;
    narrowCodes[code] ??= NARROW.test(text.charAt(index));
    if (!narrowCodes[code]) return undefined;
    width++;
  }
  return width;
}

export const isNarrow = (text: string) => narrowWidthOf(text) !== undefined;

/** What a reader would call the characters of a text. */
export function characters(plainText: string): string[] {
  if (isNarrow(plainText)) return [...plainText];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(plainText), ({ segment }) => segment);
}

export const widthOf = (text: string) => narrowWidthOf(text) ?? stringWidth(unstyled(text));

/** Cuts a text to a width, with an ellipsis if anything is lost. Its styles are kept. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const pieces = splitAtStyles(text).map((piece, index) => {
    if (index % 2 === 1) return piece;
    const fitting = characters(piece).filter((character) => {
      room -= widthOf(character);
      return room >= 0;
    });
    return fitting.join('');
  });
  return width > 0 ? `${pieces.join('')}…` : '';
}

/** Keeps a final digit, which is often all that tells two players apart. */
export const shortName = (name: string, width: number) =>
  widthOf(name) > width && /\d$/.test(name)
    ? clip(name.slice(0, -1), width - 1) + name.slice(-1)
    : clip(name, width);

function align(text: string, width: number, share: number): string {
  const spare = width - widthOf(text);
  if (spare < 0) return align(clip(text, width), Math.max(0, width), share);
  const before = Math.floor(spare * share);
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

export const left = (text: string, width: number) => align(text, width, 0);
export const center = (text: string, width: number) => align(text, width, 0.5);
export const right = (text: string | number, width: number) => align(String(text), width, 1);

/** One text at each end of a line. The first gives way. */
export const spread = (start: string, end: string, width: number) =>
  `${left(start, width - widthOf(end) - 1)} ${end}`;

/** Breaks unstyled text at spaces. A word longer than a line is clipped when it is drawn. */
export function wrap(text: string, width: number, indent = ''): string[] {
  if (widthOf(text) <= width) return [text];
  const [first = '', ...words] = text.split(/(?<=\S) /);
  const lines: string[] = [];
  let line = first;
  for (const word of words) {
    if (widthOf(`${line} ${word}`) <= width) line += ` ${word}`;
    else {
      lines.push(line);
      line = indent + word;
    }
  }
  return [...lines, line];
}

/** Wraps a text to at most so many lines, the last of which is clipped. An empty text takes none. */
export function wrapWithin(text: string, width: number, count: number): string[] {
  const lines = text === '' ? [] : wrap(text, width);
  return lines
    .slice(0, count)
    .map((line, row) => clip(row < count - 1 ? line : lines.slice(row).join(' '), width));
}

export const blankLines = (count: number) => new Array<string>(Math.max(0, Math.floor(count))).fill('');

/** Puts blocks of equal height side by side. */
export const beside = (blocks: readonly (readonly string[])[], gap = '') =>
  (blocks[0] ?? []).map((_, row) => blocks.map((block) => block[row]).join(gap));

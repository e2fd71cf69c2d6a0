import stringWidth from 'string-width';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style starts with the escape character
const STYLE = /(\x1b\[[\d;]*m)/g;
const [STYLE_START, STYLE_END] = [0x1b, 0x6d];

/** Latin text and our own drawing characters, which each take one column. A pair is a range. */
const NARROW = [' ~', '\u00a0¬', '®ɏ', '…', '‹›', '←↓', '─▟', '▲', '▸', '◂', '○', '●', '★'];

const isNarrowCode = new Uint8Array(0x10000);
for (const span of NARROW) isNarrowCode.fill(1, span.charCodeAt(0), span.charCodeAt(span.length - 1) + 1);

let segmenter: Intl.Segmenter | undefined;

export const unstyled = (text: string) => text.replace(STYLE, '');

/** Text and styles in turn, starting with text. */
const splitAtStyles = (text: string) => text.split(STYLE);

/** The width of a text that has only narrow characters and styles. Every line of every frame comes through here. */
export function narrowWidthOf(text: string): number | undefined {
  let width = 0;
  let isInStyle = false;
  for (let index = 0, { length } = text; index < length; index++) {
    const code = text.charCodeAt(index);
    if (isInStyle) isInStyle = code !== STYLE_END;
    else if (code === STYLE_START) isInStyle = true;
    else if (isNarrowCode[code]) width++;
    else return undefined;
  }
  return isInStyle ? undefined : width;
}

export const isNarrow = (text: string) => narrowWidthOf(text) !== undefined;

/** What a reader would call the characters of a text. */
export function characters(plainText: string): string[] {
  if (isNarrow(plainText)) return [...plainText];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(plainText), ({ segment }) => segment);
}

/** Matches before a letter that joins the last one, as in Devanagari, and before the vowel AM of Thai and Lao. */
const JOINED_LETTER = /(?<=\p{Mn}\u200d?)(?=\p{L})|(?=[\u0e33\u0eb3])/u;

/** string-width counts joined letters as one, but most terminals give each a column. */
export const widthByLetter = (text: string, measure: (part: string) => number) =>
  text.split(JOINED_LETTER).reduce((width, part) => width + measure(part), 0);

export const widthOf = (text: string) => narrowWidthOf(text) ?? widthByLetter(unstyled(text), stringWidth);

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

/** Centers plain ASCII that people will copy, such as a link. If it is too long, it runs on from line to line. */
export const copyableLines = (text: string, width: number): string[] =>
  (text.match(new RegExp(`.{1,${width}}`, 'g')) ?? []).map((line) =>
    text.length > width ? line : center(line, width),
  );

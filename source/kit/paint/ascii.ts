import { characters, widthOf } from './text';

/** Each stand-in takes one column, like the character that it replaces. */
const STAND_INS: Record<string, string> = {
  '+': '╭╮╰╯',
  '-': '─·',
  '|': '│',
  ' ': '\u00a0',
  '#': '┏┓┗┛┃█▀',
  '=': '━▅▆▇',
  '.': '░○▁',
  ':': '▒',
  '%': '▓',
  _: '▂▃▄',
  '<': '←‹◂',
  '>': '→›▸',
  '^': '↑▲',
  '*': '★',
  v: '↓',
  x: '×',
  '~': '…',
  o: '●',
};

const standIns = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, drawn]) => [...drawn].map((character) => [character, ascii])),
);
const DRAWN = new RegExp(`[${[...standIns.keys()].join('')}]`, 'g');

export const toAscii = (text: string) =>
  text.replace(DRAWN, (character) => standIns.get(character) ?? character);

/** Like `toAscii`, but for people's names too: a letter loses its accents, and anything else becomes question marks. */
export const toPlainAscii = (text: string) =>
  toAscii(text).replace(/[ -~]?[^\0-~]+/gu, (foreign) =>
    characters(foreign)
      .map((character) => /^[ -~]/.exec(character.normalize('NFD'))?.[0] ?? '?'.repeat(widthOf(character)))
      .join(''),
  );

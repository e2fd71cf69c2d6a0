import type { Size, Window } from '../window';
import { beside, center, widthOf } from './text';
import { diceHue, type Paint } from './theme';

/** Five rows of pixels for each character that the banners and the totals use. */
const FONT: Record<string, string> = {
  ' ': '. . . . .',
  '!': '# # # . #',
  '?': '### ..# .## ... .#.',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '### .#. .#. .#. .#.',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# #.#.# .#.#.',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '#### ...# .##. #... ####',
};

export const canWriteBig = (text: string) => [...text].every((character) => character in FONT);

const HALVES: Record<string, string> = { '##': '█', '#.': '▀', '.#': '▄', '..': ' ' };

/** Scale 1 is three lines high, with two pixels to a cell. Scale 2 is five lines high. */
export function pixelArt(pixels: string, scale: 1 | 2): string[] {
  const rows = pixels.split(' ');
  if (scale === 2) return rows.map((row) => row.replaceAll('#', '██').replaceAll('.', '  '));
  return [0, 2, 4].map((row) =>
    [...(rows[row] ?? '')].map((pixel, column) => HALVES[pixel + (rows[row + 1]?.[column] ?? '.')]).join(''),
  );
}

export const bigCharacter = (character: string, scale: 1 | 2) => pixelArt(FONT[character] ?? '', scale);

export const bigText = (text: string, scale: 1 | 2) =>
  beside(
    [...text].map((character) => bigCharacter(character, scale)),
    ' ',
  );

/** A title, by default in the dice's colors: the first of its wordings that can be written large, as large as fits. */
export function bannerLines(
  wordings: readonly string[],
  room: Size,
  { theme, ascii }: Window,
  paintAt = (letter: number): Paint => theme.ink[diceHue(letter)],
): string[] {
  const titles = wordings.map((wording) => wording.toUpperCase());
  const drawn = (title: string, scale: 1 | 2) =>
    beside(
      [...title].map((letter, index) => bigCharacter(letter, scale).map(paintAt(index))),
      ' '.repeat(scale),
    );
  // Small lettering is made of half blocks, which ASCII cannot draw.
  const candidates = titles
    .filter(canWriteBig)
    .flatMap((title) => [drawn(title, 2), ...(ascii ? [] : [drawn(title, 1)])]);
  const fitting = candidates.find(
    (lines) => lines.length <= room.height && widthOf(lines[0] ?? '') <= room.width,
  );
  const [title = ''] = titles;
  const spaced = [...title].join(' ');
  return (fitting ?? [theme.heading(widthOf(spaced) <= room.width ? spaced : title)]).map((line) =>
    center(line, room.width),
  );
}

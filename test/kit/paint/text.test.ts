import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { clip, isNarrow, left, shortName, widthOf, wrap } from '../../../source/kit/paint/text';

test('every character on the fast path is one column wide', () => {
  const narrow = range(0x2600)
    .map((code) => String.fromCodePoint(code))
    .filter(isNarrow);
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
});

test.each(['Ann', 'Zoë Müller', '李小龙李小龙', '👩‍👩‍👧🎲🎲🎲', '\x1b[1mbold text\x1b[0m'])(
  '%j fills any column exactly',
  (text) => {
    for (const width of range(14)) expect(widthOf(left(text, width))).toBe(width);
  },
);

test.each([
  ['नमस्ते', 4],
  ['लक्ष्मी', 5],
  ['ప్రియ', 3],
  ['ខ្មែរ', 4],
  ['กำแพง', 5],
  ['e\u0301te\u0301', 3],
  ['❤️‍🔥', 2],
])('%s has a column for each letter, as in a terminal', (text, width) => {
  expect(widthOf(text)).toBe(width);
});

test('shortening keeps styles, and the digit that tells players apart', () => {
  expect(clip('\x1b[1mMargaret\x1b[0m', 5)).toBe('\x1b[1mMarg\x1b[0m…');
  expect(shortName('Player 2', 4)).toBe('Pl…2');
});

test('wrapping breaks at spaces, and indents what follows', () => {
  expect(wrap(' one two three', 8, '  ')).toEqual([' one two', '  three']);
});

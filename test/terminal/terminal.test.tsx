import { setImmediate as settle } from 'node:timers/promises';
import fc from 'fast-check';
import { Text, useInput } from 'ink';
import { expect, test, vi } from 'vitest';
import { END_STYLES, themeOf } from '../../source/kit/paint/theme';
import { abilitiesOf } from '../../source/terminal/abilities';
import { Display } from '../../source/terminal/output/display';
import { repaint } from '../../source/terminal/output/repaint';
import { Terminal } from '../../source/terminal/terminal';
import { ManualClock } from '../support/clock';
import { Screen } from '../support/screen';

const ABILITIES = abilitiesOf({});
const MODE = { screenReader: false, mouse: true };

test('repainting leaves the same cells as drawing afresh', () => {
  const theme = themeOf('dark');
  const piece = fc
    .tuple(
      fc.constantFrom(
        theme.plain,
        theme.good,
        theme.cursor,
        theme.heading,
        (text) => theme.bad(theme.strong(text) + text),
        // As Ink's painter ends a style.
        (text) => `\x1b[31m${text}\x1b[39m`,
      ),
      fc.constantFrom('a', 'bb', '│', ' x', '李', 'a\u0301', 'e\u0301', 'm', '0m'),
    )
    .map(([paint, text]) => paint(text));
  const text = fc.array(piece, { maxLength: 2 }).map((pieces) => pieces.join(''));
  // Most rows change only in the middle.
  const rows = fc.array(fc.record({ start: text, old: text, fresh: text, end: text }), { maxLength: 3 });
  const cellsAfter = async (bytes) => {
    const screen = new Screen([26, 3]);
    await screen.write(bytes);
    return Array.from({ length: 78 }, (_, index) => {
      const cell = screen.terminal.buffer.active.getLine(Math.floor(index / 26)).getCell(index % 26);
      return [cell.getChars() || ' ', cell.getFgColor(), cell.isInverse(), cell.isBold()];
    });
  };
  return fc.assert(
    fc.asyncProperty(rows, fc.nat(3), async (changes, rowsLeft) => {
      const first = changes.map(({ start, old, end }) => start + old + end);
      const second = changes.slice(0, rowsLeft).map(({ start, fresh, end }) => start + fresh + end);
      expect(await cellsAfter(repaint([], first) + repaint(first, second))).toEqual(
        await cellsAfter(second.join('\r\n')),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

const { strong, cursor } = themeOf('none');

test.each([
  ['letter', `${strong('one')} two ${strong('李')}`, `${strong('one')} too ${strong('李')}`, 6, 'o'],
  [
    'styled word',
    `one ${cursor('two')}${strong('李')}`,
    `one ${cursor('too')}${strong('李')}`,
    5,
    cursor('too'),
  ],
  ['word that gains a style', 'one two three', `one ${cursor('two')} three`, 5, cursor('two')],
  [
    'word that keeps only the end of a style',
    `${cursor('one')} two`,
    `one${END_STYLES} two`,
    1,
    `one${END_STYLES}`,
  ],
  ['word that had only the end of a style', `one${END_STYLES} two`, `${cursor('one')} two`, 1, cursor('one')],
])('a repaint holds only the %s that differs', (_, shown, line, column, text) => {
  expect(repaint([shown], [line])).toBe(`\x1b[1;${column}H${text}`);
});

test('a letter that changes under an accent keeps it', () => {
  expect(repaint(['a\u0301'], ['e\u0301'])).toContain('e\u0301');
});

test('a stalled output is owed only the newest frame', () => {
  const writes = [];
  const display = new Display({ write: (text, done) => writes.push({ text, done }) }, ABILITIES, MODE);
  display.open();
  for (let frame = 0; frame <= 1000; frame++) display.draw([`frame ${frame}`]);
  expect(writes).toHaveLength(1);
  writes[0].done();
  expect(writes.slice(1).map(({ text }) => text)).toEqual(['\x1b[?7l\x1b[1;1Hframe 1000\x1b[?7h']);
});

function FailsOnAKey() {
  useInput(() => {
    throw new Error('in /secret/path');
  });
  return <Text>ready</Text>;
}

function FailsToDraw() {
  throw new Error('in /secret/path');
}

test.each([FailsOnAKey, FailsToDraw])(
  'a screen that fails restores the terminal, and shows nothing of the error',
  async (Faulty) => {
    const screen = new Screen();
    const onEnd = vi.fn();
    const output = { write: (text, done) => screen.write(text).then(done) };
    const terminal = new Terminal({
      output,
      size: { width: 80, height: 24 },
      clock: new ManualClock(),
      abilities: ABILITIES,
      mode: MODE,
      app: () => <Faulty />,
      onEnd,
    });
    terminal.start();
    terminal.keyboard.type('x');
    await settle();
    await screen.write('');
    expect(onEnd.mock.calls).toEqual([[{ error: new Error('in /secret/path') }]]);
    expect(screen.isAlternate).toBe(false);
    expect(screen.bytes).not.toContain('secret');
  },
);

import { expect, test, vi } from 'vitest';
import { InputReader } from '../../source/terminal/input-reader';
import { Keyboard } from '../../source/terminal/keyboard';
import { ManualClock } from '../support/clock';
import { KEY, pasted } from '../support/keys';

const PAUSE = 500;

test.each([
  ['a chunk is split', [`ab${KEY.up}\r\né`], ['a', 'b', KEY.up, '\r', 'é']],
  ['a split arrow is joined', ['\x1b', '[', 'C'], [KEY.right]],
  ['a lone Esc is Esc', ['\x1b', PAUSE, 'q'], [KEY.esc, 'q']],
  ['Alt with a key is not that key', ['\x1bq', 'a'], ['a']],
  ['the late half of an arrow is no letters', ['\x1b', PAUSE, '[C'], [KEY.esc, KEY.right]],
  ['a word long after Esc is a word', ['\x1b', PAUSE, 60_000, 'Os'], [KEY.esc, 'O', 's']],
  ['a slow Page Down is Page Down', ['\x1b[', PAUSE, '6~'], ['\x1b[6~']],
  ['a split character is joined', [Buffer.from([0xc3]), Buffer.from([0xa9])], ['é']],
  ['Enter ends what was only Alt with a bracket', ['\x1b]', PAUSE, 'ab\rc'], ['c']],
  ['a reply that is slow to end is no Esc', ['\x1b]11;rgb:0/0/0\x1b', PAUSE, '\\a'], ['a']],
  [
    'a paste is one piece, keys and all',
    ['\x1b[20', PAUSE, '0~q\r\x1b[A\x03\x1b[2', PAUSE, '01~a'],
    ['q\r\x1b[A\x03', 'a'],
  ],
  ['a paste is cut at its limit', [pasted('x'.repeat(100_000))], ['x'.repeat(4096)]],
  ['Ctrl-C gets out of a paste that never ends', ['\x1b[200~abc', '\x03'], ['\x03']],
  ['a click is its press, counted from 0', ['\x1b[<0;300;5M\x1b[<0;300;5m'], ['click 299,4']],
])('reading input: %s', (_, chunks, expected) => {
  const clock = new ManualClock();
  const events = [];
  const reader = new InputReader(clock, ({ type, sequence, text, x, y }) =>
    events.push(sequence ?? text ?? `${type} ${x},${y}`),
  );
  for (const chunk of chunks) {
    if (typeof chunk === 'number') clock.advance(chunk);
    else reader.push(chunk);
  }
  expect(events).toEqual(expected);
});

test('Ctrl-C does not wait behind held keys', () => {
  const owner = { interrupt: vi.fn(), guard: vi.fn() };
  const keyboard = new Keyboard(new ManualClock(), owner);
  keyboard.hold();
  keyboard.type('123\x03');
  expect(owner.interrupt).toHaveBeenCalledOnce();
  expect(owner.guard).not.toHaveBeenCalled();
});

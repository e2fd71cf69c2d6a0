import { expect, test, vi } from 'vitest';
import { range } from '../../../source/base/arrays';
import { InputReader } from '../../../source/terminal/input/input-reader';
import { Keyboard } from '../../../source/terminal/input/keyboard';
import { ManualClock } from '../../support/clock';
import { KEY, pasted } from '../../support/keys';
import { waitUntil } from '../../support/waiting';

const PAUSE = 500;

test.each([
  ['a chunk is split', [`ab${KEY.up}\r\né`], ['a', 'b', KEY.up, '\r', 'é']],
  ['a split arrow is joined', ['\x1b', '[', 'C'], [KEY.right]],
  ['a lone Esc is Esc', ['\x1b', PAUSE, 'q'], [KEY.esc, 'q']],
  ['Alt with a key is not that key', ['\x1bq', 'a'], ['a']],
  ['the late half of an arrow is no letters', ['\x1b', PAUSE, '[C'], [KEY.esc, KEY.right]],
  ['a word long after Esc is a word', ['\x1b', PAUSE, 60_000, 'Os'], [KEY.esc, 'O', 's']],
  ['a slow Page Down is Page Down', ['\x1b[', PAUSE, '6~'], ['\x1b[6~']],
  ['a slow click is a click', ['\x1b[', PAUSE, '<0;3;5M'], ['click 2,4']],
  ['the late text of a reply is no keys', ['\x1b]', PAUSE, '11;rgb:0/0/0\x07a'], ['a']],
  ['a split character is joined', [Buffer.from([0xc3]), Buffer.from([0xa9])], ['é']],
  ['Enter ends what was only Alt with a bracket', ['\x1b]a', PAUSE, 'b\rc'], ['c']],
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

test('a key works a moment after Alt with any key, once or held, and after any key of rxvt', () => {
  const alts = range(95, 32).map((code) => `\x1b${String.fromCharCode(code)}`);
  const ofRxvt = [...'$^@'].flatMap((final) => [`\x1b[3${final}`, `\x1b[23${final}`, `\x1b\x1b[3${final}`]);
  for (const stray of [...alts, ...alts.map((alt) => alt.repeat(3)), ...ofRxvt]) {
    for (const key of ['6', 's', 'm', ' ', '\r', KEY.up]) {
      const clock = new ManualClock();
      const events = [];
      const reader = new InputReader(clock, ({ sequence }) => events.push(sequence));
      reader.push(stray);
      clock.advance(100);
      events.length = 0;
      reader.push(key);
      expect({ stray, events }).toEqual({ stray, events: [key] });
    }
  }
});

const [BLUR, FOCUS, CLICK, OTHER_CLICK] = ['\x1b[O', '\x1b[I', '\x1b[<0;3;5M', '\x1b[<0;9;5M'];

test.each([
  ['the click that focuses the window', [BLUR, 5000, FOCUS, CLICK], 0],
  ['that click, reported before the focus', [BLUR, 5000, CLICK, FOCUS], 0],
  ['a double click that focuses it', [BLUR, FOCUS, CLICK, 100, CLICK], 0],
  ['the next click', [BLUR, FOCUS, CLICK, 100, OTHER_CLICK], 1],
  ['a click a second after Alt-Tab', [BLUR, FOCUS, 1000, CLICK], 1],
  ['a click after a key, if the focus was never reported', [BLUR, 'a', CLICK], 1],
])('focus: %s', async (_, chunks, clicks) => {
  const clock = new ManualClock();
  const keyboard = new Keyboard(clock, { guard: (_event, deliver) => deliver() });
  const listener = vi.fn();
  keyboard.listen(listener);
  for (const chunk of chunks) {
    if (typeof chunk === 'number') clock.advance(chunk);
    else keyboard.type(chunk);
  }
  await waitUntil(() => keyboard.isIdle);
  expect(listener.mock.calls.filter(([{ isSecond }]) => !isSecond)).toHaveLength(clicks);
});

test('Ctrl-C does not wait behind held keys', () => {
  const owner = { interrupt: vi.fn(), guard: vi.fn() };
  const keyboard = new Keyboard(new ManualClock(), owner);
  keyboard.hold();
  keyboard.type('123\x03');
  expect(owner.interrupt).toHaveBeenCalledOnce();
  expect(owner.guard).not.toHaveBeenCalled();
});

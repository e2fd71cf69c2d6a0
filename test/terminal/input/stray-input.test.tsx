import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dashboard, game } from '../../support/dashboard';
import { pasted } from '../../support/keys';

const ESC = '\x1b';

async function rolled() {
  const app = await dashboard({ ...game('dice', 'Ann,Bob'), seed: '7' });
  await app.press('enter m');
  return app;
}

const between = (low, high) => fc.integer({ min: low, max: high }).map((code) => String.fromCharCode(code));
const some = (character, maxLength) => fc.string({ unit: character, maxLength });
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((pieces) => pieces.join(''));

const reply = some(fc.oneof(between(0x20, 0x7e), fc.constantFrom(...'sé李')), 60);

/** The forms of ECMA-48, and those of keyboards and old mice. */
const sequences = fc.oneof(
  joined(`${ESC}[`, some(between(0x30, 0x3f), 50), some(between(0x20, 0x2f), 2), between(0x40, 0x7e)),
  joined(`${ESC}[`, fc.nat(130).map(String), fc.constantFrom(...'~uR')),
  joined(ESC, fc.constantFrom(...'ON'), between(0x40, 0x7e)),
  joined(ESC, between(0x20, 0x7e)).filter((text) => !'[]NOPX^_'.includes(text[1])),
  joined(ESC, fc.constantFrom('\r', '\t', '\x7f', 'é')),
  joined(ESC, fc.constantFrom(...']PX^_'), reply, `${ESC}\\`),
  joined(`${ESC}]`, reply, '\x07'),
  joined(`${ESC}[[`, between(0x41, 0x45)),
  joined(`${ESC}[M`, between(0x20, 0x7e), between(0x20, 0x7e), between(0x20, 0x7e)),
  joined(`${ESC}[<`, fc.integer({ min: 1, max: 63 }).map(String), ';9;4', fc.constantFrom(...'Mm')),
);

/** The keypad's digits and Enter, the starts of what is longer, and a key of rxvt's with more after it. */
const isMeant = (sequence) => /^.(O[Mlnp-y]|\[M|\[\[|\[200~)$/.test(sequence) || /^.\[\d+\$./.test(sequence);

test('no well-formed escape sequence changes a game, wherever it is split after its first three bytes', async () => {
  const app = await rolled();
  const [{ id }] = (await app.service.study.list()).games;
  const played = async () =>
    (await (await app.service.study.saved(id)).replay()).steps.map(({ move }) => move);
  const before = await played();
  await fc.assert(
    fc.asyncProperty(
      sequences.filter((sequence) => !isMeant(sequence)),
      fc.nat(),
      fc.nat(5000),
      async (sequence, cut, pause) => {
        const bytes = Buffer.from(sequence);
        const split = 3 + (cut % Math.max(1, bytes.length - 2));
        await app.send(bytes.subarray(0, split));
        await app.pass(pause);
        await app.send(bytes.subarray(split));
        expect(app.text).toMatch('roll 1 of 3');
        expect(app.text).not.toMatch(/does nothing|Coach|Score /);
      },
    ),
    { seed: 2026, numRuns: 1500 },
  );
  expect(await played()).toEqual(before);
  expect(app.quit).not.toHaveBeenCalled();
  await app.press('enter');
  expect(app.text).toMatch('roll 2 of 3');
});

test.each([
  ['Alt-s', `${ESC}s`],
  ['Alt-c', `${ESC}c`],
  ["rxvt's Ctrl-Right", `${ESC}Oc`],
  ['an old mouse report', `${ESC}[M sq`],
])('%s does nothing', async (_, bytes) => {
  const app = await rolled();
  const before = app.text;
  await app.send(bytes);
  expect(app.text).toBe(before);
});

test("the keypad's codes are its digits", async () => {
  const [keypad, digits] = [await rolled(), await rolled()];
  await keypad.send(`${ESC}Os${ESC}Oq${ESC}Oy`);
  await digits.send('319');
  expect(keypad.text).toBe(digits.text);
});

test('Alt with a digit chooses no menu item', async () => {
  const app = await dashboard();
  await app.send(`${ESC}1${ESC}\r`);
  expect(app.text).toMatch('Menu');
});

test('a paste plays nothing, and says so', async () => {
  const app = await rolled();
  await app.send(pasted('see you at 10\rthanks\rmore soon\r'));
  expect(app.text).toMatch(/roll 1 of 3[\s\S]*Pasted text is ignored here/);
  expect(app.text).not.toMatch('Coach');
});

test.each([
  ['й', '"й" does nothing. Is the layout Latin?'],
  ['ą', '"ą" does nothing. Is the layout Latin?'],
  ['e', '"e" does nothing. ? lists the keys.'],
  ['b', '"b" does nothing just now.'],
  ['a', 'The coach is off. c turns it on.'],
  ['\u202e', 'That key does nothing.'],
])('%s gets a one-line hint, until the next key', async (key, hint) => {
  const app = await rolled();
  await app.resize(46, 19);
  await app.send(key);
  expect(app.text).toMatch(hint);
  await app.press('right');
  expect(app.text).not.toMatch(hint);
});

test('the space bar is called by its name', async () => {
  const app = await dashboard();
  await app.send(' ');
  expect(app.text).toMatch('"Space" does nothing.');
});

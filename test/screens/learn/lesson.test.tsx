import fs from 'node:fs';
import { expect, test } from 'vitest';
import { PAUSE_MS } from '../../../source/games/panels/use-haste-guard';
import { dashboard } from '../../support/dashboard';
import { host } from '../../support/host';

/** What each lesson says at the end of a step, and the keys that follow it. */
const STORIES = {
  'Phase 10 Dice': [
    ['Press Enter to roll.', 'enter'],
    ['press 6 to keep them all.', '6'],
    ['press 8.', '8'],
    ['reroll the other five.', 'enter'],
    ['Press w to keep it.', 'w'],
    ['Press s to score 34.', 's'],
    ['made phase 1 for 34', 'enter'],
    ['0: press it.', '0'],
    ['keep one of each.', '567'],
    ['reroll the low dice.', 'enter'],
    ['score 52.', 's'],
    ['made phase 2 for 52', ''],
  ],
  'Zero to 100': [
    ['and press Enter.', 'down right enter'],
    ['type 4,7 and press Enter.', '4,7 enter'],
    ['hope for an 8.', '1,2 enter'],
    ['aim at 6,6 and press Enter.', 's down enter 6,6 enter'],
    ['you are past 100', ''],
  ],
  'Zero, clues': [
    ['take the + where they cross.', '2,3 enter'],
    ['in the next best row.', '1,3 enter'],
    ['even a poor row will do.', '3,3 enter'],
    ['aim from 2,0 to 2,4.', 's 3 2,0 enter 2,4 enter'],
    ['Exactly 32.', ''],
  ],
};

const words = ({ text }) => text.replace(/\s+/g, ' ');

test.each(Object.entries(STORIES))(
  'the lesson of %s fits the smallest window, is not saved, and leads to a real game',
  async (title, story) => {
    const app = await dashboard({ size: [46, 19], diceKeys: 'position' });
    await app.choose('Learn to play', title);
    for (const [told, keys] of story) {
      expect(words(app)).toContain(told);
      await app.press(keys);
    }
    await app.pass(PAUSE_MS);
    expect(words(app)).toContain('Press Enter for a real game.');
    await app.press('enter');
    expect(app.text).toMatch(`${title.replace(', clues', ' to 100')} · Set-up`);
    expect(fs.readdirSync(app.folder)).toEqual(['preferences.json']);
  },
);

test('a lesson holds to its path, helps the player back onto it, and can be left', async () => {
  const app = await dashboard();
  await app.choose('Learn to play', 'Phase 10 Dice');
  await app.press('enter enter');
  expect(words(app)).toMatch(/Keep some dice first\. A set is/);
  await app.press('9 enter');
  expect(words(app)).toMatch(/roll 1 of 3.*Not just yet/);
  await app.press('6 8');
  expect(words(app)).toContain('The 9 is no help here.');
  await app.press('q');
  expect(app.text).toMatch('Menu');
  expect(app.text).not.toMatch('Continue');
});

test.each([
  [80, 24],
  [46, 19],
])('at %i×%i a message in a lesson covers no panel', async (...size) => {
  const app = await dashboard({ size });
  await app.choose('Learn to play', 'Phase 10 Dice');
  await app.press('enter 5');
  expect(words(app)).toMatch('No die shows 5. A set is');
  expect(app.text.split('╰').length).toBe(app.text.split('╭').length);
});

test.each([
  ['a risky reroll', 'enter m enter enter'],
  ['a reroll of all ten', 'enter m enter x x'],
  ['a miss', 'enter s'],
])('a lesson refuses %s without asking about it first', async (_, keys) => {
  const app = await dashboard();
  await app.choose('Learn to play', 'Phase 10 Dice');
  await app.press(keys);
  expect(words(app)).toMatch('Not just yet');
  expect(words(app)).not.toMatch(/Score .*\?/);
});

test.each([
  ['Phase 10 Dice', 'enter', /1-0 w keep/, /reroll|s score/],
  ['Phase 10 Dice', 'enter 6', /x release all/, /reroll|s score/],
  ['Phase 10 Dice', 'enter 6 8', /enter reroll/, /s score/],
  ['Phase 10 Dice', 'enter 6 8 enter', /1-0 w keep/, /reroll|s score/],
  ['Phase 10 Dice', 'enter 6 8 enter w', /s score/, /reroll/],
  ['Zero to 100', '', /arrows move/, /enter|s special/],
  ['Zero to 100', 'down right', /enter capture/, /s special/],
  ['Zero to 100', '1,1 enter 4,7 enter 1,2 enter', /s special/, /enter/],
  ['Zero to 100', '1,1 enter 4,7 enter 1,2 enter s 2', /esc cancel/, /enter/],
  ['Zero to 100', '1,1 enter 4,7 enter 1,2 enter s 2 6,6', /enter use Precision/, /capture/],
])(
  'the footer of the lesson of %s offers only what it takes after "%s"',
  async (title, keys, taken, refused) => {
    const app = await dashboard();
    await app.choose('Learn to play', title);
    await app.press(keys);
    const footer = app.text.trimEnd().split('\n').at(-1);
    expect(footer).toMatch(taken);
    expect(footer).not.toMatch(refused);
  },
);

test("a refusal leaves the lesson's step in sight", async () => {
  const app = await dashboard({ size: [46, 19] });
  await app.choose('Learn to play', 'Zero, clues');
  await app.press('7,7 enter');
  expect(words(app)).toMatch(/from 0 to 4\. The edges show .* where they cross\./);
});

test("a lesson offers only its own special, when its time has come, and the game's end drops the aim", async () => {
  const app = await dashboard();
  await app.choose('Learn to play', 'Zero to 100');
  await app.press('s');
  expect(app.text).toMatch('The special comes later.');
  await app.press('1,1 enter 4,7 enter 1,2 enter');
  await app.press('s enter');
  expect(app.text).toMatch('This lesson needs Precision.');
  await app.press('down enter 6,6 enter');
  expect(words(app)).toMatch('you are past 100');
  expect(app.text).not.toMatch('cancel');
});

test('it is offered to a new player once', async () => {
  const first = await dashboard();
  await first.press('s q');
  expect(first.text).toMatch(/▸ Learn to play[\s\S]*New here\?/);
  await first.press('enter q');
  expect(first.text).not.toMatch('New here?');
  expect((await dashboard({ folder: first.folder })).text).not.toMatch(/▸ Learn to play|New here\?/);
});

test('over SSH it is offered once to each key, and is no table of the host', async () => {
  const server = await host();
  const ann = await server.visit('ann');
  await ann.sees('New here?');
  await ann.choose('Learn to play');
  await ann.choose('Zero to 100');
  await ann.sees('Move to the +');
  expect(server.host.tables.rooms).toEqual([]);
  expect(await (await server.visit('ann')).sees('q quit')).not.toMatch('New here?');
});

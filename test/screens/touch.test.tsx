import { expect, test } from 'vitest';
import { dashboard, game, playedDaily } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { NAMES_A_KEY } from '../support/keys';

const phone = (options) => dashboard({ page: 'touch', size: [48, 36], ...options });
const labels = (app) => app.page.buttons.map(({ label }) => label);
const rowOf = (app, text) => app.text.split('\n').findIndex((line) => line.includes(text));
const tapAt = (app, x, y) => app.pass(1000).then(() => app.send(`\x1b[<0;${x + 1};${y + 1}M`));
const swipe = (app, button, times) => app.send(`\x1b[<${button};20;6M`.repeat(times));
const [UP, DOWN, RIGHT] = [64, 65, 67];

async function askedForName() {
  const form = await phone();
  for (const label of ['Phase 10 Dice', 'Seat 1', 'A person']) await form.click(label);
  return form;
}

test('the buttons are the actions that apply now, and a tap keeps a die', async () => {
  const app = await phone(game('dice', 'Ann'));
  expect(labels(app)).toEqual(['roll', 'coach', 'give up', 'card, log', 'help']);
  await app.tap('roll');
  expect(labels(app)).toEqual(expect.arrayContaining(['keep matches', 'reroll all']));
  expect(labels(app)).not.toContain('reroll');
  await tapAt(app, 6, 4);
  expect(app.text.match(/┏/g)).toHaveLength(1);
  await app.tap('reroll');
  expect(app.text).toMatch('roll 2 of 3');
  expect(app.page.buttons[0]).toMatchObject({ label: 'reroll', isEarly: true });
  await app.pass(1000);
  expect(app.page.buttons[0]).toMatchObject({ label: 'reroll', isEarly: false });
});

test('a menu row is three lines high, a swipe scrolls the menu, and a tap then chooses what is under it', async () => {
  const app = await phone({ size: [68, 19] });
  expect(app.text).not.toMatch('Phase 10 Dice');
  await swipe(app, UP, 9);
  expect(rowOf(app, 'Zero to 100') - rowOf(app, 'Phase 10 Dice')).toBe(3);
  await app.click('Zero to 100', [0, -1]);
  expect(app.text).toMatch('Zero to 100 · Set-up');
});

test("a tap on a value's arrows turns it either way", async () => {
  const app = await phone();
  await app.tap('settings');
  await app.click('‹ instant');
  expect(app.text).toMatch('‹ fast ›');
  await app.click('fast ›', [5, 1]);
  expect(app.text).toMatch('‹ instant ›');
});

test('a swipe scrolls a list without changing the choice', async () => {
  const app = await phone({ folder: folderWithRecords(), size: [68, 19] });
  await app.choose('History');
  const before = await app.sees('1 of 5').then(() => app.text);
  await swipe(app, DOWN, 2);
  expect(app.text).not.toBe(before);
  await tapAt(app, 10, 3);
  expect(app.text).toMatch('3 of 5');
});

test('a board that does not fit keeps its large spaces, and scrolls both ways', async () => {
  const app = await phone(game('zero', 'Ann,Bob', { board: 'large' }));
  expect(app.text).toMatch(/rows 0-13, cols 0-9/);
  await swipe(app, DOWN, 2);
  await swipe(app, RIGHT, 3);
  expect(app.text).toMatch(/rows 2-15, cols 3-12/);
  await tapAt(app, 7, 4);
  await app.sees('Left 399');
  expect(app.service.client.state().position.view.board.captures[0].space).toBe(2 * 20 + 3);
});

test.each([
  [48, 41, undefined],
  [48, 36, 'touch'],
])(
  'at %i×%i the board with clues has two lines for a space, and the scorecard is in sight',
  async (width, height, page) => {
    const app = await dashboard({
      ...game('zero', 'Ann,Bob', { clues: 'sums' }),
      size: [width, height],
      page,
    });
    expect(rowOf(app, '│ 9 ') - rowOf(app, '│ 0 ')).toBe(18);
    expect(app.text).toMatch('Scorecard');
  },
);

test('the dice lesson can be done by its words, which name no key', async () => {
  const app = await phone();
  await app.click('Learn to play');
  await app.click('Phase 10 Dice');
  await app.tap('roll');
  // The steps ask for dice by their faces, so each is tried until the step is done.
  for (let step = 0; !labels(app).includes('play for real'); step++) {
    expect(step, app.text).toBeLessThan(20);
    expect(app.text).not.toMatch(NAMES_A_KEY);
    const words = app.text.split('\n').slice(-4).join(' ').replace(/\s+/g, ' ');
    const button = /Tap (Roll|Reroll|Score)/.exec(words)?.[1].toLowerCase();
    if (button) await app.tap(button);
    else
      await app.press(
        Object.entries({ '8s are': '8', '6s': '6', wild: 'w', '10s': '0', run: '5 6 7' }).find(([cue]) =>
          words.includes(cue),
        )[1],
      );
  }
});

test("a text comes whole from the page's field, and only while one is open", async () => {
  const app = await phone(game('zero', 'Ann,Bob'));
  await app.submit('4,4\r');
  expect(app.text).toMatch('Left 100');

  const form = await askedForName();
  await form.submit(' Zoë\x1b\n');
  expect([form.text, form.page.field]).toEqual([expect.stringMatching('‹ Zoë ›'), undefined]);
});

test('the page is handed what was typed before its field opened, and a text that is refused', async () => {
  const form = await askedForName();
  const { id } = form.page.field;
  await form.send('Mary\r');
  await form.submit('x'.repeat(21));
  expect(form.text).toMatch('it can have 20 characters');
  expect(form.page.field).toEqual({ id, question: 'Name', heard: 1, handed: `Mary\n${'x'.repeat(21)}` });
});

test("the browser's Back closes a field, the card, the help and the game, one at a time", async () => {
  const form = await askedForName();
  const { depth } = form.page;
  await form.fromPage({ type: 'back' });
  expect([form.page.field, form.page.depth < depth]).toEqual([undefined, true]);

  const app = await phone();
  for (const label of ['Zero to 100', 'Start the game']) await app.click(label);
  for (const label of ['card, log', 'help']) await app.tap(label);
  for (const shown of [/Log/, /Left 100/, /Continue|Learn to play/]) {
    await app.fromPage({ type: 'back' });
    expect(app.text).toMatch(shown);
  }
  expect(app.page.depth).toBe(0);
});

test('Linear asks before it is spent on its start alone', async () => {
  const app = await phone(game('zero', 'Ann,Bob'));
  await app.tap('special');
  await app.click('Linear');
  for (const _ of [1, 2]) await tapAt(app, 7, 4);
  expect(app.text).toMatch(/Left 100[\s\S]*Spend Linear on just this one space\?/);
  await app.tap('no');
  await tapAt(app, 7, 4);
  await app.tap('yes');
  expect(app.text).toMatch('Left 99');
});

test("a tap on one of History's tabs goes there", async () => {
  const app = await phone({ folder: folderWithRecords() });
  await app.choose('History');
  for (const tab of ['Progress', 'Statistics']) {
    await app.click(` ${tab} `, [3, 1]);
    await app.sees(`[${tab}]`);
  }
});

test('with a screen reader, there are buttons for the cursor too', async () => {
  const app = await phone({ ...game('zero', 'Ann,Bob'), screenReader: true });
  for (const label of ['down', 'right', 'capture']) await app.tap(label);
  expect(app.said).toContain('Row 1, column 1: free.');
  expect(app.said.join(' ')).toMatch('99 spaces left');
});

test('the daily card can be copied', async () => {
  const app = await phone(playedDaily);
  await app.sees('streak');
  expect(app.page.share).toEqual({
    name: 'card',
    text: expect.stringMatching(/^Tenfold daily 2026-03-14\n.{10}\nScore/u),
  });
});

test('with a screen reader, every arrow that moves the cursor is a button', async () => {
  const app = await dashboard({ ...game('dice', 'Ann'), page: 'touch', screenReader: true });
  await app.tap('roll');
  expect(app.page.buttons.map(({ label }) => label)).toEqual(expect.arrayContaining(['left', 'right']));
});

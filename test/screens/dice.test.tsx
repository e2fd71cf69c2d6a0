import { expect, test } from 'vitest';
import { runTaskHere } from '../../source/games/tasks';
import { dashboard, game } from '../support/dashboard';

/** Seeds whose first roll makes phase 1, and misses it. */
const MADE = { ...game('dice', 'Ann'), seed: '11' };
const MISSED = { ...game('dice', 'Ann'), seed: '1' };
const keptCount = (app) => app.text.split('┏').length - 1;

test('Enter alone gets from the menu through a whole game, and on to the next', async () => {
  const app = await dashboard();
  await app.repeat('enter', 'Play again?');
  expect(app.text).toMatch(/(Player|CPU1) wins with \d+ points!/);
  expect(app.text).toMatch('Nobody used the coach');
  await app.press('enter');
  expect(app.text).toMatch('Round 1');
  expect((await app.service.list()).games.map(({ finished }) => finished).sort()).toEqual([false, true]);
});

test('a hurried Enter asks before it risks a made phase, and the next one scores it', async () => {
  const app = await dashboard(MADE);
  await app.press('enter enter');
  expect(app.text).toMatch('this reroll could lose it');
  await app.press('enter');
  expect(app.text).toMatch('Ann made phase 1');
});

test('m keeps exactly the dice of the phase, and the rest reroll without a question', async () => {
  const app = await dashboard(MADE);
  await app.press('enter 1234567890 m');
  expect(keptCount(app)).toBe(6);
  await app.press('enter');
  expect(app.text).toMatch('roll 2 of 3');
});

test('scoring a miss with rolls left asks first', async () => {
  const app = await dashboard(MISSED);
  await app.press('enter s');
  expect(app.text).toMatch('Score a miss?');
  await app.press('esc');
  expect(app.text).toMatch('roll 1 of 3');
  await app.press('1234567890 enter enter');
  expect(app.text).toMatch('Ann missed phase 1');
});

test('digits, their AZERTY keys and the cursor all keep the same dice', async () => {
  const [digits, azerty, cursor] = [
    await dashboard(MISSED),
    await dashboard(MISSED),
    await dashboard(MISSED),
  ];
  await digits.press('enter 2 7');
  await azerty.press('enter é è');
  await cursor.press('enter right space down space up left');
  expect(keptCount(digits)).toBe(2);
  expect(azerty.text).toBe(digits.text);
  expect(cursor.text).toBe(digits.text);
});

test('the dice tumble briefly, and a key both skips that and counts', async () => {
  const app = await dashboard({ ...MISSED, speed: 'normal' });
  await app.press('enter');
  expect(app.text).toMatch('Rolling…');
  expect(app.text).not.toMatch('Ann rolled');
  await app.press('3');
  expect(app.text).toMatch('Ann rolled');
  expect(keptCount(app)).toBe(1);
  expect(app.clock.pending).toBe(0);
});

test('a CPU is paced, waits while the window is too small, and can be hurried', async () => {
  const app = await dashboard({ ...game('dice', 'cpu:easy'), speed: 'slow' });
  await app.resize(60, 20);
  await app.pass(60_000);
  await app.resize(80, 24);
  await app.pass(1000);
  expect(app.text).toMatch('CPU1 to roll');
  await app.press('enter');
  await app.sees('Round 2');
});

test('the coach follows the keep, gives its advice on a key, and is named in the result', async () => {
  const app = await dashboard({ ...MISSED, size: [120, 40] });
  await app.press('enter c');
  await app.sees(/Yours reroll all: \d+% to make it, \d+\.\d points on average/);
  await app.press('a');
  expect(/Yours (.*?) +│/.exec(app.text)[1]).toBe(/Best {2}(.*?) +│/.exec(app.text)[1]);
  await app.repeat('a enter', 'Play again?');
  expect(app.text).toMatch('Coached: Ann');
  await app.press('r');
  await app.sees('No choice gave up any points.');
});

test('keys work while the coach thinks, and advice asked for meanwhile is taken', async () => {
  let finish = () => {};
  const thought = new Promise((resolve) => {
    finish = resolve;
  });
  const app = await dashboard({
    ...MISSED,
    runTask: (task, input) => thought.then(() => runTaskHere(task, input)),
  });
  await app.press('enter c 1');
  expect(app.text).toMatch('Thinking…');
  expect(keptCount(app)).toBe(1);
  app.keyboard.type('a');
  finish();
  await app.sees(/Yours (.*?) +\S+% [\s\S]*Best {2}\1 /);
});

test('a mixed keep in phase 8 is marked as an estimate, and the phase needs no color to be read', async () => {
  const app = await dashboard({ ...MISSED, isColorless: true });
  await app.press('c');
  await app.repeat('a enter', 'Phase 8');
  await app.press('enter 123456');
  await app.sees('mixed colors: an estimate');
  expect(app.text.match(/[│┃] ?(\d+|W)[orbg][│┃]/g)).toHaveLength(10);
  expect(app.frame).not.toMatch(/[34]8;5/);
});

test('set-up can forbid the coach', async () => {
  const app = await dashboard(game('dice', 'Ann', { coach: 'forbidden' }));
  await app.press('enter c');
  expect(app.text).not.toMatch(/coach/i);
});

test('the log scrolls back, and returns', async () => {
  const app = await dashboard(game('dice', 'Ann,Bob'));
  await app.repeat('enter', 'Round 3');
  const latest = app.text;
  await app.repeat('pgup', 'Roll-off');
  await app.press('d'.repeat(20));
  expect(app.text).toBe(latest);
});

import { expect, test } from 'vitest';
import { Random } from '../../../source/games/random';
import { dashboard, everySpace, game } from '../../support/dashboard';

test('a whole standard game, from the menu to the uncovered board', async () => {
  const app = await dashboard();
  await app.choose('Zero to 100', 'Start the game');
  await app.repeat(everySpace, 'Play again?');
  expect(app.text).toMatch(/wins with 1\d\d points, by \d+!/);
  expect(app.text.match(/│( +\d){10} +│$/gm)).toHaveLength(10);
  await app.sees(/lead for good|led from the first/);
  expect(app.text).not.toMatch(/flawless|ungraded/);
  await app.press('tab');
  expect(app.text).toMatch('Board 10×10');
  expect(app.text).not.toContain('*');
  await app.press('n');
  expect(app.text).toMatch('Menu');
});

test.each([
  ['0,0 enter', '0,0 is already captured.'],
  ['10,3 enter', 'Rows and columns go from 0 to 9.'],
  ['4, enter', 'Type a row, a comma and a column.'],
  ['s', 'A special comes before the first pick.'],
])('after one pick, %s is refused: %s', async (keys, reason) => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  await app.press(`enter ${keys}`);
  expect(app.text).toMatch(reason);
  expect(app.text).toMatch('Left 99');
});

test('aiming previews the spaces and the points, and can be cancelled', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  const sum = Number(/Sum (\d+)/.exec(app.text)[1]);
  await app.press('s down down enter enter right right down');
  expect(app.text).toMatch('Not in line');
  await app.press('enter down');
  expect(app.text.match(/\+/g)).toHaveLength(3);
  expect(app.text).toMatch(`Takes 3 spaces: expect ${((3 * sum) / 100).toFixed(1)} points.`);
  await app.press('esc s down enter enter');
  expect(app.text).toMatch('Ann used Precision: 9 spaces');
});

test('a large board scrolls with the cursor', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob', { board: 'large' }));
  expect(app.text).toMatch('rows 0-18, cols 0-9');
  await app.press(`${'j'.repeat(19)}${'l'.repeat(11)}`);
  expect(app.text).toMatch('rows 1-19, cols 2-11');
});

test('Esc never leaves a game', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  await app.press('esc esc');
  expect(app.text).toMatch('Board 10×10');
  expect(app.quit).not.toHaveBeenCalled();
});

test('the cursor keeps off captured spaces, so that Enter always captures', async () => {
  const app = await dashboard(game('zero', 'Ann,cpu:earliest'));
  const random = new Random('cursor', '');
  while (!app.text.includes('Game over')) {
    expect(app.text).toMatch('▸*◂');
    await app.press(random.pick(['enter', 'enter', 'left', 'up', 'right', 'down']));
    expect(app.text).not.toMatch('already captured');
  }
});

test('a special turns its tiles over one by one, and tells its points only then', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob'), speed: 'normal' });
  const hidden = () => app.text.match(/\*/g).length;
  await app.press('s 1 enter');
  expect([hidden(), app.text.includes('Scatter!')]).toEqual([99, false]);
  await app.pass(70);
  expect(hidden()).toBe(98);
  await app.press('z');
  expect(hidden()).toBe(90);
  expect(app.text).toMatch(/★ Scatter! 10 spaces: Ann \+\d+ ★/);
});

test('without color, tiles have brackets and each owner has marks of their own', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob'), palette: 'none' });
  await app.press('enter enter enter 0,3 enter');
  expect(app.text).toMatch(/ 0 \(\d\) \(\d\) \(\d\) \{\d\} ▸\*◂ \[\*\]/);
  expect(app.text).toMatch(/Bob[\s\S]*\{#\}/);
});

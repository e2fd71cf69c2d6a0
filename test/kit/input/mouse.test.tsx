import { expect, test } from 'vitest';
import { dashboard, game, playedTo } from '../../support/dashboard';
import { folderWithRecords } from '../../support/files';
import { clickOn } from '../../support/keys';

test('clicks go from the menu to a game, and a double click is one', async () => {
  const app = await dashboard();
  await app.send(clickOn(app.text, 'Zero to 100').repeat(2));
  expect(app.text).toMatch('▸ Start the game');
  expect(app.text).not.toMatch('Who sits here');
  await app.click('Seat 3');
  await app.click('CPU: novice');
  expect(app.text).toMatch(/▸ Seat 3 +‹ CPU: novice ›/);
  await app.click('Start the game');
  await app.click('? help');
  expect(app.text).toMatch('Keys now');
});

test.each([[[46, 19]], [[80, 24]], [[160, 45]]])(
  'at %j a click keeps the die under it, as the cursor and Space do',
  async (size) => {
    const open = () => dashboard({ ...game('dice', 'Ann'), size });
    const [mouse, keys] = [await open(), await open()];
    await mouse.click('enter roll');
    await keys.press('enter right space right space');
    const width = /╭─+╮ */.exec(mouse.text.split('\n').slice(2).join())[0].length;
    for (const die of [1, 2]) await mouse.click('▲', [width, -2 + die - 1]);
    expect(mouse.text).toBe(keys.text);
  },
);

test('a click captures a space, and aims a special before it uses it', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  const clickSpace = (row, column) => app.click('0   1   2', [4 * column, row + 1]);
  await app.click('s special');
  await app.click('Precision');
  await clickSpace(4, 4);
  expect(app.text).toMatch('Takes 9 spaces');
  await clickSpace(4, 4);
  expect(app.text).toMatch('Ann used Precision: 9');
  await clickSpace(3, 3);
  expect(app.text).toMatch('3,3 is already captured.');
  await clickSpace(9, 7);
  expect(app.text).toMatch(/9 ( \* {2}){7} \d /);
});

test("a click in a CPU's turn makes no move", async () => {
  const app = await dashboard({ ...game('zero', 'cpu:earliest,Ann'), speed: 'slow' });
  await app.click('0   1   2', [8, 5]);
  expect(app.text).toMatch('Left 100');
});

test('the wheel scrolls the log and a list, where a click picks a row and another opens it', async () => {
  const table = await dashboard(playedTo(({ round }) => round === 3, 'dice', 'Ann,Bob'));
  await table.wheel('─ Log', -1);
  expect(table.text).toMatch('3 newer');

  const app = await dashboard({ folder: folderWithRecords() });
  await app.click('History');
  await app.sees('1 of 5');
  await app.wheel('Saved games', 1);
  expect(app.text).toMatch('2 of 5');
  await app.click('round 2');
  expect(app.text).toMatch('5 of 5');
  await app.click('round 2');
  expect(app.text).toMatch('Board 5×5');
});

test('under a text field, the menu takes no clicks', async () => {
  const app = await dashboard();
  await app.choose('Zero to 100', 'Seat 1', 'A person at this keyboard');
  await app.press('Ann');
  await app.click('CPU: novice');
  expect(app.text).toMatch('Name: Ann');
});

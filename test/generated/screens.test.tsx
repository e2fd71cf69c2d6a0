import { expect, test } from 'vitest';
import { dashboard, game } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { svgOf } from './svg';

const expectPicture = async (name, app, size) =>
  expect(await svgOf(app.frame, size)).toMatchFileSnapshot(`../../docs/screens/${name}.svg`);

test('the picture of Phase 10 Dice is current', async () => {
  const size = [120, 34];
  const app = await dashboard({ ...game('dice', 'Ann,cpu:expert'), size, seed: '8', palette: 'dark' });
  await app.press('c');
  await app.repeat('a enter', "Round 7 · Ann's turn · roll 1");
  await app.sees('Yours');
  await app.press('a');
  await expectPicture('dice', app, size);
});

test('the picture of Zero to 100 is current', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,cpu:random,cpu:earliest'), palette: 'dark' });
  await app.press('4,4 enter 5,5 enter 6,5 enter 8,3 enter left enter right right');
  await expectPicture('zero', app, [80, 24]);
});

test('the picture of a review is current', async () => {
  const app = await dashboard({ folder: folderWithRecords(), palette: 'dark' });
  await app.choose('History');
  await app.sees('finished');
  await app.press('r');
  await app.sees('Chose:');
  await expectPicture('review', app, [80, 24]);
});

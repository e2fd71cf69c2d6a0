import { expect, test } from 'vitest';
import { Random } from '../../source/games/random';
import { widthOf } from '../../source/kit/text';
import { dashboard } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { KEY } from '../support/keys';

const KEYS = [...Object.keys(KEY), ...'1234567890,smacrynpudgew?iq李', ...Array(8).fill('enter')];
const SIZES = [
  [80, 24],
  [80, 24],
  [81, 25],
  [99, 31],
  [120, 40],
  [200, 55],
  [79, 24],
  [3, 2],
];

test.each([
  ['dice', '1 enter'],
  ['dice set-up', '1'],
  ['zero', '2 enter'],
  ['zero set-up', '2'],
  ['history', '3'],
  ['replay', '3 g g g p'],
  ['review', '3 g g g r'],
  ['statistics', '4'],
  ['settings', '5'],
])('random keys and resizes from %s neither crash, overflow nor trap', async (name, path) => {
  const random = new Random('keys', name);
  const ascii = name.length % 2 === 0;
  const app = await dashboard({ folder: folderWithRecords(), ascii });
  let [width, height] = [80, 24];
  await app.press(path);
  for (let step = 0; step < 300; step++) {
    const dice = random.below(20);
    if (dice === 0 || width < 80) {
      [width, height] = random.pick(SIZES);
      await app.resize(width, height);
    } else if (dice === 1) await app.pass(2000);
    else await app.press(random.pick(KEYS));

    expect(app.text).not.toMatch(/ERROR|undefined|NaN/);
    if (app.venue.preferences.current.screenReader) continue;
    const lines = app.text.split('\n');
    expect(lines.length).toBeLessThanOrEqual(height);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
    if (ascii && name !== 'settings' && !/Settings/.test(app.text) && app.text.includes('+-'))
      expect(app.text).toMatch(/^[ -~\n李]*$/);
  }
  await app.resize(80, 24);
  app.quit.mockClear();
  await app.press('esc q esc q esc q esc q esc q esc q');
  expect(app.quit).toHaveBeenCalled();
});

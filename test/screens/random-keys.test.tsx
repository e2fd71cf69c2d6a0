import { expect, test } from 'vitest';
import { Random } from '../../source/games/random';
import { widthOf } from '../../source/kit/paint/text';
import { dashboard, padAfter } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { TEN_SCORES } from '../support/games';
import { KEY } from '../support/keys';

const KEYS = [...Object.keys(KEY), ...'1234567890,smacrynpudgewxoz?iq李', ...Array(8).fill('enter')];
const SIZES = [
  [80, 24],
  [80, 24],
  [81, 25],
  [99, 31],
  [120, 40],
  [200, 55],
  [79, 24],
  [46, 19],
  [46, 19],
  [50, 40],
  [160, 19],
  [45, 19],
  [3, 2],
];

test.each([
  ['dice', ['Phase 10 Dice', 'Start the game']],
  ['dice set-up', ['Phase 10 Dice']],
  ['zero', ['Zero to 100', 'Start the game']],
  ['zero set-up', ['Zero to 100']],
  ['dice lesson', ['Learn to play', 'Phase 10 Dice']],
  ['zero lesson', ['Learn to play', 'Zero to 100']],
  ['history', ['History']],
  ['replay', ['History'], 'p'],
  ['review', ['History'], 'r'],
  ['practice', ['Practice', 'Fresh hands']],
  ['daily', ['Daily game']],
  ['statistics', ['Statistics']],
  ['settings', ['Settings']],
  ['scorepad', [], undefined, padAfter('Ann,Bob,Cat,Dan,Eve', [40, 0, 45])],
  ['scorepad in phase 8', [], undefined, padAfter('Ann', TEN_SCORES.slice(0, 7))],
])('random keys and resizes from %s neither crash, overflow nor trap', async (name, path, key, options) => {
  const random = new Random('keys', name);
  const ascii = name.length % 2 === 0;
  const app = await dashboard({ folder: folderWithRecords(), ascii, ...options });
  let [width, height] = [80, 24];
  await app.choose(...path);
  if (key) await app.sees('finished').then(() => app.press(key));
  for (let step = 0; step < 120; step++) {
    const dice = random.below(20);
    if (dice === 0 || width < 46) {
      [width, height] = random.pick(SIZES);
      await app.resize(width, height);
    } else if (dice === 1) await app.pass(2000);
    else if (dice < 5)
      await app.send(
        `\x1b[<${random.pick([0, 0, 64, 65])};${1 + random.below(width)};${1 + random.below(height)}M`,
      );
    else await app.press(random.pick(KEYS));

    expect(app.text).not.toMatch(/ERROR|undefined|NaN/);
    if (app.service.preferences().screenReader) continue;
    const lines = app.text.split('\n');
    expect(lines.length, app.text).toBeLessThanOrEqual(height);
    expect(Math.max(...lines.map(widthOf)), app.text).toBeLessThanOrEqual(width);
    if (ascii && name !== 'settings' && !/Settings/.test(app.text) && app.text.includes('+-'))
      expect(app.text).toMatch(/^[ -~\n李]*$/);
  }
  await app.resize(80, 24);
  app.quit.mockClear();
  await app.press('esc q esc q esc q esc q esc q esc q');
  expect(app.quit).toHaveBeenCalled();
});

import { describe, expect, test, vi } from 'vitest';
import { widthOf } from '../../source/kit/text';
import { dashboard, everySpace, game } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { stockFrame } from '../support/painter';

vi.mock('../../source/games/registry', async (original) =>
  (await import('../support/two-games')).twoGames(original),
);

const FOUR = 'Zoë Müller-Lüdensche,李小龙,🎲 Sam,cpu:';
const keys = (script, wanted) => async (app) => {
  await app.press(script);
  if (wanted) await app.sees(wanted);
};
const menu =
  (label, wanted = label) =>
  (app) =>
    app.choose(label).then(() => app.sees(wanted));
const fromHistory = (script, wanted) => async (app) => {
  await menu('History', 'finished')(app);
  await keys(script, wanted)(app);
};

const SCREENS = [
  ['menu', {}, async () => {}],
  ['dice set-up', {}, menu('Phase 10 Dice')],
  ['zero set-up', {}, menu('Zero to 100')],
  ['settings', {}, menu('Settings')],
  ['empty history', {}, menu('History', 'No games yet')],
  ['dice roll-off', game('dice', `${FOUR}easy`), async () => {}],
  ['dice with the coach', game('dice', 'Ann'), keys('enter c 1', 'Yours')],
  ['dice for four', game('dice', `${FOUR}easy`), (app) => app.repeat('enter', 'Round 4')],
  ['dice result', game('dice', `${FOUR}easy`), (app) => app.repeat('enter', 'Play again?')],
  ['dice help', game('dice', 'Ann'), keys('?')],
  ['dice in ASCII', { ...game('dice', 'Ann,Bob'), ascii: true }, keys('enter 1 2')],
  ['zero for four', game('zero', `${FOUR}random`), keys('enter 1,1 enter 2,2 enter 3,3 enter 4,4 enter')],
  ['zero specials', game('zero', 'Ann,Bob'), keys('s')],
  ['zero aiming', game('zero', 'Ann,Bob'), keys('s down enter down right')],
  ['zero on a large board', game('zero', 'Ann,Bob', { board: 'large' }), keys('19,18 enter')],
  ['zero result', game('zero', `${FOUR}random`), (app) => app.repeat(everySpace, 'Play again?')],
  ['history', { hasRecords: true }, menu('History', 'finished')],
  ['statistics', { hasRecords: true }, menu('Statistics', 'Trend')],
  ['replay', { hasRecords: true }, fromHistory('p down down right')],
  ['review', { hasRecords: true }, fromHistory('r', 'Chose:')],
];

describe.each([[[80, 24]], [[160, 45]]])('at %j', (size) => {
  test.each(SCREENS)('%s', async (_, { hasRecords, ...options }, reach) => {
    const app = await dashboard({ ...options, size, ...(hasRecords && { folder: folderWithRecords() }) });
    await reach(app);
    const lines = app.text.split('\n');
    expect(lines).toHaveLength(size[1]);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(size[0]);
    expect(app.text).toMatchSnapshot();
    expect(app.frame).toBe(stockFrame());
  });
});

test('a window that is too small', async () => {
  expect((await dashboard({ size: [50, 7] })).text).toMatchSnapshot();
});

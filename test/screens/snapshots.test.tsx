import { expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { widthOf } from '../../source/kit/paint/text';
import { ESC } from '../../source/terminal/input/sequences';
import { dashboard, game, padAfter, playedDaily, playedTo, theEnd } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { TEN_SCORES } from '../support/games';
import { NAMES_A_KEY } from '../support/keys';
import { normalized, stockFrame } from '../support/painter';

vi.mock('../../source/games/registry', async (original) =>
  (await import('../support/two-games')).twoGames(original),
);

const FOUR = 'Zoë Müller-Lüdensche,李小龙,🎲 Sam,cpu:';
const EIGHT = 'Ann,Bob,Zoë Müller-Lüdensche,李小龙,Eve,Fay,Gus,Hal';
const THREE_ROUNDS = range(23).map((turn) => (turn % 7 === 3 ? 0 : 38 + (turn % 8)));
const CLUES = { clues: 'sums', ending: 'round' };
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
  ['play with friends', {}, menu('Play with friends')],
  ['a seat', {}, (app) => app.choose('Phase 10 Dice', 'Seat 2')],
  ['settings', {}, menu('Settings')],
  ['empty history', {}, menu('History', 'No games yet')],
  ['dice roll-off', game('dice', `${FOUR}easy`), async () => {}],
  ['dice with the coach', game('dice', 'Ann'), keys('enter c 7', 'Best')],
  ['dice for four', playedTo(({ round }) => round === 4, 'dice', `${FOUR}easy`), keys('enter m c', 'Best')],
  ['dice between turns', playedTo(({ turns }) => turns.length === 5, 'dice', 'Ann,Bob'), async () => {}],
  ['dice scorecard', playedTo(({ round }) => round === 9, 'dice', `${FOUR}easy`), keys('tab')],
  [
    'dice in phase 8',
    playedTo(({ players }) => players[0].scores.length === 7, 'dice', 'Ann'),
    keys('enter m'),
  ],
  ['dice result', playedTo(theEnd, 'dice', 'Ann,Bob'), (app) => app.sees('It swung')],
  ['dice lesson', {}, (app) => app.choose('Learn to play', 'Phase 10 Dice').then(() => app.press('enter 6'))],
  ['dice help', game('dice', 'Ann'), keys('?')],
  ['dice in ASCII', { ...game('dice', 'Ann,Bob'), ascii: true }, keys('enter m')],
  ['zero for four', game('zero', `${FOUR}random`), keys('enter 1,1 enter 2,2 enter 3,3 enter 4,4 enter')],
  ['zero specials', game('zero', 'Ann,Bob'), keys('s')],
  ['zero aiming', game('zero', 'Ann,Bob'), keys('s down enter down right')],
  ['zero on a large board', game('zero', 'Ann,Bob', { board: 'large' }), keys('19,18 enter')],
  [
    'zero without color',
    { ...game('zero', 'Ann,Bob'), palette: 'none', ascii: true },
    keys('s 2 1,1 enter 1,3 enter'),
  ],
  ['clues for four', game('zero', `${FOUR}expert`, CLUES), keys('1,1 enter 2,2 enter 3,3 enter 4,4 enter')],
  ['clues with the coach', game('zero', 'Ann,Bob', CLUES), keys('c', 'wins')],
  [
    'clues with the coach, without color',
    { ...game('zero', 'Ann,Bob', CLUES), palette: 'none', ascii: true },
    keys('c', 'wins'),
  ],
  ['clues reviewed', playedTo(theEnd, 'zero', 'Ann,Bob', CLUES), keys('r', 'Chose:')],
  ['zero lesson', {}, (app) => app.choose('Learn to play', 'Zero to 100')],
  ['zero result', playedTo(theEnd, 'zero', `${FOUR}random`), (app) => app.sees('Best turn')],
  ['scorepad set-up', {}, menu('Score a real game', 'Add players')],
  ['scorepad for eight', padAfter(EIGHT, THREE_ROUNDS), keys('4')],
  ['scorepad in ASCII', { ...padAfter(EIGHT, THREE_ROUNDS), ascii: true }, async () => {}],
  ['scorepad with dice', padAfter(EIGHT, THREE_ROUNDS), keys('d 0 9 9 7 6 5 1 3 w w c', '%')],
  ['scorepad card', padAfter(EIGHT, THREE_ROUNDS), keys('tab left')],
  ['scorepad at the end', padAfter('Ann', TEN_SCORES), async () => {}],
  ['history', { hasRecords: true }, menu('History', 'finished')],
  ['statistics', { hasRecords: true }, menu('Statistics', 'Wins')],
  ['progress', { hasRecords: true }, menu('Progress', /\d games? *\n/)],
  ['practice', {}, menu('Practice', 'My mistakes')],
  [
    'a practice answer',
    {},
    (app) => app.choose('Practice', 'Fresh hands').then(() => keys('m enter', /Keep [\dWn]|Score now/)(app)),
  ],
  ['daily card', playedDaily, (app) => app.sees('streak')],
  ['replay', { hasRecords: true }, fromHistory('p down down right')],
  ['review', { hasRecords: true }, fromHistory('r', 'Kept ')],
];

/** Every screen is pictured at these, and the tables and their results in between too. */
const SIZES = [
  [46, 19],
  [80, 24],
  [160, 45],
];
const MIDDLE_SIZES = [
  [48, 41],
  [100, 30],
  [120, 35],
];

test.each(SCREENS)('%s', async (name, { hasRecords, ...options }, reach) => {
  const app = await dashboard({
    ...options,
    size: SIZES[0],
    ...(hasRecords && { folder: folderWithRecords() }),
  });
  await reach(app);
  for (const size of [...SIZES, ...(/for four|result/.test(name) ? MIDDLE_SIZES : [])]) {
    await app.resize(...size);
    const lines = app.text.split('\n');
    expect(lines).toHaveLength(size[1]);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(size[0]);
    expect(app.text).toMatchSnapshot(size.join('x'));
    // Ink's own painter is slow in large windows.
    if (size[0] <= 80) expect(normalized(app.frame)).toEqual(normalized(stockFrame()));
  }
});

/** A phone upright and on its side. */
const PHONES = [
  [48, 36],
  [68, 24],
];

const ON_A_PHONE =
  /^(zero set-up|dice with the coach|dice for four|dice result|zero specials|clues for four|review|scorepad for eight|scorepad with dice)$/;

test.each(SCREENS.filter(([name]) => name !== 'play with friends'))(
  'by touch: %s',
  async (name, { hasRecords, ...options }, reach) => {
    const app = await dashboard({
      ...options,
      page: 'touch',
      size: PHONES[0],
      ...(hasRecords && { folder: folderWithRecords() }),
    });
    await reach(app);
    for (const size of PHONES) {
      await app.resize(...size);
      const lines = app.text.split('\n');
      expect(lines.length).toBeLessThanOrEqual(size[1]);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(size[0]);
      expect(app.text).not.toMatch(NAMES_A_KEY);
      // A row of a narrow phone has room for seven buttons of 44 pixels.
      for (const isAside of [true, false])
        expect(
          app.page.buttons.filter((button) => Boolean(button.isAside) === isAside).length,
        ).toBeLessThanOrEqual(7);
      if (ON_A_PHONE.test(name))
        expect(`${app.text}\n${app.page.buttons.map(({ label }) => `[${label}]`).join(' ')}`).toMatchSnapshot(
          size.join('x'),
        );
    }
  },
);

test('a window that is too small', async () => {
  expect((await dashboard({ size: [45, 7] })).text).toMatchSnapshot();
});

/** Each style is written as its codes in angle brackets, and the end of styles as <>. */
const withStyles = (frame) =>
  frame.replaceAll('\x1b[0m', '<>').replace(new RegExp(`${ESC}\\[([\\d;]*)m`, 'g'), '<$1>');

test.each([
  ['kept and loose dice', game('dice', 'Ann'), 'enter 6'],
  ['kept dice without color', { ...game('dice', 'Ann'), palette: 'none' }, 'enter 6'],
  ["two owners' spaces", game('zero', 'Ann,Bob', { board: 'small' }), 'enter 1,1 enter 2,2 enter 3,3 enter'],
  [
    'owners for the color-blind',
    { ...game('zero', 'Ann,Bob', { board: 'small' }), palette: 'colorblind' },
    'enter 1,1 enter 2,2 enter 3,3 enter',
  ],
])('in style: %s', async (_, options, script) => {
  const app = await dashboard({ ...options, size: SIZES[0] });
  await app.press(script);
  expect(withStyles(app.frame)).toMatchSnapshot();
});

// What a table cheers, and what a result and a review show.

import { expect, test } from 'vitest';
import { shareBelow, solitaireAverage } from '../../../source/games/dice/coach/best-play';
import { firstFiveSum } from '../../../source/games/dice/scorecard';
import { arrange } from '../../../source/games/dice/scoring';
import { FLOURISH } from '../../../source/games/panels/flourish';
import { bigText } from '../../../source/kit/paint/big-text';
import { dashboard, game, playedDaily, playedTo, theEnd, wordsOn } from '../../support/dashboard';
import { folderWithRecords } from '../../support/files';
import { json } from '../../support/program';

const BONUS = bigText('BONUS!', 1)[1];

const holdsBonus = ({ toMove, players: [ann], dice, isKeeping }) =>
  toMove === 0 && isKeeping && ann.scores.length === 4 && firstFiveSum(ann) + arrange(dice, 5).score >= 221;

const beforeBonus = playedTo(holdsBonus, 'dice', 'Ann,cpu:easy', { seed: '190' });

const huesIn = (line) => new Set(line.match(/38;5;\d+/g)).size;

test('a bonus has a flourish, which a key ends while it does what it always does', async () => {
  const app = await dashboard({ ...beforeBonus, speed: 'normal' });
  await app.press('s');
  expect(app.text).toContain(BONUS);
  await app.press('c');
  expect([app.text.includes(BONUS), app.text.includes('coach off')]).toEqual([false, true]);
});

test('a made phase stays on the table with its sum while its score lands, and then all is still', async () => {
  const app = await dashboard({ ...beforeBonus, speed: 'normal' });
  await app.press('s');
  expect(app.text).not.toMatch(/Ann .*\+40 +\d/);
  while (app.text.includes(BONUS)) await app.pass(FLOURISH.frameMs / 4);
  expect(app.text).toMatch(/─ Ann: [\dW ]+ = \d+ ─[\s\S]*Ann .*\+40 +\d/);
  expect([app.text.includes(BONUS), app.clock.pending]).toEqual([false, 1]);
});

test.each([{ speed: 'instant' }, { speed: 'normal', screenReader: true }])(
  'with %j a bonus is a sentence',
  async (flags) => {
    const app = await dashboard({ ...beforeBonus, size: [120, 50], ...flags });
    await app.press('s');
    expect(app.text + app.said).toMatch('Five-phase bonus: +40');
    expect(app.text).not.toContain(BONUS);
  },
);

test("a CPU's made phase has no stars, and stands under its own name", async () => {
  const isCpusMade = ({ turns, isKeeping }) => !isKeeping && turns.at(-1)?.made && turns.at(-1).seat === 1;
  const app = await dashboard(playedTo(isCpusMade, 'dice', 'Ann,cpu:easy'));
  expect(app.text).toMatch(/─ CPU1: [\s\S]*│ +CPU1 made phase/);
});

test('a win has the colors and a loss has none, and each names the turn on which it swung', async () => {
  const banners = {};
  for (const seed of ['1', '2', '3', '4']) {
    const app = await dashboard(playedTo(theEnd, 'dice', 'Ann,cpu:easy', { seed }));
    await app.sees('It swung');
    const [, from, to] =
      /swung in round \d+: \w+'s \w+ took .*?(\d+)% to .*?(\d+)%/
        .exec(wordsOn(app).replace(/[▀▄█─]|\b\d+% (?!to)/g, ''))
        ?.map(Number) ?? [];
    expect(to).toBeGreaterThan(from);
    banners[app.text.includes('Ann wins')] = huesIn(app.frame.split('\n')[1]);
  }
  expect(banners).toEqual({ true: 4, false: 1 });
});

test('giving up against two CPUs is no tie, and is not graded', async () => {
  const app = await dashboard(game('dice', 'Ann,cpu:easy,cpu:easy'));
  await app.press('p');
  await app.choose('Resign');
  await app.press('y');
  await app.sees('share the win: Ann resigned.');
  expect(app.text).toContain(bigText('GAME', 1)[1]);
  expect(app.text).not.toMatch('flawless');
});

test('a solitaire or daily score is set against best play, and an earlier card is in the history', async () => {
  expect([0, 1000].map(shareBelow)).toEqual([expect.closeTo(0), expect.closeTo(1)]);
  expect(shareBelow(Math.round(solitaireAverage()))).toBeCloseTo(0.5, 0.7);
  const alone = await dashboard(playedTo(theEnd, 'dice', 'Ann'));
  expect(wordsOn(alone)).toMatch('Best play averages');
  const app = await dashboard(playedDaily);
  await app.sees(/less than this in \S+%/);
  const later = await dashboard({ folder: app.folder });
  await later.pass(3 * 24 * 3600_000);
  await later.choose('History');
  await later.sees('Daily');
  await later.press('c');
  await later.sees('Tenfold daily');
});

test('a review draws both keeps with their difference, and a mark on its chart leads to that mistake', async () => {
  const app = await dashboard({ folder: folderWithRecords(), size: [120, 35] });
  await app.choose('History');
  await app.repeat('down', '─ dice-finished');
  await app.press('r');
  await app.sees(/Round( +\d+){3}[\s\S]*Kept [\s\S]* [+-] [\s\S]*Best /);
  await app.click('▲');
  await app.sees(/Replay[\s\S]*(Mistake|Blunder), cost/);
});

test('advise says why, how many dice are short, and which would do', () => {
  const hands = ['4 10 8 8 6 5 5 4 2 1 W', '6 9 8 6 6 6 5 4 3 1 1'];
  expect(hands.map((hand) => json(`advise --rolls-left 2 --phase ${hand}`))).toMatchObject([
    { why: 'Any of 7, 9 or W makes it.', short: 1, outs: ['7', '9', 'W'] },
    { why: 'The run needs five more.', short: 5, outs: [] },
  ]);
});

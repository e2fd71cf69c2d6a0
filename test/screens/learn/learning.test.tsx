import { expect, test } from 'vitest';
import { dashboard, game, playedDaily, playedTo, theEnd, wordsOn } from '../../support/dashboard';
import { scratchFolder } from '../../support/files';
import { saveCarelessGame } from '../../support/games';

/** In this game's first roll, scoring at once is a blunder. */
const TUTORED = { ...game('dice', 'Ann,Bob'), seed: '1', tutor: true };

async function withAGame(players, options) {
  const folder = scratchFolder();
  await saveCarelessGame(folder, 'played', ['dice', players]);
  return dashboard({ folder, ...options });
}

test('the tutor is silent until a costly choice, stops it before the throw, and counts as coaching', async () => {
  const app = await dashboard(TUTORED);
  await app.press('enter');
  expect(app.text).not.toMatch(/Tutor|Best/);
  await app.press('s');
  expect(app.text).toMatch(/Tutor: that costs \d+\.\d points\. Do it\? y\/n/);
  await app.press('enter n');
  expect(app.text).toMatch('roll 1 of 3');
  await app.press('c a enter');
  expect(app.text).toMatch('roll 2 of 3');
  await app.press('s');
  expect(app.text).toMatch('Tutor');
  await app.press('y');
  expect(app.text).toMatch(/(made|missed) phase 1/);
  expect((await app.service.study.list()).games[0].coached).toHaveLength(1);
});

test('the tutor has no say where the coach is forbidden', async () => {
  const app = await dashboard({ ...TUTORED, ...game('dice', 'Ann,Bob', { coach: 'forbidden' }) });
  await app.press('enter s');
  expect(app.text).toMatch('made phase 1');
});

test("the scorecard has each player's chance of winning, unless a setting hides it", async () => {
  const midway = playedTo(({ round }) => round === 7, 'dice', 'Ann,Bob');
  const app = await dashboard(midway);
  await app.sees(/Win/);
  const chances = [...app.text.matchAll(/(\d+)%/g)].map(([, chance]) => Number(chance));
  expect(chances).toHaveLength(2);
  expect(chances[0] + chances[1]).toBe(100);
  expect((await dashboard({ ...midway, winChance: false })).text).not.toMatch(/Win|%/);
});

test('the result charts the chance to win', async () => {
  await (await dashboard(playedTo(theEnd, 'dice', 'Ann,Bob'))).sees("Ann's chance to win");
});

test("a review opens on the person's choices, graded, and the replay jumps between their mistakes", async () => {
  const app = await withAGame('cpu:easy,Ann');
  await app.choose('History');
  await app.sees('finished');
  await app.press('r');
  await app.sees('Costliest choices: Ann');
  await app.sees(/Ann .* (fair|casual)[\s\S]*▸ +\d+\.\d blunder/);
  const [, cost] = /▸ +(\d+\.\d)/.exec(app.text);
  await app.press('enter');
  await app.sees(`Blunder, cost ${cost}. Keep `);
  const seen = new Set();
  for (const key of 'gnnnb') {
    await app.press(key);
    if (key !== 'g') expect(wordsOn(app)).toMatch(/Ann's turn.*(Inaccuracy|Mistake|Blunder), cost/);
    seen.add(app.text);
  }
  expect(seen.size).toBe(4);
});

test('trying a position again hides the answer until a choice is made, and changes no game', async () => {
  const app = await withAGame('Ann');
  const before = await app.service.study.list();
  await app.choose('History');
  await app.sees('finished');
  await app.press('r');
  await app.sees('Kept ');
  const [, best] = /Keep (.*?)\./.exec(app.text);
  await app.press('t m');
  expect(app.text).toMatch('What would you do?');
  expect(app.text).not.toMatch(/Best|cost|coach {2}/);
  await app.press('s');
  expect(wordsOn(app)).toMatch(`Keep ${best}.`);
  await app.press('t');
  expect(app.text).toMatch('What would you do?');
  expect(await app.service.study.list()).toEqual(before);
});

test('a round of practice has five positions of the chosen phase, and is summed up', async () => {
  const app = await dashboard();
  await app.choose('Practice', 'My mistakes');
  expect(app.text).toMatch('No mistake is waiting');
  await app.press('down right right right enter');
  for (const number of [1, 2, 3, 4, 5]) {
    await app.sees(new RegExp(`Practice ${number} of 5[\\s\\S]*Phase 3: `));
    await app.press('s');
    expect(wordsOn(app)).toMatch(/(Keep [^.]+|Score now)\. \w/);
    await app.press('enter');
  }
  expect(app.text).toMatch(/Last round: [0-4] of 5 right, and \d+\.\d points given up/);
});

test('progress is a page of the history, and leads to a game against its suggestion', async () => {
  const app = await withAGame('Ann,cpu:safe');
  await app.choose('Progress');
  await app.sees(/Lately \d+\.\d \(\w+\)[\s\S]*cpu:safe +[01] of 1[\s\S]*Next: cpu:easy/);
  await app.press('enter');
  expect(app.text).toMatch(/Seat 1 +‹ Ann ›[\s\S]*Seat 2 +‹ CPU: easy ›/);
});

test('a daily game that was left is named as one in the menu and the history', async () => {
  const app = await dashboard();
  await app.choose('Daily game');
  await app.press('enter q');
  await app.sees('Daily game, round 1');
  await app.choose('History');
  await app.sees(/Daily game +round 1/);
});

test('the daily game ends in its card, which is left on the terminal', async () => {
  const app = await dashboard({ ...playedDaily, size: [46, 19] });
  await app.sees(/Tenfold daily 2026-03-14 *\n( +[ABCabc]){10} *\n +Score \d+, best play \d+/);
  expect(app.text).toMatch('ordinary game');
  await app.press('c');
  expect((await app.service.close()).lines.join('\n')).toBe(app.copied);
});

import { expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { diceHighlights } from '../../../source/games/dice/panels/screens';
import { firstFiveSum } from '../../../source/games/dice/scorecard';
import { FLOURISH } from '../../../source/games/panels/flourish';
import { LeadPanel } from '../../../source/games/panels/lead-panel';
import { lineChart } from '../../../source/kit/paint/charts';
import { dashboard, everySpace, game, playedTo, theEnd, wordsOn } from '../../support/dashboard';
import { playCarelessly, runningGame } from '../../support/games';

test('the last move stays in sight for a moment, and any key only skips to the result', async () => {
  const isLastPick = ({ players, picks, toMove }) =>
    picks.length === 2 && players[toMove].score + picks[0] + picks[1] >= 99;
  const open = () => dashboard({ ...playedTo(isLastPick, 'zero', 'Ann,Bob'), speed: 'normal' });
  const [patient, hurried] = [await open(), await open()];
  for (const app of [patient, hurried]) await app.press('enter');
  expect(patient.text).toMatch(/Game over[\s\S]*Board 10×10/);
  await patient.pass(2000);
  await hurried.press('y');
  for (const app of [patient, hurried]) {
    expect(app.text).toMatch(/─ Result[\s\S]*Play again\?/);
    // On a busy machine a frame's timer can be set just after the clock has moved.
    for (const _ of range(2 * FLOURISH.frames)) await app.pass(FLOURISH.frameMs);
    expect(app.clock.pending).toBe(0);
  }
});

test('a result tells a first game, a personal best, and a game short of it', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,cpu:earliest'), size: [160, 45] });
  let best = 0;
  const told = new Set();
  for (let games = 0; told.size < 3; games++) {
    expect(games).toBeLessThan(12);
    await app.repeat(everySpace, 'Play again?');
    const score = Number(/\d\. Ann +(\d+)/.exec(app.text)[1]);
    const line =
      games === 0
        ? `Your first game: ${score}`
        : score > best
          ? `A personal best for Ann, up from ${best}.`
          : `Your personal best is ${best}.`;
    await app.sees(line);
    told.add(line.replace(/\d+/, ''));
    best = Math.max(best, score);
    await app.press('y');
  }
});

test('the chart puts no figure beside a player who never led', async () => {
  const view = {
    players: [{ name: 'Ann' }, { name: 'Bob' }],
    race: [
      [40, 10],
      [120, 40],
    ],
  };
  const app = await dashboard({ open: () => <LeadPanel view={view} size={{ width: 40, height: 10 }} /> });
  expect(app.text.match(/\+\d+/g)).toEqual(['+80']);
});

test('a bonus that was missed by a little is told, and one that was earned is not', async () => {
  const { view } = await playCarelessly(runningGame('dice', 'Ann'));
  const withFirstFive = (total) => {
    const [player] = view.players;
    const scores = player.scores.with(0, player.scores[0] + total - firstFiveSum(player));
    return diceHighlights({ ...view, players: [{ ...player, scores }] }, [0]).join(' ');
  };
  expect(withFirstFive(219)).toMatch('Ann missed the five-phase bonus by 2 points.');
  for (const total of [150, 221]) expect(withFirstFive(total)).not.toMatch('five-phase');
});

test('Tab goes round the result, the last table and, in a small window, the scorecard', async () => {
  const app = await dashboard({ ...playedTo(theEnd, 'dice', 'Ann,Bob'), size: [46, 19] });
  for (const page of ['╭───', '─ Scorecard', '─ Result']) {
    await app.press('tab');
    expect(wordsOn(app)).toContain(page);
  }
});

test.each([
  [false, ['  ▄▀▄  ', '▀▀──▀▄─', '      █']],
  [true, ['  _-_  ', '--..-_.', '      |']],
])('a line of the lead is unbroken, and crosses zero at the turning point (ASCII: %s)', (ascii, expected) => {
  const plain = (text) => text;
  const series = [{ values: [0, 30, -20], paintAt: () => plain }];
  expect(lineChart(series, { lowest: -20, highest: 30 }, { width: 7, height: 3 }, plain, ascii)).toEqual(
    expected,
  );
});

test('help opens with the goal and an example, and lists each key once, if it applies', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob'), size: [80, 40] });
  await app.press('?');
  expect(app.text).toMatch(/How to play.*\n│ Goal[\s\S]*Example[\s\S]*Keys now/);
  expect(app.text.match(/│ enter/g)).toHaveLength(1);
  expect(app.text).not.toMatch(/dice|review|play again/i);
});

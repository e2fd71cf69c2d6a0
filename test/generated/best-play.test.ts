import { expect, test } from 'vitest';
import { range, sum } from '../../source/base/arrays';
import { payoffOf, SolitaireValues } from '../../source/games/dice/coach/payoffs';
import { solveTurn } from '../../source/games/dice/coach/solver/solve';
import { PHASE_NUMBERS } from '../../source/games/dice/phases';
import { bestScores } from './best-scores';
import { expertTurn } from './expert-turns';

const values = new SolitaireValues();
values.of({ phase: 1, total: 0, retry: false });

test('the table of best play is current', async () => {
  const best = (kind, phase) => solveTurn(phase, payoffOf({ kind, phase })).start.value;
  const phases = PHASE_NUMBERS.map((phase) => ({
    chance: best('chance', phase),
    points: best('points', phase),
  }));
  const table = `${JSON.stringify({ phases, solitaire: values.known }, undefined, 2)}\n`;
  await expect(table).toMatchFileSnapshot('../../source/games/dice/coach/best-play.json');
});

test("the table of the expert's turns is current", async () => {
  const positions = Object.keys(values.known).filter((key) => !key.endsWith('retry'));
  const turns = Object.fromEntries(
    positions.map((key) => [key, expertTurn(...key.split('/').map(Number)).join(' ')]),
  );
  await expect(`${JSON.stringify(turns, undefined, 2)}\n`).toMatchFileSnapshot(
    '../../source/games/dice/coach/expert-turns.json',
  );
});

test("the spread of best play's solitaire scores is current, and has the right mean", async () => {
  const scores = bestScores();
  expect(sum(scores.map(([score, chance]) => score * chance))).toBeCloseTo(values.known['1/0'], 0);
  const from = 200;
  const below = range(460, from).map((limit) =>
    Number(sum(scores.map(([score, chance]) => (score < limit ? chance : 0))).toPrecision(4)),
  );
  await expect(
    `${JSON.stringify({ from, below: below.map((share) => Math.min(share, 0.9999)) })}\n`,
  ).toMatchFileSnapshot('../../source/games/dice/coach/best-scores.json');
});

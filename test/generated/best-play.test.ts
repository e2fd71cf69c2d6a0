import { expect, test } from 'vitest';
import { payoffOf, SolitaireValues } from '../../source/games/dice/coach/payoffs';
import { solveTurn } from '../../source/games/dice/coach/solver/solve';
import { PHASE_NUMBERS } from '../../source/games/dice/phases';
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

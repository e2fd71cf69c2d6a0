import { expect, test } from 'vitest';
import { expertTurn } from '../../source/games/dice/coach/expert-turns';
import { payoffOf } from '../../source/games/dice/coach/payoffs';
import { OPENING } from '../../source/games/dice/coach/positions';
import { SolitaireValues } from '../../source/games/dice/coach/solitaire';
import { solveTurn } from '../../source/games/dice/coach/solver/solve';
import { PHASE_NUMBERS } from '../../source/games/dice/phases';

const values = new SolitaireValues();
values.of(OPENING);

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

import { execFileSync } from 'node:child_process';
import { advise } from '../../source/games/dice/coach/advice';
import { payoffOf, SolitaireValues } from '../../source/games/dice/coach/payoffs';
import { solveTurn } from '../../source/games/dice/coach/solver/solve';
import { rollHand } from '../../source/games/dice/die';
import { Random } from '../../source/games/random';
import { CLI } from './driver';
import { median, report, timed, times } from './figures';

const solving = (phase) => timed(() => solveTurn(phase, payoffOf({ kind: 'points', phase })));

const simulated = (players) =>
  JSON.parse(
    execFileSync(
      process.execPath,
      [CLI, 'simulate', 'dice', '--players', players, '--games', '2000', '--seed', '1', '--json'],
      { stdio: 'pipe' },
    ),
  ).players[0];

export async function measure() {
  const phases = [1, 2, 3, 4, 5, 6, 7, 9, 10];
  report('the first turn of a process, with its tables', await solving(1), 'ms');
  report('solving a turn, median', median(await times(90, (index) => solving(phases[index % 9]))), 'ms', 10);
  report('solving phase 8, median', median(await times(9, () => solving(8))), 'ms', 150);
  const random = new Random('bench', '');
  const question = () => ({ goal: { kind: 'points', phase: 3 }, dice: rollHand(random), rollsLeft: 2 });
  report(
    'a further question, median',
    median(await times(500, () => timed(() => advise(question())))),
    'ms',
    1,
  );
  report(
    'the whole solitaire table',
    (await timed(() => new SolitaireValues().of({ phase: 1, total: 0, retry: false }))) / 1000,
    's',
    5,
  );

  const begun = performance.now();
  const { meanScore, meanScoreInterval } = simulated('cpu:expert');
  report('2,000 expert games', (performance.now() - begun) / 1000, 's', 15);
  report('their mean score', meanScore, `± ${(meanScore - meanScoreInterval[0]).toFixed(2)}`);
  for (const rival of ['safe', 'easy']) {
    const { winRate, winRateInterval } = simulated(`cpu:expert,cpu:${rival}`);
    report(
      `the expert's wins against ${rival}`,
      100 * winRate,
      `% ± ${(100 * (winRate - winRateInterval[0])).toFixed(1)}`,
    );
  }
}

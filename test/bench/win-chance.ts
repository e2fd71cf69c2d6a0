import { mean, range } from '../../source/games/arrays';
import { standingOf } from '../../source/games/dice/coach/standing';
import { winChances } from '../../source/games/dice/coach/win-chance';
import { parseStanding } from '../../source/games/dice/commands/standing';
import { ENDINGS } from '../../source/games/dice/moves';
import { runTaskHere } from '../../source/games/tasks';
import { chooseCpuMove } from '../../source/table/cpu-move';
import { play, tableFor } from '../support/games';
import { median, report, timed, times } from './figures';

const GAMES = 2000;

/** Each seat's predicted chance before each round of a game of experts, beside its share of the win. */
async function forecastsOf(number) {
  const seats = range(2 + (number % 3)).map(() => 'cpu:expert');
  const ending = ENDINGS[Math.floor(number / 3) % ENDINGS.length];
  const table = tableFor('dice', seats.join(), { seed: String(number), ending });
  const predicted = [];
  for (let round = 0; table.view.toMove !== undefined; ) {
    if (table.view.round > round) predicted.push(winChances(standingOf(table.view)));
    round = table.view.round;
    play(table, await chooseCpuMove(table, 'expert', runTaskHere));
  }
  const { winners } = table.view;
  return predicted.flatMap((chances) =>
    chances.map((chance, seat) => ({ chance, won: winners.includes(seat) ? 1 / winners.length : 0 })),
  );
}

export async function measure() {
  const longest = parseStanding('1:0,1:0,1:0,1:0', 'everyone');
  const warm = (await times(21, () => timed(() => winChances(longest)))).slice(1);
  report('four seats at the start, median', median(warm), 'ms', 50);
  const forecasts = (await times(GAMES, forecastsOf)).flat();
  for (const tenth of range(10)) {
    const within = forecasts.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
    const gap = mean(within.map(({ chance, won }) => chance - won));
    report(
      `${10 * tenth}% to ${10 * tenth + 10}%, ${within.length} forecasts, off by`,
      100 * Math.abs(gap),
      'points',
      3,
    );
  }
}

import { mean, range } from '../../source/base/arrays';
import { runTaskHere } from '../../source/base/tasks';
import { standingOf } from '../../source/games/dice/coach/standing';
import { winChances } from '../../source/games/dice/coach/win-chance';
import { parseStanding } from '../../source/games/dice/commands/odds';
import { ENDINGS } from '../../source/games/dice/moves';
import { chooseCpuMove } from '../../source/match/running-game';
import { play, runningGame } from '../support/games';
import { median, report, timed, times } from './figures';

const GAMES = { 'final-turn': 600, streak: 300, everyone: 300 };

/** Each seat's predicted chance before each round of a game of experts, beside its share of the win. */
async function forecastsOf(ending, number) {
  const seats = range(2 + (number % 3)).map(() => 'cpu:expert');
  const running = runningGame('dice', seats.join(), { seed: String(number), ending });
  const predicted = [];
  for (let round = 0; running.view.toMove !== undefined; ) {
    if (running.view.round > round) predicted.push(winChances(standingOf(running.view)));
    round = running.view.round;
    play(running, await chooseCpuMove(running, 'expert', runTaskHere));
  }
  const { winners } = running.view;
  return predicted.flatMap((chances) =>
    chances.map((chance, seat) => ({ chance, won: winners.includes(seat) ? 1 / winners.length : 0 })),
  );
}

export async function measure() {
  const longest = parseStanding('1:0,1:0,1:0,1:0', 'everyone');
  const warm = (await times(21, () => timed(() => winChances(longest)))).slice(1);
  report('four seats at the start, median', median(warm), 'ms', 50);
  for (const ending of ENDINGS) {
    const forecasts = (await times(GAMES[ending], (number) => forecastsOf(ending, number))).flat();
    for (const fifth of range(5)) {
      const within = forecasts.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth);
      const gap = mean(within.map(({ chance, won }) => chance - won));
      report(`${ending}, ${20 * fifth}% to ${20 * fifth + 20}%, off by`, 100 * Math.abs(gap), 'points', 3);
    }
  }
}

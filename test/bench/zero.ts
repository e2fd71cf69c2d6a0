import { mean, range } from '../../source/base/arrays';
import { runTaskHere } from '../../source/base/tasks';
import { dealBoard, freeSpaces, pointOf, STANDARD_SIZE } from '../../source/games/zero/board';
import { bestAims, bestOf } from '../../source/games/zero/coach/aims';
import { estimate, highestFirst, meansOf } from '../../source/games/zero/coach/estimates';
import { analyze } from '../../source/games/zero/coach/outlook';
import { zero } from '../../source/games/zero/game';
import { playOut, RunningGame } from '../../source/match/running-game';
import { boardFiles } from '../support/games';
import { clueBoard, exactMeans } from '../support/zero-boards';
import { median, report, times } from './figures';

const BOARDS = 200;
const SIZES = [6, 8, 9, 10, 12];
const EXPERTS = [0, 1].map((seat) => ({ name: `CPU${seat}`, cpu: 'expert' }));

/** The yardstick: it has the expert's estimates, takes the largest, and plays its best special at once. */
const largest = {
  kind: 'largest',
  choose({ board, canUseSpecial }) {
    const means = meansOf(board, estimate(board));
    if (!canUseSpecial) return { type: 'pick', at: pointOf(board.size, highestFirst(means)[0]) };
    const { special, aim } = bestOf(bestAims(means));
    return { type: 'special', special, aim };
  },
};

export const clueOptions = (seed, size = STANDARD_SIZE) => ({
  numbers: dealBoard(seed, size),
  dealt: true,
  starter: 0,
  clues: 'sums',
  ending: 'round',
});

const expert = zero.cpus.find(({ kind }) => kind === 'expert');

/** The expert under a rule that holds the special back in the first round. */
const held = {
  kind: 'held',
  choose: (view, ...rest) =>
    expert.choose(view.round > 1 ? view : { ...view, canUseSpecial: false }, ...rest),
};

const GAME = { ...zero, cpus: [...zero.cpus, largest, held] };

/** The first seat's share of the win. */
async function playOne(kinds, seed, options) {
  const running = new RunningGame(GAME, {
    seats: kinds.map((cpu, seat) => ({ name: `CPU${seat}`, cpu })),
    seed,
    options,
  });
  await playOut(running, runTaskHere);
  const { winners } = running.view;
  return winners.includes(0) ? 1 / winners.length : 0;
}

/** The first seat's wins, with a 95% interval. Each board is played once for each of the `starters`. */
export async function match(kinds, { boards = 2000, starters = [0, 1], optionsOf = clueOptions } = {}) {
  const shares = await times(boards, async (board) => {
    const seed = String(board);
    const options = optionsOf(seed);
    return mean(
      await times(starters.length, (game) => playOne(kinds, seed, { ...options, starter: starters[game] })),
    );
  });
  const center = mean(shares);
  const margin = 1.96 * Math.sqrt(mean(shares.map((share) => (share - center) ** 2)) / boards);
  return [100 * center, `% ± ${(100 * margin).toFixed(1)}`];
}

async function slowestMove(size) {
  const slowest = await times(5, async (seed) => {
    const samples = [];
    const running = new RunningGame(zero, {
      seats: EXPERTS,
      seed: String(seed),
      options: clueOptions(String(seed), size),
    });
    await playOut(running, async (task, input) => {
      const begun = performance.now();
      const output = await runTaskHere(task, input);
      samples.push(performance.now() - begun);
      return output;
    });
    return Math.max(...samples);
  });
  return median(slowest);
}

/** How far each free space's estimate is from its exact mean, on boards from fresh to half captured. */
const errorsOn = (size) =>
  range(BOARDS).flatMap((seed) => {
    const { view } = clueBoard(String(seed), size, seed % Math.ceil(size ** 2 / 2));
    const [exact, means] = [exactMeans(view), meansOf(view, estimate(view))];
    return freeSpaces(view).map((space) => Math.abs(means[space] - exact[space]));
  });

/** The coach's chance for the starter as the game opens, which the starter's measured wins should match. */
function openingChance(optionsOf) {
  const chances = range(BOARDS).map((seed) => {
    const { view } = new RunningGame(zero, { seats: EXPERTS, seed: '', options: optionsOf(String(seed)) });
    const { now, later } = analyze(view).outlook.timing;
    return Math.max(now, later);
  });
  return 100 * mean(chances);
}

export async function measure() {
  report("a game's slowest move on 10×10", await slowestMove(10), 'ms', 100);
  report("a game's slowest move on 100×100", await slowestMove(100), 'ms', 1000);
  for (const size of [3, 4]) {
    const errors = errorsOn(size);
    report(`${size}×${size}: an estimate's mean error`, mean(errors), 'points');
    report(`${size}×${size}: its largest error`, Math.max(...errors), 'points');
  }
  for (const size of SIZES) {
    const optionsOf = (seed) => clueOptions(seed, size);
    report(`${size}×${size}: expert against random`, ...(await match(['expert', 'random'], { optionsOf })));
    report(
      `${size}×${size}: the starter, of two experts`,
      ...(await match(['expert', 'expert'], { optionsOf, starters: [0] })),
    );
  }
  report("the coach's opening chance for the starter", openingChance(clueOptions), '%');
  report('expert against largest', ...(await match(['expert', 'largest'], { boards: 5000 })));
  report('expert against novice', ...(await match(['expert', 'novice'])));
  report('novice against random', ...(await match(['novice', 'random'])));

  const optionsOf = (seed) => zero.options({}, seed, boardFiles);
  report('classic: expert against random', ...(await match(['expert', 'random'], { optionsOf })));
  report(
    'classic: the starter, of two experts',
    ...(await match(['expert', 'expert'], { optionsOf, starters: [0] })),
  );
  report("classic: the coach's opening chance for the starter", openingChance(optionsOf), '%');
  const toTheEnd = {
    optionsOf: (seed) => zero.options({ ending: 'round' }, seed, boardFiles),
    starters: [0],
  };
  report('no clues, round finished: the starter', ...(await match(['random', 'random'], toTheEnd)));
}

import { mean, range } from '../../source/games/arrays';
import { runTaskHere } from '../../source/games/tasks';
import { CLUE_SIZE, dealBoard, freeSpaces, pointOf } from '../../source/games/zero/board';
import { bestAims, bestOf } from '../../source/games/zero/coach/aims';
import { estimate, highestFirst, meansOf } from '../../source/games/zero/coach/estimates';
import { analyze } from '../../source/games/zero/coach/outlook';
import { zero } from '../../source/games/zero/game';
import { CLUE_GAME } from '../../source/games/zero/variants';
import { playOut } from '../../source/table/cpu-move';
import { simulate } from '../../source/table/simulation';
import { Table } from '../../source/table/table';
import { boardFiles } from '../support/games';
import { clueBoard, exactMeans } from '../support/zero-boards';
import { median, report, times } from './figures';

const GAMES = 4000;
const BOARDS = 200;
const SIZES = [6, 7, 8, 10, 14];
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

const clueOptions = (seed, size) => ({
  numbers: dealBoard(seed, size),
  dealt: true,
  starter: 0,
  ...CLUE_GAME,
});

/** The first seat's wins. The start goes round, unless `starter` is given. */
async function match(kinds, { games = GAMES, size = CLUE_SIZE, starter, chosen } = {}) {
  const game = {
    ...zero,
    cpus: [...zero.cpus, largest],
    options: (_, seed) => ({
      ...(chosen ? zero.options(chosen, seed, boardFiles) : clueOptions(seed, size)),
      starter: starter ?? 0,
    }),
    rematch: (last, seed) => ({ ...zero.rematch(last, seed), starter: starter ?? 1 - last.options.starter }),
  };
  const seats = kinds.map((cpu, seat) => ({ name: `CPU${seat}`, cpu }));
  const [{ winRate, winRateInterval }] = (
    await simulate({ game, seats, chosen }, { games, seed: '1', boardFiles })
  ).players;
  return [100 * winRate, `% (${winRateInterval.map((rate) => (100 * rate).toFixed(1)).join(' to ')})`];
}

async function slowestMove(size) {
  const slowest = await times(5, async (seed) => {
    const samples = [];
    const table = new Table(zero, {
      seats: EXPERTS,
      seed: String(seed),
      options: clueOptions(String(seed), size),
    });
    await playOut(table, async (task, input) => {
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
    const { view } = new Table(zero, { seats: EXPERTS, seed: '', options: optionsOf(String(seed)) });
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
  report('expert against random', ...(await match(['expert', 'random'], { games: 3 * GAMES })));
  for (const kinds of [
    ['expert', 'largest'],
    ['expert', 'novice'],
    ['novice', 'random'],
  ])
    report(kinds.join(' against '), ...(await match(kinds)));
  report(
    "the coach's opening chance for the starter",
    openingChance((seed) => clueOptions(seed, CLUE_SIZE)),
    '%',
  );

  for (const size of SIZES) {
    const name = `${size}×${size}`;
    if (size !== CLUE_SIZE)
      report(`${name}: expert against random`, ...(await match(['expert', 'random'], { size })));
    report(
      `${name}: the starter, of two experts`,
      ...(await match(['expert', 'expert'], { size, starter: 0 })),
    );
  }

  const chosen = {};
  report('classic: expert against random', ...(await match(['expert', 'random'], { chosen })));
  report(
    'classic: the starter, of two experts',
    ...(await match(['expert', 'expert'], { chosen, starter: 0 })),
  );
  report(
    "classic: the coach's opening chance for the starter",
    openingChance((seed) => zero.options(chosen, seed, boardFiles)),
    '%',
  );
  report(
    'no clues, round finished: the starter',
    ...(await match(['random', 'random'], { chosen: { ending: 'round' }, starter: 0 })),
  );
}

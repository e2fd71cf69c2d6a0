import { describe, expect, test } from 'vitest';
import { mean, range, sum } from '../../../source/base/arrays';
import { runTaskHere } from '../../../source/base/tasks';
import { mistakesAmong } from '../../../source/games/coach';
import { advise, bestKeep, bestOption, estimate, turnFor } from '../../../source/games/dice/coach/advice';
import { solitaireAverage } from '../../../source/games/dice/coach/best-play';
import { diceCoach } from '../../../source/games/dice/coach/coach';
import { payoffOf, solitaire } from '../../../source/games/dice/coach/payoffs';
import { parseStanding } from '../../../source/games/dice/commands/odds';
import { COLORS, HIGH_FACES, LOW_FACES, maskOf, parseHand, rollHand } from '../../../source/games/dice/die';
import { arrange } from '../../../source/games/dice/scoring';
import { Random } from '../../../source/games/random';
import { replayRecord } from '../../../source/match/record';
import { reviewOf } from '../../../source/study/reviewer';
import { casesIn } from '../../support/files';
import { playCarelessly, recordFor, runningGame } from '../../support/games';

test.each(casesIn('dice-advice'))(
  'phase %s, %s left, %s: %s is worth %s',
  (phase, left, kind, hand, value) => {
    const question = {
      goal: { kind, phase: Number(phase) },
      dice: parseHand(hand, Number(phase)),
      rollsLeft: Number(left),
    };
    expect(Math.abs(bestOption(question).value - Number(value))).toBeLessThan(1e-6);
  },
);

test.each([
  [1, 0.986553, 40.364643],
  [6, 0.712692, 31.982068],
  [8, 0.577139, 22.855141],
])('phase %i has a best chance of %f and %f best points', (phase, chance, points) => {
  expect(turnFor({ kind: 'chance', phase }).start.value).toBeCloseTo(chance, 6);
  expect(turnFor({ kind: 'points', phase }).start.value).toBeCloseTo(points, 6);
});

test('best play in solitaire averages 492.39, and each value is a fixed point', () => {
  expect(solitaireAverage()).toBeCloseTo(492.39, 2);
  for (const [phase, total, retry] of [
    [2, 45],
    [5, 178],
    [5, 300],
    [4, 200],
    [8, 0],
    [10, 0],
    [10, 0, true],
  ]) {
    const position = { phase, total, retry: Boolean(retry) };
    expect(turnFor({ kind: 'solitaire', ...position }).start.value).toBeCloseTo(solitaire.of(position), 7);
  }
});

/** Every equally likely hand that rerolling these places can give. */
function outcomes(dice, places, colors) {
  const sides = (place) =>
    (place < 6 ? HIGH_FACES : LOW_FACES).flatMap((face) => colors.map((color) => ({ face, color })));
  return places.reduce(
    (hands, place) => hands.flatMap((hand) => sides(place).map((die) => hand.with(place, die))),
    [dice],
  );
}

describe('against direct enumeration', () => {
  const scoreValue = (goal, hand) => {
    const { made, score } = arrange(hand, goal.phase);
    return made ? payoffOf(goal).made(score) : payoffOf(goal).miss;
  };
  test.each([
    [{ kind: 'points', phase: 3 }, '9 9 9 7 6 5 W 4 2 1', [3, 5, 9]],
    [{ kind: 'chance', phase: 6 }, '5 6 7 8 8 8 W 4 4 1', [4, 5, 8]],
    [{ kind: 'solitaire', phase: 5, total: 175, retry: false }, '5 6 7 8 9 9 W 4 1 1', [5, 8, 9]],
    [
      { kind: 'win', phase: 9, standing: parseStanding('9:310,10:450', 'streak') },
      '9 9 9 9 7 6 W 2 2 1',
      [4, 5, 9],
    ],
    [{ kind: 'points', phase: 8 }, '9r 9r 5r 7r 6r 5b Wr 2r 2r 1o', [5, 9]],
  ])('%j with %s', (goal, hand, rerolled) => {
    const dice = parseHand(hand, goal.phase);
    const mask = maskOf(range(10).filter((place) => !rerolled.includes(place)));
    const hands = outcomes(dice, rerolled, goal.phase === 8 ? COLORS : [undefined]);
    const valueWith = (rollsLeft) => advise({ goal, dice, rollsLeft }).outlooks[mask].value;
    expect(valueWith(1)).toBeCloseTo(mean(hands.map((next) => scoreValue(goal, next))), 9);
    expect(valueWith(2)).toBeCloseTo(
      mean(hands.map((next) => bestOption({ goal, dice: next, rollsLeft: 1 }).value)),
      9,
    );
  });

  test('a mixed keep in phase 8 has no exact outlook, and its estimate is close', () => {
    const goal = { kind: 'points', phase: 8 };
    const question = { goal, dice: parseHand('9r 9r 5r 7r 6r 5b Wb 2b 2g 1o', 8), rollsLeft: 1 };
    const places = [0, 1, 2, 3, 4, 5, 6];
    const exact = mean(outcomes(question.dice, [7, 8, 9], COLORS).map((next) => scoreValue(goal, next)));
    expect(advise(question).outlooks[maskOf(places)]).toBeNull();
    expect(Math.abs(estimate({ ...question, places }).value - exact)).toBeLessThan(0.6);
  });
});

test.each([4, 8])('seeded play of phase %i meets the solved chance and points', (phase) => {
  const goal = { kind: 'points', phase };
  const random = new Random('play', String(phase));
  const turns = range(3000).map(() => {
    let dice = rollHand(random);
    for (const rollsLeft of [2, 1]) {
      const kept = bestKeep({ goal, dice, rollsLeft });
      if (kept.length === 10) break;
      dice = rollHand(random).map((die, place) => (kept.includes(place) ? dice[place] : die));
    }
    return arrange(dice, phase);
  });
  const { chance, points } = turnFor(goal).start;
  expect(Math.abs(mean(turns.map(({ made }) => Number(made))) - chance)).toBeLessThan(0.03);
  expect(Math.abs(mean(turns.map(({ score }) => score)) - points)).toBeLessThan(1.2);
});

test("a CPU's compact policy makes keeps as good as the coach's", () => {
  const random = new Random('policy', '');
  for (const index of range(200)) {
    const question = {
      goal: { kind: 'chance', phase: 7 },
      dice: rollHand(random),
      rollsLeft: 1 + (index % 2),
    };
    const { best, outlooks } = advise(question);
    const kept = bestKeep(question);
    expect(outlooks[maskOf(kept)].points).toBeCloseTo(best[0].points, 9);
    expect(kept.length).toBe(best[0].places.length);
  }
});

test('among equal keeps, the other goal decides, and then the fewest dice rerolled', () => {
  const best = (hand) =>
    bestOption({ goal: { kind: 'chance', phase: 1 }, dice: parseHand(hand, 1), rollsLeft: 2 });
  expect(best('5 5 5 9 8 7 1 1 1 2')).toMatchObject({
    value: expect.closeTo(1, 9),
    places: expect.not.arrayContaining([5]),
  });
  expect(best('10 10 10 10 10 10 1 2 3 4').places).toEqual(range(10));
});

describe('a review', () => {
  async function reviewPlayed(players, seed) {
    const { moves } = await playCarelessly(runningGame('dice', players, { seed }));
    return reviewOf(replayRecord({ ...recordFor('dice', players, { seed }), moves }), runTaskHere);
  }

  test.each(range(6).map(String))(
    'of solitaire with seed %s adds up: average + luck - loss',
    async (seed) => {
      const { players, decisions } = await reviewPlayed('Ann', seed);
      const mistakes = mistakesAmong(decisions);
      const [{ score, luck, loss }] = players;
      expect(solitaireAverage() + luck - loss).toBeCloseTo(score, 6);
      expect(loss).toBeGreaterThan(10);
      expect(mistakes[0].cost).toBe(Math.max(...mistakes.map(({ cost }) => cost)));
    },
  );

  test.each(['cpu:expert', 'cpu:expert,cpu:expert,cpu:expert'])(
    'finds no loss in %s, last turns included',
    async (seats) => {
      const { players, decisions } = await reviewPlayed(seats, '1');
      expect(sum(players.map(({ loss }) => loss))).toBeCloseTo(0, 6);
      expect(mistakesAmong(decisions)).toEqual([]);
    },
  );
});

test('at a table, the cost of a choice counts the five-phase bonus', async () => {
  const { view } = runningGame('dice', 'Ann,Bob');
  const players = view.players.map((player) => ({ ...player, scores: [45, 44, 44, 44], score: 177 }));
  const position = {
    ...view,
    players,
    isKeeping: true,
    rollsLeft: 1,
    dice: parseHand('10 9 8 8 7 5 3 W W W', 5),
  };
  const { cost, why } = await diceCoach.judge(position, { type: 'score' }, runTaskHere);
  expect(cost).toBeCloseTo(1 + 2 / 3 + (40 * 11) / 36, 9);
  expect(why).toMatch('It earns the bonus 31% of the time, against 0%.');
});

// Reads each of the coach's sentences clause by clause, and asks the solver whether the clause is so.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percent } from '../../source/base/words';
import { advise } from '../../source/games/dice/coach/advice';
import { judgeChoice } from '../../source/games/dice/coach/judge';
import { judgementOf } from '../../source/games/dice/coach/phrases';
import {
  ALL_PLACES,
  diceAt,
  diceText,
  HIGH_FACES,
  isHigh,
  LOW_FACES,
  maskOf,
  rollHand,
} from '../../source/games/dice/die';
import { obviousKeep } from '../../source/games/dice/scoring';
import { Random } from '../../source/games/random';
import { freeSpaces, pointOf, spaceAt } from '../../source/games/zero/board';
import { aimedAt } from '../../source/games/zero/coach/aims';
import { judgeMove } from '../../source/games/zero/coach/judge';
import { analyze } from '../../source/games/zero/coach/outlook';
import { reasonFor } from '../../source/games/zero/coach/phrases';
import { movePhrase } from '../../source/games/zero/moves';
import { playCarelessly, runningGame } from '../support/games';

/** Strikes out each clause that one of `checks` knows, and leaves nothing else. Notes which were met. */
function expectAllTrue(sentence, checks, met) {
  let rest = sentence;
  for (const [pattern, check] of checks) {
    const found = pattern.exec(rest);
    if (!found) continue;
    expect(check(...found.slice(1)), `${found[0]} in: ${sentence}`).toBe(true);
    met.add(pattern.source);
    rest = rest.replace(pattern, '');
  }
  expect(rest, sentence).toMatch(/^(\s|,|and)*\.$/);
}

/** Whether a figure is right to as many decimals as it has. */
const isNear = (text, figure) => Math.abs(Number(text) - figure) <= (text.includes('.') ? 0.05 : 0.5) + 1e-9;

const seatOn = (phase, total) => ({ phase, total, isOut: false, isContender: true });
const race = (seats, ending) => ({
  kind: 'win',
  phase: 10,
  standing: { seats, ending, starter: 0, toMove: 0 },
});

const GOALS = [
  { kind: 'table', phase: 1, total: 0 },
  { kind: 'table', phase: 5, total: 177 },
  { kind: 'table', phase: 7, total: 0 },
  { kind: 'table', phase: 8, total: 0 },
  { kind: 'solitaire', phase: 3, total: 90, retry: false },
  { kind: 'solitaire', phase: 10, total: 0, retry: false },
  race([seatOn(10, 380), seatOn(9, 370)], 'streak'),
  race(
    [seatOn(10, 400), { ...seatOn(11, 450), isOut: true }].map((seat) => ({ ...seat, isContender: false })),
    'everyone',
  ),
  race(
    [seatOn(10, 395), { ...seatOn(11, 450), isOut: true }].map((seat) => ({ ...seat, isContender: false })),
    'final-turn',
  ),
];

/** What a keep is worth once one of its free dice has landed on each face that it can show. */
function valuesByFace({ goal, dice, rollsLeft }, places) {
  const free = ALL_PLACES.filter((place) => !places.includes(place));
  const valueWith = (place, face) => {
    const question = { goal, dice: dice.with(place, { face }), rollsLeft };
    if (free.length > 1 || rollsLeft === 1)
      return advise(question).outlooks[maskOf([...places, place])].value;
    return advise({ ...question, rollsLeft: 1 }).best[0].value;
  };
  const facesOf = (place) => (isHigh(dice[place]) ? HIGH_FACES : LOW_FACES);
  return new Map(free.flatMap((place) => facesOf(place).map((face) => [face, valueWith(place, face)])));
}

function diceChecks(question) {
  const { goal, dice, places } = question;
  const {
    best: [best],
    outlooks,
  } = advise(question, 1);
  const chosen = outlooks[maskOf(places)];
  const [points, gain] = [best.points - chosen.points, best.value - chosen.value];
  const kept = diceAt(dice, best.places);
  const isChance = (text) =>
    (text === 'for sure' ? '100% of the time' : text) === `${percent(best.chance)} of the time`;
  return [
    [/^Scoring now/, () => kept.length === 10],
    [
      /^Keeping (nothing|(?:\S+ )*?\S+)(?= hopes| makes| still| misses| wins)/,
      (text) => text === (diceText(kept, goal.phase) || 'nothing'),
    ],
    [/hopes for more (\w+)/, (color) => kept.every((die) => die.color === color)],
    [
      /hopes for (?:an?|another) (\w+)(?: or (?:an?|another) (\w+))?/,
      (...words) => {
        const values = valuesByFace(question, best.places);
        const most = Math.max(...values.values());
        return words
          .filter(Boolean)
          .every((word) => values.get(word === 'wild' ? 0 : Number(word)) > most - 1e-6);
      },
    ],
    [/misses on purpose/, () => best.chance < 1e-9],
    [
      /still makes the phase (for sure|\S+ of the time)/,
      (text) => isChance(text) && best.chance < chosen.chance,
    ],
    [
      /makes the phase only (\S+ of the time)/,
      (text) => isChance(text) && best.chance < Math.min(0.5, chosen.chance),
    ],
    [
      /makes the phase (for sure|\S+ of the time) \(not (\S+)\)/,
      (text, other) => isChance(text) && other === percent(chosen.chance) && best.chance > chosen.chance,
    ],
    [/makes the phase (for sure|\S+ of the time)/, isChance],
    [
      /scores (\S+) more \((\S+) with the bonus\)/,
      (text, whole) =>
        isNear(text, points) && isNear(whole, gain) && goal.kind === 'table' && goal.phase <= 5,
    ],
    [/scores (\S+) more/, (text) => isNear(text, points) && points > 0 && gain - points < 10],
    [/scores ([\d.]*\d)( on average)?/, (text) => isNear(text, best.points) && gain < 0.05],
    [
      /is worth (\S+) more toward the five-phase bonus/,
      (text) => isNear(text, gain - points) && points < 10 && goal.kind === 'table' && goal.phase <= 5,
    ],
    [/, as a miss buys a new try for 5/, () => goal.kind === 'solitaire' && best.chance < chosen.chance],
    [/is worth (\S+) more over the whole game/, (text) => isNear(text, gain) && goal.kind === 'solitaire'],
    [/wins the game (\S+) of the time/, (text) => text === percent(best.value / 50) && goal.kind === 'win'],
    [/\(not a sure loss\)/, () => chosen.value < 1e-9],
    [/\(not (\S+)\)/, (text) => text === percent(chosen.value / 50) && gain > 0],
    [/\(a little more often\)/, () => gain > 0 && gain / 50 < 0.01],
  ];
}

test("every figure and claim in the dice coach's reasons is the solver's", () => {
  const met = new Set();
  let patterns = [];
  const property = fc.property(
    fc.constantFrom(...GOALS),
    fc.nat(),
    fc.integer({ min: 1, max: 2 }),
    (goal, seed, rollsLeft) => {
      const random = new Random(String(seed), 'reasons');
      const dice = rollHand(random);
      const { best, outlooks } = advise({ goal, dice, rollsLeft });
      const keeps = [
        ...best.map(({ places }) => places),
        obviousKeep(dice, goal.phase),
        ALL_PLACES,
        random.sample(ALL_PLACES, 3),
      ];
      for (const places of keeps.filter((keep) => outlooks[maskOf(keep)])) {
        const question = { goal, dice, rollsLeft, places };
        const checks = diceChecks(question);
        patterns = checks.map(([{ source }]) => source);
        expectAllTrue(judgementOf(goal, judgeChoice(question)).why, checks, met);
      }
    },
  );
  fc.assert(property, { seed: 26, numRuns: 45 });
  expect(patterns.filter((pattern) => !met.has(pattern))).toEqual([]);
});

test("the example's reason", () => {
  const goal = { kind: 'table', phase: 1, total: 0 };
  const dice = [10, 10, 7, 5, 5, 5, 1, 1, 1, 0].map((face) => ({ face }));
  expect(judgementOf(goal, judgeChoice({ goal, dice, rollsLeft: 2, places: ALL_PLACES })).why).toBe(
    'Keeping 10 10 W hopes for another 10, still makes the phase 98% of the time, and scores 7 more.',
  );
});

/** `move` is the one that the advice is set against. Without it, that is the richest space or the other timing. */
function zeroChecks(view, move) {
  const { outlook, pointsFrom, chanceOf } = analyze(view);
  const { means, timing, move: best } = outlook;
  const spaceOf = ({ at }) => spaceAt(view.board.size, at);
  const aimed = ({ special, aim }) => aimedAt(view.board, means, special, aim);
  const pointsOf = (one) => (one.type === 'pick' ? pointsFrom(spaceOf(one)) : aimed(one).points);
  const chanceWith = (one) => (move && chanceOf?.(one)) ?? (one.type === 'pick' ? timing.later : timing.now);
  const other = move ?? { type: best.type === 'pick' ? 'special' : 'pick' };
  const otherMean = () => (move ? means[spaceOf(move)] : Math.max(...means));
  return [
    [/^Picking (\S+)/, (text) => `pick ${text}` === movePhrase(best)],
    [/^(Saving the special|Any pick)/, () => best.type === 'pick' && !view.board.clues],
    [/^(.*) now/, (text) => text === movePhrase(best)],
    [
      /wins the game about (\S+) of the time \(not (\S+)\)/,
      (own, theirs) =>
        own === percent(chanceWith(best)) &&
        theirs === percent(chanceWith(other) < 1e-9 ? 0 : chanceWith(other)) &&
        chanceWith(best) > chanceWith(other),
    ],
    [/wins the game about (\S+) of the time/, (own) => own === percent(chanceWith(best))],
    [
      /hopes for a double with about (\S+\d)/,
      (text) => isNear(text, means[spaceOf(best)]) && means[spaceOf(best)] < otherMean(),
    ],
    [
      /should find about (\S+) \(not (\S+)\)/,
      (own, theirs) => isNear(own, means[spaceOf(best)]) && isNear(theirs, otherMean()),
    ],
    [/should find about (\S+\d)/, (own) => isNear(own, means[spaceOf(best)])],
    [/takes (\d+) spaces?/, (count) => Number(count) === aimed(best).spaces.length],
    [/takes its spaces at random/, () => best.special === 'scatter'],
    [/scores (\S+) more this turn/, (text) => isNear(text, pointsOf(best) - pointsOf(move))],
    [/scores about (\S+) this turn/, (text) => isNear(text, pointsOf(best))],
  ];
}

test("every figure and claim in the Zero coach's reasons is its outlook's", async () => {
  const met = new Set();
  const setups = fc.constantFrom(
    { clues: 'sums', ending: 'round' },
    { clues: 'sums', target: '200' },
    { clues: 'sums', board: 'small' },
    {},
  );
  const property = fc.asyncProperty(setups, fc.nat(), fc.nat({ max: 14 }), async (chosen, seed, moves) => {
    const { view } = await playCarelessly(runningGame('zero', 'Ann,Bob', { ...chosen, seed: String(seed) }), {
      moves,
    });
    if (view.toMove === undefined) return;
    const random = new Random(String(seed), 'reasons');
    const at = pointOf(view.board.size, random.pick(freeSpaces(view.board)));
    const { outlook } = analyze(view);
    const specials = view.canUseSpecial ? [{ type: 'special', special: 'precision', aim: [at] }] : [];
    for (const move of [outlook.move, { type: 'pick', at }, ...specials])
      expectAllTrue(judgeMove({ view, move }).why, zeroChecks(view, move), met);
    expectAllTrue(reasonFor(view, outlook), zeroChecks(view), met);
  });
  await fc.assert(property, { seed: 26, numRuns: 30 });
  expect(met.size).toBeGreaterThanOrEqual(11);
});

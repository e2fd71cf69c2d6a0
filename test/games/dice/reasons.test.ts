// Reads each of the coach's sentences clause by clause. What it says of dice is tried with the scorer, and its
// figures are the solver's.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { percent } from '../../../source/base/words';
import { advise } from '../../../source/games/dice/coach/advice';
import { judgeChoice } from '../../../source/games/dice/coach/judge';
import { needsOf, outsOf } from '../../../source/games/dice/coach/needs';
import { judgementOf, reasonFor } from '../../../source/games/dice/coach/phrases';
import {
  ALL_PLACES,
  COLORS,
  diceAt,
  diceText,
  dieText,
  faceText,
  HIGH_FACES,
  isHigh,
  maskOf,
  parseHand,
  rollHand,
} from '../../../source/games/dice/die';
import { PHASE_NUMBERS, phaseNumbered } from '../../../source/games/dice/phases';
import { arrange, obviousKeep } from '../../../source/games/dice/scoring';
import { Random } from '../../../source/games/random';
import { expectAllTrue, isNear } from '../../support/claims';

const seatOn = (phase, total) => ({ phase, total, isOut: false, isContender: true });
const race = (seats, ending) => ({
  kind: 'win',
  phase: 10,
  standing: { seats, ending, starter: 0, toMove: 0 },
});

const GOALS = [
  { kind: 'table', phase: 1, total: 0 },
  { kind: 'table', phase: 2, total: 0 },
  { kind: 'table', phase: 5, total: 177 },
  { kind: 'table', phase: 5, total: 172 },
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

const COUNTS = 'no one two three four five six seven eight nine'.split(' ');

const setsOf = (faces, count) =>
  count === 0
    ? [[]]
    : faces.flatMap((face, index) => setsOf(faces.slice(index), count - 1).map((rest) => [face, ...rest]));

/** Every way in which so many of the free dice can fall. In phase 8, more than one are tried in one color at a time. */
function fillings(free, count, phase) {
  const highs = free.filter(isHigh).length;
  return range(count + 1)
    .filter((high) => high <= highs && count - high <= free.length - highs)
    .flatMap((high) =>
      setsOf(HIGH_FACES, high).flatMap((some) =>
        setsOf([1, 2, 3, 4, 0], count - high).map((rest) => [...some, ...rest]),
      ),
    )
    .flatMap((faces) =>
      (phase === 8 ? COLORS : [undefined]).map((color) => faces.map((face) => ({ face, color }))),
    );
}

function tried(dice, places, phase) {
  const kept = diceAt(dice, places);
  const free = dice.filter((_, place) => !places.includes(place));
  const scoreWith = (more) => arrange([...kept, ...more], phase).score;
  const short = range(free.length + 1).find((count) => fillings(free, count, phase).some(scoreWith)) ?? null;
  const giving = (least) =>
    fillings(free, 1, phase)
      .filter((more) => scoreWith(more) >= least)
      .flat();
  return { kept, short, scoreWith, giving, score: scoreWith([]) };
}

test.each(PHASE_NUMBERS)(
  'in phase %i, how far any keep is short, and its outs, are what the scorer finds',
  (phase) => {
    const random = new Random('needs', String(phase));
    for (const _ of range(25)) {
      const dice = rollHand(random);
      const near = obviousKeep(dice, phase);
      for (const places of [random.sample(ALL_PLACES, 5 + random.below(6)), near, near.slice(1)]) {
        const { short, giving } = tried(dice, places, phase);
        const needs = needsOf(dice, places, phase);
        expect([needs.short, outsOf(needs).map(dieText).sort()]).toEqual([
          short,
          short === 1 ? giving(1).map(dieText).sort() : [],
        ]);
      }
    }
  },
);

const DICE = '(any of (?:\\w+, )+\\w+ or \\w+|an? \\w+(?: or an? \\w+)?)';

function needChecks(goal, dice, places) {
  const { phase } = goal;
  const { kept, short, score, scoreWith, giving } = tried(dice, places, phase);
  const namesAll = (text, all) => text.match(/\d+|W/g).sort().join() === all.map(faceText).sort().join();
  const wilds = kept.filter(({ face }) => face === 0).length;
  const count = (number) => kept.filter(({ face }) => face === number).length;
  /** Whether the kept dice hold this group, but for so many. */
  const holds = (name, lacking) =>
    phaseNumbered(phase).groups.some(({ kind, size }) => {
      const held = (start) =>
        kind === 'set'
          ? count(start)
          : range(size, start).filter((number) => number <= 10 && count(number)).length;
      return (
        (/^one set|^the other/i.test(name) || [kind, `${kind} of ${size}`].includes(name.slice(4))) &&
        range(10, 1).some((start) => held(start) + wilds + lacking >= size)
      );
    });
  const GROUP = '(one set|the other|the (?:set|run)(?: of \\d)?)';
  return [
    [/^Score now\./, () => kept.length === 10],
    [/^Keep ([^.]+)\./, (text) => text === (diceText(kept, phase) || 'nothing')],
    [/It is made, for (\d+)/, (text) => kept.length === 10 && Number(text) === score],
    [/Miss on purpose|That misses on purpose/, () => short === null],
    [/All ten are rolled anew/, () => kept.length === 0],
    [/Made already, for (\d+)/, (text) => Number(text) === score && giving(score + 1).length === 0],
    [/Any die makes it/, () => giving(1).length === giving(0).length],
    [
      /Each set needs (\w+) more/,
      (word) => 2 * COUNTS.indexOf(word) === short && holds('one set', short / 2),
    ],
    [/any (\w+) but a wild would add to it/, () => giving(score + 1).some(({ face }) => face === 1)],
    [/Made already/, () => short === 0],
    [/One more (\w+) makes it/, (color) => short === 1 && giving(1).every((die) => die.color === color)],
    [new RegExp(`(?:only )?${DICE} makes it`, 'i'), (text) => short === 1 && namesAll(text, giving(1))],
    [
      new RegExp(`${DICE} (gives|reaches) the (\\d+) that the bonus needs`),
      (text, verb, needed) =>
        Number(needed) === 221 - goal.total &&
        score < needed &&
        namesAll(text, giving(needed)) &&
        (verb === 'reaches' || giving(Number(needed) + 1).length === 0),
    ],
    [
      /any (\w+) from (\d+) up would add (?:\d+|to it)/,
      (color, face) =>
        giving(score + 1).every((die) => die.color === color) &&
        Math.min(...giving(score + 1).map((die) => die.face)) === Number(face),
    ],
    [
      new RegExp(`${DICE} would add (\\d+|to it)`),
      (text, gain) =>
        namesAll(text, giving(score + 1)) &&
        (gain === 'to it' || giving(score + 1).every((die) => scoreWith([die]) - score === Number(gain))),
    ],
    [/It needs (\w+) more dice/, (word) => COUNTS[short] === word],
    [
      /It needs (\w+) more (\w+)/,
      (word, color) => COUNTS[short] === word && kept.every((die) => die.color === color),
    ],
    [
      new RegExp(`${GROUP} is done; ${GROUP} needs (\\w+) more`, 'i'),
      (done, other, word) => COUNTS[short] === word && holds(done, 0) && holds(other, short),
    ],
    [
      new RegExp(`${GROUP} needs (\\w+) more, and ${GROUP} (\\w+)`, 'i'),
      (one, word, other, rest) =>
        COUNTS.indexOf(word) + COUNTS.indexOf(rest) === short &&
        holds(one, COUNTS.indexOf(word)) &&
        holds(other, COUNTS.indexOf(rest)),
    ],
    [/The run needs (\w+) more/, (word) => COUNTS[short] === word],
  ];
}

function meritChecks(goal, best, chosen, outlooks) {
  const surest = Math.max(...outlooks.map((outlook) => outlook?.chance ?? 0));
  const gain = best.value - chosen.value;
  const bonusOf = ({ value, points }) => percent((value - points) / 40);
  const arePercents = (own, other, figureOf) =>
    own === figureOf(best) && other === figureOf(chosen) && own !== other;
  return [
    [
      /It makes the phase (\S+) of the time, against (\S+%)/,
      (own, other) => arePercents(own, other, ({ chance }) => percent(chance)) && best.chance > chosen.chance,
    ],
    [/It makes the phase (\S+) of the time/, (own) => own === percent(best.chance) && gain < 0.05],
    [
      /It scores (\S+) on average, against (\S+\d)/,
      (own, other) => isNear(own, best.points) && isNear(other, chosen.points) && Number(own) > Number(other),
    ],
    [
      /It earns the bonus (\S+) of the time, against (\S+%)/,
      (own, other) => goal.phase === 5 && arePercents(own, other, bonusOf),
    ],
    [/It aims high, as a new try costs only 5/, () => goal.kind === 'solitaire' && best.chance < surest],
    [/It does more for the five-phase bonus/, () => goal.phase <= 5 && gain > best.points - chosen.points],
    [/It is worth (\S+) more(?: over the whole game)?/, (text) => isNear(text, gain)],
    [
      /It wins the game (\S+) of the time/,
      (text) => text === percent(best.value / 50) && goal.kind === 'win',
    ],
    [/which helps the bonus/, () => goal.phase <= 5 && gain > 2 * (best.points - chosen.points)],
    [/against a sure loss/, () => chosen.value < 1e-9],
    [/against (\S+%)/, (text) => text === percent(chosen.value / 50) && gain > 0],
    [/which is a little more often/, () => gain > 0 && gain / 50 < 0.01],
  ];
}

test("every figure and claim in the dice coach's reasons is true", () => {
  const met = new Set();
  const property = fc.property(
    fc.constantFrom(...GOALS),
    fc.nat(),
    fc.integer({ min: 1, max: 2 }),
    (goal, seed, rollsLeft) => {
      const random = new Random(String(seed), 'reasons');
      const dice = rollHand(random);
      const { best, outlooks } = advise({ goal, dice, rollsLeft }, 3);
      const needs = needChecks(goal, dice, best[0].places);
      const keeps = [
        ...best.map(({ places }) => places),
        obviousKeep(dice, goal.phase),
        ALL_PLACES,
        random.sample(ALL_PLACES, 3),
      ];
      for (const places of keeps.filter((keep) => outlooks[maskOf(keep)])) {
        const { why } = judgementOf(goal, judgeChoice({ goal, dice, rollsLeft, places }));
        expectAllTrue(
          why,
          [...needs, ...meritChecks(goal, best[0], outlooks[maskOf(places)], outlooks)],
          met,
        );
      }
    },
  );
  fc.assert(property, { seed: 26, numRuns: 150 });
  expect(met.size).toBeGreaterThanOrEqual(22);
});

test.each([
  [1, '10 10 7 7 W', '6 6 3 1 1', 'Any of 7, 10 or W makes it.'],
  [2, '10 10 10 9 6 W', '9 4 4 4', 'Any of 7, 8 or W makes it.'],
  [2, '10 10', '9 6 6 5 3 3 2 1', 'The set needs one more, and the run four.'],
  [4, '9 8 7 5 W', '9 9 2 1 W', 'The run needs two more.'],
  [6, '9 8 6 5', '6 6 4 3 1 1', 'The run needs five more.'],
  [7, '9 9 9 W', '8 7 5 4 3 1', 'One set is done; the other needs four more.'],
  [8, '10o 9o 9o 8o 4o 3o 2o', '5o 5r 1b', 'Made already, and any orange from 3 up would add to it.'],
  [5, '10 9 8 7 6 4 W W', '9 1', 'Made already, and a 5 gives the 49 that the bonus needs.'],
  [1, '10 10 W 7 7 7', '5 1 2 3', 'Made already, and a 10 would add 10.'],
])('in phase %i, keeping %s and rerolling %s: %s', (phase, kept, rest, sentence) => {
  const dice = parseHand(`${kept} ${rest}`, phase);
  const best = { places: range(kept.split(' ').length), value: 0, chance: 0, points: 0 };
  expect(reasonFor({ kind: 'table', phase, total: 172 }, { dice, best })).toBe(sentence);
});

test('a keep that is as likely but scores less is told of its points', () => {
  const goal = { kind: 'table', phase: 1, total: 0 };
  const dice = parseHand('6 6 5 5 W 10 9 3 2 1', 1);
  const { why } = judgementOf(goal, judgeChoice({ goal, dice, rollsLeft: 2, places: range(5) }));
  expect(why).toMatch(/It scores 3\d\.\d on average, against 30\.1\b/);
});

test('a keep that gives the phase up for a higher score says so, with nothing to compare it with', () => {
  const goal = { kind: 'solitaire', phase: 5, total: 172, retry: false };
  const dice = parseHand('8 7 7 7 6 5 W 4 W 3', 5);
  const [best] = advise({ goal, dice, rollsLeft: 1 }).best;
  expect(reasonFor(goal, { dice, best })).toMatch('It aims high, as a new try costs only 5.');
});

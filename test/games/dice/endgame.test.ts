import { describe, expect, test } from 'vitest';
import { assign } from 'xstate';
import { range, sum } from '../../../source/base/arrays';
import { runTaskHere } from '../../../source/base/tasks';
import { choiceGrade, isRight, verdictText } from '../../../source/games/coach';
import { turnFor } from '../../../source/games/dice/coach/advice';
import { diceCoach } from '../../../source/games/dice/coach/coach';
import { goalOf } from '../../../source/games/dice/coach/goals';
import { handScores } from '../../../source/games/dice/coach/solver/number-turn';
import { lowestScore } from '../../../source/games/dice/coach/standing';
import { winChancesByScore } from '../../../source/games/dice/coach/win-chance';
import { ExpertCpu } from '../../../source/games/dice/cpus/expert';
import { ALL_PLACES, HIGH_FACES, parseHand, rollHand } from '../../../source/games/dice/die';
import { dice } from '../../../source/games/dice/game';
import { ENDINGS } from '../../../source/games/dice/moves';
import { bestScore, PHASE_NUMBERS } from '../../../source/games/dice/phases';
import { phaseOf } from '../../../source/games/dice/scorecard';
import { arrange } from '../../../source/games/dice/scoring';
import { Random } from '../../../source/games/random';
import { playOut, RunningGame } from '../../../source/match/running-game';
import { reviewOf } from '../../../source/study/reviewer';
import { play, recordFor } from '../../support/games';

const MISS = parseHand('5r 5b 6g 6o 10r 10b 1g 1o 3r 3b', 8);

/** The hands of the lowest and the highest score, from phase 5 on. */
const HANDS = {
  5: ['5 6 7 8 W W W W', '3 4 5 6 7 8 9 10'],
  6: ['5 6 7 8 9 W W W W', '2 3 4 5 6 7 8 9 10'],
  7: ['5 5 6 6 W W W W', '10 10 10 10 10 10 W W'],
  8: ['5r 5r 5r Wr Wr Wr Wr', '10r 10r 10r 10r 10r 10r 4r'],
  9: ['5 5 5 1 1 W W', '10 10 10 10 10 10 W'],
  10: ['5 5 6 6 W W W W', '10 10 10 10 10 4 4 4'],
};
const [lowestHand, bestHand] = [0, 1].map((end) => (phase) => parseHand(HANDS[phase][end], phase));

/** Scores for the phases before this one that add up to the total, with no five-phase bonus among them. */
function scoresFor(phase, total) {
  const early = Math.min(220, total);
  if (phase <= 6) return [total, ...range(phase - 2).fill(0)];
  return [early, 0, 0, 0, 0, total - early, ...range(phase - 7).fill(0)];
}

/** A real table that opens with each seat at `[phase, total]`. */
function tableAt({ seats, ending, starter = 0, seed }, actions = {}) {
  const rollForStart = assign(({ context }) => ({
    starters: [starter],
    players: context.players.map((player, seat) => ({ ...player, scores: scoresFor(...seats[seat]) })),
  }));
  const machine = dice.machine.provide({ actions: { rollForStart, ...actions } });
  const record = recordFor('dice', seats.map(() => 'cpu:expert').join(), { ending, seed });
  return new RunningGame({ ...dice, machine }, record);
}

/** The same, where each turn ends on the hand that the test names, starting with `turns`. */
function riggedAt({ turns = [], ...opening }) {
  let next = MISS;
  const running = tableAt(opening, { rollDice: assign({ dice: () => next, rollsLeft: 0 }) });
  const endTurnOn = (hand) => {
    next = hand;
    play(running, { type: 'roll' });
  };
  turns.forEach(endTurnOn);
  return { running, endTurnOn };
}

const facing = (position, hand, rollsLeft = 1) => ({
  ...riggedAt(position).running.view,
  isKeeping: true,
  dice: typeof hand === 'string' ? parseHand(hand, 10) : hand,
  rollsLeft,
});

/** By the game's own statechart: whether the mover wins or ties with this hand, if all goes their way after it. */
function canWinWith(position, hand) {
  const { running, endTurnOn } = riggedAt(position);
  const mover = running.view.toMove;
  endTurnOn(hand);
  for (let { view } = running; view.toMove !== undefined; { view } = running) {
    const phase = phaseOf(view.players[view.toMove]);
    const mustMakeIt =
      position.ending === 'everyone' && view.isEnding && !view.contenders.includes(view.toMove);
    endTurnOn(view.toMove === mover ? bestHand(phase) : mustMakeIt ? lowestHand(phase) : MISS);
  }
  return running.view.winners.includes(mover);
}

/** Every hand that the last roll can bring, highest faces first. */
function* handsAfter(hand, rerolled, from = 0) {
  const [place, ...rest] = rerolled;
  if (place === undefined) return yield hand;
  const faces = place < 6 ? HIGH_FACES.toReversed() : [4, 3, 2, 1, 0];
  for (let index = from; index < faces.length; index++)
    yield* handsAfter(hand.with(place, { face: faces[index] }), rest, place < 6 === rest[0] < 6 ? index : 0);
}

function canWinBy(position, view, places) {
  const phase = phaseOf(view.players[view.toMove]);
  const rerolled = ALL_PLACES.filter((place) => !places.includes(place));
  const tried = new Set();
  for (const hand of handsAfter(view.dice, rerolled)) {
    const { score } = arrange(hand, phase);
    if (!tried.has(score) && canWinWith(position, hand)) return true;
    tried.add(score);
  }
  return false;
}

function madeHand(phase, random) {
  for (;;) {
    const hand = rollHand(random);
    if (arrange(hand, phase).made) return hand;
  }
}

/** A late position, often with someone finished, and with totals near what can still be caught up. */
function latePosition(ending, random) {
  const seats = range(2 + random.below(3)).map(() => {
    const phase = random.pick([5, 7, 9, 9, 10, 10, 10, 10, 10]);
    return [phase, 40 * (phase - 1) + random.below(phase === 5 ? 60 : 110)];
  });
  const position = { seats, ending, starter: random.below(seats.length), turns: [] };
  for (const _ of range(random.below(4))) {
    const { view } = riggedAt(position).running;
    const hand = random.below(4) > 0 ? madeHand(phaseOf(view.players[view.toMove]), random) : MISS;
    const next = { ...position, turns: [...position.turns, hand] };
    if (riggedAt(next).running.view.toMove !== undefined) position.turns.push(hand);
  }
  return position;
}

const adviceOn = (view) => diceCoach.advise(view, runTaskHere);
const judged = (view, move) => diceCoach.judge(view, move, runTaskHere);

test('the lowest and highest scores are those that a hand can have', () => {
  for (const phase of PHASE_NUMBERS.filter((number) => number !== 8))
    expect(Math.min(...new Set(handScores(phase).filter((score) => score >= 0)))).toBe(lowestScore(phase));
  for (const phase of range(6, 5))
    expect([lowestHand, bestHand].map((handOf) => arrange(handOf(phase), phase).score)).toEqual([
      lowestScore(phase),
      bestScore(phase),
    ]);
});

test.each(ENDINGS)('with the ending %s, no certain loss is best while a choice can win', async (ending) => {
  const random = new Random('endgame', ending);
  let traps = 0;
  for (const number of range(90)) {
    const position = latePosition(ending, random);
    const { view: opening } = riggedAt(position).running;
    const phase = phaseOf(opening.players[opening.toMove]);
    if (phase === 8 || !canWinWith(position, bestHand(phase))) continue;
    const view = facing(position, madeHand(phase, random));
    const isTrap = !canWinWith(position, view.dice);
    // Most hands can win as they lie, and a few of those will do.
    if (!isTrap && number % 10 > 0) continue;
    const { move } = await adviceOn(view);
    const played = await new ExpertCpu().choose(view, random, runTaskHere);
    const judgement = await judged(view, { type: 'score' });
    expect(canWinBy(position, view, move.places)).toBe(true);
    expect(canWinBy(position, view, played.type === 'score' ? ALL_PLACES : (played.places ?? []))).toBe(true);
    expect(judgement.isSureLoss).toBe(isTrap);
    expect(isTrap && isRight(judgement)).toBe(false);
    traps += Number(isTrap);
  }
  expect(traps).toBeGreaterThan(4);
});

describe('on phase 10', () => {
  const behind = {
    seats: [
      [10, 368],
      [10, 463],
    ],
    ending: 'final-turn',
  };
  /** The rival has finished with 443, and is the last of the round, so no bonus is left. */
  const chasing = (ending) => ({
    seats: [
      [10, 386],
      [10, 381],
    ],
    ending,
    turns: [MISS, lowestHand(10)],
  });

  test.each([
    [behind, '7 7 6 6 6 6 1 W W W'],
    [chasing('streak'), '10 10 10 7 7 7 4 W W W'],
    [chasing('everyone'), '10 10 10 7 7 7 4 W W W'],
  ])('a score that would lose is passed up, and told as a sure loss: case %#', async (position, hand) => {
    const view = facing(position, hand);
    expect(canWinWith(position, view.dice)).toBe(false);
    expect(canWinBy(position, view, (await adviceOn(view)).move.places)).toBe(true);
    const judgement = await judged(view, { type: 'score' });
    expect(['best', 'good']).not.toContain(choiceGrade(judgement));
    expect(verdictText(judgement)).toMatch(/wins the game \S+ of the time, against a sure loss\./);
  });

  test('a miss is taken on purpose where another turn is the better hope', async () => {
    const view = facing(chasing('everyone'), '5 5 5 6 6 7 1 2 W W');
    const [best] = (await adviceOn(view)).best;
    expect(best.chance).toBe(0);
    expect(best.value).toBeGreaterThan(5);
    expect((await judged({ ...view, kept: best.places }, { type: 'roll' })).why).toMatch(
      /miss(es)? on purpose/i,
    );
  });

  test('after 30 misses it is not waited for, and the best keep can still win', async () => {
    const position = chasing('everyone');
    position.turns.push(...range(30).map(() => MISS));
    const view = facing(position, '5 5 5 6 6 7 1 2 W W');
    const [best] = (await adviceOn(view)).best;
    expect(best.chance).toBeGreaterThan(0);
    expect(canWinBy(position, view, best.places)).toBe(true);
  });

  test('a last turn counts the bonus that it can still earn, and a tie as half', () => {
    const position = {
      seats: [
        [10, 400],
        [10, 380],
      ],
      ending: 'final-turn',
      turns: [lowestHand(10)],
    };
    const chances = winChancesByScore(goalOf(riggedAt(position).running.view).standing);
    expect([0, 41, 42, 43].map((score) => chances[score])).toEqual([0, 0, 0.5, 1]);
  });

  test("the leader's finish counts the last turns that rivals have to come, and their bonus", () => {
    const chancesFrom = (starter, turns) => {
      const position = {
        seats: [
          [10, 400],
          [10, 395],
        ],
        ending: 'final-turn',
        starter,
        turns,
      };
      return winChancesByScore(goalOf(riggedAt(position).running.view).standing);
    };
    const [asFirst, asLast] = [chancesFrom(0, []), chancesFrom(1, [MISS])];
    expect(asFirst[30]).toBeLessThan(0.6);
    expect(asFirst[50]).toBeGreaterThan(asFirst[30] + 0.2);
    expect(asLast[30]).toBe(1);
  });
});

test.each([
  [
    'nobody is near the end',
    [
      [9, 330],
      [10, 400],
    ],
    [],
  ],
  [
    'it is won already',
    [
      [10, 300],
      [9, 500],
    ],
    [lowestHand(10)],
  ],
  [
    'it is lost already',
    [
      [10, 500],
      [9, 300],
    ],
    [lowestHand(10)],
  ],
])('a turn is played for points where %s', (_, seats, turns) => {
  expect(goalOf(riggedAt({ seats, ending: 'final-turn', turns }).running.view).kind).toBe('table');
});

test('missing phase 8 again and again is solved anew only once, when patience runs out', () => {
  const seats = [
    [10, 420],
    [8, 330],
  ];
  const { running, endTurnOn } = riggedAt({ seats, ending: 'everyone', turns: [lowestHand(10)] });
  const solved = range(100).map(() => {
    endTurnOn(MISS);
    return turnFor(goalOf(running.view));
  });
  expect(goalOf(running.view).kind).toBe('win');
  expect(new Set(solved).size).toBe(2);
});

test.each([
  ...ENDINGS.map((ending) => [
    ending,
    [
      [10, 400],
      [10, 400],
    ],
  ]),
  [
    'final-turn',
    [
      [10, 360],
      [9, 460],
      [10, 362],
    ],
  ],
  [
    'everyone',
    [
      [10, 420],
      [10, 430],
      [10, 440],
      [10, 425],
    ],
  ],
  [
    'everyone',
    [
      [10, 430],
      [8, 335],
    ],
  ],
])('experts bring a game of %s from %j to its end, and a review finds no loss', async (ending, seats) => {
  for (const seed of range(3).map(String)) {
    const running = tableAt({ seats, ending, seed });
    await playOut(running, (task, input) => {
      expect(running.view.round).toBeLessThan(100);
      return runTaskHere(task, input);
    });
    const steps = tableAt({ seats, ending, seed }).replay(running.moves);
    const { players } = await reviewOf({ record: {}, running, steps }, runTaskHere);
    expect(sum(players.map(({ loss }) => loss))).toBeCloseTo(0, 6);
  }
});

test('a fresh hand for practice is about its points, in phase 10 too', async () => {
  expect(goalOf(await diceCoach.practice.deal(9, '1', runTaskHere)).kind).toBe('table');
});

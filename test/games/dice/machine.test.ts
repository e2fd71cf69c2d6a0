import { expect, test } from 'vitest';
import { assign } from 'xstate';
import { range } from '../../../source/base/arrays';
import { goalOf } from '../../../source/games/dice/coach/goals';
import { payoffOf } from '../../../source/games/dice/coach/payoffs';
import { parseHand } from '../../../source/games/dice/die';
import { dice } from '../../../source/games/dice/game';
import { phaseOf } from '../../../source/games/dice/scorecard';
import { RunningGame } from '../../../source/match/running-game';
import { play, recordFor, runningGame } from '../../support/games';

const MISS = '5r 5b 6g 6o 10r 10b 1g 1o 3r 3b';
/** A hand that makes each phase. The first five score 60, 57, 50, 28 and 26: exactly 221. */
const HANDS = [
  '10 10 10 10 10 10',
  '10 10 10 10 9 8 W',
  '8 8 8 8 5 6 3 4',
  '1 2 3 4 5 6 7',
  'W W W W 5 6 7 8',
  '2 3 4 5 6 7 8 9 10',
  '9 9 9 9 1 1 1 1',
  '1r 2r 5r 6r 7r 8r 9r',
  '9 9 9 9 9 1 1',
  '9 9 9 9 9 1 1 1',
];

/** A table where the test names each roll, and the given seat starts. */
function rigged(players, { ending, starter = 0 } = {}) {
  let next = '';
  const machine = dice.machine.provide({
    actions: {
      rollForStart: assign({ starters: [starter] }),
      rollDice: assign({ dice: () => parseHand(next, 1), rollsLeft: 0 }),
    },
  });
  const running = new RunningGame({ ...dice, machine }, recordFor('dice', players, { ending }));
  const roll = (hand) => {
    next = hand;
    play(running, { type: 'roll' });
  };
  /** `A+ B-`: A is to move and makes their phase, then B is to move and misses. */
  const turns = (script, times = 1) => {
    for (const [name, result] of `${script} `.repeat(times).trim().split(' ')) {
      const player = running.view.players[running.view.toMove];
      expect(player?.name).toBe(name);
      roll(result === '+' ? HANDS[phaseOf(player) - 1] : MISS);
    }
  };
  return { running, roll, turns };
}

test.each([
  // ending, starter, the first nine rounds, what follows, first-finish bonuses
  ['final-turn', 0, 'A+ B+ C+', 'A+ B+ C-', [40, 40, 0]],
  ['final-turn', 0, 'A+ B+ C+', 'A- B+ C+ A+', [0, 40, 40]],
  ['final-turn', 1, 'B+ C+ A+', 'B- C+ A+ B+', [40, 0, 40]],
  ['final-turn', 0, 'A+ B- C-', 'A+ B+ C+', [40, 0, 0]],
  ['streak', 0, 'A+ B- C+', 'A+ B+ B+ B- C+', [40, 0, 40]],
  ['streak', 0, 'A+ B- C+', `A+ ${'B+ '.repeat(10)}C-`, [40, 0, 0]],
  ['streak', 0, 'A- B+ C+', 'A+ B+ C- A+ A-', [0, 40, 0]],
  ['everyone', 0, 'A+ B+ C+', 'A+ B- C+ B- B+', [40, 0, 40]],
  ['everyone', 0, 'A+ B+ C+', 'A- B- C+ A+ B+', [0, 0, 40]],
])('%s from seat %i: nine times %s, then %s', (ending, starter, opening, close, bonuses) => {
  const { running, turns } = rigged('A,B,C', { ending, starter });
  turns(opening, 9);
  turns(close);
  expect(running.view.toMove).toBeUndefined();
  expect(running.view.players.map(({ finishBonus }) => finishBonus)).toEqual(bonuses);
});

test('the five-phase bonus needs 221, and misses do not count against it', () => {
  const lucky = rigged('A');
  lucky.turns('A- A+', 5);
  expect(lucky.running.view.players[0].score).toBe(221 + 40);

  const short = rigged('A');
  short.turns('A+', 3);
  short.roll('W 2 3 4 5 6 7');
  short.turns('A+');
  expect(short.running.view.players[0].score).toBe(220);
});

test.each([
  ['A+', 40, 0],
  ['A- A+', 0, 5],
])('solitaire ending %s earns %i, and pays %i more for misses', (close, bonus, cost) => {
  const { running, turns } = rigged('A');
  turns('A- A-');
  turns('A+', 9);
  turns(close);
  expect(running.view.players[0].score).toBe(221 + 40 + 54 + 40 + 38 + 47 + 48 + bonus - 10 - cost);
});

test('equal totals share the win', () => {
  const { running, turns } = rigged('A,B');
  turns('A+ B+', 10);
  const log = running.view.log.map(({ text }) => text);
  expect(running.view.winners).toEqual([0, 1]);
  expect(log.at(-1)).toBe('A and B share the win with 528 points!');
});

test('the highest roll-off die starts, and only those tied for it roll again', () => {
  let ties = 0;
  for (const seed of range(40)) {
    const { view } = runningGame('dice', 'A,B,C,D', { seed: String(seed) });
    let leaders = ['A', 'B', 'C', 'D'];
    for (const { text } of view.log.filter(({ text }) => text.startsWith('Roll-off'))) {
      const rolls = [...text.matchAll(/(\w) (\d+)/g)];
      expect(rolls.map(([, name]) => name)).toEqual(leaders);
      const highest = Math.max(...rolls.map(([, , face]) => Number(face)));
      leaders = rolls.filter(([, , face]) => Number(face) === highest).map(([, name]) => name);
      if (leaders.length > 1) ties++;
    }
    expect(leaders).toEqual([view.players[view.toMove].name]);
  }
  expect(ties).toBeGreaterThan(0);
});

test('kept dice stay, may be released again, and the third roll is scored', () => {
  const running = runningGame('dice', 'A');
  expect(() => running.play(0, { type: 'score' })).toThrow('Roll the dice first.');
  play(running, { type: 'roll' });
  const first = running.view.dice;
  play(running, { type: 'keep', places: range(10) });
  expect(() => running.play(0, { type: 'roll' })).toThrow('Every die is kept');
  play(running, { type: 'keep', places: range(6) });
  play(running, { type: 'roll' });
  expect(running.view.dice.slice(0, 6)).toEqual(first.slice(0, 6));
  play(running, { type: 'keep', places: [] });
  play(running, { type: 'roll' });
  expect(running.view.dice.slice(0, 6)).not.toEqual(first.slice(0, 6));
  expect(running.view).toMatchObject({ round: 2, isKeeping: false });
});

test('on its last turn the expert plays for the score that it needs, bonus included', () => {
  const { running, turns } = rigged('A,B');
  turns('A+ B+', 9);
  turns('A+');
  expect([47, 48, 49].map(payoffOf(goalOf(running.view)).made)).toEqual([0, 25, 50]);
});

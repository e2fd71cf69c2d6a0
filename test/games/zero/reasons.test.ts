// Reads each of the coach's sentences clause by clause, and asks the solver whether the clause is so.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percent } from '../../../source/base/words';
import { Random } from '../../../source/games/random';
import { freeSpaces, pointOf, spaceAt } from '../../../source/games/zero/board';
import { aimedAt } from '../../../source/games/zero/coach/aims';
import { judgeMove } from '../../../source/games/zero/coach/judge';
import { analyze } from '../../../source/games/zero/coach/outlook';
import { reasonFor } from '../../../source/games/zero/coach/phrases';
import { movePhrase } from '../../../source/games/zero/moves';
import { expectAllTrue, isNear } from '../../support/claims';
import { playCarelessly, runningGame } from '../../support/games';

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
    [/^(\S.*?) now/, (text) => text === movePhrase(best)],
    [
      /wins the game about (\S+) of the time, against (\S+%)(?: later| with the special now)?/,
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
      /should find about (\S+), against (\S+\d)/,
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

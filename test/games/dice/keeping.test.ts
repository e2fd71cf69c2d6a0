import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_PLACES, Color, rollHand } from '../../../source/games/dice/die';
import { diceAt, diceText, parseHand } from '../../../source/games/dice/notation';
import { withColorPressed, withFacePressed } from '../../../source/games/dice/panels/keeping';
import { Random } from '../../../source/games/random';
import { keysATurn } from '../../support/key-count';

const DICE = '9r 7b 9b 8g 9r 7r 4o 4r Wr Wg';

function keptAfter(phase, keys) {
  const dice = parseHand(DICE, phase);
  const kept = [...keys].reduce((held, key) => {
    const hand = { dice, kept: held, phase };
    const color = Object.values(Color).find((name) => name[0] === key);
    return color ? withColorPressed(hand, color) : withFacePressed(hand, key === 'w' ? 0 : Number(key));
  }, []);
  return diceText(diceAt(dice, kept), phase);
}

test.each([
  [1, '9', '9 9 9'],
  [1, '99', '9 9'],
  [1, '9999', ''],
  [1, '97w', '9 9 9 7 7 W W'],
  [4, '987', '9 8 7'],
  [4, '99', '9 9'],
  [4, '9999', ''],
  [4, 'ww', 'W'],
  [2, '987', '9 9 9 8 7'],
  [2, '749', '9 9 9 7 4'],
  [8, 'r', '9r 9r 7r 4r Wr'],
  [8, 'r4', '9r 9r 7r Wr'],
  [8, 'r8', '9r 9r 7r 4r Wr 8g'],
  [8, 'rb', '9b 7b'],
  [8, 'rr', ''],
])('in phase %i, the keys %s keep "%s"', (phase, keys, kept) => {
  expect(keptAfter(phase, keys)).toBe(kept);
});

test('phase 8 sorts by color, the largest first', () => {
  const dice = parseHand(DICE, 8);
  expect(diceText(dice, 8)).toBe('9r 9r 7r 4r Wr 9b 7b 8g Wg 4o');
});

test('the key of a face reaches every count of it, whatever else is kept', () =>
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(1, 2, 3, 4, 7, 9),
      fc.subarray(ALL_PLACES),
      fc.nat(9),
      (seed, phase, kept, place) => {
        const dice = rollHand(new Random(String(seed), 'hand'));
        const { face } = dice[place];
        const others = (places) => places.filter((other) => dice[other].face !== face);
        const total = ALL_PLACES.length - others(ALL_PLACES).length;
        const counts = new Set();
        for (let held = kept, presses = 0; presses <= total; presses++) {
          held = withFacePressed({ dice, kept: held, phase }, face);
          expect(others(held)).toEqual(others(kept));
          counts.add(held.length - others(held).length);
        }
        expect(counts.size).toBe(total + 1);
      },
    ),
    { seed: 1, numRuns: 200 },
  ));

test("following the coach's keeps by hand takes at most 7 keys a turn, over 200 turns", () => {
  expect(keysATurn('Ann,Bob', 200).byFace).toBeLessThanOrEqual(7);
});

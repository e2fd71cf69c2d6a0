import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import {
  ALL_PLACES,
  COLORS,
  diceAt,
  diceText,
  parseHand,
  rollHand,
  sortedPlaces,
  WILD,
} from '../../../source/games/dice/die';
import { withColorPressed, withFacePressed } from '../../../source/games/dice/panels/keeping';
import { PHASE_NUMBERS, phaseNumbered } from '../../../source/games/dice/phases';
import { Random } from '../../../source/games/random';
import { keysATurn } from '../../support/key-count';

const DICE = '9r 7b 9b 8g 9r 7r 4o 4r Wr Wg';

/** Presses the keys of these faces and colors. */
const afterTyping = (hand, keys) =>
  keys.reduce((held, key) => (COLORS.includes(key) ? withColorPressed : withFacePressed)(held, key), hand);

const keptText = ({ dice, kept, phase }) => diceText(diceAt(dice, kept), phase);

/** A bar stands for a reroll that changes nothing. */
function keptAfter(phase, script) {
  const meaningOf = (key) => COLORS.find((name) => name[0] === key) ?? (key === 'w' ? WILD : Number(key));
  const dice = parseHand(DICE, phase);
  const kept = script
    .split('|')
    .reduce((held, keys) => afterTyping({ dice, kept: held, phase }, [...keys].map(meaningOf)).kept, []);
  return keptText({ dice, kept, phase });
}

test.each([
  [1, '9', '9 9 9'],
  [1, '99', '9 9'],
  [1, '9999', ''],
  [1, '99999', '9 9 9'],
  [1, '97w', '9 9 9 7 7 W W'],
  [1, '979', '9 9 7 7'],
  [1, '99979', '9 9 9 7 7'],
  [1, '99|9', '9 9 9'],
  [1, '9|9', '9 9 9'],
  [1, '9|99', '9 9'],
  [4, '987', '9 8 7'],
  [4, '987|9874', '9 8 7 4'],
  [4, '99', '9 9'],
  [4, '9999', '9 9'],
  [4, '88', ''],
  [4, 'ww', 'W'],
  [2, '987', '9 9 9 8 7'],
  [2, '749', '9 9 9 7 4'],
  [2, '779', '9 7 7'],
  [2, '9977|9', '9 9 9 7 7'],
  [8, 'r', '9r 9r 7r 4r Wr'],
  [8, '974w', '9r 9r 7r 4r Wr'],
  [8, 'b97', '9b 7b'],
  [8, 'r44', '9r 9r 7r Wr'],
  [8, 'r8', '9r 9r 7r 4r Wr 8g'],
  [8, 'rb', '9b 7b'],
  [8, 'rr', ''],
  [8, 'r|r', '9r 9r 7r 4r Wr'],
])('in phase %i, the keys %s keep "%s"', (phase, keys, kept) => {
  expect(keptAfter(phase, keys)).toBe(kept);
});

test('phase 8 sorts by color, the largest first', () => {
  const dice = parseHand(DICE, 8);
  expect(diceText(dice, 8)).toBe('9r 9r 7r 4r Wr 9b 7b 8g Wg 4o');
});

const shuffled = (items, random) => random.sample(items, items.length);

/**
 * A keep that a player might want: the dice kept so far, all of any faces for the sets, one of any faces for the
 * run, and perhaps the wilds. In phase 8 it is dice of the color that is kept, or else of the one shown first.
 */
function wantedKeep({ dice, kept, phase }, random) {
  const showing = (face) => ALL_PLACES.filter((place) => dice[place].face === face);
  const keptOf = (face) => showing(face).filter((place) => kept.includes(place));
  const some = (items) => items.filter(() => random.below(3) > 0);
  const withKept = (places) => [...new Set([...kept, ...places])];
  const keptFaces = kept.map((place) => dice[place].face);
  if (phase === 8) {
    const { color } = dice[kept[0] ?? sortedPlaces(dice, phase)[0]];
    return {
      places: withKept([...keptFaces, ...some(range(11))].flatMap(showing)).filter(
        (place) => dice[place].color === color,
      ),
    };
  }
  const kinds = phaseNumbered(phase).groups.map(({ kind }) => kind);
  const faces = shuffled(range(10, 1), random);
  const wilds = keptFaces.includes(WILD) || random.below(2) > 0 ? showing(WILD) : [];
  if (!kinds.includes('run'))
    return { places: withKept([...[...keptFaces, ...some(faces)].flatMap(showing), ...wilds]) };
  // Beside a run, the set is the one that was begun, or else of a face that shows most often.
  const [commonest] = faces.toSorted((one, other) => showing(other).length - showing(one).length);
  const set = kinds.includes('set')
    ? (faces.find((face) => keptOf(face).length > 1) ?? commonest)
    : undefined;
  const run = some(faces).flatMap((face) => keptOf(face)[0] ?? showing(face)[0] ?? []);
  return { set, places: withKept([...showing(set), ...run, ...wilds]) };
}

test.each(PHASE_NUMBERS)(
  'in phase %i, typing the faces of a wanted keep gives that keep, at every roll',
  (phase) =>
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, typesKeptDiceAgain) => {
        const random = new Random(String(seed), 'turn');
        let hand = { dice: rollHand(random), kept: [], phase };
        for (let rollsLeft = 2; rollsLeft > 0; rollsLeft--) {
          const { dice, kept } = hand;
          const { places, set } = wantedKeep(hand, random);
          const named = places.filter((place) => !kept.includes(place));
          const again = typesKeptDiceAgain ? kept : [];
          const faces = shuffled([...new Set([...named, ...again].map((place) => dice[place].face))], random);
          // Where two faces could be the set, it is the one typed first.
          faces.sort((one, other) => (other === set) - (one === set));
          const typed = afterTyping(hand, faces);
          expect(keptText(typed)).toBe(keptText({ dice, kept: places, phase }));
          const rolled = rollHand(random).map((die, place) =>
            typed.kept.includes(place) ? dice[place] : die,
          );
          hand = { dice: rolled, kept: typed.kept, phase };
        }
      }),
      { seed: 1, numRuns: 300 },
    ),
);

test('the first press of a face releases nothing, and further presses reach every count of it', () =>
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(...PHASE_NUMBERS),
      fc.subarray(ALL_PLACES),
      fc.nat(9),
      (seed, phase, kept, place) => {
        const dice = rollHand(new Random(String(seed), 'hand'));
        const { face } = dice[place];
        let hand = withFacePressed({ dice, kept, phase }, face);
        expect(hand.kept).toEqual(expect.arrayContaining(kept));
        if (phase === 8) return;
        const others = (places) => places.filter((other) => dice[other].face !== face);
        const total = ALL_PLACES.length - others(ALL_PLACES).length;
        const counts = new Set();
        for (let presses = 0; presses < 2 * total; presses++, hand = withFacePressed(hand, face)) {
          expect(others(hand.kept)).toEqual(others(kept));
          counts.add(hand.kept.length - others(hand.kept).length);
        }
        expect(counts.size).toBe(total + 1);
      },
    ),
    { seed: 1, numRuns: 300 },
  ));

test('a typed 0 is a 10, as its key is', () => {
  expect(parseHand('0 0r 9 w', 1)).toEqual(parseHand('10 10r 9 W', 1));
});

test("following the coach's keeps by hand takes at most 7 keys a turn, over 80 turns", () => {
  expect(keysATurn('Ann,Bob', 80).byFace).toBeLessThanOrEqual(7);
});

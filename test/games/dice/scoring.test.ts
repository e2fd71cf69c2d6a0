import { expect, test } from 'vitest';
import { range, sum } from '../../../source/base/arrays';
import { KEEPS } from '../../../source/games/dice/coach/solver/keeps';
import { handScores } from '../../../source/games/dice/coach/solver/number-turn';
import { parseHand, rollHand } from '../../../source/games/dice/die';
import { PHASE_NUMBERS, phaseNumbered } from '../../../source/games/dice/phases';
import { arrange } from '../../../source/games/dice/scoring';
import { Random } from '../../../source/games/random';
import { casesIn } from '../../support/files';

test.each(casesIn('dice-scores'))('phase %s, %s scores %s: %s', (phase, dice, score) => {
  const arrangement = arrange(parseHand(dice, Number(phase)), Number(phase));
  expect(arrangement.made ? String(arrangement.score) : 'miss').toBe(score);
});

function isGroup(dice, { kind, size }) {
  const faces = dice.map(({ face }) => face).filter(Boolean);
  if (dice.length !== size) return false;
  if (kind === 'color') return new Set(dice.map(({ color }) => color)).size === 1;
  if (kind === 'set') return new Set(faces).size <= 1;
  return new Set(faces).size === faces.length && Math.max(...faces) - Math.min(...faces) < size;
}

/** Tries every way of dealing the dice into the groups. */
function bruteForce(dice, groups) {
  const diceIn = (mask) => dice.filter((_, place) => mask & (1 << place));
  const [first, second = [0]] = groups.map((group) =>
    range(1024).filter((mask) => isGroup(diceIn(mask), group)),
  );
  const scores = first.flatMap((one) =>
    second.filter((other) => !(one & other)).map((other) => sum(diceIn(one | other).map(({ face }) => face))),
  );
  return Math.max(-1, ...scores);
}

test.each(PHASE_NUMBERS)('phase %i agrees with a brute-force search', (phase) => {
  const { groups } = phaseNumbered(phase);
  const random = new Random('scoring', String(phase));
  let madeHands = 0;
  for (const _ of range(250)) {
    const dice = rollHand(random).map((die) => (random.below(2) ? { ...die, color: 'red' } : die));
    const best = bruteForce(dice, groups);
    const { made, score, groups: places } = arrange(dice, phase);
    expect(made ? score : -1).toBe(best);
    if (phase !== 8) expect(handScores(phase)[KEEPS.rankOf(KEEPS.of(dice))]).toBe(best);
    if (!made) continue;
    madeHands++;
    expect(
      places.map((group, index) =>
        isGroup(
          group.map((place) => dice[place]),
          groups[index],
        ),
      ),
    ).not.toContain(false);
    expect(new Set(places.flat()).size).toBe(places.flat().length);
  }
  expect(madeHands).toBeGreaterThan(5);
});

test.each(PHASE_NUMBERS.filter((phase) => phase !== 8))(
  'the best score of phase %i is as printed',
  (phase) => {
    expect(Math.max(...handScores(phase))).toBe(phaseNumbered(phase).bestScore);
  },
);

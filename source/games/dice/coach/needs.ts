// What a keep still needs of the dice that are rerolled.

import { at, foundIn, range, sum } from '../../../base/arrays';
import { type Die, diceAt, HIGH_FACES, isHigh, LOW_FACES, WILD } from '../die';
import { COLOR_PHASE, type Pattern, patternsOf } from '../phases';
import { arrange } from '../scoring';

export type Needs = {
  /** The fewest rerolled dice that must come right. It is null if no roll could make the phase. */
  readonly short: number | null;
  /** How those are shared among the phase's sets and runs, in the way that is furthest on with one of them. */
  readonly byGroup: readonly number[];
  /** What the kept dice score by themselves. */
  readonly score: number;
  /** Each die that one rerolled die could become, lowest first and a wild last, with the score that it would give. */
  readonly draws: readonly { readonly die: Die; readonly score: number }[];
};

const isHighFace = (face: number) => isHigh({ face });

/** For the first group and the second, the numbers that no kept die shows, lowest first. */
function lackingIn([first = [], second = []]: Pattern, faces: readonly number[]) {
  const isKept = foundIn(faces, [...first, ...second]);
  return [
    first.filter((_, index) => !isKept[index]),
    second.filter((_, index) => !isKept[first.length + index]),
  ] as const;
}

/** Every way that the free dice could finish the phase, as the count that each group needs of them. */
function waysToFinish(kept: readonly Die[], free: readonly Die[], phase: number): number[][] {
  if (phase === COLOR_PHASE) {
    const { short } = arrange(kept, phase);
    return short <= free.length ? [[short]] : [];
  }
  const faces = kept.map(({ face }) => face);
  const wilds = faces.filter((face) => face === WILD).length;
  const highs = free.filter(isHigh).length;
  const ways: number[][] = [];
  for (const pattern of patternsOf(phase)) {
    const [first, second] = lackingIn(pattern, faces);
    for (let toFirst = 0; toFirst <= wilds; toFirst++) {
      // A kept wild stands for a low number first, as a low die can come up wild and a high one cannot.
      const [one, other] = [first.slice(toFirst), second.slice(wilds - toFirst)];
      const byHighDice = Math.min(highs, [...one, ...other].filter(isHighFace).length);
      if (one.length + other.length - byHighDice <= free.length - highs)
        ways.push([one.length, other.length].slice(0, pattern.length));
    }
  }
  return ways;
}

export function needsOf(dice: readonly Die[], places: readonly number[], phase: number): Needs {
  const kept = diceAt(dice, places);
  const free = dice.filter((_, place) => !places.includes(place));
  const [byGroup] = waysToFinish(kept, free, phase).sort(
    (one, other) =>
      sum(one) - sum(other) || Math.min(...one) - Math.min(...other) || at(one, 0) - at(other, 0),
  );
  const { score, groups } = arrange(kept, phase);
  const color = phase === COLOR_PHASE ? kept[at(groups, 0)[0] ?? -1]?.color : undefined;
  const faces = new Set(free.flatMap((die) => (isHigh(die) ? HIGH_FACES : LOW_FACES)));
  const draws = [...range(10, 1), WILD]
    .filter((face) => faces.has(face))
    .map((face) => ({ die: { face, color }, score: arrange([...kept, { face, color }], phase).score }));
  return { short: byGroup ? sum(byGroup) : null, byGroup: byGroup ?? [], score, draws };
}

/** Every die that would make the phase, where one is enough. */
export const outsOf = ({ short, draws }: Needs): Die[] =>
  short === 1 ? draws.filter(({ score }) => score > 0).map(({ die }) => die) : [];

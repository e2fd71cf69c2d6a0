// What a keep still needs of the dice that are rerolled.

import { at, range, sum } from '../../../base/arrays';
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

/** For each group, the numbers that no kept die shows, lowest first. */
function lackingIn(pattern: Pattern, kept: readonly Die[]): number[][] {
  const unused = kept.map(({ face }) => face);
  return pattern.map((numbers) =>
    numbers.filter((number) => !unused.includes(number) || !unused.splice(unused.indexOf(number), 1)),
  );
}

/** Every way that the free dice could finish the phase, as the count that each group needs of them. */
function waysToFinish(kept: readonly Die[], free: readonly Die[], phase: number): number[][] {
  if (phase === COLOR_PHASE) {
    const { short } = arrange(kept, phase);
    return short <= free.length ? [[short]] : [];
  }
  const wilds = kept.filter(({ face }) => face === WILD).length;
  const highs = free.filter(isHigh).length;
  return patternsOf(phase).flatMap((pattern) => {
    const lacking = lackingIn(pattern, kept);
    return range(wilds + 1).flatMap((toFirst) => {
      // A kept wild stands for a low number first, as a low die can come up wild and a high one cannot.
      const open = lacking.map((numbers, group) => numbers.slice(group === 0 ? toFirst : wilds - toFirst));
      const byHighDice = Math.min(highs, open.flat().filter(isHighFace).length);
      return open.flat().length - byHighDice <= free.length - highs ? [open.map(({ length }) => length)] : [];
    });
  });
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

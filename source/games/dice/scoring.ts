import { at, indexesWhere, range, sum } from '../../base/arrays';
import {
  ALL_PLACES,
  COLORS,
  type Die,
  HIGH_DICE,
  HIGH_FACES,
  isHigh,
  LOW_DICE,
  LOW_FACES,
  WILD,
} from './die';
import { COLOR_GROUP_SIZE, COLOR_PHASE, type Pattern, patternsOf } from './phases';

/** The best that some dice can do toward a phase. */
export type Arrangement = {
  readonly made: boolean;
  /** The score is 0 unless the phase is made. */
  readonly score: number;
  /** How many more dice the phase needs. */
  readonly short: number;
  /** The places of the dice in each set or run. In a miss, the nearest that they come. */
  readonly groups: readonly (readonly number[])[];
};

type Fit = { readonly short: number; readonly points: number };

const isBetter = (fit: Fit, best: Fit) =>
  fit.short < best.short || (fit.short === best.short && fit.points > best.points);

function bestFit<T>(candidates: readonly T[], fitOf: (candidate: T) => Fit) {
  let best = { candidate: at(candidates, 0), short: Infinity, points: 0 };
  for (const candidate of candidates) {
    const fit = fitOf(candidate);
    if (isBetter(fit, best)) best = { candidate, ...fit };
  }
  return best;
}

/** A natural die always outscores a wild, so wilds fill only what is lacking. */
function fitPattern(pattern: Pattern, counts: readonly number[]): Fit {
  const left = counts.slice();
  let lacking = 0;
  let points = 0;
  for (const numbers of pattern) {
    for (const number of numbers) {
      const count = left[number] ?? 0;
      left[number] = count - 1;
      if (count > 0) points += number;
      else lacking++;
    }
  }
  return { short: Math.max(0, lacking - (counts[WILD] ?? 0)), points };
}

function placeDice(pattern: Pattern, dice: readonly Die[]): number[][] {
  const unused: (number | undefined)[] = dice.map((die) => die.face);
  const take = (face: number) => {
    const place = unused.indexOf(face);
    if (place < 0) return undefined;
    unused[place] = undefined;
    return place;
  };
  return pattern.map((numbers) => numbers.flatMap((number) => take(number) ?? take(WILD) ?? []));
}

function arrangeNumbers(dice: readonly Die[], phase: number) {
  const counts = new Array<number>(11).fill(0);
  for (const { face } of dice) counts[face] = at(counts, face) + 1;
  const best = bestFit(patternsOf(phase), (pattern) => fitPattern(pattern, counts));
  return { ...best, groups: placeDice(best.candidate, dice) };
}

function arrangeColor(dice: readonly Die[]) {
  const faceAt = (place: number) => at(dice, place).face;
  const candidates = COLORS.map((color) =>
    indexesWhere(dice, (die) => die.color === color)
      .sort((one, other) => faceAt(other) - faceAt(one))
      .slice(0, COLOR_GROUP_SIZE),
  );
  const best = bestFit(candidates, (places) => ({
    short: COLOR_GROUP_SIZE - places.length,
    points: sum(places.map(faceAt)),
  }));
  return { ...best, groups: [best.candidate] };
}

export function arrange(dice: readonly Die[], phase: number): Arrangement {
  const { short, points, groups } = phase === COLOR_PHASE ? arrangeColor(dice) : arrangeNumbers(dice, phase);
  return { made: short === 0, score: short === 0 ? points : 0, short, groups };
}

export const placesUsed = ({ groups }: Arrangement) => groups.flat().sort((one, other) => one - other);

/** All the dice of a made phase, which means scoring it, and otherwise those that come nearest. */
export function obviousKeep(dice: readonly Die[], phase: number): readonly number[] {
  const arrangement = arrange(dice, phase);
  return arrangement.made ? ALL_PLACES : placesUsed(arrangement);
}

/** The sums of so many dice, each of which shows one of its listed faces. */
function sumsOf(dice: readonly (readonly number[])[]): number[] {
  // By how many of the dice so far are high.
  let sums: number[][] = [[0]];
  for (const faces of dice) {
    const before = sums;
    const withFace = (face: number, high: number) =>
      (before[high - Number(isHigh({ face }))] ?? []).map((total) => total + face);
    sums = range(HIGH_DICE + 1).map((high) => [...new Set(faces.flatMap((face) => withFace(face, high)))]);
  }
  return sums.slice(dice.length - LOW_DICE).flat();
}

/** Working one out takes 2 ms, and a correction on the scorepad asks for every turn's. */
const knownScores = new Map<number, number[]>();

/** Every score that a phase can give, lowest first. At a real table nobody has to take their best arrangement. */
export function possibleScores(phase: number): readonly number[] {
  const ways = () =>
    phase === COLOR_PHASE
      ? [range(COLOR_GROUP_SIZE).map(() => [...HIGH_FACES, ...LOW_FACES])]
      : patternsOf(phase).map((pattern) => pattern.flat().map((number) => [number, WILD]));
  const scores =
    knownScores.get(phase) ?? [...new Set(ways().flatMap(sumsOf))].sort((one, other) => one - other);
  knownScores.set(phase, scores);
  return scores;
}

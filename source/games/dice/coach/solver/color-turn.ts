import { bestKeeps } from './best-keeps';
import { colorParts } from './color-parts';
import { allKeeps } from './keeps';
import {
  endTurnOn,
  MEASURES,
  newOutlooks,
  type Outlooks,
  outlookAt,
  type Payoff,
  preference,
} from './outlooks';
import { Rivals, SHAPES, shapeOf } from './rivals';
import type { SolvedTurn } from './solved-turn';

/** Given a figure for each part, replaces it with its mean for each keep of that color. */
function averageOverRolls(figures: Float64Array) {
  const { highGrowth, lowGrowth } = colorParts();
  const width = lowGrowth.length;
  const row = new Float64Array(width);
  // A keep grows only into sets with higher numbers, so going upward can overwrite in place.
  for (let high = 0; high < highGrowth.length; high++) {
    const { sets, chances } = highGrowth[high]!;
    // Three sums at once keep the processor busy. The width, 126, is a multiple of three.
    for (let low = 0; low < width; low += 3) {
      let first = 0;
      let second = 0;
      let third = 0;
      for (let index = 0; index < sets.length; index++) {
        const from = sets[index]! * width + low;
        const chance = chances[index]!;
        first += chance * figures[from]!;
        second += chance * figures[from + 1]!;
        third += chance * figures[from + 2]!;
      }
      row[low] = first;
      row[low + 1] = second;
      row[low + 2] = third;
    }
    for (let low = 0; low < width; low++) {
      const growth = lowGrowth[low]!;
      let total = 0;
      for (let index = 0; index < growth.sets.length; index++) {
        total += growth.chances[index]! * row[growth.sets[index]!]!;
      }
      figures[high * width + low] = total;
    }
  }
}

/** Every part, ordered from the one that offers the least to the one that offers the most. */
function rankParts(offers: Int32Array, compare: (one: number, other: number) => number): Int32Array {
  const starts = new Int32Array(offers.length);
  const distinct: number[] = [];
  for (let part = 0; part < offers.length; part++)
    if (starts[offers[part]!]!++ === 0) distinct.push(offers[part]!);
  let start = 0;
  for (const offer of distinct.sort(compare)) {
    const count = starts[offer]!;
    starts[offer] = start;
    start += count;
  }
  const ranked = new Int32Array(offers.length);
  for (let part = 0; part < offers.length; part++) ranked[starts[offers[part]!]!++] = part;
  return ranked;
}

/**
 * The outlook of each keep before a roll. After the roll each color's part makes an offer (the outlook
 * `offers[part]`), and the hand goes with the highest ranked, whether that is the kept color or a rival.
 */
function beforeRoll(outlooks: Outlooks, offers: Int32Array, ranked: Int32Array): Outlooks {
  const keeps = allKeeps();
  const { weights, highCounts } = colorParts();
  const rivals = new Rivals();
  const result = newOutlooks();
  const rivalShapes = new Uint8Array(keeps.count);
  for (let rank = 0; rank < ranked.length; rank++) {
    const part = ranked[rank]!;
    const high = highCounts[part]!;
    const low = keeps.sizes[part]! - high;
    const offer = offers[part]!;
    const value = outlooks.value[offer]!;
    const chance = outlooks.chance[offer]!;
    const points = outlooks.points[offer]!;
    rivals.admit(high, low, weights[part]!, value, chance, points);
    // Where the best rival ranks no higher, this part takes its place.
    const shape = SHAPES - 1 - shapeOf(high, low);
    const leads = rivals.chance[shape]!;
    rivalShapes[part] = shape;
    result.value[part] = leads * value - rivals.value[shape]!;
    result.chance[part] = leads * chance - rivals.made[shape]!;
    result.points[part] = leads * points - rivals.points[shape]!;
  }
  const overall = { value: rivals.value, chance: rivals.made, points: rivals.points };
  for (const measure of MEASURES) {
    const figures = result[measure];
    const ofRivals = overall[measure];
    for (let part = 0; part < keeps.count; part++) figures[part]! += ofRivals[rivalShapes[part]!]!;
    averageOverRolls(figures);
  }
  return result;
}

/** Solves a turn of phase 8 over keeps of one color. The color may change between rolls. */
export function solveColorTurn(payoff: Payoff): SolvedTurn {
  const { bySize, scores } = colorParts();
  const { all } = allKeeps();

  // The last roll leaves no choice: a color with seven dice is scored, even if a miss would pay more.
  const scored = newOutlooks();
  endTurnOn(all, scores, payoff, scored);

  let outlooks = beforeRoll(scored, all, bySize);

  const stages = [];
  for (let rollsLeft = 1; rollsLeft <= 2; rollsLeft++) {
    const { value, [payoff.tieBreak]: tieBreak } = outlooks;
    const best = bestKeeps(outlooks, payoff, 0);
    const ranked = rankParts(best, (one, other) =>
      preference(value[one]! - value[other]!, tieBreak[one]! - tieBreak[other]!, 0),
    );
    stages.push({ outlooks, best });
    outlooks = beforeRoll(outlooks, best, ranked);
  }

  return {
    start: outlookAt(outlooks, 0),
    stages,
    covers: (kept) => kept.every((die) => die.color === kept[0]?.color),
  };
}

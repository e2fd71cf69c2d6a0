import { LRUCache } from 'lru-cache';
import { at, range } from '../../../base/arrays';
import { Random } from '../../random';
import { ALL_PLACES, COLORS, type Die, maskOf, rollHand } from '../die';
import { COLOR_PHASE } from '../phases';
import { arrange } from '../scoring';
import type { Goal } from './goals';
import { goalKey, payoffOf } from './payoffs';
import { colorParts } from './solver/color-turn';
import { KEEPS } from './solver/keeps';
import {
  MISS,
  type Outlook,
  outlookAt,
  outlookOfScore,
  preference,
  type SolvedTurn,
} from './solver/outlooks';
import { Policy, solveTurn } from './solver/solve';

/** With two turns of phase 8 and the solver's fixed tables, this stays under 64 MB. */
const MAX_BYTES = 41_000_000;

const turnBytes = ({ stages }: SolvedTurn) =>
  stages.reduce((bytes, { outlooks, best }) => bytes + 3 * outlooks.value.byteLength + best.byteLength, 0);

/** Solved turns and policies share one budget. Advice takes 0.5 ms with its turn at hand, and 11 ms without. */
const cache = new LRUCache<string, SolvedTurn | Policy, () => SolvedTurn | Policy>({
  maxSize: MAX_BYTES,
  sizeCalculation: (item) => (item instanceof Policy ? item.bytes : turnBytes(item)),
  memoMethod: (_key, _stale, { context: make }) => make(),
});

const solve = (goal: Goal) => solveTurn(goal.phase, payoffOf(goal));

/** Phase 8 takes 13 times as long to solve as the others, and is the same in most games, so they must not push it out. */
const colorTurns = new LRUCache<string, SolvedTurn, () => SolvedTurn>({
  max: 2,
  memoMethod: (_key, _stale, { context: make }) => make(),
});

export const turnFor = (goal: Goal) =>
  goal.phase === COLOR_PHASE
    ? colorTurns.memo(goalKey(goal), { context: () => solve(goal) })
    : (cache.memo(`turn ${goalKey(goal)}`, { context: () => solve(goal) }) as SolvedTurn);

const policyFor = (goal: Goal) =>
  cache.memo(`policy ${goalKey(goal)}`, { context: () => new Policy(solve(goal)) }) as Policy;

type Question = { readonly goal: Goal; readonly dice: readonly Die[]; readonly rollsLeft: number };

/** The places of the dice to keep, and what they lead to. Keeping all ten means scoring now. */
export type Option = Outlook & {
  readonly places: readonly number[];
  /** Whether another keep would make the phase far more often. */
  readonly isGamble?: boolean;
};

/** A keep that the player chose, compared with the best one. */
export type JudgedKeep = {
  readonly dice: readonly Die[];
  readonly rollsLeft: number;
  readonly chosen: Option;
  readonly best: Option;
  readonly cost: number;
  readonly isEstimate: boolean;
  /** Whether it gives up the last chance to win. */
  readonly isSureLoss: boolean;
};

const FAR_MORE_OFTEN = 0.2;

export type RankedKeeps = {
  /** The best keep, then the next best that differ from it in outlook. */
  readonly best: readonly Option[];
  /** The outlook of each keep, by its mask. Keeps of mixed colors in phase 8 have none. */
  readonly outlooks: readonly (Outlook | null)[];
};

const placesOf = (mask: number) => ALL_PLACES.filter((place) => mask & (1 << place));

export function outlookOfDice(goal: Goal, dice: readonly Die[]): Outlook {
  const { made, score } = arrange(dice, goal.phase);
  return outlookOfScore(made ? score : MISS, payoffOf(goal));
}

type Candidate = { readonly mask: number; readonly size: number; readonly outlook: Outlook };

function candidatesFor({ goal, dice, rollsLeft }: Question): Candidate[] {
  const { stages, covers } = turnFor(goal);
  const { outlooks } = at(stages, rollsLeft - 1);
  const candidates = [{ mask: maskOf(ALL_PLACES), size: dice.length, outlook: outlookOfDice(goal, dice) }];
  const grow = (kept: readonly Die[], keep: number, mask: number, from: number) => {
    if (kept.length === dice.length || !covers(kept)) return;
    candidates.push({ mask, size: kept.length, outlook: outlookAt(outlooks, keep) });
    for (let place = from; place < dice.length; place++) {
      const die = at(dice, place);
      grow([...kept, die], KEEPS.with(keep, die), mask | (1 << place), place + 1);
    }
  };
  grow([], 0, 0, 0);
  return candidates;
}

export function advise(question: Question, count = 1): RankedKeeps {
  let candidates = candidatesFor(question);
  const outlooks = new Array<Outlook | null>(2 ** ALL_PLACES.length).fill(null);
  for (const { mask, outlook } of candidates) outlooks[mask] = outlook;

  const { tieBreak } = payoffOf(question.goal);
  const lead = ({ outlook: one }: Candidate, { outlook: other }: Candidate, diceKept: number) =>
    preference(one.value - other.value, one[tieBreak] - other[tieBreak], diceKept);
  const surest = Math.max(...candidates.map(({ outlook }) => outlook.chance));
  const best: Option[] = [];
  while (best.length < count && candidates.length > 0) {
    const top = candidates.reduce((held, next) =>
      lead(next, held, next.size - held.size) > 0 ? next : held,
    );
    best.push({
      ...top.outlook,
      places: placesOf(top.mask),
      isGamble: surest - top.outlook.chance > FAR_MORE_OFTEN,
    });
    candidates = candidates.filter((other) => lead(top, other, 0) !== 0);
  }
  return { best, outlooks };
}

export const bestOption = (question: Question) => at(advise(question).best, 0);

export const bestKeep = (question: Question) =>
  question.goal.phase === COLOR_PHASE
    ? bestOption(question).places
    : policyFor(question.goal).keep(question.dice, question.rollsLeft);

export type KeepQuestion = Question & { readonly places: readonly number[] };

const SAMPLES = 4000;
/** Rolling these anew for each estimate takes 146 ms in place of 13. */
let sampleRolls: Die[][] | undefined;

/**
 * The outlook of a keep of mixed colors in phase 8. The next roll is sampled, always with the same
 * rolls so that the answer is repeatable; what follows that roll is exact.
 */
export function estimate(question: KeepQuestion): Outlook {
  const { goal, dice, rollsLeft, places } = question;
  const payoff = payoffOf(goal);
  const { scores } = colorParts();
  const { outlooks, best } = at(turnFor(goal).stages, 0);
  const afterRoll = (parts: readonly number[]) =>
    rollsLeft === 1
      ? outlookOfScore(Math.max(...parts.map((part) => at(scores, part))), payoff)
      : parts
          .map((part) => outlookAt(outlooks, at(best, part)))
          .reduce((held, next) => (next.value > held.value ? next : held));

  sampleRolls ??= range(SAMPLES).map((sample) => rollHand(new Random('estimate', String(sample))));
  const total = { value: 0, chance: 0, points: 0 };
  for (const roll of sampleRolls) {
    const hand = roll.map((die, place) => (places.includes(place) ? at(dice, place) : die));
    const outlook = afterRoll(COLORS.map((color) => KEEPS.of(hand.filter((die) => die.color === color))));
    total.value += outlook.value / SAMPLES;
    total.chance += outlook.chance / SAMPLES;
    total.points += outlook.points / SAMPLES;
  }
  // Sampling noise must not make a keep look better than the best.
  return { ...total, value: Math.min(total.value, bestOption(question).value) };
}

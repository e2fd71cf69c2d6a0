import { at } from '../../../base/arrays';
import { ALL_PLACES, type Die, maskOf } from '../die';
import { COLOR_PHASE } from '../phases';
import { arrange } from '../scoring';
import { policyFor, turnFor } from './cache';
import type { Goal } from './goals';
import { payoffOf } from './payoffs';
import { allKeeps } from './solver/keeps';
import { MISS, type Outlook, outlookAt, outlookOfScore, preference } from './solver/outlooks';

export type Question = { readonly goal: Goal; readonly dice: readonly Die[]; readonly rollsLeft: number };

/** The places to keep, and what they lead to. All ten means score now. */
export type Option = Outlook & { readonly places: readonly number[] };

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
  const keeps = allKeeps();
  const { stages, covers } = turnFor(goal);
  const { outlooks } = at(stages, rollsLeft - 1);
  const candidates = [{ mask: maskOf(ALL_PLACES), size: dice.length, outlook: outlookOfDice(goal, dice) }];
  const grow = (kept: readonly Die[], keep: number, mask: number, from: number) => {
    if (kept.length === dice.length || !covers(kept)) return;
    candidates.push({ mask, size: kept.length, outlook: outlookAt(outlooks, keep) });
    for (let place = from; place < dice.length; place++) {
      const die = at(dice, place);
      grow([...kept, die], keeps.with(keep, die), mask | (1 << place), place + 1);
    }
  };
  grow([], 0, 0, 0);
  return candidates;
}

export function advise(question: Question, count = 3): RankedKeeps {
  let candidates = candidatesFor(question);
  const outlooks = new Array<Outlook | null>(2 ** ALL_PLACES.length).fill(null);
  for (const { mask, outlook } of candidates) outlooks[mask] = outlook;

  const { tieBreak } = payoffOf(question.goal);
  const lead = ({ outlook: one }: Candidate, { outlook: other }: Candidate, diceKept: number) =>
    preference(one.value - other.value, one[tieBreak] - other[tieBreak], diceKept);
  const best: Option[] = [];
  while (best.length < count && candidates.length > 0) {
    const top = candidates.reduce((held, next) =>
      lead(next, held, next.size - held.size) > 0 ? next : held,
    );
    best.push({ ...top.outlook, places: placesOf(top.mask) });
    candidates = candidates.filter((other) => lead(top, other, 0) !== 0);
  }
  return { best, outlooks };
}

export const bestOption = (question: Question) => at(advise(question, 1).best, 0);

export const bestKeep = (question: Question) =>
  question.goal.phase === COLOR_PHASE
    ? bestOption(question).places
    : policyFor(question.goal).keep(question.dice, question.rollsLeft);

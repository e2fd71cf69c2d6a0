import { LRUCache } from 'lru-cache';
import type { Goal } from './goals';
import { goalKey, payoffOf } from './payoffs';
import type { SolvedTurn } from './solver/outlooks';
import { Policy, solveTurn } from './solver/solve';

/** With the solver's fixed tables, this stays under 64 MB. */
const MAX_BYTES = 54_000_000;

const turnBytes = ({ stages }: SolvedTurn) =>
  stages.reduce((bytes, { outlooks, best }) => bytes + 3 * outlooks.value.byteLength + best.byteLength, 0);

/** Turns and policies share one budget. */
const cache = new LRUCache<string, SolvedTurn | Policy, () => SolvedTurn | Policy>({
  maxSize: MAX_BYTES,
  sizeCalculation: (item) => (item instanceof Policy ? item.bytes : turnBytes(item)),
  memoMethod: (_key, _stale, { context: make }) => make(),
});

const solve = (goal: Goal) => solveTurn(goal.phase, payoffOf(goal));

export const turnFor = (goal: Goal) =>
  cache.memo(`turn ${goalKey(goal)}`, { context: () => solve(goal) }) as SolvedTurn;

export const policyFor = (goal: Goal) =>
  cache.memo(`policy ${goalKey(goal)}`, { context: () => new Policy(solve(goal)) }) as Policy;

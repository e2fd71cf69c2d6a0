import { type Goal, goalKey, payoffOf } from './goals';
import { Policy } from './solver/policy';
import { solveTurn } from './solver/solve';
import type { SolvedTurn } from './solver/solved-turn';

/** With the solver's fixed tables, this stays under 64 MB. */
const MAX_BYTES = 54_000_000;

const entries = new Map<string, { readonly item: unknown; readonly bytes: number }>();
let heldBytes = 0;

/** Drops what was used longest ago to make room. */
function remember<T>(key: string, make: () => T, bytesOf: (item: T) => number): T {
  let entry = entries.get(key);
  if (!entry) {
    const item = make();
    entry = { item, bytes: bytesOf(item) };
    heldBytes += entry.bytes;
  }
  entries.delete(key);
  entries.set(key, entry);
  for (const [oldest, { bytes }] of entries) {
    if (heldBytes <= MAX_BYTES) break;
    entries.delete(oldest);
    heldBytes -= bytes;
  }
  return entry.item as T;
}

const solve = (goal: Goal) => solveTurn(goal.phase, payoffOf(goal));

const turnBytes = ({ stages }: SolvedTurn) =>
  stages.reduce((bytes, { outlooks, best }) => bytes + 3 * outlooks.value.byteLength + best.byteLength, 0);

export const turnFor = (goal: Goal) => remember(`turn ${goalKey(goal)}`, () => solve(goal), turnBytes);

export const policyFor = (goal: Goal) =>
  remember(
    `policy ${goalKey(goal)}`,
    () => new Policy(solve(goal)),
    ({ bytes }) => bytes,
  );

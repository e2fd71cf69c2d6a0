import { at, range } from '../../base/arrays';

type Group = { readonly kind: 'set' | 'run' | 'color'; readonly size: number };

type Phase = {
  readonly groups: readonly Group[];
  readonly description: string;
  readonly bestScore: number;
};

const set = (size: number): Group => ({ kind: 'set', size });
const run = (size: number): Group => ({ kind: 'run', size });

export const COLOR_PHASE = 8;
export const COLOR_GROUP_SIZE = 7;

const PHASES: readonly Phase[] = [
  { groups: [set(3), set(3)], description: '2 sets of 3', bestScore: 60 },
  { groups: [set(3), run(4)], description: 'set of 3 + run of 4', bestScore: 57 },
  { groups: [set(4), run(4)], description: 'set of 4 + run of 4', bestScore: 59 },
  { groups: [run(7)], description: 'run of 7', bestScore: 49 },
  { groups: [run(8)], description: 'run of 8', bestScore: 52 },
  { groups: [run(9)], description: 'run of 9', bestScore: 54 },
  { groups: [set(4), set(4)], description: '2 sets of 4', bestScore: 60 },
  { groups: [{ kind: 'color', size: COLOR_GROUP_SIZE }], description: '7 of one color', bestScore: 64 },
  { groups: [set(5), set(2)], description: 'set of 5 + set of 2', bestScore: 60 },
  { groups: [set(5), set(3)], description: 'set of 5 + set of 3', bestScore: 62 },
];

export const LAST_PHASE = PHASES.length;
export const PHASE_NUMBERS = range(LAST_PHASE, 1);

export const phaseNumbered = (phase: number) => at(PHASES, phase - 1);

export const bestScore = (phase: number) => phaseNumbered(phase).bestScore;

/** A phase as a row of a list, as in " 4. run of 7". */
export const listedPhase = (phase: number) =>
  `${String(phase).padStart(2)}. ${phaseNumbered(phase).description}`;

/** One way to make a phase of sets and runs: the numbers that each of its groups needs. */
export type Pattern = readonly (readonly number[])[];

const waysToFill = ({ kind, size }: Group) =>
  kind === 'set'
    ? range(10, 1).map((number) => range(size).map(() => number))
    : range(11 - size, 1).map((start) => range(size, start));

/** Listing these anew for each hand makes a game between easy CPUs take 1.5 times as long. */
const patterns = new Map<number, Pattern[]>();

export function patternsOf(phase: number): readonly Pattern[] {
  const found =
    patterns.get(phase) ??
    phaseNumbered(phase).groups.reduce<Pattern[]>(
      (partial, group) => partial.flatMap((pattern) => waysToFill(group).map((way) => [...pattern, way])),
      [[]],
    );
  patterns.set(phase, found);
  return found;
}

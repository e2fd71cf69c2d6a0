import type { ChosenOptions, Lesson, Variant } from '../game';
import type { ZeroOptions } from './moves';

const numbersOf = (rows: readonly string[]) => [...rows.join('')].map(Number);

/** Row 1 hides a match, and the area around 6,6 is enough to win with. The CPU takes the start of row 0. */
const ROWS = [
  '2513467892',
  '4883529146',
  '7126934258',
  '3954172683',
  '6219385417',
  '1473289725',
  '5836178961',
  '9241587834',
  '2675314159',
  '8394625371',
];

export const ZERO_LESSON: Lesson<ZeroOptions> = {
  cpus: ['earliest'],
  seed: 'lesson',
  options: { numbers: numbersOf(ROWS), dealt: false, starter: 0 },
};

const CLUE_ROWS = ['21432', '35284', '89798', '12361', '43472'];

/** Row 2 and column 3 have the highest sums, and the CPU takes the start of row 0. */
export const CLUE_LESSON: Lesson<ZeroOptions> = {
  cpus: ['earliest'],
  seed: 'lesson',
  options: { numbers: numbersOf(CLUE_ROWS), dealt: false, starter: 0, clues: 'sums', ending: 'round' },
};

export const CLUE_GAME: ChosenOptions = { clues: 'sums', ending: 'round' };

export const VARIANTS = {
  clues: {
    title: 'Zero, clues',
    tagline: 'A game of skill: each row and column shows its sum, and at 100 the round is played out.',
    chosen: CLUE_GAME,
    lesson: CLUE_LESSON,
  },
  round: {
    title: 'Zero, round',
    tagline: 'At 100 the round is played out, and the highest score wins.',
    chosen: { clues: 'none', ending: 'round' },
  },
} satisfies Record<string, Variant<ZeroOptions>>;

export const variantOf = ({ clues, ending }: ZeroOptions): keyof typeof VARIANTS | undefined =>
  clues ? 'clues' : ending;

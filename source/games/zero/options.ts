import type { BoardFiles } from '../../base/command';
import { oneOf, quoted } from '../../base/words';
import type { Choice, ChosenOptions, Lesson, Variant } from '../game';
import type { Deal } from '../view';
import { dealBoard, STANDARD_SIZE, shuffled } from './board';
import { loadBoard } from './board-file';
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
const CLUE_LESSON: Lesson<ZeroOptions> = {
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

const RANDOM_BOARD = 'random';
/** The starter is counted modulo this, which two, three and four seats all divide. */
const EVERY_SEAT_COUNT = 12;

export const zeroChoices = (boardFiles: BoardFiles): Choice[] => [
  {
    name: 'rules',
    label: 'Rules',
    values: [
      {
        value: 'classic',
        about: 'A quick game of luck: the first to 100 wins.',
        sets: { clues: 'none', ending: 'first' },
      },
      {
        value: 'with clues',
        about: VARIANTS.clues.tagline,
        sets: CLUE_GAME,
      },
    ],
  },
  {
    name: 'clues',
    label: 'Clues',
    isFlagOnly: true,
    values: [
      { value: 'none', about: 'Only the whole board shows its sum.' },
      { value: 'sums', about: 'Each row and column shows its sum.' },
    ],
  },
  {
    name: 'ending',
    label: 'Ending',
    isFlagOnly: true,
    values: [
      { value: 'first', about: 'The first to 100 wins.' },
      { value: 'round', about: 'The last round is finished.' },
    ],
  },
  {
    name: 'board',
    label: 'Board',
    takesPath: boardFiles.takesPaths,
    values: [
      {
        value: RANDOM_BOARD,
        about: `A new ${STANDARD_SIZE}×${STANDARD_SIZE} board for every game.`,
      },
      ...boardFiles.names.map((value) => ({
        value,
        about: 'A named board: the same numbers in every game.',
      })),
    ],
  },
  {
    name: 'order',
    label: 'Order',
    values: [
      { value: 'fixed', about: "A board file's numbers lie as they are written." },
      { value: 'shuffled', about: "A board file's numbers are dealt in a new order for every game." },
    ],
  },
];

/** An option at its default is left out, so that a classic game's record is as it always was. */
export function optionsFor(chosen: ChosenOptions, seed: string, boardFiles: BoardFiles): ZeroOptions {
  const {
    board = RANDOM_BOARD,
    clues = 'none',
    ending = 'first',
    order = 'fixed',
    gamesBefore = '0',
  } = chosen;
  const hasClues = oneOf('The clues', clues, ['none', 'sums']) === 'sums';
  const dealt = board === RANDOM_BOARD;
  const isShuffled = oneOf('The order', order, ['fixed', 'shuffled']) === 'shuffled' && !dealt;
  const numbers = dealt ? dealBoard(seed, STANDARD_SIZE) : loadBoard(board, boardFiles);
  return {
    numbers: isShuffled ? shuffled(numbers, seed) : numbers,
    dealt,
    starter: hasClues ? Number(gamesBefore) % EVERY_SEAT_COUNT || 0 : 0,
    ...(hasClues && { clues: 'sums' }),
    ...(oneOf('The ending', ending, ['first', 'round']) === 'round' && { ending: 'round' }),
    ...(isShuffled && { order: 'shuffled' }),
  };
}

export function rematchOptions({ seats, options }: Deal<ZeroOptions>, seed: string): ZeroOptions {
  const { numbers, dealt, order, clues, starter } = options;
  // Going first is a large advantage, so people take it in turns. In a game of skill, so do the CPUs.
  const rotates = clues !== undefined || seats.filter(({ cpu }) => !cpu).length > 1;
  return {
    ...options,
    numbers: dealt ? dealBoard(seed, Math.sqrt(numbers.length)) : order ? shuffled(numbers, seed) : numbers,
    starter: rotates ? (starter + 1) % seats.length : starter,
  };
}

/** The standard CPUs ignore the clues, and would be no match. */
export const cpusFor = ({ clues }: ChosenOptions) =>
  clues?.toLowerCase() === 'sums' ? ['novice'] : undefined;

export const whyUnfair = ({ board = RANDOM_BOARD, order }: ChosenOptions) =>
  board === RANDOM_BOARD || order?.toLowerCase() === 'shuffled'
    ? undefined
    : `the board ${quoted(board)} is not shuffled`;

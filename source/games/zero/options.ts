import { sum } from '../../base/arrays';
import type { BoardFiles } from '../../base/command';
import { Refusal } from '../../base/refusal';
import { oneOf, quoted } from '../../base/words';
import type { Choice, ChosenOptions, Lesson, Variant } from '../game';
import type { Deal } from '../view';
import { dealBoard, STANDARD_SIZE, shuffled } from './board';
import { loadBoard } from './board-file';
import { STANDARD_TARGET, TARGETS } from './bonus';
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

export const CLUE_GAME = { clues: 'sums', ending: 'round', target: '200' };

export const VARIANTS = {
  clues: {
    title: 'Zero, clues',
    shortTitle: 'Clues',
    tagline: 'A game of skill: each row and column shows its sum, and at 200 the round is played out.',
    chosen: CLUE_GAME,
    lesson: CLUE_LESSON,
  },
  round: {
    title: 'Zero, round',
    shortTitle: 'Round',
    tagline: 'At the target the round is played out, and the highest score wins.',
    chosen: { clues: 'none', ending: 'round' },
  },
} satisfies Record<string, Variant<ZeroOptions>>;

export const variantOf = ({ clues, ending }: ZeroOptions): keyof typeof VARIANTS | undefined =>
  clues ? 'clues' : ending;

const RANDOM_BOARD = 'random';
const MEAN_NUMBER = 5;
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
        sets: { clues: 'none', ending: 'first', target: String(STANDARD_TARGET) },
      },
      {
        value: 'with clues',
        about:
          'A game of skill to 200, with the sums on show. The usual CPUs give way to one that reads them.',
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
      { value: 'first', about: 'The first to the target wins.' },
      { value: 'round', about: 'The last round is finished.' },
    ],
  },
  {
    name: 'target',
    label: 'Target',
    takes: 'number',
    values: [
      { value: String(STANDARD_TARGET), about: 'Two or three turns each.' },
      { value: '200', about: 'About six turns each, in which the picks matter more.' },
    ],
  },
  {
    name: 'board',
    label: 'Board',
    takes: boardFiles.takesPaths ? 'path' : undefined,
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
    needs: 'board',
    values: [
      { value: 'fixed', about: "A board file's numbers lie as they are written." },
      { value: 'shuffled', about: "A board file's numbers are dealt in a new order for every game." },
    ],
  },
];

/** The usual target suits any board, as a game also ends when its board runs out. */
function targetFor(given: string, numbers: readonly number[], dealt: boolean): number | undefined {
  const { lowest, highest } = TARGETS;
  const target = /^\s*\d+\s*$/.test(given) ? Number(given) : 0;
  if (target < lowest || target > highest)
    throw new Refusal(
      `The target must be a whole number from ${lowest} to ${highest}, not ${quoted(given)}.`,
    );
  if (target === STANDARD_TARGET) return undefined;
  // Whether a target is taken must not hang on the deal.
  const most = dealt ? MEAN_NUMBER * numbers.length : sum(numbers);
  if (target > most)
    throw new Refusal(
      `This board cannot give ${target}: its numbers add up to ${dealt ? 'about ' : ''}${most}.`,
    );
  return target;
}

/** An option at its default is left out, so that a classic game's record is as it always was. */
export function optionsFor(
  chosen: ChosenOptions,
  seed: string,
  boardFiles: BoardFiles,
  gamesBefore = 0,
): ZeroOptions {
  const {
    board = RANDOM_BOARD,
    clues = 'none',
    ending = 'first',
    order = 'fixed',
    target: wanted = String(STANDARD_TARGET),
  } = chosen;
  const hasClues = oneOf('The clues', clues, ['none', 'sums']) === 'sums';
  const dealt = board === RANDOM_BOARD;
  const isShuffled = oneOf('The order', order, ['fixed', 'shuffled']) === 'shuffled' && !dealt;
  const numbers = dealt ? dealBoard(seed, STANDARD_SIZE) : loadBoard(board, boardFiles);
  const target = targetFor(wanted, numbers, dealt);
  return {
    numbers: isShuffled ? shuffled(numbers, seed) : numbers,
    dealt,
    starter: hasClues ? gamesBefore % EVERY_SEAT_COUNT : 0,
    ...(hasClues && { clues: 'sums' }),
    ...(oneOf('The ending', ending, ['first', 'round']) === 'round' && { ending: 'round' }),
    ...(isShuffled && { order: 'shuffled' }),
    ...(target && { target }),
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

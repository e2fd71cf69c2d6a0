import type { Game } from '../game';
import { dealBoard } from './board';
import { loadBoard } from './board-file';
import { EarliestCpu } from './cpus/earliest';
import { RandomCpu } from './cpus/random';
import { ZERO_LESSON } from './lesson';
import { zeroMachine } from './machine';
import { zeroRefusal } from './move-checks';
import { type ZeroMove, type ZeroOptions, zeroMove, zeroOptions } from './moves';
import { type ZeroView, zeroView } from './view';

const RANDOM_BOARD = 'random';

export const zero: Game<ZeroOptions, ZeroMove, ZeroView> = {
  id: 'zero',
  title: 'Zero to 100',
  tagline: 'Capture hidden numbers, three a turn, and race to 100.',
  seatLimits: { min: 2, max: 4 },
  standardCpus: ['random', 'earliest'],
  cpus: [new RandomCpu(), new EarliestCpu()],
  lesson: ZERO_LESSON,
  tasks: [],
  commands: [
    {
      name: 'board check',
      about: 'read and show a board file',
      load: () => import('./commands/board-check'),
    },
    { name: 'board new', about: 'print a random board file', load: () => import('./commands/board-new') },
  ],
  stages: [],

  machine: zeroMachine,
  optionsSchema: zeroOptions,
  moveSchema: zeroMove,

  choices: (boardFiles) => [
    {
      name: 'board',
      label: 'Board',
      takesPath: boardFiles.takesPaths,
      values: [
        { value: RANDOM_BOARD, about: 'A new 10×10 board for every game.' },
        ...boardFiles.names.map((value) => ({
          value,
          about: 'A fixed board: the same numbers in every game.',
        })),
      ],
    },
  ],
  options({ board = RANDOM_BOARD }, seed, boardFiles) {
    const dealt = board === RANDOM_BOARD;
    return { numbers: dealt ? dealBoard(seed) : loadBoard(board, boardFiles), dealt, starter: 0 };
  },
  rematch({ seats, options }, seed) {
    // Going first is a large advantage, so people take it in turns.
    const rotates = seats.filter(({ cpu }) => !cpu).length > 1;
    return {
      numbers: options.dealt ? dealBoard(seed) : options.numbers,
      dealt: options.dealt,
      starter: rotates ? (options.starter + 1) % seats.length : options.starter,
    };
  },
  view: zeroView,
  refusal: zeroRefusal,
  isMinor: () => false,
  attempts: () => [],
};

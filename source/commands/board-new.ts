import { freshSeed } from '../games/random';
import { MAX_SIZE, MIN_SIZE, STANDARD_SIZE } from '../games/zero/board';
import { formatBoard } from '../games/zero/board-file';
import { dealBoard } from '../games/zero/game';
import type { Command } from './command';
import { SEED_FLAG, seedGiven } from './game-flags';

export const command: Command = {
  usage: 'board new [--size N] [--seed N]',
  about: 'Prints a random board file.',
  example: 'board new --size 7 > seven.txt',
  flags: {
    size: { value: 'N', about: `rows and columns, ${MIN_SIZE} to ${MAX_SIZE} (default ${STANDARD_SIZE})` },
    ...SEED_FLAG,
  },
  run(given) {
    console.log(
      formatBoard(dealBoard(seedGiven(given) ?? freshSeed(), given.integer('size', MIN_SIZE, MAX_SIZE))),
    );
  },
};

import { type Command, SEED_FLAG } from '../../../base/command';
import { freshSeed } from '../../random';
import { dealBoard, MAX_SIZE, MIN_SIZE, STANDARD_SIZE } from '../board';
import { formatBoard } from '../board-file';

export const command: Command = {
  usage: 'board new [--size N] [--seed N]',
  about: 'Prints a random board file.',
  example: 'board new --size 7 > seven.txt',
  flags: {
    size: { value: 'N', about: `rows and columns, ${MIN_SIZE} to ${MAX_SIZE} (default ${STANDARD_SIZE})` },
    ...SEED_FLAG,
  },
  run(given) {
    const numbers = dealBoard(given.seed() ?? freshSeed(), given.integer('size', MIN_SIZE, MAX_SIZE));
    return given.print(numbers, () => formatBoard(numbers));
  },
};

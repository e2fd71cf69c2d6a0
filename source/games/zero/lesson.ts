import type { Lesson } from '../game';
import type { ZeroOptions } from './moves';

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
  options: { numbers: [...ROWS.join('')].map(Number), dealt: false, starter: 0 },
};

import type { Lesson } from '../game';
import type { DiceOptions } from './moves';

/** The seed gives the dice that panels/lesson.ts speaks of, as long as the player keeps what it says. */
export const DICE_LESSON: Lesson<DiceOptions> = {
  cpus: [],
  seed: 'lesson 273867',
  options: { ending: 'final-turn', coachAllowed: false },
};

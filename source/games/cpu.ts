import type { RunTask } from '../base/tasks';
import type { Random } from './random';

/** A computer player. It is given the same view as a person, and nothing else of the game. */
export abstract class Cpu<Move, View> {
  /** What follows `cpu:` in a list of players. */
  abstract readonly kind: string;
  abstract readonly about: string;

  abstract choose(view: View, random: Random, runTask: RunTask): Move | Promise<Move>;
}

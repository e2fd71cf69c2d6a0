import { range } from '../../base/arrays';
import type { Random } from '../random';

export enum Color {
  Orange = 'orange',
  Red = 'red',
  Blue = 'blue',
  Green = 'green',
}

export const COLORS = Object.values(Color);

/** The face of a wild is also what it scores. */
export const WILD = 0;
export const HIGH_FACES = [5, 6, 7, 8, 9, 10];
export const LOW_FACES = [1, 2, 3, 4, WILD, WILD];
export const HIGH_DICE = 6;
export const LOW_DICE = 4;
export const ROLLS_A_TURN = 3;

/** The places of the ten dice: high dice first. */
export const ALL_PLACES = range(HIGH_DICE + LOW_DICE);

/** A rolled die always has a color. One typed at the command line may not. */
export type Die = { readonly face: number; readonly color?: Color };

export const isHigh = (die: Die) => die.face >= 5;

export const rollDie = (faces: readonly number[], random: Random): Die => ({
  face: random.pick(faces),
  color: random.pick(COLORS),
});

export const rollHand = (random: Random) =>
  ALL_PLACES.map((place) => rollDie(place < HIGH_DICE ? HIGH_FACES : LOW_FACES, random));

/** A set of places as one number, with a bit for each. */
export const maskOf = (places: readonly number[]) => places.reduce((mask, place) => mask | (1 << place), 0);

import { at, range } from '../../base/arrays';
import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import type { Random } from '../random';
import { COLOR_PHASE } from './phases';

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

export const faceText = ({ face }: Die) => (face === WILD ? 'W' : String(face));

/** Writes a die with its color, as in `8r`, `10o` or `Wb`. */
export const dieText = (die: Die) => faceText(die) + (die.color?.[0] ?? '');

/** The places of some dice as they are shown and told: highest first, and in phase 8 the largest color first. */
export function sortedPlaces(dice: readonly Die[], phase: number): number[] {
  const rank = ({ color }: Die) =>
    phase === COLOR_PHASE && color
      ? dice.filter((die) => die.color === color).length * COLORS.length - COLORS.indexOf(color)
      : 0;
  const ranks = dice.map(rank);
  return range(dice.length).sort(
    (one, other) => at(ranks, other) - at(ranks, one) || at(dice, other).face - at(dice, one).face,
  );
}

/** Dice as a player would call them out, with colors only where they matter. */
export const diceText = (dice: readonly Die[], phase: number) =>
  diceAt(dice, sortedPlaces(dice, phase))
    .map(phase === COLOR_PHASE ? dieText : faceText)
    .join(' ');

export const diceAt = (dice: readonly Die[], places: readonly number[]) =>
  places.map((place) => at(dice, place));

/** The face that a key or a typed die stands for. 0 is the key for 10. */
export const faceTyped = (text: string) => (text === 'w' ? WILD : Number(text) || 10);

function parseDie(text: string): Die {
  const [, face, letter] = /^(10|\d|w)([orbg])?$/.exec(text.toLowerCase()) ?? [];
  if (!face) {
    throw new Refusal(
      `${quoted(text)} is not a die: write 1 to 10 or W, then a color (o, r, b or g), as in 8r.`,
    );
  }
  return {
    face: faceTyped(face),
    color: COLORS.find((color) => color[0] === letter),
  };
}

/** Refuses dice that the ten could not show. */
export function checkCounts(dice: readonly Die[]) {
  const high = dice.filter(isHigh).length;
  const low = dice.length - high;
  if (high > HIGH_DICE) throw new Refusal(`That is ${high} high dice (5 to 10), but there are only six.`);
  if (low > LOW_DICE) throw new Refusal(`That is ${low} low dice (1 to 4, W), but there are only four.`);
}

/** Reads typed dice, and refuses a hand that cannot be scored. */
export function parseHand(text: string, phase: number): Die[] {
  const dice = (text.match(/[^\s,]+/g) ?? []).map(parseDie);
  if (dice.length === 0) throw new Refusal('No dice were given.');
  checkCounts(dice);
  const colorless = dice.find((die) => !die.color);
  if (phase === COLOR_PHASE && colorless) {
    throw new Refusal(`Phase 8 needs the color of every die, as in 8r, but ${faceText(colorless)} has none.`);
  }
  return dice;
}

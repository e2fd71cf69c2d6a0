import { at } from '../../arrays';
import { ALL_PLACES, type Color, type Die, WILD } from '../die';
import { COLOR_PHASE, phaseNumbered } from '../phases';

/** The dice of a turn, and which of them are kept. */
export type Hand = {
  readonly dice: readonly Die[];
  readonly kept: readonly number[];
  readonly phase: number;
};

const placesWhere = ({ dice }: Hand, test: (die: Die) => boolean) =>
  ALL_PLACES.filter((place) => test(at(dice, place)));

const keptAmong = ({ kept }: Hand, places: readonly number[]) =>
  places.filter((place) => kept.includes(place));

export const withToggled = ({ kept }: Pick<Hand, 'kept'>, place: number) =>
  ALL_PLACES.filter((other) => kept.includes(other) !== (other === place));

/**
 * Whether the first press takes all dice of a face, as for a set, or just one, as for a run. Where the phase
 * has both, a pair is for the set unless the player has begun another, or there is a better one to be had.
 */
function isForASet(hand: Hand, face: number): boolean {
  const kinds = phaseNumbered(hand.phase).groups.map(({ kind }) => kind);
  if (face === WILD || !kinds.includes('run')) return true;
  if (!kinds.includes('set')) return false;
  const showing = (wanted: number) => placesWhere(hand, (die) => die.face === wanted);
  const others = hand.dice
    .filter((die) => die.face !== face && die.face !== WILD)
    .map((die) => showing(die.face));
  const hasRival = others.some(
    (places) => keptAmong(hand, places).length > 1 || places.length > showing(face).length,
  );
  return !hasRival;
}

/** In phase 8 a digit means the dice of the color being kept, if any of them shows it. */
function placesNamedBy(hand: Hand, face: number): number[] {
  const all = placesWhere(hand, (die) => die.face === face);
  if (hand.phase !== COLOR_PHASE) return all;
  const colors = hand.kept.map((place) => at(hand.dice, place).color);
  const onColor = all.filter((place) => colors.includes(at(hand.dice, place).color));
  return onColor.length > 0 ? onColor : all;
}

/**
 * What is kept after the key of a face, or undefined if no die shows it. Further presses go through every
 * count: down from all for a set, and up from one for a run.
 */
export function withFacePressed(hand: Hand, face: number): number[] | undefined {
  const places = placesNamedBy(hand, face);
  if (places.length === 0) return undefined;
  const kept = keptAmong(hand, places);
  const free = places.filter((place) => !kept.includes(place));
  const next = isForASet(hand, face)
    ? kept.length === 0
      ? places
      : kept.slice(0, -1)
    : free.length === 0
      ? []
      : [...kept, at(free, 0)];
  return ALL_PLACES.filter((place) => (places.includes(place) ? next : hand.kept).includes(place));
}

/** Just the dice of that color, or none if those are kept already. Undefined if there are none. */
export function withColorPressed(hand: Hand, color: Color): number[] | undefined {
  const places = placesWhere(hand, (die) => die.color === color);
  if (places.length === 0) return undefined;
  return places.join() === hand.kept.join() ? [] : places;
}

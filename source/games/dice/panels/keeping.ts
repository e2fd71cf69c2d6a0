import { at } from '../../../base/arrays';
import { ALL_PLACES, type Color, type Die, sortedPlaces, WILD } from '../die';
import { COLOR_PHASE, phaseNumbered } from '../phases';

/** The dice of a turn, and which of them are kept. */
export type Hand = {
  readonly dice: readonly Die[];
  readonly kept: readonly number[];
  readonly phase: number;
  /** The faces and colors that have been typed since the roll, or since dice were last kept in another way. */
  readonly typed?: readonly (number | Color)[];
  /** Whether the latest key that was typed released dice. */
  readonly isReleasing?: boolean;
};

const placesWhere = ({ dice }: Hand, test: (die: Die) => boolean) =>
  ALL_PLACES.filter((place) => test(at(dice, place)));

const keptAmong = ({ kept }: Hand, places: readonly number[]) =>
  places.filter((place) => kept.includes(place));

export const withToggled = ({ kept }: Pick<Hand, 'kept'>, place: number) =>
  ALL_PLACES.filter((other) => kept.includes(other) !== (other === place));

/**
 * Whether the first press takes all dice of a face, as for a set, or just one, as for a run. Where the phase
 * has both, the set is the face that is kept twice, and until there is one, a face that shows most often.
 */
function isForASet(hand: Hand, face: number): boolean {
  const kinds = phaseNumbered(hand.phase).groups.map(({ kind }) => kind);
  if (face === WILD || !kinds.includes('run')) return true;
  if (!kinds.includes('set')) return false;
  const showing = (wanted: number) => placesWhere(hand, (die) => die.face === wanted);
  const isBegun = (wanted: number) => keptAmong(hand, showing(wanted)).length > 1;
  const others = hand.dice.map((die) => die.face).filter((other) => other !== face && other !== WILD);
  return (
    isBegun(face) || !others.some((other) => isBegun(other) || showing(other).length > showing(face).length)
  );
}

/** In phase 8 a face means its dice of one color: the one that is kept most, or else the one shown first. */
function placesNamedBy(hand: Hand, face: number): number[] {
  const all = placesWhere(hand, (die) => die.face === face);
  if (hand.phase !== COLOR_PHASE) return all;
  const colorAt = (place: number) => at(hand.dice, place).color;
  const keptLike = (place: number) => hand.kept.filter((other) => colorAt(other) === colorAt(place)).length;
  const [first] = sortedPlaces(hand.dice, hand.phase)
    .filter((place) => all.includes(place))
    .sort((one, other) => keptLike(other) - keptLike(one));
  return first === undefined ? [] : all.filter((place) => colorAt(place) === colorAt(first));
}

/**
 * The hand after the key of a face, or undefined if no die shows it. The first press never releases a die, so
 * a whole keep can be typed again after a reroll. Further presses add what is left, and then count down to none.
 */
export function withFacePressed(hand: Hand, face: number): Hand | undefined {
  const { typed = [] } = hand;
  const places = placesNamedBy(hand, face);
  if (places.length === 0) return undefined;
  const kept = keptAmong(hand, places);
  const free = places.filter((place) => !kept.includes(place));
  const isFurther = typed.includes(face);
  const isCountingDown = hand.isReleasing === true && typed.at(-1) === face && kept.length > 0;
  const isReleasing = isCountingDown || (isFurther && free.length === 0);
  const forARun = isFurther ? kept.length + 1 : Math.max(1, kept.length);
  const count = isReleasing ? kept.length - 1 : isForASet(hand, face) ? places.length : forARun;
  const next = [...kept, ...free].slice(0, count);
  return {
    ...hand,
    kept: ALL_PLACES.filter((place) => (places.includes(place) ? next : hand.kept).includes(place)),
    typed: [...typed, face],
    isReleasing,
  };
}

/** The hand with just that color kept, or undefined if no die has it. Only a further press releases it. */
export function withColorPressed(hand: Hand, color: Color): Hand | undefined {
  const places = placesWhere(hand, (die) => die.color === color);
  if (places.length === 0) return undefined;
  const isReleasing = hand.typed?.at(-1) === color && hand.kept.length > 0;
  return { ...hand, kept: isReleasing ? [] : places, typed: [color], isReleasing };
}

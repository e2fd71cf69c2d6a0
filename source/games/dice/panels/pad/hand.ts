// A hand of real dice, as it is typed or tapped in.

import { at, indexesWhere } from '../../../../base/arrays';
import { Refusal } from '../../../../base/refusal';
import { COLORS, checkCounts, type Die, faceText, faceTyped, HIGH_DICE, isHigh } from '../../die';

export type TypedHand = {
  readonly dice: readonly Die[];
  /** Whether the last key was a 1, of which a 0 would make a 10. */
  readonly isOneOpen?: boolean;
};

export function withFace({ dice, isOneOpen }: TypedHand, key: string, takesTwoKeys: boolean): TypedHand {
  const before = isOneOpen && key === '0' ? dice.slice(0, -1) : dice;
  const hand = { dice: [...before, { face: faceTyped(key) }], isOneOpen: takesTwoKeys && key === '1' };
  const mayBecomeTen = hand.isOneOpen && before.filter(isHigh).length < HIGH_DICE;
  checkCounts(mayBecomeTen ? before : hand.dice);
  return hand;
}

const colorTyped = (key: string) => COLORS.find((name) => name.startsWith(key));

/** A color goes to every die that has none yet, so both `9r 8r` and `9 8 r` work. Otherwise it corrects the last. */
export function withColor({ dice }: TypedHand, key: string): TypedHand {
  if (dice.length === 0) throw new Refusal('First the faces, then their color.');
  const isOpen = (die: Die, place: number) =>
    dice.every(({ color }) => color) ? place === dice.length - 1 : !die.color;
  return { dice: dice.map((die, place) => (isOpen(die, place) ? { ...die, color: colorTyped(key) } : die)) };
}

export const withoutPlace = (hand: TypedHand, place: number): TypedHand => ({
  dice: hand.dice.toSpliced(place, 1),
});

/** Takes out a die with this face, of the rarest color among them. A color's key leaves just that color. */
export function withRerolled(hand: TypedHand, key: string): TypedHand {
  const { dice } = hand;
  const color = colorTyped(key);
  if (color) return { dice: dice.filter((die) => die.color === color) };
  const face = faceTyped(key);
  const company = (place: number) => dice.filter((die) => die.color === at(dice, place).color).length;
  const [place] = indexesWhere(dice, (die) => die.face === face).sort(
    (one, other) => company(one) - company(other),
  );
  if (place === undefined) throw new Refusal(`No die shows ${faceText({ face })}.`);
  return withoutPlace(hand, place);
}

// A hand of real dice, as it is typed or tapped in.

import { Refusal } from '../../../../base/refusal';
import { ALL_PLACES, COLORS, checkCounts, type Die, faceText, faceTyped, HIGH_DICE, isHigh } from '../../die';

/** A die keeps its slot on the screen when others are taken out, and a new one fills the first gap. */
type TypedDie = Die & { readonly slot: number };

export type TypedHand = {
  /** In the order that they were typed. */
  readonly dice: readonly TypedDie[];
  /** Whether the last key was a 1, of which a 0 would make a 10. */
  readonly isOneOpen?: boolean;
};

export function withFace({ dice, isOneOpen }: TypedHand, key: string, takesTwoKeys: boolean): TypedHand {
  const before = isOneOpen && key === '0' ? dice.slice(0, -1) : dice;
  const slot = ALL_PLACES.find((free) => before.every((die) => die.slot !== free));
  if (slot === undefined) throw new Refusal('All ten dice are in. Take one out first.');
  const hand = { dice: [...before, { face: faceTyped(key), slot }], isOneOpen: takesTwoKeys && key === '1' };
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

export const withoutSlot = ({ dice }: TypedHand, slot: number | undefined): TypedHand => ({
  dice: dice.filter((die) => die.slot !== slot),
});

/** Takes out a die with this face, of the rarest color among them. A color's key leaves just that color. */
export function withRerolled(hand: TypedHand, key: string): TypedHand {
  const { dice } = hand;
  const color = colorTyped(key);
  if (color) return { dice: dice.filter((die) => die.color === color) };
  const face = faceTyped(key);
  const company = (own: Die) => dice.filter((die) => die.color === own.color).length;
  const [die] = dice.filter((one) => one.face === face).sort((one, other) => company(one) - company(other));
  if (!die) throw new Refusal(`No die shows ${faceText({ face })}.`);
  return withoutSlot(hand, die.slot);
}

import { range } from '../../source/games/arrays';
import { bestOption } from '../../source/games/dice/coach/advice';
import { goalOf } from '../../source/games/dice/coach/goals';
import { COLORS } from '../../source/games/dice/die';
import { diceAt, diceText } from '../../source/games/dice/notation';
import { withColorPressed, withFacePressed } from '../../source/games/dice/panels/keeping';
import { phaseOf } from '../../source/games/dice/scorecard';
import { arrange, placesUsed } from '../../source/games/dice/scoring';
import { playerInFocus } from '../../source/games/dice/view';
import { play, tableFor } from './games';

/** What each key that keeps dice would leave kept. The coach's own key is left out. */
const keepsByKey = (hand, usesMatch) =>
  [
    ...range(11).map((face) => withFacePressed(hand, face)),
    ...(hand.phase === 8 ? COLORS.map((color) => withColorPressed(hand, color)) : []),
    usesMatch && placesUsed(arrange(hand.dice, hand.phase)),
    [],
  ].filter(Boolean);

/** The fewest keys that turn the kept dice into ones like these. */
function keysToKeep(hand, places, usesMatch) {
  const textOf = (kept) => diceText(diceAt(hand.dice, kept), hand.phase);
  const reached = new Map([[hand.kept.join(), { kept: hand.kept, keys: 0 }]]);
  for (const { kept, keys } of reached.values()) {
    if (textOf(kept) === textOf(places)) return keys;
    for (const next of keepsByKey({ ...hand, kept }, usesMatch))
      if (!reached.has(next.join())) reached.set(next.join(), { kept: next, keys: keys + 1 });
  }
  throw new Error(`No keys keep ${textOf(places)}`);
}

/** The mean number of keys, rolls and scores included, that a player needs to make the coach's keeps by hand. */
export function keysATurn(players, turns) {
  const keys = { byFace: 0, withoutMatch: 0, byPosition: 0 };
  for (let seed = 1, played = 0; played < turns; seed++) {
    const table = tableFor('dice', players, { seed: String(seed) });
    while (table.view.toMove !== undefined && played + table.view.turns.length < turns) {
      const { view } = table;
      const { dice, kept, rollsLeft } = view;
      const places = view.isKeeping ? bestOption({ goal: goalOf(view), dice, rollsLeft }).places : [];
      const hand = { dice, kept, phase: phaseOf(playerInFocus(view)) };
      if (view.isKeeping && places.length < 10) {
        keys.byFace += keysToKeep(hand, places, true);
        keys.withoutMatch += keysToKeep(hand, places, false);
        keys.byPosition += range(10).filter(
          (place) => kept.includes(place) !== places.includes(place),
        ).length;
        play(table, { type: 'keep', places });
      }
      for (const way of Object.keys(keys)) keys[way]++;
      play(table, { type: places.length === 10 ? 'score' : 'roll' });
    }
    played += table.view.turns.length;
  }
  return Object.fromEntries(Object.entries(keys).map(([way, count]) => [way, count / turns]));
}

import { range } from '../../source/base/arrays';
import { bestOption } from '../../source/games/dice/coach/advice';
import { goalOf } from '../../source/games/dice/coach/goals';
import { COLORS, diceAt, diceText } from '../../source/games/dice/die';
import { withColorPressed, withFacePressed } from '../../source/games/dice/panels/keeping';
import { phaseOf } from '../../source/games/dice/scorecard';
import { arrange, placesUsed } from '../../source/games/dice/scoring';
import { playerInFocus } from '../../source/games/dice/view';
import { play, runningGame } from './games';

/** The hands that one key leads to. The coach's own key is left out, and so are faces that are kept as wanted. */
function handsByKey(hand, wanted, usesMatch) {
  const { dice, phase } = hand;
  const textOf = (places, face) =>
    diceText(
      diceAt(dice, places).filter((die) => die.face === face),
      phase,
    );
  return [
    ...range(11).map(
      (face) => textOf(hand.kept, face) !== textOf(wanted, face) && withFacePressed(hand, face),
    ),
    ...(phase === 8 ? COLORS.map((color) => withColorPressed(hand, color)) : []),
    usesMatch && { dice, phase, kept: placesUsed(arrange(dice, phase)) },
    { dice, phase, kept: [] },
  ].filter(Boolean);
}

/** The fewest keys that turn the kept dice into ones like these. */
function keysToKeep(start, wanted, usesMatch) {
  const textOf = (kept) => diceText(diceAt(start.dice, kept), start.phase);
  const idOf = ({ kept, typed = [], isReleasing }) =>
    [kept, [...new Set(typed)].sort(), isReleasing && typed.at(-1)].join('/');
  const reached = new Map([[idOf(start), { hand: start, keys: 0 }]]);
  for (const { hand, keys } of reached.values()) {
    if (textOf(hand.kept) === textOf(wanted)) return keys;
    for (const next of handsByKey(hand, wanted, usesMatch))
      if (!reached.has(idOf(next))) reached.set(idOf(next), { hand: next, keys: keys + 1 });
  }
  throw new Error(`No keys keep ${textOf(wanted)}`);
}

/** The mean number of keys, rolls and scores included, that a player needs to make the coach's keeps by hand. */
export function keysATurn(players, turns) {
  const keys = { byFace: 0, withoutMatch: 0, byPosition: 0 };
  for (let seed = 1, played = 0; played < turns; seed++) {
    const running = runningGame('dice', players, { seed: String(seed) });
    while (running.view.toMove !== undefined && played + running.view.turns.length < turns) {
      const { view } = running;
      const { dice, kept, rollsLeft } = view;
      const places = view.isKeeping ? bestOption({ goal: goalOf(view), dice, rollsLeft }).places : [];
      const hand = { dice, kept, phase: phaseOf(playerInFocus(view)) };
      if (view.isKeeping && places.length < 10) {
        keys.byFace += keysToKeep(hand, places, true);
        keys.withoutMatch += keysToKeep(hand, places, false);
        keys.byPosition += range(10).filter(
          (place) => kept.includes(place) !== places.includes(place),
        ).length;
        play(running, { type: 'keep', places });
      }
      for (const way of Object.keys(keys)) keys[way]++;
      play(running, { type: places.length === 10 ? 'score' : 'roll' });
    }
    played += running.view.turns.length;
  }
  return Object.fromEntries(Object.entries(keys).map(([way, count]) => [way, count / turns]));
}

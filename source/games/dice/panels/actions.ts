import { costText } from '../../grades';
import { Refusal } from '../../refusal';
import { ALL_PLACES, COLORS, WILD } from '../die';
import type { DiceMove } from '../moves';
import { diceAt } from '../notation';
import { arrange } from '../scoring';
import type { DiceControls } from './controls';
import { withColorPressed, withFacePressed } from './keeping';
import { arrangementOnTable, isSameKeep } from './turn-text';

export const isMade = ({ view }: DiceControls) => arrangementOnTable(view).arrangement.made;

export const keepsAll = ({ view }: DiceControls) => view.kept.length === ALL_PLACES.length;

export const keepsNone = ({ view }: DiceControls) => view.kept.length === 0;

/** Someone who has set out the coach's keep knows what they are doing, and is not asked again. */
const isAdvised = ({ view, coach }: DiceControls) =>
  coach.advice?.best.slice(0, 1).some(({ places }) => isSameKeep(view, view.kept, places)) === true;

export const keep = ({ play }: DiceControls, places: readonly number[]) =>
  play({ type: 'keep', places: [...places] });

export function keepFace(controls: DiceControls, key: string) {
  const face = key === 'w' ? WILD : Number(key) || 10;
  const places = withFacePressed(controls.hand, face);
  if (!places) throw new Refusal(`No die shows ${face === WILD ? 'a wild' : face}.`);
  return keep(controls, places);
}

export function keepColor(controls: DiceControls, key: string) {
  const color = COLORS.find((name) => name.startsWith(key));
  const places = color && withColorPressed(controls.hand, color);
  if (!places) throw new Refusal(`No die is ${color}.`);
  return keep(controls, places);
}

export function openTurn(controls: DiceControls) {
  // The roll clears the last turn's dice away. Before the first turn there are none.
  if (controls.view.turns.length > 0) controls.refuseHaste();
  return controls.play({ type: 'roll' });
}

/** The tutor has its say before the dice are thrown or scored. */
async function commit({ coach, ask, play }: DiceControls, move: DiceMove) {
  const warning = await coach.consultTutor(move);
  return warning ? ask({ about: 'a cost', cost: costText(warning), move }) : play(move);
}

/** In a puzzle, a question would hint at the answer. A lesson would refuse the answer. */
const asksNothing = ({ isPuzzle, isGuided }: DiceControls) => isPuzzle || isGuided;

export function score(controls: DiceControls) {
  controls.refuseHaste();
  const isMeant = isMade(controls) || asksNothing(controls) || (keepsAll(controls) && isAdvised(controls));
  return isMeant ? commit(controls, { type: 'score' }) : controls.ask({ about: 'a miss' });
}

export function reroll(controls: DiceControls) {
  const { dice, kept, phase } = controls.hand;
  controls.refuseHaste();
  const isRisky = isMade(controls) && !arrange(diceAt(dice, kept), phase).made;
  return isRisky && !asksNothing(controls) && !isAdvised(controls)
    ? controls.ask({ about: 'a risk' })
    : commit(controls, { type: 'roll' });
}

/** Enter never throws a whole roll away. */
export function enterWithNoneKept(controls: DiceControls) {
  if (!isMade(controls) || controls.isPuzzle)
    throw new Refusal(`Keep some dice first.${controls.isGuided ? '' : ' To reroll all ten, press x.'}`);
  if (controls.isGuided) return reroll(controls);
  controls.refuseHaste();
  return controls.ask({ about: 'a risk' });
}

export const answer = (type: 'roll' | 'score') => (controls: DiceControls) => {
  controls.refuseHaste();
  return commit(controls, { type });
};

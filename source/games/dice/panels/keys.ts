import { Refusal } from '../../../base/refusal';
import { plural } from '../../../base/words';
import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../kit/input/bindings';
import { costText } from '../../coach';
import { COACH_KEY } from '../../panels/coaching';
import { ALL_PLACES, COLORS, faceTyped, HIGH_DICE, maskOf, WILD } from '../die';
import type { DiceMove } from '../moves';
import { COLOR_PHASE } from '../phases';
import { arrange, placesUsed } from '../scoring';
import type { DiceControls } from './controls';
import { type Hand, withColorPressed, withFacePressed, withToggled } from './keeping';

const isMade = ({ onTable }: DiceControls) => onTable.arrangement.made;

const keepsAll = ({ view }: DiceControls) => view.kept.length === ALL_PLACES.length;

const keepsNone = ({ view }: DiceControls) => view.kept.length === 0;

const keep = ({ play }: DiceControls, places: readonly number[]) =>
  play({ type: 'keep', places: [...places] });

async function keepTyped(controls: DiceControls, hand: Hand, key: string) {
  if (maskOf(hand.kept) === maskOf(controls.view.kept)) {
    controls.noteTyped(hand);
    throw new Refusal(`Kept already. Press ${key} again to change that.`);
  }
  await keep(controls, hand.kept);
  controls.noteTyped(hand);
}

function keepFace(controls: DiceControls, key: string) {
  const face = faceTyped(key);
  const hand = withFacePressed(controls.typedHand() ?? controls.hand, face);
  if (!hand) throw new Refusal(`No die shows ${face === WILD ? 'a wild' : face}.`);
  return keepTyped(controls, hand, key);
}

function keepColor(controls: DiceControls, key: string) {
  const color = COLORS.find((name) => name.startsWith(key));
  const hand = color && withColorPressed(controls.typedHand() ?? controls.hand, color);
  if (!hand) throw new Refusal(`No die is ${color}.`);
  return keepTyped(controls, hand, key);
}

function openTurn(controls: DiceControls) {
  // The roll clears the last turn's dice away. Before the first turn there are none.
  if (controls.view.turns.length > 0) controls.refuseHaste();
  return controls.play({ type: 'roll' });
}

/** Makes a move, unless there is a question about it. There is at most one, and the tutor's comes first. */
async function commit(controls: DiceControls, move: DiceMove, question?: string) {
  const { coach, ask, play, isPuzzle, isLesson } = controls;
  controls.refuseHaste();
  const warning = await coach.consultTutor(move);
  if (warning) {
    const fault = warning.isSureLoss ? 'is sure to lose' : `costs ${costText(warning)} points`;
    return ask({ text: `Tutor: that ${fault}. Do it?`, move, why: warning.why });
  }
  // A puzzle asks nothing, as that would hint at the answer. A lesson asks nothing, as it would refuse the move.
  return question && !isPuzzle && !isLesson ? ask({ text: question, move }) : play(move);
}

function score(controls: DiceControls) {
  const isMeant = isMade(controls) || keepsAll(controls);
  const question = `Score a miss, with ${plural(controls.view.rollsLeft, 'roll')} left?`;
  return commit(controls, { type: 'score' }, isMeant ? undefined : question);
}

/** Enter never scores, and never throws a whole roll away. So Enter alone cannot play anyone's turn. */
function reroll(controls: DiceControls) {
  if (controls.isTouch && (keepsAll(controls) || keepsNone(controls)))
    throw new Refusal(keepsAll(controls) ? 'All ten are kept.' : 'Tap the dice that you want to keep.');
  if (keepsAll(controls)) throw new Refusal('All ten are kept. To score them, press s.');
  if (!keepsNone(controls)) return commit(controls, { type: 'roll' });
  const other = isMade(controls) && !controls.isPuzzle ? 'To score, press s.' : 'To reroll all ten, press x.';
  throw new Refusal(`Keep some dice first.${controls.isLesson ? '' : ` ${other}`}`);
}

function rerollAll(controls: DiceControls) {
  const { made, score } = controls.onTable.arrangement;
  const isAdvised = controls.coach.advice?.best[0]?.places.length === 0;
  const question = `Give up ${plural(score, 'point')}, and reroll all?`;
  return commit(controls, { type: 'roll' }, made && !isAdvised ? question : undefined);
}

/** Where the cursor goes from a die. */
function indexAfter(index: number, step: number, isSideways: boolean, perRow: number): number {
  const count = ALL_PLACES.length;
  if (isSideways) return (index + step + count) % count;
  if (perRow < HIGH_DICE) {
    const cells = perRow * Math.ceil(count / perRow);
    return Math.min(count - 1, (index + step * perRow + cells) % cells);
  }
  // The last four stand under the middle of the first six.
  return index < HIGH_DICE ? Math.min(count - 1, Math.max(HIGH_DICE, index + 5)) : index - 5;
}

const isChoosing = (controls: DiceControls) => controls.isChoosing;
const isColorPhase = ({ hand }: DiceControls) => hand.phase === COLOR_PHASE;
const ifOffered = ({ mayOffer }: DiceControls, type: 'roll' | 'score', label: string) =>
  mayOffer({ type }) ? label : undefined;

export const DICE_KEYS: Binding<DiceControls>[] = [
  {
    keys: ['enter'],
    label: 'roll',
    isEarly: ({ takesEnter }) => !takesEnter,
    about: 'Roll the dice',
    when: ({ isMine, view }) => isMine && !view.isKeeping,
    run: openTurn,
  },
  // How to keep comes before Enter, which the table names too, as a narrow footer has room for only one.
  {
    keys: ['o', 'r', 'b', 'g'],
    shown: 'o r b g',
    label: 'keep',
    about: 'In phase 8: keep just the orange, red, blue or green dice',
    when: (controls) => isChoosing(controls) && isColorPhase(controls),
    run: keepColor,
  },
  {
    keys: [...DIGITS, 'w'],
    shown: '1-0 w',
    label: (controls) => (isColorPhase(controls) ? undefined : 'keep'),
    about:
      'Keep dice by face: all of a set, or one for a run. 0 is 10, and w is wild. Further presses add the rest, then count down',
    when: (controls) => isChoosing(controls) && controls.isByFace,
    run: keepFace,
  },
  {
    keys: DIGITS,
    shown: '1-0',
    label: 'keep',
    about: 'With keys by position: keep or release the die over that digit',
    when: (controls) => isChoosing(controls) && !controls.isByFace,
    run: (controls, key) => keep(controls, withToggled(controls.hand, DIGITS.indexOf(key))),
  },
  {
    keys: ['enter'],
    label: (controls) =>
      keepsAll(controls) || keepsNone(controls) ? undefined : ifOffered(controls, 'roll', 'reroll'),
    isEarly: ({ takesEnter }) => !takesEnter,
    about: 'Reroll the dice that are not kept, once some are',
    when: isChoosing,
    run: reroll,
  },
  {
    keys: ['s'],
    label: (controls) =>
      isMade(controls) || keepsAll(controls) ? ifOffered(controls, 'score', 'score') : undefined,
    about: 'Score the dice as they lie',
    when: isChoosing,
    run: score,
  },
  {
    keys: ['a'],
    label: (controls) => (controls.coach.isOn ? 'advice' : undefined),
    about: "Keep the dice of the coach's best keep",
    when: (controls) => isChoosing(controls) && controls.coach.isAvailable,
    run: ({ coach }) => coach.takeAdvice(),
  },
  {
    keys: ['m'],
    label: 'match',
    buttons: { m: 'keep matches' },
    about: 'Keep the dice that match the phase, or come nearest to it',
    when: isChoosing,
    run: (controls) => keep(controls, placesUsed(arrange(controls.hand.dice, controls.hand.phase))),
  },
  COACH_KEY,
  {
    keys: ['x'],
    label: (controls) => (keepsNone(controls) ? ifOffered(controls, 'roll', 'reroll all') : 'release all'),
    about: 'Release every die. With none kept, reroll all ten',
    when: isChoosing,
    run: (controls) => (keepsNone(controls) ? rerollAll(controls) : keep(controls, [])),
  },
  {
    keys: ['space'],
    label: 'keep ▲',
    buttons: {},
    about: 'Keep or release the die over the cursor',
    when: isChoosing,
    run: (controls) => keep(controls, withToggled(controls.hand, controls.placeAtCursor)),
  },
  {
    keys: [...SIDEWAYS, ...UP_DOWN],
    about: 'Move the cursor',
    when: isChoosing,
    run: ({ cursor, moveCursor, perRow }, key) =>
      moveCursor(indexAfter(cursor, stepOf(key), SIDEWAYS.includes(key), perRow.current)),
  },
];

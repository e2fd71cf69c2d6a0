import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../kit/input/bindings';
import { COLOR_PHASE } from '../phases';
import { arrange, placesUsed } from '../scoring';
import * as actions from './actions';
import { isMade, keep, keepsAll, keepsNone } from './actions';
import type { DiceControls } from './controls';
import { withToggled } from './keeping';
import { indexAfter } from './tray';

const isChoosing = (controls: DiceControls) => controls.isChoosing;
const isColorPhase = ({ hand }: DiceControls) => hand.phase === COLOR_PHASE;

export const DICE_KEYS: Binding<DiceControls>[] = [
  {
    keys: ['enter'],
    label: 'roll',
    about: 'Roll the dice',
    when: ({ isMine, view }) => isMine && !view.isKeeping,
    run: actions.openTurn,
  },
  {
    keys: ['enter'],
    label: (controls) => (keepsAll(controls) || keepsNone(controls) ? undefined : 'reroll'),
    about: 'Reroll the dice that are not kept, once some are',
    when: isChoosing,
    run: actions.reroll,
  },
  {
    keys: ['o', 'r', 'b', 'g'],
    shown: 'o r b g',
    label: 'keep',
    about: 'In phase 8: keep just the orange, red, blue or green dice',
    when: (controls) => isChoosing(controls) && isColorPhase(controls),
    run: actions.keepColor,
  },
  {
    keys: [...DIGITS, 'w'],
    shown: '1-0 w',
    label: (controls) => (isColorPhase(controls) ? undefined : 'keep'),
    about:
      'Keep dice by face: all of a set, or one for a run. 0 is 10, and w is wild. Further presses add the rest, then count down',
    when: (controls) => isChoosing(controls) && controls.isByFace,
    run: actions.keepFace,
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
    keys: ['s'],
    label: (controls) => (isMade(controls) || keepsAll(controls) ? 'score' : undefined),
    about: 'Score the dice as they lie',
    when: isChoosing,
    run: actions.score,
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
    about: 'Keep the dice that match the phase, or come nearest to it',
    when: isChoosing,
    run: (controls) => keep(controls, placesUsed(arrange(controls.hand.dice, controls.hand.phase))),
  },
  {
    keys: ['c'],
    label: 'coach',
    about: 'Turn the coach on or off. The result shows who used it',
    when: ({ coach }) => coach.isAvailable,
    run: ({ coach }) => coach.toggle(),
  },
  {
    keys: ['x'],
    label: (controls) => (keepsNone(controls) ? 'reroll all' : 'release all'),
    about: 'Release every die. With none kept, reroll all ten',
    when: isChoosing,
    run: (controls) => (keepsNone(controls) ? actions.rerollAll(controls) : keep(controls, [])),
  },
  {
    keys: ['space'],
    label: 'keep ▲',
    about: 'Keep or release the die over the cursor',
    when: isChoosing,
    run: (controls) => keep(controls, withToggled(controls.hand, controls.placeAtCursor)),
  },
  {
    keys: [...SIDEWAYS, ...UP_DOWN],
    about: 'Move the cursor',
    when: isChoosing,
    run: ({ cursor, moveCursor }, key) => moveCursor(indexAfter(cursor, stepOf(key), SIDEWAYS.includes(key))),
  },
];

export const QUESTION_KEYS: Binding<DiceControls>[] = [
  {
    keys: ['y'],
    label: 'yes',
    about: 'When asked: make the move',
    run: ({ question, play }) => question && play(question.move),
  },
  {
    keys: ['n', 'esc'],
    label: 'no',
    about: 'When asked: go back to the dice',
    run: ({ ask }) => ask(undefined),
  },
];

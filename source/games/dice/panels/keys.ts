import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../kit/bindings';
import { COLOR_PHASE } from '../phases';
import { arrange, placesUsed } from '../scoring';
import * as actions from './actions';
import { isMade, keep, keepsAll, keepsNone } from './actions';
import type { DiceControls } from './controls';
import { withToggled } from './keeping';
import { indexAfter } from './tray';

const isChoosing = (controls: DiceControls) => controls.isChoosing;
const isDeciding = (controls: DiceControls) => controls.isChoosing && !controls.confirmation;
const isColorPhase = ({ hand }: DiceControls) => hand.phase === COLOR_PHASE;

/** Keeping dice still works while a question is open, and withdraws it, but the footer shows only the answers. */
const unlessAsked = (label: string) => (controls: DiceControls) =>
  controls.confirmation ? undefined : label;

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
    label: (controls) => (keepsAll(controls) ? 'score' : keepsNone(controls) ? undefined : 'reroll'),
    about: 'Reroll the dice that are not kept. With all ten kept, score',
    when: isDeciding,
    run(controls) {
      if (keepsNone(controls)) return actions.enterWithNoneKept(controls);
      return (keepsAll(controls) ? actions.score : actions.reroll)(controls);
    },
  },
  {
    keys: ['o', 'r', 'b', 'g'],
    shown: 'o r b g',
    label: unlessAsked('keep'),
    about: 'In phase 8: keep just the orange, red, blue or green dice',
    when: (controls) => isChoosing(controls) && isColorPhase(controls),
    run: actions.keepColor,
  },
  {
    keys: [...DIGITS, 'w'],
    shown: '1-0 w',
    label: (controls) => (isColorPhase(controls) ? undefined : unlessAsked('keep')(controls)),
    about:
      'Keep dice by face, with 0 for 10 and w for wilds. Press again for fewer of a set, or more of a run',
    when: (controls) => isChoosing(controls) && controls.isByFace,
    run: actions.keepFace,
  },
  {
    keys: DIGITS,
    shown: '1-0',
    label: unlessAsked('keep'),
    about: 'With keys by position: keep or release the die over that digit',
    when: (controls) => isChoosing(controls) && !controls.isByFace,
    run: (controls, key) => keep(controls, withToggled(controls.hand, DIGITS.indexOf(key))),
  },
  {
    keys: ['s'],
    label: (controls) => (isMade(controls) ? 'score' : undefined),
    about: 'Score the dice as they lie',
    when: isDeciding,
    run: actions.score,
  },
  {
    keys: ['a'],
    label: (controls) => (controls.coach.isOn ? unlessAsked('advice')(controls) : undefined),
    about: "Keep the dice of the coach's best keep",
    when: (controls) => isChoosing(controls) && controls.coach.isAvailable,
    run: ({ coach }) => coach.takeAdvice(),
  },
  {
    keys: ['m'],
    label: unlessAsked('match'),
    about: 'Keep the dice that match the phase, or come nearest to it',
    when: isChoosing,
    run: (controls) => keep(controls, placesUsed(arrange(controls.hand.dice, controls.hand.phase))),
  },
  {
    keys: ['c'],
    label: unlessAsked('coach'),
    about: 'Turn the coach on or off. The result shows who used it',
    when: ({ coach }) => coach.isAvailable,
    run: ({ coach }) => coach.toggle(),
  },
  {
    keys: ['x'],
    label: (controls) => (keepsNone(controls) ? 'reroll all' : 'release all'),
    about: 'Release every die. With none kept, reroll all ten',
    when: isDeciding,
    run: (controls) => (keepsNone(controls) ? actions.reroll(controls) : keep(controls, [])),
  },
  {
    keys: ['space'],
    label: unlessAsked('keep ▲'),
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
  {
    keys: ['enter', 'y', 's'],
    label: ({ confirmation }) => (confirmation?.about === 'a miss' ? 'take the miss' : 'score it'),
    about: 'When asked: score',
    when: ({ confirmation }) => confirmation !== undefined && confirmation.about !== 'a cost',
    run: actions.answer('score'),
  },
  {
    keys: ['x'],
    label: 'reroll',
    about: 'When asked: reroll, although the phase may be lost',
    when: ({ confirmation }) => confirmation?.about === 'a risk',
    run: actions.answer('roll'),
  },
  {
    keys: ['enter', 'y'],
    label: 'think again',
    about: 'When the tutor asks: go back to the dice',
    when: ({ confirmation }) => confirmation?.about === 'a cost',
    run({ refuseHaste, ask }) {
      refuseHaste();
      ask(undefined);
    },
  },
  {
    keys: ['n'],
    label: 'play it anyway',
    about: 'When the tutor asks: make the move all the same',
    when: ({ confirmation }) => confirmation?.about === 'a cost',
    run: ({ confirmation, play }) => confirmation?.about === 'a cost' && play(confirmation.move),
  },
  {
    keys: ['n', 'esc'],
    label: ({ confirmation }) => (confirmation?.about === 'a cost' ? undefined : 'back'),
    about: 'When asked: go back to the dice',
    when: ({ confirmation }) => confirmation !== undefined,
    run: ({ ask }) => ask(undefined),
  },
];

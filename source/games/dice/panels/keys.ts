import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../kit/bindings';
import { ALL_PLACES, HIGH_DICE } from '../die';
import type { DiceMove } from '../moves';
import { diceAt } from '../notation';
import { arrange, placesUsed } from '../scoring';
import type { DiceView } from '../view';
import { arrangementOnTable } from './turn-text';
import type { Coach } from './use-coach';

export type Confirmation = 'score a miss' | 'risk the phase';

export type DiceControls = {
  readonly view: DiceView;
  readonly isMine: boolean;
  readonly cursor: number;
  readonly confirmation: Confirmation | undefined;
  readonly coach: Coach;
  play(move: DiceMove): Promise<void>;
  moveCursor(place: number): void;
  ask(confirmation: Confirmation | undefined): void;
};

const isChoosing = ({ view, isMine }: DiceControls) => isMine && view.isKeeping;
/** Keeping dice still works while a question is open, and withdraws it, but the footer shows only the answers. */
const unlessAsked =
  (label: string) =>
  ({ confirmation }: DiceControls) =>
    confirmation ? undefined : label;
const isMade = ({ view }: DiceControls) => arrangementOnTable(view).arrangement.made;
const keepsAll = ({ view }: DiceControls) => view.kept.length === ALL_PLACES.length;

/** Someone who has set out the coach's keep knows what they are doing, and is not asked again. */
const isAdvised = ({ view: { kept }, coach }: DiceControls) =>
  kept.length > 0 && kept.join() === coach.advice?.best[0]?.places.join();

function toggle({ view: { kept }, play }: DiceControls, place: number) {
  return play({
    type: 'keep',
    places: ALL_PLACES.filter((other) => kept.includes(other) !== (other === place)),
  });
}

function score(controls: DiceControls) {
  if (isMade(controls) || (keepsAll(controls) && isAdvised(controls)))
    return controls.play({ type: 'score' });
  return controls.ask('score a miss');
}

function reroll(controls: DiceControls) {
  const { view } = controls;
  const isSafe = arrange(diceAt(view.dice, view.kept), arrangementOnTable(view).phase).made;
  if (isMade(controls) && !isSafe && !isAdvised(controls)) return controls.ask('risk the phase');
  return controls.play({ type: 'roll' });
}

/** The four low dice stand centered under the six high ones. */
function placeAfter(cursor: number, key: string): number {
  if (SIDEWAYS.includes(key)) return (cursor + stepOf(key) + ALL_PLACES.length) % ALL_PLACES.length;
  return cursor < HIGH_DICE ? Math.min(9, Math.max(HIGH_DICE, cursor + 5)) : cursor - 5;
}

export const DICE_KEYS: Binding<DiceControls>[] = [
  {
    keys: ['enter'],
    label: (controls) => (!controls.view.isKeeping ? 'roll' : keepsAll(controls) ? 'score' : 'reroll'),
    about: 'Roll the dice that are not kept. With all ten kept, score',
    when: ({ isMine, confirmation }) => isMine && !confirmation,
    run(controls) {
      if (!controls.view.isKeeping) return controls.play({ type: 'roll' });
      return (keepsAll(controls) ? score : reroll)(controls);
    },
  },
  {
    keys: DIGITS,
    shown: '1-0',
    label: unlessAsked('keep'),
    about: 'Keep or release the die with that number under it',
    when: isChoosing,
    run: (controls, key) => toggle(controls, DIGITS.indexOf(key)),
  },
  {
    keys: ['s'],
    label: 'score',
    about: 'Score the dice as they lie',
    when: (controls) => isChoosing(controls) && !controls.confirmation,
    run: score,
  },
  {
    keys: ['m'],
    label: unlessAsked('keep made'),
    about: 'Keep exactly the dice that make the phase',
    when: (controls) => isChoosing(controls) && isMade(controls),
    run: ({ view, play }) => play({ type: 'keep', places: placesUsed(arrangementOnTable(view).arrangement) }),
  },
  {
    keys: ['a'],
    label: unlessAsked('advice'),
    about: "Keep the dice of the coach's best keep",
    when: (controls) => isChoosing(controls) && controls.coach.isOn,
    run: ({ coach }) => coach.takeAdvice(),
  },
  {
    keys: ['c'],
    label: unlessAsked('coach'),
    about: 'Turn the coach on or off. The result shows who used it',
    when: ({ coach }) => coach.isAvailable,
    run: ({ coach }) => coach.toggle(),
  },
  {
    keys: ['space'],
    shown: '←→ space',
    label: unlessAsked('pick'),
    about: 'Keep or release the die at the cursor',
    when: isChoosing,
    run: (controls) => toggle(controls, controls.cursor),
  },
  {
    keys: [...SIDEWAYS, ...UP_DOWN],
    about: 'Move the cursor',
    when: isChoosing,
    run: ({ cursor, moveCursor }, key) => moveCursor(placeAfter(cursor, key)),
  },
  {
    keys: ['enter', 'y', 's'],
    label: ({ confirmation }) => (confirmation === 'score a miss' ? 'take the miss' : 'score it'),
    about: 'When asked: score',
    when: ({ confirmation }) => confirmation !== undefined,
    run: ({ play }) => play({ type: 'score' }),
  },
  {
    keys: ['r'],
    label: 'reroll anyway',
    about: 'When asked: reroll, although the phase may be lost',
    when: ({ confirmation }) => confirmation === 'risk the phase',
    run: ({ play }) => play({ type: 'roll' }),
  },
  {
    keys: ['n', 'esc'],
    label: 'back to the dice',
    about: 'When asked: go back to the dice',
    when: ({ confirmation }) => confirmation !== undefined,
    run: ({ ask }) => ask(undefined),
  },
];

import type { HelpText } from '../../../kit/screen';
import { STANDARD_TARGET, targetOf } from '../bonus';
import type { ZeroView } from '../view';

type Topic = HelpText['rules'][number];

function goal(target: number, finishesRound: boolean): Topic {
  const how = finishesRound
    ? `. Once someone has ${target} the round is finished, and the highest score wins.`
    : `, and be the first to reach ${target}.`;
  return ['Goal', `Each * hides a number from 1 to 9. Capture three a turn${how}`];
}

const EXAMPLE: Topic = [
  'Example',
  '[1] [7] [6] scores its sum, 14\n[5] [9] [5] matches: doubled, 38\n[1] [2] [4] rises: doubled, 14\n[9] [8] [3] falls: doubled, 40',
];

const CLUES: Topic = [
  'Clues',
  'The edges show the sum of the free spaces in each row and column. A sum stands out when its spaces hold more than average. Pick where two such lines cross. Linear along a whole line scores its sum.',
];

const RULES: readonly Topic[] = [
  ['Board', "A captured space shows its number in its owner's color. Rows and columns count from 0."],
  [
    'A turn',
    'The sum doubles, once, if any two numbers are equal, or if all three rise or fall in the order taken.',
  ],
  [
    'Specials',
    'Once a game, in place of a turn, and never doubled. Scatter takes 10 random spaces, Precision a 3×3 area, and Linear the first 10 free spaces along a straight or diagonal line.',
  ],
  [
    'Running out',
    'With fewer than three spaces left you take what there is. If the board empties before anyone is at the target, the highest score wins.',
  ],
  [
    'Coach',
    'With clues it shades each space by what to expect of it. All its figures are estimates, from what you can see yourself.',
  ],
];

const OTHER_RULES: Topic = [
  'With clues',
  'Set-up offers a game of skill, in which each row and column shows its sum, and at 200 the round is played out.',
];

/** The help for screens outside a game, where the variant is not known. */
export const ZERO_HELP: HelpText = {
  opening: [goal(STANDARD_TARGET, false), EXAMPLE],
  rules: [...RULES, OTHER_RULES],
};

export const helpFor = (view: ZeroView): HelpText => ({
  opening: [goal(targetOf(view), view.finishesRound), view.board.clues ? CLUES : EXAMPLE],
  rules: view.board.clues ? [EXAMPLE, ...RULES] : ZERO_HELP.rules,
});

import type { HelpText } from '../../../kit/help';

export const ZERO_HELP: HelpText = {
  opening: [
    ['Goal', 'Each * hides a number from 1 to 9. Capture three a turn, and be the first to reach 100.'],
    [
      'Example',
      '[1] [7] [6] scores its sum, 14\n[5] [9] [5] matches: doubled, 38\n[1] [2] [4] rises: doubled, 14\n[9] [8] [3] falls: doubled, 40',
    ],
  ],
  rules: [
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
      'With fewer than three spaces left you take what there is. If the board empties before anyone has 100, the highest score wins.',
    ],
  ],
};

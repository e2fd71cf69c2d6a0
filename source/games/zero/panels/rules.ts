import type { Rules } from '../../../kit/help';

export const ZERO_RULES: Rules = [
  ['Goal', 'The first to reach 100 points wins at once.'],
  [
    'Board',
    'Each * hides a number from 1 to 9. A captured space shows its number and the letter of its owner. Rows and columns count from 0.',
  ],
  [
    'A turn',
    'Capture three spaces and add their sum. It doubles if two or three are equal (5 9 5), or if they rise (1 2 4) or fall (9 8 3) in the order taken.',
  ],
  [
    'Specials',
    'Once a game, in place of a turn and with no bonus. Scatter takes 10 random spaces, Precision a 3×3 area, and Linear the first 10 free spaces along a straight or diagonal line.',
  ],
  [
    'Running out',
    'With fewer than three spaces left you take what there is. If the board empties before anyone has 100, the highest score wins.',
  ],
];

import type { Rules } from '../../../kit/help';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';

export const DICE_RULES: Rules = [
  ['Goal', 'Make ten phases in order, one a turn. The highest total at the end wins.'],
  [
    'Dice',
    'Six high dice show 5 to 10, and four low dice 1 to 4 or W, a wild. Each comes up orange, red, blue or green: o, r, b or g.',
  ],
  [
    'A turn',
    'Roll all ten, then reroll any of them up to twice. Score after any roll. A miss scores nothing, and you try the same phase next turn.',
  ],
  ['Phases', PHASE_NUMBERS.map((phase) => `${phase}:\u00a0${phaseNumbered(phase).description}.`).join(' ')],
  [
    'Sets, runs',
    'A set is dice of one number, and a run is numbers in a row. A wild stands for any number. In phase 8 it must have the right color.',
  ],
  [
    'Score',
    'The sum of the dice that the phase needs, with wilds worth 0. The best arrangement is found for you, and its groups are marked A and B.',
  ],
  [
    'Bonuses',
    '40 if phases 1 to 5 sum to 221 or more. 40 for making phase 10 first, and for anyone already on it who makes it later in that round.',
  ],
  [
    'The end',
    'Once a player finishes, the others get one last turn (final-turn), play on until they miss (streak), or all play to the end (everyone).',
  ],
  ['Solitaire', 'Each miss costs 5 at the end, and the finishing bonus needs phase 10 at the first try.'],
];

import type { HelpText } from '../../../kit/screen';
import { listedPhase, PHASE_NUMBERS } from '../phases';

export const DICE_HELP: HelpText = {
  opening: [
    ['Goal', 'Make ten phases in order, with up to three rolls for each. The highest total wins.'],
    [
      'Example',
      'Phase 1 needs 2 sets of 3:\n[9] [9] [9]  [7] [7] [W]  = 41\nThe wild fills a set, and scores 0. Keep dice by their faces, or with a tap or click, and reroll the rest.',
    ],
  ],
  rules: [
    [
      'Dice',
      'Six high dice show 5 to 10, and four low dice 1 to 4 or W, a wild. Their colors count only in phase 8.',
    ],
    [
      'A turn',
      'Roll all ten, then reroll any of them up to twice. Score after any roll. A miss scores nothing, and you try the same phase next turn.',
    ],
    ['Phases', PHASE_NUMBERS.map(listedPhase).join('\n')],
    [
      'Sets, runs',
      'A set is dice of one number, and a run is numbers in a row. A wild stands for any number. In phase 8 it must have the right color.',
    ],
    [
      'Score',
      'The sum of the dice that the phase needs. The best arrangement is found for you, and marked on top of its dice.',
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
  ],
};

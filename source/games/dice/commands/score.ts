import { type Command, JSON_FLAG } from '../../../base/command';
import { plural } from '../../../base/words';
import { diceAt, dieText } from '../die';
import { arrange } from '../scoring';
import { forEachHand, PHASE_FLAG, phaseGiven } from './hands';

export const command: Command = {
  usage: 'score --phase N [DICE...] [--json]',
  about:
    'Scores up to six high and four low dice, written as 8, 10o or Wb. Phase 8 needs their colors.\n' +
    'With no dice, reads one hand a line from standard input.',
  example: 'score --phase 1 8 8 8 10 W W',
  flags: { ...PHASE_FLAG, ...JSON_FLAG },
  maxWords: Infinity,
  run(given) {
    const phase = phaseGiven(given);
    return forEachHand(given, phase, (dice) => {
      const { made, score, short, groups: places } = arrange(dice, phase);
      const groups = made ? places.map((group) => diceAt(dice, group).map(dieText)) : [];
      return given.print({ made, score, groups }, () =>
        made
          ? `Phase ${phase} made for ${score}: ${groups.map((group) => group.join(' ')).join(' + ')}`
          : `Phase ${phase} missed: ${plural(short, 'die', 'dice')} short`,
      );
    });
  },
};

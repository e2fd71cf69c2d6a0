import type { LessonStep } from '../../panels/game-screen';
import type { Point } from '../board';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';

type Step = LessonStep<ZeroMove> & { readonly target?: Point };

const pickAt = (target: Point, text: string): Step => ({
  text,
  target,
  allows: (move) => move.type === 'pick' && move.at.join() === target.join(),
});

const PICKS = [
  pickAt(
    [1, 1],
    'Every * hides a number, and the first to 100 wins. Move to the + with the arrows, and press Enter.',
  ),
  pickAt(
    [4, 7],
    'An 8! You take three spaces a turn. You can also type a row and a column: type 4,7 and press Enter.',
  ),
  pickAt(
    [1, 2],
    'Two equal numbers double the turn, and so do three that rise or fall. Take the + and hope for an 8.',
  ),
];

const CENTER: Point = [6, 6];

const AIM: Step = {
  text: 'The match doubled 20 to 40. Now your one special: press s, choose Precision, aim at 6,6 and press Enter.',
  target: CENTER,
  allows: (move) =>
    move.type === 'special' && move.special === 'precision' && move.aim.join() === CENTER.join(),
};

export function zeroLessonStep({ toMove, round, picks }: ZeroView): Step {
  if (toMove === undefined)
    return {
      text: 'Nine spaces at once, and you are past 100. That is the whole game. Press Enter to play a real one.',
      isLast: true,
    };
  if (toMove !== 0) return { text: 'A match, so your turn counts double. Now the CPU takes its three.' };
  return round === 1 ? (PICKS[picks.length] ?? AIM) : AIM;
}

import type { LessonStep } from '../../panels/game-screen';
import type { Point } from '../board';
import type { ZeroMove } from '../moves';
import type { SpecialName } from '../specials/registry';
import type { ZeroView } from '../view';

type Step = LessonStep<ZeroMove> & { readonly target?: Point; readonly special?: SpecialName };

const pickAt = (target: Point, text: string, byTouch?: string): Step => ({
  text,
  byTouch,
  target,
  allows: (move) => move.type === 'pick' && move.at.join() === target.join(),
});

const PICKS = [
  pickAt(
    [1, 1],
    'Every * hides a number, and the first to 100 wins. Move to the + with the arrows, and press Enter.',
    'Every * hides a number, and the first to 100 wins. Tap the +.',
  ),
  pickAt(
    [4, 7],
    'An 8! You take three spaces a turn. You can also type a row and a column: type 4,7 and press Enter.',
    'An 8! You take three spaces a turn. Tap the next +.',
  ),
  pickAt(
    [1, 2],
    'Two equal numbers double the turn, and so do three that rise or fall. Take the + and hope for an 8.',
  ),
];

const CENTER: Point = [6, 6];

const AIM: Step = {
  text: 'The match doubled 20 to 40. Now your one special: press s, choose Precision, aim at 6,6 and press Enter.',
  byTouch:
    'The match doubled 20 to 40. Now your one special: tap Special, choose Precision, tap 6,6 and use it.',
  target: CENTER,
  special: 'precision',
  allows: (move) =>
    move.type === 'special' && move.special === 'precision' && move.aim.join() === CENTER.join(),
};

function classicStep({ toMove, round, picks }: ZeroView): Step {
  if (toMove === undefined)
    return {
      text: 'Nine spaces at once, and you are past 100. That is the whole game.',
      isLast: true,
    };
  if (toMove !== 0) return { text: 'A match, so your turn counts double. Now the CPU takes its three.' };
  return round === 1 ? (PICKS[picks.length] ?? AIM) : AIM;
}

const CLUE_PICKS = [
  pickAt(
    [2, 3],
    'The edges show the sum of each row and column. Row 2 and column 3 are the highest: take the + where they cross.',
  ),
  pickAt(
    [1, 3],
    'A 9, and both its sums fell by 9. Column 3 still has 24 in 4 spaces. Take the + in the next best row.',
  ),
  pickAt(
    [3, 3],
    'After 9 and 8, any number doubles the turn: a match or a fall. So even a poor row will do. Take the +.',
  ),
];

const ROW: readonly Point[] = [
  [2, 0],
  [2, 4],
];

const CLUE_AIM: Step = {
  text: 'Linear along a whole row scores just its sum. Press s, choose Linear, and aim from 2,0 to 2,4.',
  byTouch:
    'Linear along a whole row scores just its sum. Tap Special, choose Linear, and tap both ends of row 2.',
  target: ROW[0],
  special: 'linear',
  allows: (move) =>
    move.type === 'special' && move.special === 'linear' && move.aim.toSorted().join() === ROW.join(),
};

function clueStep({ toMove, round, picks }: ZeroView): Step {
  if (round > 2)
    return {
      text: 'Exactly 32. A real game goes to 200: that round is played out, and the highest wins.',
      isLast: true,
    };
  if (toMove !== 0) return { text: 'The CPU takes its three. Watch the sums fall.' };
  return (round === 1 && CLUE_PICKS[picks.length]) || CLUE_AIM;
}

export const zeroLessonStep = (view: ZeroView) => (view.board.clues ? clueStep : classicStep)(view);

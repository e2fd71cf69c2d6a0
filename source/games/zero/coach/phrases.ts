// The coach's words. Every figure in them is read from its outlook, and is an estimate.

import { at } from '../../../base/arrays';
import { percent, plural } from '../../../base/words';
import { amountText, WORTH_TELLING } from '../../coach';
import { type Space, spaceAt } from '../board';
import { aimPhrase, movePhrase, type ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { bestOf } from './aims';
import type { ZeroAdvice } from './outlook';

function subjectOf({ board, canUseSpecial }: ZeroView, move: ZeroMove): string {
  if (move.type === 'special') return `${movePhrase(move)} now`;
  if (!board.clues) return canUseSpecial ? 'Saving the special' : 'Any pick';
  return `Picking ${aimPhrase([move.at])}`;
}

/** For where the race decides: the special's timing, or a turn that can settle the game. */
export function raceReason(view: ZeroView, best: ZeroMove, chance: number, other = chance, how = ''): string {
  const [own, theirs] = [percent(chance), percent(other)];
  const note = own !== theirs ? `, against ${theirs}${how}` : '';
  return `${subjectOf(view, best)} wins the game about ${own} of the time${note}.`;
}

const gainText = (best: number, points: number) =>
  best - points >= WORTH_TELLING
    ? `${amountText(best - points)} more this turn`
    : `about ${amountText(best)} this turn`;

/** What the advised pick should find, against another space. If that is less, it can only be after a double. */
function findClause({ means, pick }: ZeroAdvice, other: Space): string {
  const [own = '', theirs] = [pick.space, other].map((space) =>
    (at(means, space) || at(means, pick.space)).toFixed(1),
  );
  if (Number(own) < Number(theirs)) return `hopes for a double with about ${own}`;
  return `should find about ${own}${own === theirs ? '' : `, against ${theirs}`}`;
}

/** For where this turn's points decide, between two picks or two specials. `move` is expected to bring `points`. */
export function pointsReason(view: ZeroView, advice: ZeroAdvice, move: ZeroMove, points: number): string {
  const subject = subjectOf(view, advice.move);
  if (move.type === 'special') {
    const best = bestOf(advice.specials);
    const reach =
      best.spaces.length > 0 ? `takes ${plural(best.spaces.length, 'space')}` : 'takes its spaces at random';
    return `${subject} ${reach}, and scores ${gainText(best.points, points)}.`;
  }
  const isBetter = advice.pick.points - points >= WORTH_TELLING;
  const other = isBetter ? spaceAt(view.board.size, move.at) : advice.pick.space;
  return `${subject} ${findClause(advice, other)}, and scores ${gainText(advice.pick.points, points)}.`;
}

/** Before a move has been chosen: why now or not now for the special, or else why this pick. */
export function reasonFor(view: ZeroView, advice: ZeroAdvice): string {
  const { move, timing, means, pick } = advice;
  const { now, later } = timing;
  if (now !== undefined)
    return move.type === 'special'
      ? raceReason(view, move, now, Math.min(now, later), ' later')
      : raceReason(view, move, later, Math.min(now, later), ' with the special now');
  if (!view.board.clues) return raceReason(view, move, later);
  const richest = means.indexOf(Math.max(...means));
  return `${subjectOf(view, move)} ${findClause(advice, richest)}, and scores ${gainText(pick.points, pick.points)}.`;
}

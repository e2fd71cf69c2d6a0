import { at, mean, sum } from '../../arrays';
import { plural } from '../../words';
import { TARGET } from '../bonus';
import { specialNamed } from '../specials/registry';
import type { Turn } from '../state';
import type { ZeroView } from '../view';

/** A finish by less than an ordinary turn is close. */
const NEAR_MISS = 15;

function told({ players }: ZeroView, { seat, numbers, points, bonus, special }: Turn): string {
  const how = special ? specialNamed(special).title : `${numbers.join(' ')}${bonus ? ', doubled' : ''}`;
  return `${at(players, seat).name}, ${points} with ${how}.`;
}

/** Every hidden space is as good as another, so what a player's spaces held beyond the board's mean is luck. */
function luckOf(view: ZeroView, seat: number): string[] {
  const numbers = view.turns.filter((turn) => turn.seat === seat).flatMap((turn) => turn.numbers);
  if (numbers.length === 0 || !view.uncovered) return [];
  const luck = Math.round(sum(numbers) - numbers.length * mean(view.uncovered));
  const amount = luck === 0 ? 'just the average' : `${Math.abs(luck)} ${luck > 0 ? 'over' : 'under'} average`;
  return [
    `Luck: ${at(view.players, seat).name}'s ${plural(numbers.length, 'space')} held ${amount}. Skill is all in the special.`,
  ];
}

export function zeroHighlights(view: ZeroView, seats: readonly number[]): string[] {
  const { turns, players, winners } = view;
  const nearMisses = seats
    .filter((seat) => !winners.includes(seat))
    .map((seat) => at(players, seat))
    .filter(({ score }) => TARGET - score <= NEAR_MISS)
    .map(({ name, score }) => `${name} was ${plural(TARGET - score, 'point')} short of ${TARGET}.`);
  return [
    `Best turn: ${told(
      view,
      turns.reduce((held, next) => (next.points > held.points ? next : held)),
    )}`,
    ...luckOf(view, seats[0] ?? 0),
    ...nearMisses,
    `Last turn: ${told(view, at(turns, turns.length - 1))}`,
  ];
}

import { at } from '../../../base/arrays';
import { plural } from '../../../base/words';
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

export function zeroHighlights(view: ZeroView, seats: readonly number[]): string[] {
  const { turns, players, winners } = view;
  const nearMisses = seats
    .filter((seat) => !winners.includes(seat))
    .map((seat) => at(players, seat))
    .filter(({ score }) => !view.finishesRound && TARGET - score <= NEAR_MISS)
    .map(({ name, score }) => `${name} was ${plural(TARGET - score, 'point')} short of ${TARGET}.`);
  return [
    `Best turn: ${told(
      view,
      turns.reduce((held, next) => (next.points > held.points ? next : held)),
    )}`,
    ...nearMisses,
    `Last turn: ${told(view, at(turns, turns.length - 1))}`,
  ];
}

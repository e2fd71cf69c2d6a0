import { at, range } from '../games/arrays';
import type { Chosen, Game } from '../games/game';
import { tryTo } from '../store/files';
import { nameKey } from '../table/names';
import { DEFAULT_NAME, type SeatPlan, seatPlayers, standardSeats } from '../table/seats';
import type { Venue } from './venue';

/** A seat on the set-up screen. One that is turned to a CPU or emptied keeps its name for later. */
export type Chair = { readonly kind: string; readonly name?: string };

export type Setup = { readonly chairs: readonly Chair[]; readonly chosen: Chosen };

export const PERSON = 'person';
export const EMPTY = 'empty';

export const chairKinds = (game: Game) => [PERSON, ...game.cpus.map(({ kind }) => kind), EMPTY];

/** The last set-up as far as it still works, so that Enter alone always starts a game. */
export function openingSetup(game: Game, venue: Venue, given: Chosen, givenChairs?: readonly Chair[]): Setup {
  const last = venue.preferences.current.setups[game.id];
  const standard = standardSeats(game).map(({ cpu }): Chair => ({ kind: cpu ?? PERSON }));
  const isUsable = last && !tryTo(() => seatPlayers(game, seatsOf(last)));
  const chairs = givenChairs ?? (last && isUsable ? last.chairs : standard);
  const stillWorks = last && !tryTo(() => game.options(last.chosen, '', venue.boardFiles));
  return {
    chairs: range(game.seatLimits.max).map((seat) => chairs[seat] ?? { kind: EMPTY }),
    chosen: { ...(stillWorks ? last.chosen : {}), ...given },
  };
}

export function nameIn(chairs: readonly Chair[], seat: number): string {
  const { name } = at(chairs, seat);
  if (name !== undefined) return name;
  const taken = chairs.map((other) => nameKey(other.name ?? ''));
  let suggestion = seat === 0 ? DEFAULT_NAME : `${DEFAULT_NAME} ${seat + 1}`;
  while (taken.includes(nameKey(suggestion))) suggestion += '+';
  return suggestion;
}

export const seatsOf = ({ chairs }: Setup): SeatPlan[] =>
  chairs.flatMap(({ kind }, seat) => {
    if (kind === EMPTY) return [];
    return kind === PERSON ? { name: nameIn(chairs, seat) } : { cpu: kind };
  });

import { at, range } from '../games/arrays';
import type { Chosen, Game } from '../games/game';
import { ignoreRefusal, unlessRefused } from '../games/refusal';
import type { GameService } from '../rooms/service';
import { nameKey } from '../table/names';
import { DEFAULT_NAME, type SeatPlan, seatPlayers, standardSeats } from '../table/seats';

/** A seat on the set-up screen. One that is turned to a CPU or emptied keeps its name for later. */
export type Chair = { readonly kind: string; readonly name?: string };

export type Setup = { readonly chairs: readonly Chair[]; readonly chosen: Chosen };

export const PERSON = 'person';
export const EMPTY = 'empty';

export const chairKinds = (game: Game) => [PERSON, ...game.cpus.map(({ kind }) => kind), EMPTY];

/** The last set-up as far as it still works, so that Enter alone always starts a game. `given` replaces it. */
export async function openingSetup(
  game: Game,
  service: GameService,
  given: Partial<Setup> = {},
): Promise<Setup> {
  const last = service.preferences().setups[game.id];
  const standard = standardSeats(game).map(({ cpu }): Chair => ({ kind: cpu ?? PERSON }));
  const isUsable = last && unlessRefused(() => seatPlayers(game, seatsOf(last)));
  const chairs = given.chairs ?? (isUsable ? last.chairs : standard);
  const chosen = last && (await service.check(game.id, last.chosen).then(() => last.chosen, ignoreRefusal));
  return {
    chairs: range(game.seatLimits.max).map((seat) => chairs[seat] ?? { kind: EMPTY }),
    chosen: { ...chosen, ...given.chosen },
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

import { at, range } from '../../base/arrays';
import { nameKey } from '../../base/names';
import { ignoreRefusal, unlessRefused } from '../../base/refusal';
import type { Choice, ChosenOptions, Game } from '../../games/game';
import { DEFAULT_NAME, type SeatPlan, seatPlayers, standardSeats } from '../../match/seats';
import { TERM_CHOICES } from '../../match/terms';
import type { GameService } from '../../service/contract';

/** A seat on the set-up screen. One that is turned to a CPU or emptied keeps its name for later. */
export type SeatDraft = { readonly kind: string; readonly name?: string };

/** The set-up screen as it stands. It is stored as it is, and `chairs` has every seat, empty ones too. */
export type SetupDraft = { readonly chairs: readonly SeatDraft[]; readonly chosen: ChosenOptions };

export const PERSON = 'person';
/** A host's seat that is kept for the friend whom it names. */
export const INVITED = 'invited';
export const EMPTY = 'empty';

const everySeat = (game: Game, taken: readonly SeatDraft[]) =>
  range(game.seatLimits.max).map((seat) => taken[seat] ?? { kind: EMPTY });

const standardDrafts = (game: Game, chosen: ChosenOptions) =>
  everySeat(
    game,
    standardSeats(game, chosen).map(({ cpu }) => ({ kind: cpu ?? PERSON })),
  );

/** The standard CPUs make way for those that suit the new choices. Seats that the player has changed stay. */
export function withChosen(game: Game, { chairs, chosen }: SetupDraft, next: ChosenOptions): SetupDraft {
  const isStandard = standardDrafts(game, chosen).every(({ kind }, seat) => kind === chairs[seat]?.kind);
  return {
    chairs: isStandard
      ? standardDrafts(game, next).map((draft, seat) => ({ ...chairs[seat], ...draft }))
      : chairs,
    chosen: next,
  };
}

/** The last set-up as far as it still works, so that Enter alone always starts a game. `given` replaces it. */
async function lastSetup(game: Game, service: GameService, given: Partial<SetupDraft>): Promise<SetupDraft> {
  const last = service.preferences().setups[game.id];
  const kept = last && (await service.check(game.id, last.chosen).then(() => last.chosen, ignoreRefusal));
  const chosen = { ...kept, ...given.chosen };
  if (given.chairs) return { chairs: everySeat(game, given.chairs), chosen };
  if (!last || !unlessRefused(() => seatPlayers(game, seatsOf(last))))
    return { chairs: standardDrafts(game, chosen), chosen };
  return withChosen(game, { ...last, chairs: everySeat(game, last.chairs) }, chosen);
}

/** The first seat is the player's own, unless they have named someone else for it or sit in another. */
export async function openingSetup(
  game: Game,
  service: GameService,
  given: Partial<SetupDraft> = {},
): Promise<SetupDraft> {
  const { chairs, chosen } = await lastSetup(game, service, given);
  const name = service.ownName();
  const isFree = name !== undefined && chairs.every((other) => nameKey(other.name ?? '') !== nameKey(name));
  return {
    chairs: isFree && !service.host ? chairs.with(0, { name, ...at(chairs, 0) }) : chairs,
    chosen,
  };
}

export function nameIn(chairs: readonly SeatDraft[], seat: number): string {
  const { name } = at(chairs, seat);
  if (name !== undefined) return name;
  const taken = chairs.map((other) => nameKey(other.name ?? ''));
  let suggestion = seat === 0 ? DEFAULT_NAME : `${DEFAULT_NAME} ${seat + 1}`;
  while (taken.includes(nameKey(suggestion))) suggestion += '+';
  return suggestion;
}

export const seatsOf = ({ chairs }: SetupDraft): SeatPlan[] =>
  chairs.flatMap(({ kind }, seat) => {
    if (kind === EMPTY) return [];
    const name = nameIn(chairs, seat);
    if (kind === INVITED) return { name, keptFor: { name } };
    return kind === PERSON ? { name } : { cpu: kind };
  });

/** The choices of the game itself, without those of its table. A rated table has no coach to choose. */
export const gameChoices = (choices: readonly Choice[], isRated = false) =>
  choices.filter(
    ({ name }) => !TERM_CHOICES.some((term) => term.name === name) && !(isRated && name === 'coach'),
  );

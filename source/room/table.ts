// A table from its first seat through any rematches, and who sits where. A host stores it, and it holds no game.

import { indexesWhere } from '../base/arrays';
import type { ChosenOptions } from '../games/game';
import { gameNamed } from '../games/registry';
import type { SeatPlan, Setup } from '../match/seats';
import { PACES, type Terms } from '../match/terms';
import { type Chat, NO_CHAT } from './chat';
import { NO_SERIES, type Series } from './series';

/** The holder of every person's seat at this computer's own keyboard. */
export const KEYBOARD = 'keyboard';

/** Another game, or other options, for the same people. */
export type Proposal = {
  readonly game: string;
  readonly chosen: ChosenOptions;
  readonly cpus: readonly string[];
  readonly isRated: boolean;
  /** The name of whoever proposed it. */
  readonly by: string;
};

/** What people have said about the next game. Each list has their holders. */
export type Wishes = {
  readonly agreed: readonly string[];
  /** The watchers who wait for a seat, first come first. */
  readonly queue: readonly string[];
  readonly sittingOut: readonly string[];
  /** Those who have left by choice, or stayed away past the grace time. Coming back takes them off it. */
  readonly gone: readonly string[];
  readonly proposal?: Proposal;
};

export const NO_WISHES: Wishes = { agreed: [], queue: [], sittingOut: [], gone: [] };

export type Table = Setup & {
  readonly terms: Terms;
  /** The holder who may remove others. If they give up their seat, it passes to someone who has one. */
  readonly opener?: string;
  readonly removed: readonly string[];
  readonly series: Series;
  readonly next: Wishes;
  /** The holders who have asked for the other pace. */
  readonly paceVotes: readonly string[];
  readonly chat: Chat;
};

const NOBODY: readonly string[] = [];

export const newTable = ({ game, seats, chosen, gamesBefore }: Setup, terms: Terms): Table => ({
  game,
  seats,
  chosen,
  gamesBefore,
  terms,
  opener: seats[0]?.holder,
  removed: NOBODY,
  series: NO_SERIES,
  next: NO_WISHES,
  paceVotes: NOBODY,
  chat: NO_CHAT,
});

export const paceRules = ({ terms }: Pick<Table, 'terms'>) => PACES[terms.pace];

export const isScorepad = ({ game }: Pick<Setup, 'game'>) => gameNamed(game).isScorepad === true;

/** The kind of CPU that takes a seat which no person plays. */
export const spareCpu = ({ game }: Pick<Setup, 'game'>) => gameNamed(game).standardCpus[0];

export const holds = (holder: string, seat: SeatPlan) =>
  !seat.cpu && (holder === KEYBOARD || seat.holder === holder);

export const seatsHeldBy = ({ seats }: Pick<Setup, 'seats'>, holder: string) =>
  indexesWhere(seats, (seat) => holds(holder, seat));

export const isPlayer = (table: Pick<Setup, 'seats'>, holder: string) =>
  holder === KEYBOARD || table.seats.some((seat) => holds(holder, seat));

export const holdersOf = ({ seats }: Pick<Setup, 'seats'>) => seats.flatMap(({ holder }) => holder ?? []);

export const isEmptySeat = ({ name, cpu }: SeatPlan) => !name && !cpu;

/** Whether a kept seat still waits for this friend's answer. */
export const isInvited = ({ seats }: Table, holder: string) =>
  seats.some((seat) => isEmptySeat(seat) && seat.keptFor?.holder === holder && !seat.keptFor.hasDeclined);

/** Before the first game: whether a seat is empty, or its player has gone. The opener's always waits. */
export const isSpare = ({ next, opener }: Table, seat: SeatPlan) =>
  isEmptySeat(seat) || (seat.holder !== opener && next.gone.includes(seat.holder ?? ''));

/** Before the first game: the seat that this holder has or would get, or -1. */
export function seatFor(table: Table, holder: string): number {
  const isOpen = (seat: SeatPlan) => !seat.keptFor && isSpare(table, seat);
  const wishes = [
    (seat: SeatPlan) => (seat.holder ?? seat.keptFor?.holder) === holder,
    (seat: SeatPlan) => isOpen(seat) && isEmptySeat(seat),
    isOpen,
  ];
  return wishes.map((wish) => table.seats.findIndex(wish)).find((seat) => seat >= 0) ?? -1;
}

/** A seat that was kept for them goes to nobody else until the opener says so. */
export const seatsWithout = ({ seats }: Table, holder: string) =>
  seats.map((seat): SeatPlan => {
    if (seat.keptFor?.holder === holder) return { keptFor: { ...seat.keptFor, hasDeclined: true } };
    return seat.holder === holder ? {} : seat;
  });

/** Whether a player of the last game will not be in the next. */
export const isOut = ({ removed, next }: Table, holder: string) =>
  [removed, next.gone, next.sittingOut].some((holders) => holders.includes(holder));

/** After a game: those who have asked for another, if that waits for this player's word. */
export const askersOf = (table: Table, holder: string) =>
  isPlayer(table, holder) && !isOut(table, holder) && !table.next.agreed.includes(holder)
    ? table.next.agreed.filter((other) => !isOut(table, other))
    : [];

// Who would play the next game in a room, and whose word it waits for.

import { gameNamed } from '../games/registry';
import type { Match } from '../match/match';
import type { SeatPlan } from '../match/seats';
import { seriesFor } from './series';
import { isAway, isHere, nameOf, playersHere, type RoomState } from './state';
import {
  holdersOf,
  isOut,
  isPlayer,
  KEYBOARD,
  NO_WISHES,
  paceRules,
  spareCpu,
  type Table,
  type Wishes,
} from './table';

export const withWishes = ({ next }: RoomState, change: Partial<Wishes>) => ({
  next: { ...next, ...change },
});

/** Someone who drops keeps their place in the queue, but only those who are here can be given a seat. */
export const queueHere = (state: RoomState) => state.next.queue.filter((holder) => isHere(state, holder));

/**
 * The queue gets the seats that people have given up, then the unused ones, then the CPUs'. A seat that is left
 * over goes to a CPU, so that no game is played in an absent player's name.
 */
function nextSeats(state: RoomState): SeatPlan[] {
  const { proposal } = state.next;
  const { min, max } = gameNamed((proposal ?? state).game).seatLimits;
  const spare = { cpu: spareCpu(proposal ?? state) };
  const personOf = (holder: string) => ({ name: nameOf(state, holder), holder });
  const queue = queueHere(state).map(personOf);

  const asBefore = state.seats.map(({ name, cpu, holder }): SeatPlan => {
    if (cpu || holder === undefined) return cpu ? { cpu } : { name };
    return isOut(state, holder) ? (queue.shift() ?? spare) : personOf(holder);
  });
  const seats = proposal
    ? [...asBefore.filter(({ cpu }) => !cpu), ...proposal.cpus.map((cpu) => ({ cpu }))].slice(0, max)
    : asBefore;
  seats.push(...queue.splice(0, max - seats.length));
  while (seats.length < min) seats.push(spare);
  return seats.map((seat) => (seat.cpu && queue.shift()) || seat);
}

/** The table once a game with these seats has followed its last. */
export function afterRematch(table: Table, seats: readonly SeatPlan[]): Table {
  const { proposal, queue } = table.next;
  const isSeated = (holder?: string) => holder !== undefined && isPlayer({ seats }, holder);
  return {
    ...table,
    ...(proposal && {
      game: proposal.game,
      chosen: proposal.chosen,
      terms: { ...table.terms, isRated: proposal.isRated },
    }),
    seats,
    opener: [table.opener, ...holdersOf(table), ...holdersOf({ seats })].find(isSeated),
    next: { ...NO_WISHES, queue: queue.filter((holder) => !isSeated(holder)) },
    paceVotes: [],
  };
}

/** The table as it would be if its next game began now. */
export const nextTable = (state: RoomState): Table =>
  state.play ? afterRematch(state, nextSeats(state)) : state;

/** Whose word the next game waits for: the players who stay, or with none of them, those who would take over. */
export function voters(state: RoomState): string[] {
  if (!state.parts.host) return playersHere(state).map(({ holder }) => holder);
  const staying = holdersOf(state).filter((holder) => !isOut(state, holder));
  return staying.length > 0 ? staying : holdersOf({ seats: nextSeats(state) });
}

export const hasAgreed = (state: RoomState, holder = KEYBOARD) =>
  state.next.agreed.includes(holder) || !voters(state).includes(holder);

/** Whether the next game could begin, as far as its people's being here goes. */
export const hasItsPeople = (state: RoomState) =>
  !paceRules(state).needsPresence || holdersOf(nextTable(state)).every((holder) => isHere(state, holder));

/** Whether someone here waits for this seat's player, who has dropped before or between games. */
export const isMissed = (state: RoomState, seat: number) =>
  paceRules(state).needsPresence &&
  isAway(state, seat) &&
  !isOut(state, state.seats[seat]?.holder ?? '') &&
  playersHere(state).length + queueHere(state).length > 0;

/** The room once this match has begun in it. A game that is only being reopened keeps what was said about it. */
export function withMatchBegun(state: RoomState, match: Match): RoomState {
  const { seats } = match.record;
  const { position } = match;
  return {
    ...state,
    ...(state.play && afterRematch(state, seats)),
    seats,
    play: { match, position, firstVersion: position.version, standIns: [], stayers: {} },
    gamesBegun: state.gamesBegun + 1,
    series: seriesFor(seats, state.series),
  };
}

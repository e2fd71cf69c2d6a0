// Who would play the next game in a room, and whose word it waits for.

import { gameNamed } from '../games/registry';
import type { Match } from '../match/match';
import { ANY_TIME } from '../match/pace';
import type { SeatPlan, Setup } from '../match/seats';
import { seriesFor } from './series';
import {
  isAnyTime,
  isAway,
  isHere,
  KEYBOARD,
  type NextGameWishes,
  nameOf,
  playersHere,
  type RoomState,
  spareCpu,
} from './state';

export const withWishes = ({ next }: RoomState, change: Partial<NextGameWishes>) => ({
  next: { ...next, ...change },
});

/** A restart keeps the queue, but only those who are back can be given a seat. */
export const queueHere = (state: RoomState) => state.next.queue.filter((holder) => isHere(state, holder));

/** At an any-time table, being away gives up nothing. */
function givesUpSeat(state: RoomState, seat: number, holder: string): boolean {
  const isGone = isAnyTime(state) ? state.removed.includes(holder) : isAway(state, seat);
  return isGone || state.next.sittingOut.includes(holder);
}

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

  const asBefore = state.seats.map(({ name, cpu, holder }, seat): SeatPlan => {
    if (cpu || holder === undefined) return cpu ? { cpu } : { name };
    return givesUpSeat(state, seat, holder) ? (queue.shift() ?? spare) : personOf(holder);
  });
  const seats = proposal
    ? [...asBefore.filter(({ cpu }) => !cpu), ...proposal.cpus.map((cpu) => ({ cpu }))].slice(0, max)
    : asBefore;
  seats.push(...queue.splice(0, max - seats.length));
  while (seats.length < min) seats.push(spare);
  return seats.map((seat) => (seat.cpu && queue.shift()) || seat);
}

/** The game that the room would begin now. */
export function nextSetup(state: RoomState): Setup {
  if (!state.play) return { game: state.game, chosen: state.chosen, seats: state.seats };
  const { game, chosen } = state.next.proposal ?? state;
  return {
    game,
    chosen: { ...chosen, pace: isAnyTime(state) ? ANY_TIME : undefined },
    seats: nextSeats(state),
  };
}

/** Whose word the next game waits for: the players who stay, or with none of them, those who would take over. */
export function voters(state: RoomState): string[] {
  if (!state.parts.hosting) return playersHere(state).map(({ holder }) => holder);
  const staying = state.seats.flatMap(({ holder }, seat) =>
    holder && !givesUpSeat(state, seat, holder) ? holder : [],
  );
  if (staying.length > 0) return staying;
  return nextSeats(state).flatMap(({ holder }) => holder ?? []);
}

export const hasAgreed = (state: RoomState, holder = KEYBOARD) =>
  state.next.agreed.includes(holder) || !voters(state).includes(holder);

/** The room once this match has begun in it. */
export function withMatchBegun(state: RoomState, match: Match): RoomState {
  const { game, seats } = match.record;
  const { position } = match;
  const isSeated = (holder?: string) => seats.some((seat) => holder && seat.holder === holder);
  return {
    ...state,
    game,
    seats,
    chosen: nextSetup(state).chosen,
    daily: position.daily,
    opener: [state.opener, ...[...state.seats, ...seats].map(({ holder }) => holder)].find(isSeated),
    play: { match, position, firstVersion: position.version, standIns: [], stayers: {}, graceEnds: {} },
    // A game that is only being reopened keeps what was said about it.
    ...(state.play && {
      next: { agreed: [], sittingOut: [], queue: state.next.queue.filter((holder) => !isSeated(holder)) },
      paceVotes: [],
    }),
    gamesBegun: state.gamesBegun + 1,
    series: seriesFor(seats, state.series),
  };
}

import { gameNamed } from '../games/registry';
import type { SeatPlan } from '../match/seats';
import { isAway, KEYBOARD, type NextMatch, nameOf, playersHere, type RoomState, standInKind } from './state';

/**
 * Who would sit at the next game. The queue gets the seats that people have given up, then the unused ones,
 * then the CPUs'. A seat that is left over goes to a CPU, so that no game is played in an absent player's name.
 */
export function nextSeats(state: RoomState): SeatPlan[] {
  const { proposal, sittingOut } = state;
  const { min, max } = gameNamed((proposal ?? state).game).seatLimits;
  const spareCpu = { cpu: standInKind(proposal ?? state) };
  const personOf = (holder: string) => ({ name: nameOf(state, holder), holder });
  const queue = state.queue.map(personOf);

  const asBefore = state.seats.map(({ name, cpu, holder }, seat): SeatPlan => {
    if (cpu || holder === undefined) return cpu ? { cpu } : { name };
    return isAway(state, seat) || sittingOut.includes(holder)
      ? (queue.shift() ?? spareCpu)
      : personOf(holder);
  });
  const seats = proposal
    ? [...asBefore.filter(({ cpu }) => !cpu), ...proposal.cpus.map((cpu) => ({ cpu }))].slice(0, max)
    : asBefore;
  seats.push(...queue.splice(0, max - seats.length));
  while (seats.length < min) seats.push(spareCpu);
  return seats.map((seat) => (seat.cpu && queue.shift()) || seat);
}

/** Whose word the next game waits for: the players who stay, or with none of them, those who would take over. */
export function voters(state: RoomState): string[] {
  const staying = playersHere(state)
    .map(({ holder }) => holder)
    .filter((holder) => !state.sittingOut.includes(holder));
  if (staying.length > 0 || !state.hosting) return staying;
  return nextSeats(state).flatMap(({ holder }) => holder ?? []);
}

export const hasAgreed = (state: RoomState, holder = KEYBOARD) =>
  state.votes.includes(holder) || !voters(state).includes(holder);

export function nextMatch(state: RoomState): NextMatch {
  const { game, chosen } = state.proposal ?? state;
  const seats = state.match ? nextSeats(state) : state.seats;
  return { game, seats, chosen, last: state.match, isProposed: state.proposal !== undefined };
}

// The game in a room: whose move it is, how long a CPU pauses, and who may bring in a stand-in.

import { DAY_MS } from '../base/clock';
import { SPEEDS, TEMPO } from '../base/settings';
import { hasLeft as hasLeftGame } from '../games/leaving';
import type { GameView } from '../games/view';
import { isGuestSeat } from '../match/holders';
import { otherPace, PACES } from '../match/terms';
import { isAway, isHere, type Play, playersHere, type RoomState } from './state';
import { isPlayer, isScorepad, paceRules, seatsHeldBy, spareCpu } from './table';

/** The longer pause leaves time to see how the last turn ended. */
const BEFORE_TURN_MS = 1400;
const AFTER_SUCCESS_MS = 3500;
const BEFORE_MOVE_MS = 750;

export function playOf({ play }: RoomState): Play {
  if (!play) throw new Error('The game has not begun');
  return play;
}

export const withPlay = (state: RoomState, change: Partial<Play>) => ({
  play: { ...playOf(state), ...change },
});

export const seatToMove = ({ play }: RoomState) => play?.position.view.toMove;

export const hasStandIn = ({ play }: RoomState, seat: number) => play?.standIns.includes(seat) ?? false;

export const hasLeft = ({ play }: RoomState, seat: number) =>
  play !== undefined && hasLeftGame(play.position.view, seat);

/** The holder's seats, unless they have resigned. */
export const seatsInPlay = (state: RoomState, holder: string) =>
  seatsHeldBy(state, holder).filter((seat) => !hasLeft(state, seat));

/** Whose word a change of pace needs. Someone whom a CPU plays for cannot give it. */
export const paceVoters = (state: RoomState) =>
  state.seats.flatMap(({ holder }, seat) =>
    holder && !hasLeft(state, seat) && !hasStandIn(state, seat) ? holder : [],
  );

/** A game turns live only while all of them are here. */
export const paceWaitsFor = (state: RoomState) =>
  paceVoters(state).filter(
    (holder) =>
      !state.paceVotes.includes(holder) ||
      (PACES[otherPace(state.terms.pace)].needsPresence && !isHere(state, holder)),
  );

/** How long it is until the others may end an any-time game in which nobody moves. */
export function msUntilStale(state: RoomState): number {
  const { host } = state.parts;
  return host ? DAY_MS * host.limits['stale-days'] - host.msSinceMove(playOf(state).match.record) : Infinity;
}

/** A timer cannot be set for weeks, so the time is looked at daily. */
export const staleCheckMs = (state: RoomState) => Math.min(DAY_MS, msUntilStale(state));

/** The kind of CPU that is to move, if one is. */
export function cpuToMove(state: RoomState): string | undefined {
  const seat = seatToMove(state);
  if (seat === undefined) return undefined;
  return hasStandIn(state, seat) ? spareCpu(state) : state.seats[seat]?.cpu;
}

/** The slowest among the players, so that each can follow. With none of them looking, CPUs at a live table wait. */
export const speedOf = (state: RoomState) =>
  SPEEDS.find((wanted) => playersHere(state).some(({ speed }) => speed === wanted)) ??
  paceRules(state).unattendedSpeed;

export function pauseMs(state: RoomState): number {
  const { match, hurriedTurn } = playOf(state);
  const { game, view, moves } = match.running;
  const tempo = view.turn === hurriedTurn ? 0 : TEMPO[speedOf(state) ?? 'normal'];
  if (game.deservesPause?.(view)) return tempo * AFTER_SUCCESS_MS;
  return tempo * (moves.at(-1)?.seat === view.toMove ? BEFORE_MOVE_MS : BEFORE_TURN_MS);
}

/** Whether this player may ever let a CPU take that seat. Of someone who is away, only one who stayed may. */
export function mayReplace(state: RoomState, holder: string, seat: number): boolean {
  const plan = state.seats[seat];
  const isRival = seatsInPlay(state, holder).some((own) => own !== seat && !hasStandIn(state, own));
  if (!plan?.holder || !isRival || !paceRules(state).needsPresence || hasLeft(state, seat)) return false;
  // A guest may have lost their way back, so the game cannot wait for one for good.
  return (
    !isAway(state, seat) || isGuestSeat(plan) || state.play?.stayers[plan.holder]?.includes(holder) === true
  );
}

export const isWaitedFor = (state: RoomState, seat = seatToMove(state) ?? -1) =>
  state.windows.some(({ holder }) => mayReplace(state, holder, seat));

/** `state` is the room once a window of this holder's has gone. */
export function playAfterExit(state: RoomState, holder: string): Play | undefined {
  const { play } = state;
  if (!play || isHere(state, holder) || !isPlayer(state, holder)) return play;
  const here = playersHere(state).map((player) => player.holder);
  return { ...play, stayers: here.length > 0 ? { ...play.stayers, [holder]: here } : {} };
}

/** Turns that one player takes in a row without scoring count as one, or they could miss for ever and never be late. */
export const hasMovedOn = (before: GameView, after: GameView) =>
  after.turn !== before.turn &&
  (after.toMove !== before.toMove ||
    after.players.some(({ score }, seat) => score !== before.players[seat]?.score));

/** A slip is noticed at once, so none from before the room woke can be taken back. */
export function mayTakeBack(state: RoomState, holder: string): boolean {
  if (!state.play) return false;
  const { position, firstVersion } = state.play;
  const { takeBackSeat: seat = -1 } = position.view;
  const isAllowed = !position.isRated && paceRules(state).allowsTakeBack && position.version > firstVersion;
  return (
    (isAllowed || isScorepad(state)) && seatsHeldBy(state, holder).includes(seat) && !hasStandIn(state, seat)
  );
}

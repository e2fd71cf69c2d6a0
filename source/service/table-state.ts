import { at } from '../base/arrays';
import { asPresent, type Talker } from '../host/players/chat';
import { idOf } from '../match/holders';
import { RATED, ratingOf } from '../match/rating';
import type { RoomSnapshot } from '../room/machine';
import { hasAgreed, nextMatch, nextSeats, voters } from '../room/next-game';
import { winsOf } from '../room/series';
import {
  cpuToMove,
  isAway,
  isHere,
  isPlayer,
  nameOf,
  type RoomEvent,
  type RoomState,
  seatsHeldBy,
  seatToMove,
} from '../room/state';
import { type NextGame, type Rating, ROOM_ACTIONS, type SeatState, type TableState } from './contract';

export const REMOVED = 'Whoever opened this table has removed you from it.';

export function stageOf({ context, status }: RoomSnapshot): TableState['stage'] {
  if (status !== 'active') return 'closed';
  if (!context.position) return 'waiting';
  return seatToMove(context) === undefined ? 'finished' : 'playing';
}

function seatState(snapshot: RoomSnapshot, seat: number, viewer: string): SeatState {
  const { context } = snapshot;
  const plan = at(context.seats, seat);
  const isAwayAnd = (state: 'inGrace' | 'overdue') =>
    isAway(context, seat) &&
    snapshot.matches({ playing: { seats: { followed: { [`seat${seat}`]: { away: state } } } } });
  const isLate = snapshot.hasTag('late') && seatToMove(context) === seat && !cpuToMove(context);
  return {
    name: plan.name,
    cpu: plan.cpu,
    isMine: seatsHeldBy(context, viewer).includes(seat),
    isAway: isAway(context, seat),
    isOverdue: isLate || isAwayAnd('overdue'),
    hasStandIn: context.standIns.includes(seat),
    overdueAt: !isLate && isAwayAnd('inGrace') ? context.graceEnds[seat] : undefined,
    wins: winsOf(context.series, plan),
  };
}

/** Of the game at the table, or of the one that it waits for. */
export function ratingAt(context: RoomState): Rating | undefined {
  if (!context.hosting) return undefined;
  // A game that has begun goes by its record alone.
  return context.position?.isRated ? RATED : ratingOf(context);
}

function nextGame({ context }: RoomSnapshot, viewer: string): NextGame {
  return {
    proposal: context.proposal,
    seats: nextSeats(context).map(({ name, cpu, holder }) => ({
      name,
      cpu,
      isMine: holder === viewer,
      hasAgreed: cpu !== undefined || hasAgreed(context, holder),
    })),
    rating: context.hosting && ratingOf(nextMatch(context)),
    mayPropose: context.hosting !== undefined && voters(context).includes(viewer),
  };
}

/** Those who have a seat, even if they are away from it, and then the watchers. */
export function peopleAt(context: RoomState) {
  const names = new Map<string, string>();
  for (const { holder, name } of [...context.seats, ...context.connections])
    if (holder && name && !context.removed.includes(holder)) names.set(holder, name);
  const doingOf = (holder: string) => {
    if (!isHere(context, holder)) return 'away';
    if (context.sittingOut.includes(holder)) return 'sitting out';
    if (isPlayer(context, holder)) return 'has a seat';
    return context.queue.includes(holder) ? 'in the queue' : 'watching';
  };
  return [...names].map(([holder, name]) => ({ holder, id: idOf(holder), name, doing: doingOf(holder) }));
}

/** A room as one player may know it. It is built up field by field, so that nothing slips in. */
export function tableState(snapshot: RoomSnapshot, holder: string, talker?: Talker): TableState {
  const { context } = snapshot;
  const { game, chosen, hosting, seats, gamesBegun, position, connections, closeReason } = context;
  const isRemoved = context.removed.includes(holder);
  const stage = isRemoved ? 'closed' : stageOf(snapshot);
  const mayDo = (event: RoomEvent) => stage !== 'closed' && snapshot.can(event);
  return {
    stage,
    game,
    chosen,
    hosting,
    rating: ratingAt(context),
    seats: isRemoved ? [] : seats.map((_, seat) => seatState(snapshot, seat, holder)),
    gamesBegun,
    seriesLength: context.series.games,
    position: isRemoved ? undefined : position,
    next: stage === 'finished' ? nextGame(snapshot, holder) : undefined,
    queue: context.queue.map((other) => nameOf(context, other)),
    company: talker && {
      people: isRemoved ? [] : talker.sees(peopleAt(context).map(asPresent)),
      chat: isRemoved ? [] : talker.hears(context.chat),
    },
    allowed: ROOM_ACTIONS.filter((type) => mayDo({ type, holder })),
    mayRemove: mayDo({ type: 'remove', holder, target: '' }),
    isAlone: connections.length <= 1,
    closeReason: isRemoved ? REMOVED : closeReason,
  };
}

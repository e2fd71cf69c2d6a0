import type { RoomSnapshot } from './machine';
import { ROOM_ACTIONS, type SeatState, type TableState } from './service';
import { cpuToMove, isAway, seatsHeldBy, seatToMove } from './state';

export function stageOf({ context, status }: RoomSnapshot): TableState['stage'] {
  if (status !== 'active') return 'closed';
  if (!context.position) return 'waiting';
  return seatToMove(context) === undefined ? 'finished' : 'playing';
}

function seatState(snapshot: RoomSnapshot, seat: number, viewer: string): SeatState {
  const { context } = snapshot;
  const { name, cpu, holder = '' } = context.seats[seat] ?? {};
  const isLate = snapshot.hasTag('late') && seatToMove(context) === seat && !cpuToMove(context);
  return {
    name,
    cpu,
    isMine: seatsHeldBy(context, viewer).includes(seat),
    isAway: isAway(context, seat),
    isOverdue: isLate || snapshot.matches({ playing: { [`seat${seat}`]: { away: 'overdue' } } }),
    hasStandIn: context.standIns.includes(seat),
    hasVoted: context.votes.includes(holder),
  };
}

/** A room as one player may know it. It is built up field by field, so that nothing slips in. */
export function tableState(snapshot: RoomSnapshot, holder: string): TableState {
  const { game, chosen, hosting, seats, gamesBegun, position, connections, closeReason } = snapshot.context;
  const stage = stageOf(snapshot);
  return {
    stage,
    game,
    chosen,
    hosting,
    seats: seats.map((_, seat) => seatState(snapshot, seat, holder)),
    gamesBegun,
    position,
    allowed: stage === 'closed' ? [] : ROOM_ACTIONS.filter((type) => snapshot.can({ type, holder })),
    isAlone: connections.length <= 1,
    closeReason,
  };
}

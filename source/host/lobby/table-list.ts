import type { Room } from '../../room/room';
import { isOpenSeat, isPlayer, playersHere, type RoomState } from '../../room/state';
import type { ListedTable } from '../../service/contract';
import { ratingAt, stageOf } from '../../service/table-state';

/** Of other people's abandoned tables, only the latest few are listed: their players may be right back. */
const ABANDONED_LISTED = 3;

export function actionAt({ seats }: Pick<RoomState, 'seats'>, holder: string): ListedTable['action'] {
  if (seats.some((seat) => seat.holder === holder)) return 'return';
  return seats.some(isOpenSeat) ? 'join' : 'watch';
}

function listingOf(room: Room, viewer: string): ListedTable {
  const { state } = room;
  const { game, seats, play, windows } = state;
  const playerCount = new Set(playersHere(state).map(({ holder }) => holder)).size;
  return {
    code: state.parts.hosting?.code ?? '',
    game,
    names: seats.flatMap(({ name }) => name ?? []),
    action: actionAt(state, viewer),
    stage: stageOf(room),
    isRated: ratingAt(state)?.isRated ?? false,
    freeSeats: seats.filter(isOpenSeat).length,
    round: play?.position.view.round ?? 0,
    watchers: new Set(windows.map(({ holder }) => holder)).size - playerCount,
    isAbandoned: playerCount === 0,
  };
}

/** The player's own tables come first, then those with someone at them, a free seat, more people, and the latest. */
export function tablesFor(rooms: readonly Room[], viewer: string) {
  const listed = rooms
    .filter(({ state }) => !state.parts.hosting?.isPrivate || isPlayer(state, viewer))
    .map((room) => ({
      table: listingOf(room, viewer),
      people: room.state.seats.filter(({ holder }) => holder).length,
    }))
    .reverse()
    .sort(
      (one, other) =>
        Number(other.table.action === 'return') - Number(one.table.action === 'return') ||
        Number(one.table.isAbandoned) - Number(other.table.isAbandoned) ||
        Math.sign(other.table.freeSeats) - Math.sign(one.table.freeSeats) ||
        other.people - one.people,
    )
    .map(({ table }) => table);
  const abandoned = listed.filter(({ isAbandoned, action }) => isAbandoned && action !== 'return');
  const unlisted = Math.max(0, abandoned.length - ABANDONED_LISTED);
  return { tables: listed.slice(0, listed.length - unlisted), unlisted };
}

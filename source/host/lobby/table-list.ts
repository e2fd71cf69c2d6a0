import type { Room } from '../../room/room';
import { isOpenSeat, playersHere, type RoomState } from '../../room/state';
import type { ListedTable } from '../../service/contract';
import { ratingAt, stageOf } from '../../service/table-state';

/** Of other people's abandoned tables, only the latest few are listed: their players may be right back. */
const ABANDONED_LISTED = 3;

/** A table as it looks to anyone, with what it takes to fit it to one player. */
export type TableEntry = {
  readonly listed: ListedTable;
  readonly holders: readonly (string | undefined)[];
  readonly isPrivate: boolean;
};

export function actionAt({ seats }: Pick<RoomState, 'seats'>, holder?: string): ListedTable['action'] {
  if (holder && seats.some((seat) => seat.holder === holder)) return 'return';
  return seats.some(isOpenSeat) ? 'join' : 'watch';
}

function entryOf({ snapshot }: Room): TableEntry {
  const { context } = snapshot;
  const { game, seats, hosting, position, connections } = context;
  const playerCount = new Set(playersHere(context).map(({ holder }) => holder)).size;
  return {
    holders: seats.map(({ holder }) => holder),
    isPrivate: hosting?.isPrivate ?? true,
    listed: {
      code: hosting?.code ?? '',
      game,
      names: seats.flatMap(({ name }) => name ?? []),
      action: actionAt(context),
      stage: stageOf(snapshot),
      isRated: ratingAt(context)?.isRated ?? false,
      freeSeats: seats.filter(isOpenSeat).length,
      round: position?.view.round ?? 0,
      watchers: new Set(connections.map(({ holder }) => holder)).size - playerCount,
      isAbandoned: playerCount === 0,
    },
  };
}

/** With someone at them first; then those with a free seat, those with more people, and the latest. */
export function tableEntries(rooms: readonly Room[]): TableEntry[] {
  const people = ({ holders }: TableEntry) => holders.filter(Boolean).length;
  return rooms
    .map(entryOf)
    .reverse()
    .sort(
      (one, other) =>
        Number(one.listed.isAbandoned) - Number(other.listed.isAbandoned) ||
        Math.sign(other.listed.freeSeats) - Math.sign(one.listed.freeSeats) ||
        people(other) - people(one),
    );
}

/** One player's list, which starts with the tables where they have a seat. */
export function tablesFor(entries: readonly TableEntry[], holder: string) {
  const own: ListedTable[] = [];
  const others: ListedTable[] = [];
  let abandoned = 0;
  for (const { listed, holders, isPrivate } of entries) {
    if (holders.includes(holder)) own.push({ ...listed, action: 'return' });
    else if (!isPrivate && !(listed.isAbandoned && ++abandoned > ABANDONED_LISTED)) others.push(listed);
  }
  return { tables: [...own, ...others], unlisted: Math.max(0, abandoned - ABANDONED_LISTED) };
}

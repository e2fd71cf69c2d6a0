import { LRUCache } from 'lru-cache';
import { Changes } from '../../base/changes';
import { gameNamed } from '../../games/registry';
import { nameKey } from '../../match/names';
import type { Room } from '../../room/room';
import { isPlayer } from '../../room/state';
import { stageOf } from '../../service/table-state';
import { namedAs } from './names';
import type { Player } from './roster';

/** One player's window on a host. */
export type Visit = {
  readonly player: Player;
  /** Its room, which is a lesson if it has no code. */
  room?: Room;
  /** Ends the player's connection, and tells them why. */
  disconnect(reason: string): void;
};

type Someone = Visit & Readonly<Record<'id' | 'name' | 'doing', string>>;

type Guest = { readonly name: string; readonly address?: string };

const guestOf = ({ player }: Visit): Guest => ({ name: player.name, address: player.identity.address });

const IN_THE_LOBBY = 'in the lobby';

/** A private table's game and players stay private. */
function doingOf({ player, room }: Visit): string {
  if (!room || room.isClosed) return IN_THE_LOBBY;
  const { context } = room.snapshot;
  if (!context.hosting) return 'learning to play';
  if (context.removed.includes(player.holder)) return IN_THE_LOBBY;
  const hasSeat = isPlayer(context, player.holder);
  if (hasSeat && context.position?.daily) return 'playing the daily game';
  if (context.hosting.isPrivate) return 'at a private table';
  const { title } = gameNamed(context.game);
  if (!hasSeat) return `watching ${title}`;
  return `${stageOf(room.snapshot) === 'waiting' ? 'waiting for' : 'playing'} ${title}`;
}

/** Who is on a host now, and what they are doing. */
export class Presence {
  readonly changes = new Changes();
  readonly #visits = new Set<Visit>();
  /** By name. A guest may be gone before the operator has typed a ban. */
  readonly #pastGuests = new LRUCache<string, Guest>({ max: 1000 });

  get visits(): Visit[] {
    return [...this.#visits];
  }

  /** Each player once, by their window that is at a table if any is. Those in the lobby come first. */
  people(): Someone[] {
    const people = new Map<string, Someone>();
    for (const visit of this.#visits) {
      const { id, name } = visit.player;
      if (visit.room || !people.has(id)) people.set(id, { ...visit, id, name, doing: doingOf(visit) });
    }
    const isBusy = ({ doing }: Someone) => Number(doing !== IN_THE_LOBBY);
    return [...people.values()].sort((one, other) => isBusy(one) - isBusy(other));
  }

  /** The guest who has this name, or who last had it. */
  latestGuest(name: string): Guest | undefined {
    const here = this.visits.filter(({ player }) => player.isGuest).map(guestOf);
    return namedAs(name, [...here, ...this.#pastGuests.values()]);
  }

  add(visit: Visit) {
    this.#visits.add(visit);
    this.changes.announce();
  }

  move(visit: Visit, room: Room | undefined) {
    visit.room = room;
    this.changes.announce();
  }

  remove(visit: Visit) {
    if (!this.#visits.delete(visit)) return;
    if (visit.player.isGuest) this.#pastGuests.set(nameKey(visit.player.name), guestOf(visit));
    this.changes.announce();
  }
}

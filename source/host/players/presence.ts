import { LRUCache } from 'lru-cache';
import { Changes } from '../../base/changes';
import { nameKey } from '../../base/names';
import { gameNamed } from '../../games/registry';
import type { Room } from '../../room/room';
import { isPlayer } from '../../room/table';
import { stageOf } from '../../service/table-state';
import { namedAs } from './names';
import type { Player } from './roster';

/** One player's window on a host. */
export type OpenWindow = {
  readonly player: Player;
  /** The room that the window is in. A room without a code is a lesson. */
  room?: Room;
  /** Ends the player's connection, and tells them why. */
  disconnect(reason: string): void;
};

type Guest = { readonly name: string; readonly address?: string };

const guestOf = ({ player }: OpenWindow): Guest => ({ name: player.name, address: player.login.address });

const IN_THE_LOBBY = 'in the lobby';

/** A private table's game and players stay private. */
function doingOf({ player, room }: OpenWindow): string {
  if (!room || room.isClosed) return IN_THE_LOBBY;
  const { state } = room;
  if (!state.parts.host) return 'learning to play';
  if (state.removed.includes(player.holder)) return IN_THE_LOBBY;
  const hasSeat = isPlayer(state, player.holder);
  if (hasSeat && state.play?.position.daily) return 'playing the daily game';
  if (state.terms.isPrivate) return 'at a private table';
  const { title } = gameNamed(state.game);
  if (!hasSeat) return `watching ${title}`;
  return `${stageOf(room) === 'waiting' ? 'waiting for' : 'playing'} ${title}`;
}

/** Who is on a host now, and what they are doing. */
export class Presence {
  readonly changes = new Changes();
  readonly #windows = new Set<OpenWindow>();
  /** Guests are remembered by name, as one may be gone before the operator has typed a ban. */
  readonly #pastGuests = new LRUCache<string, Guest>({ max: 1000 });

  get windows(): OpenWindow[] {
    return [...this.#windows];
  }

  has(holder: string): boolean {
    return this.windows.some(({ player }) => player.holder === holder);
  }

  /** Each player once, by their window that is at a table if any is. Those in the lobby come first. */
  people() {
    const people = new Map<
      string,
      Pick<OpenWindow, 'player' | 'room'> & Record<'id' | 'name' | 'doing', string>
    >();
    for (const window of this.#windows) {
      const { player, room } = window;
      const { id, name } = player;
      if (room || !people.has(id)) people.set(id, { player, room, id, name, doing: doingOf(window) });
    }
    const isBusy = ({ doing }: { doing: string }) => Number(doing !== IN_THE_LOBBY);
    return [...people.values()].sort((one, other) => isBusy(one) - isBusy(other));
  }

  /** The guest who has this name, or who last had it. */
  latestGuest(name: string): Guest | undefined {
    const here = this.windows.filter(({ player }) => player.isGuest).map(guestOf);
    return namedAs(name, [...here, ...this.#pastGuests.values()]);
  }

  add(window: OpenWindow) {
    this.#windows.add(window);
    this.changes.announce();
  }

  move(window: OpenWindow, room: Room | undefined) {
    window.room = room;
    this.changes.announce();
  }

  remove(window: OpenWindow) {
    if (!this.#windows.delete(window)) return;
    if (window.player.isGuest) this.#pastGuests.set(nameKey(window.player.name), guestOf(window));
    this.changes.announce();
  }
}

import { randomInt } from 'node:crypto';
import { range } from '../games/arrays';
import { Changes } from '../kit/changes';
import type { WaitingTable, WaitingTables } from '../store/waiting-tables';
import type { Room } from './room';
import { stageOf } from './table-state';

/** No vowels, so that no code is a word, and no letters that sound or look like others. */
const CODE_LETTERS = 'BCDFGHJKLMPQRSTVWXZ';
const CODE_LENGTH = 5;

/** A host's open rooms, by code. It follows them, and keeps those that wait for players on disk. */
export class Lobby {
  /** Announces when a room opens or closes, or changes its stage or its seats. */
  readonly changes = new Changes();
  readonly #rooms = new Map<string, Room>();
  readonly #waiting: WaitingTables;
  #isShutDown = false;

  constructor(waiting: WaitingTables) {
    this.#waiting = waiting;
  }

  get rooms(): Room[] {
    return [...this.#rooms.values()];
  }

  /** Resolves when the waiting tables are on disk as they are now. */
  get saved(): Promise<void> {
    return this.#waiting.saved;
  }

  withCode(code: string): Room | undefined {
    return this.#rooms.get(code);
  }

  newCode(isTaken: (code: string) => boolean): string {
    const code = range(CODE_LENGTH)
      .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
      .join('');
    return this.#rooms.has(code) || isTaken(code) ? this.newCode(isTaken) : code;
  }

  add(table: WaitingTable, room: Room) {
    this.#rooms.set(table.code, room);
    let listed: { stage?: string; seats?: unknown } = {};
    const follow = () => {
      const stage = stageOf(room.snapshot);
      const { seats } = room.snapshot.context;
      if (this.#isShutDown || (stage === listed.stage && seats === listed.seats)) return;
      listed = { stage, seats };
      if (stage === 'closed') this.#rooms.delete(table.code);
      if (stage !== 'waiting') this.#waiting.delete(table.code);
      else if (room.snapshot.matches('waiting')) this.#waiting.set({ ...table, seats });
      this.changes.announce();
    };
    room.changes.subscribe(follow);
    follow();
  }

  /** Closes every room, and leaves on disk what the next start needs. */
  shutDown() {
    this.#isShutDown = true;
    for (const room of this.rooms) room.send({ type: 'close', reason: 'The host is shutting down.' });
  }
}

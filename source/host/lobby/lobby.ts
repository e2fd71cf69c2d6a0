import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { range } from '../../base/arrays';
import { Changes } from '../../base/changes';
import { ignoreRefusal } from '../../base/refusal';
import { Chat } from '../../room/chat';
import type { Room } from '../../room/room';
import { isAnyTime } from '../../room/state';
import { stageOf } from '../../service/table-state';
import type { WaitingTable, WaitingTables } from '../../store/host-files';

/** No vowels, so that no code is a word, and no letters that sound or look like others. */
const CODE_LETTERS = 'BCDFGHJKLMPQRSTVWXZ';
const CODE_LENGTH = 5;

/** A host's open rooms, by code, and its chat. It follows the rooms, and keeps the waiting ones on disk. */
export class Lobby {
  /** Announces any change in a room that the list of tables shows. */
  readonly changes = new Changes();
  readonly chat = new Chat();
  readonly #rooms = new Map<string, Room>();
  readonly #waiting: WaitingTables;
  isShutDown = false;
  #saved = Promise.resolve();

  constructor(waiting: WaitingTables) {
    this.#waiting = waiting;
  }

  get rooms(): Room[] {
    return [...this.#rooms.values()];
  }

  get waitingTables(): readonly WaitingTable[] {
    return this.#waiting.content.tables;
  }

  get between(): readonly string[] {
    return this.#waiting.content.between ?? [];
  }

  /** Resolves when the waiting tables are on disk as they are now, or have failed to be. */
  get saved(): Promise<void> {
    return this.#saved;
  }

  withCode(code: string): Room | undefined {
    return this.#rooms.get(code);
  }

  newCode(isTaken: (code: string) => boolean): string {
    const code = range(CODE_LENGTH)
      .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
      .join('');
    const isWaiting = this.waitingTables.some((table) => table.code === code);
    return this.#rooms.has(code) || isWaiting || isTaken(code) ? this.newCode(isTaken) : code;
  }

  add(table: WaitingTable, room: Room) {
    this.#rooms.set(table.code, room);
    let listed: readonly unknown[] = [];
    const follow = () => {
      const stage = stageOf(room);
      const { seats, windows, play } = room.state;
      const facts = [seats, stage, windows.length, table.isPrivate || play?.position.view.round];
      if (this.isShutDown || facts.every((fact, index) => fact === listed[index])) return;
      const hasNewSeats = seats !== listed[0];
      listed = facts;
      if (stage === 'closed') this.#rooms.delete(table.code);
      if (stage !== 'waiting' && !room.snapshot.matches('putAway')) this.keepWaiting(table.code, undefined);
      else if (hasNewSeats && room.snapshot.matches('waiting'))
        this.keepWaiting(table.code, { ...table, seats });
      if (stage !== 'waiting')
        this.keepBetween(table.code, stage === 'finished' && seats.length > 1 && !isAnyTime(room.state));
      this.changes.announce();
    };
    room.changes.subscribe(follow);
    follow();
  }

  /** Stores the table that waits under this code, or that none does. */
  keepWaiting(code: string, table: WaitingTable | undefined) {
    if (
      isDeepStrictEqual(
        table,
        this.waitingTables.find((other) => other.code === code),
      )
    )
      return;
    const change = (tables: readonly WaitingTable[]) => [
      ...tables.filter((other) => other.code !== code),
      ...(table ? [table] : []),
    ];
    this.#saved = this.#waiting
      .update((stored) => ({ ...stored, tables: change(stored.tables) }))
      .catch(ignoreRefusal);
  }

  /** Stores whether people are at this table between two games, so that a restart brings them back to it. */
  keepBetween(code: string, isBetween: boolean) {
    if (isBetween === this.between.includes(code)) return;
    const change = (codes: readonly string[] = []) => [
      ...codes.filter((other) => other !== code),
      ...(isBetween ? [code] : []),
    ];
    this.#waiting.update((stored) => ({ ...stored, between: change(stored.between) })).catch(ignoreRefusal);
  }

  /** Closes every room, and leaves on disk what the next start needs. */
  shutDown() {
    this.isShutDown = true;
    for (const room of this.rooms) room.send({ type: 'close', reason: 'The host is shutting down.' });
  }
}

/**
 * Tells onlookers of a change one at a time, with keys let in between. Each of them redraws a screen,
 * so telling 200 lobbies of a newcomer at once would stall every table for 400 ms.
 */
export class RedrawQueue {
  readonly #untold = new Set<Changes>();
  #isRunning = false;

  add(screens: Changes) {
    if (!screens.hasListeners) return;
    this.#untold.add(screens);
    if (this.#isRunning) return;
    this.#isRunning = true;
    setImmediate(() => this.#tellNext());
  }

  #tellNext() {
    const [next] = this.#untold;
    this.#isRunning = next !== undefined;
    if (!next) return;
    this.#untold.delete(next);
    setImmediate(() => this.#tellNext());
    next.announce();
  }
}

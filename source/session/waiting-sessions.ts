// A browser's session outlasts its connection, so that a phone which drops finds the screen that it left.

import type { Session } from './session';

/** So that one player cannot crowd out everyone else's. */
const MOST_OF_ONE_PLAYER = 3;

export class WaitingSessions {
  readonly #limit: number;
  /** By id, with or without a connection. A page may be back before the host has noticed that it was gone. */
  readonly #all = new Map<string, Session>();
  /** The longest waiting first. */
  readonly #waiting = new Set<Session>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(session: Session) {
    this.#all.set(session.id, session);
  }

  /** Its connection has gone. */
  keep(session: Session) {
    this.#waiting.add(session);
    const own = [...this.#waiting].filter(({ holder }) => holder === session.holder);
    for (const old of own.slice(0, -MOST_OF_ONE_PLAYER)) old.end();
    this.trimTo(this.#limit);
  }

  /** The session with this id, if it is this player's. It waits no longer. */
  take(id: string | undefined, holder: string): Session | undefined {
    const session = this.#all.get(id ?? '');
    if (session?.holder !== holder) return undefined;
    this.#waiting.delete(session);
    return session;
  }

  remove(session: Session) {
    this.#all.delete(session.id);
    this.#waiting.delete(session);
  }

  trimTo(count: number) {
    for (const session of this.#waiting) if (this.#waiting.size > count) session.end();
  }
}

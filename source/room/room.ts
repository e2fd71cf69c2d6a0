import { type Actor, createActor } from 'xstate';
import { Changes } from '../base/changes';
import type { Cancel } from '../base/clock';
import { Chat } from './chat';
import { type RoomSnapshot, roomMachine } from './machine';
import { pauseMs } from './play';
import type { RoomEvent, RoomInput, RoomState } from './state';

export const isSaving = (snapshot: RoomSnapshot) => snapshot.hasTag('saving');

/** Saving, or playing a CPU's turn with no pauses in it. */
export const isRushing = (snapshot: RoomSnapshot) =>
  isSaving(snapshot) || (snapshot.hasTag('cpuMoving') && pauseMs(snapshot.context) === 0);

/** A table from its first seat through any rematches: the running statechart. Only events change it. */
export class Room {
  /** Announces after every event. */
  readonly changes = new Changes();
  readonly chat = new Chat();
  readonly #actor: Actor<typeof roomMachine>;

  constructor(input: RoomInput) {
    const { clock, onFault } = input.parts;
    this.#actor = createActor(roomMachine, {
      input,
      clock: {
        setTimeout: (action, milliseconds) => clock.after(milliseconds, action),
        clearTimeout: (cancel: Cancel) => cancel(),
      },
    });
    this.#actor.subscribe({
      next: () => this.changes.announce(),
      error: (error) => {
        onFault(error);
        this.changes.announce();
      },
    });
    this.#actor.start();
  }

  get snapshot(): RoomSnapshot {
    return this.#actor.getSnapshot();
  }

  get state(): RoomState {
    return this.snapshot.context;
  }

  get isClosed(): boolean {
    return this.snapshot.status !== 'active';
  }

  send(event: RoomEvent) {
    if (!this.isClosed) this.#actor.send(event);
  }

  /** Runs `action` as soon as the room is not busy, with nothing let in between the look and the action. */
  async after(isBusy: (snapshot: RoomSnapshot) => boolean, action = () => {}) {
    while (!this.isClosed && isBusy(this.snapshot)) await this.changes.next();
    action();
  }
}

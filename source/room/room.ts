import { type Actor, createActor } from 'xstate';
import { Changes } from '../base/changes';
import type { Cancel } from '../base/clock';
import { type RoomSnapshot, roomMachine } from './machine';
import { pauseMs } from './play';
import type { RoomEvent, RoomInput, RoomState } from './state';

/** Called after every event. If the table has to be saved, nothing is shown until the promise resolves. */
export type Keep = (room: Room) => Promise<void> | undefined;

/** A table that is awake: the running statechart. Only events change it. */
export class Room {
  /** Announces after every event. */
  readonly changes = new Changes();
  readonly #actor: Actor<typeof roomMachine>;
  #tableWrites = 0;

  constructor(input: RoomInput, keep?: Keep) {
    const { clock, onFault } = input.parts;
    this.#actor = createActor(roomMachine, {
      input,
      clock: {
        setTimeout: (action, milliseconds) => clock.after(milliseconds, action),
        clearTimeout: (cancel: Cancel) => cancel(),
      },
    });
    const onChange = () => {
      this.#waitFor(keep?.(this));
      this.changes.announce();
    };
    this.#actor.subscribe({
      next: onChange,
      error(error) {
        onFault(error);
        onChange();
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

  /** While its game or its table is being saved, nothing in it is to be shown. */
  get isSaving(): boolean {
    return this.#tableWrites > 0 || (!this.isClosed && this.snapshot.hasTag('saving'));
  }

  /** Saving, or playing a CPU's turn with no pauses in it. */
  get isRushing(): boolean {
    return (
      this.isSaving || (!this.isClosed && this.snapshot.hasTag('cpuMoving') && pauseMs(this.state) === 0)
    );
  }

  send(event: RoomEvent) {
    if (!this.isClosed) this.#actor.send(event);
  }

  /** Runs `action` as soon as the room is not busy, with nothing let in between the look and the action. */
  async after(busy: 'isSaving' | 'isRushing', action = () => {}) {
    while (this[busy]) await this.changes.next();
    action();
  }

  #waitFor(write: Promise<void> | undefined) {
    if (!write) return;
    this.#tableWrites++;
    void write.catch(this.state.parts.onFault).then(() => {
      this.#tableWrites--;
      this.changes.announce();
    });
  }
}

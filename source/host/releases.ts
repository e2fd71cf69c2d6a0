// With --release-days, a key that never finished a game and stays away loses its name and its own games.
// Time away is counted an hour at a time while the host runs, so neither downtime nor a wrong clock adds to it.

import fs from 'node:fs';
import { type Cancel, HOUR_MS } from '../base/clock';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { plural } from '../base/words';
import { idOf, keyHoldersOf } from '../match/holders';
import type { Setup } from '../match/seats';
import { describeError } from '../store/faults';
import { openAbsences } from '../store/host-files';
import type { WithTables } from './tables/tables';

/** Whose game it is: its lasting players', or with none of them its guests'. */
function keysAt({ seats }: Pick<Setup, 'seats'>): string[] {
  const lasting = keyHoldersOf(seats);
  return (lasting.length > 0 ? lasting : seats.flatMap(({ holder }) => holder ?? [])).map(idOf);
}

export class Releases {
  readonly #host: WithTables;
  readonly #absences: ReturnType<typeof openAbsences>;
  #cancel: Cancel | undefined;
  #counting = Promise.resolve();

  constructor(host: WithTables) {
    this.#host = host;
    this.#absences = openAbsences(host.options.folder, host.disk);
    if (host.options.limits['release-days'] !== Infinity) this.#waitAnHour();
  }

  /** A visit resets the count even without --release-days, as a later start may have that flag again. */
  noteVisit(id: string) {
    if (this.#absences.content.hoursAway?.[id] === undefined) return;
    void this.#change(({ [id]: _, ...others }) => others);
  }

  stop(): Promise<void> {
    this.#cancel?.();
    return this.#counting;
  }

  #waitAnHour() {
    const { clock, log } = this.#host.disk;
    this.#cancel = clock.after(HOUR_MS, () => {
      this.#waitAnHour();
      this.#counting = this.#counting
        .then(() => this.#countAnHour())
        .catch((error) => log(`nothing is released: ${describeError(error)}`));
    });
  }

  async #countAnHour() {
    const { archive, roster, tables, disk, options } = this.#host;
    const { games, faults } = await archive.list();
    // Nothing waits between here and the deletions, so nobody can come back in between.
    // An any-time game is there to wait, so it holds its players' names as a finished one does.
    const lasting = games.filter(({ finished, hosting }) => finished || hosting?.pace);
    const waiting = tables.open.flatMap(({ facts, game }) => (game ? [] : facts));
    const finishers = new Set([...lasting, ...waiting].flatMap(keysAt));
    const away = [...new Set([...roster.ids, ...games.flatMap(keysAt)])].filter(
      (id) => !finishers.has(id) && !roster.isConnected(id),
    );
    const saving = this.#change((hours) => Object.fromEntries(away.map((id) => [id, (hours[id] ?? 0) + 1])));
    // The first hour that is counted may be only part of one.
    const isDue = (id: string) =>
      (this.#absences.content.hoursAway?.[id] ?? 0) > 24 * options.limits['release-days'];
    const names = roster.ids.filter(isDue);
    const abandoned = games.filter(
      (game) =>
        keysAt(game).length > 0 &&
        keysAt(game).every(isDue) &&
        !tables.withCode(game.hosting?.code ?? '')?.room,
    );
    if (names.length + abandoned.length === 0) return saving;
    // A record that cannot be read may be the finished game of any of them.
    if (faults[0]) throw new Refusal(`${archive.fileOf(faults[0].id)} cannot be read.`);
    for (const { id, hosting } of abandoned) {
      const table = tables.withCode(hosting?.code ?? '');
      fs.rmSync(archive.fileOf(id), { force: true });
      if (table && tables.dropIfGone(table)) table.deleteFile();
    }
    for (const id of names) roster.forget(id);
    disk.log(`released ${plural(names.length, 'name')} and ${plural(abandoned.length, 'abandoned game')}`);
    return saving;
  }

  #change(change: (hoursAway: Record<string, number>) => Record<string, number>) {
    return this.#absences
      .update(({ hoursAway = {} }) => ({ hoursAway: change(hoursAway) }))
      .catch(ignoreRefusal);
  }
}

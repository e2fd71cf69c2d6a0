// With --release-days, a key that never finished a game and stays away loses its name and its own games.
// Time away is counted an hour at a time while the host runs, so neither downtime nor a wrong clock adds to it.

import fs from 'node:fs';
import { type Cancel, HOUR_MS } from '../base/clock';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { plural } from '../base/words';
import { idOf, keyHoldersOf } from '../match/holders';
import type { Setup } from '../match/seats';
import type { Disk } from '../store/disk';
import { describeError } from '../store/faults';
import type { Archive } from '../store/games/archive';
import { openAbsences } from '../store/host-files';
import type { Lobby } from './lobby/lobby';
import type { TableFiles } from './lobby/table-files';
import type { Roster } from './players/roster';

type Parts = {
  readonly folder: string;
  readonly disk: Disk;
  readonly archive: Archive;
  readonly roster: Roster;
  readonly lobby: Lobby;
  readonly files: TableFiles;
  /** Infinity if the operator has not asked for releases. */
  readonly days: number;
};

/** Whose game it is: its lasting players', or with none of them its guests'. */
function keysAt({ seats }: Pick<Setup, 'seats'>): string[] {
  const lasting = keyHoldersOf(seats);
  return (lasting.length > 0 ? lasting : seats.flatMap(({ holder }) => holder ?? [])).map(idOf);
}

export class Releases {
  readonly #parts: Parts;
  readonly #absences: ReturnType<typeof openAbsences>;
  #cancel: Cancel | undefined;
  #counting = Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#absences = openAbsences(parts.folder, parts.disk);
    if (parts.days !== Infinity) this.#waitAnHour();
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
    const { clock, log } = this.#parts.disk;
    this.#cancel = clock.after(HOUR_MS, () => {
      this.#waitAnHour();
      this.#counting = this.#counting
        .then(() => this.#countAnHour())
        .catch((error) => log(`nothing is released: ${describeError(error)}`));
    });
  }

  async #countAnHour() {
    const { archive, roster, lobby, files, disk, days } = this.#parts;
    const { games, faults } = await archive.list();
    // Nothing waits between here and the deletions, so nobody can come back in between.
    // An any-time game is there to wait, so it holds its players' names as a finished one does.
    const lasting = games.filter(({ finished, hosting }) => finished || hosting?.pace);
    const finishers = new Set([...lasting, ...lobby.waitingTables].flatMap(keysAt));
    const away = [...new Set([...roster.ids, ...games.flatMap(keysAt)])].filter(
      (id) => !finishers.has(id) && !roster.isConnected(id),
    );
    const saving = this.#change((hours) => Object.fromEntries(away.map((id) => [id, (hours[id] ?? 0) + 1])));
    // The first hour that is counted may be only part of one.
    const isDue = (id: string) => (this.#absences.content.hoursAway?.[id] ?? 0) > 24 * days;
    const names = roster.ids.filter(isDue);
    const abandoned = games.filter(
      (game) =>
        keysAt(game).length > 0 && keysAt(game).every(isDue) && !lobby.withCode(game.hosting?.code ?? ''),
    );
    if (names.length + abandoned.length === 0) return saving;
    // A record that cannot be read may be the finished game of any of them.
    if (faults[0]) throw new Refusal(`${archive.fileOf(faults[0].id)} cannot be read.`);
    for (const { id, hosting } of abandoned) {
      fs.rmSync(archive.fileOf(id), { force: true });
      if (hosting) files.remove(hosting.code);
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

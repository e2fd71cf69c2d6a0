import fs from 'node:fs';
import { plural } from '../games/words';
import type { Summary } from '../store/summary';
import { idOf, keyHoldersOf } from './holders';
import type { Host } from './host';

const keysAt = ({ seats }: Summary) => keyHoldersOf(seats).map(idOf);

/**
 * Releases the names of keys that never finished a game and have stayed away, and deletes the unfinished
 * games that only such keys sit at.
 */
export async function releaseIdleKeys({ archive, roster, visits, lobby, options }: Host) {
  const { games } = await archive.list();
  // No wait from here on, so that nobody can come back between the look and the deletion.
  const finishers = new Set(games.filter(({ finished }) => finished).flatMap(keysAt));
  const isIdle = (id: string) =>
    !finishers.has(id) && !roster.isConnected(id) && visits.daysAway(id) >= options.limits['release-days'];
  const isAbandoned = (game: Summary) =>
    keysAt(game).length > 0 && keysAt(game).every(isIdle) && !lobby.withCode(game.hosting?.code ?? '');

  const unfinished = games.filter(({ finished }) => !finished);
  const abandoned = new Set(unfinished.filter(isAbandoned));
  const names = roster.ids.filter(isIdle);
  for (const { id } of abandoned) fs.rmSync(archive.fileOf(id), { force: true });
  for (const id of names) roster.forget(id);
  if (names.length + abandoned.size > 0)
    options.log(`released ${plural(names.length, 'name')} and ${plural(abandoned.size, 'abandoned game')}`);
  const seated = unfinished.filter((game) => !abandoned.has(game)).flatMap(keysAt);
  await visits.keepOnly(new Set([...roster.ids, ...seated]));
}

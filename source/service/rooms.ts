import { Refusal } from '../base/refusal';
import { gameNamed } from '../games/registry';
import { Match, NO_FILE, type Stamp, stampBy } from '../match/match';
import { type GameRecord, rematchOf, replayRecord, unplayed } from '../match/record';
import { DEFAULT_NAME, seatPlayers } from '../match/seats';
import { OWN_TERMS } from '../match/terms';
import { Room } from '../room/room';
import type { RoomParts } from '../room/state';
import { newTable } from '../room/table';
import { type Archive, replayNamed } from '../store/games/archive';
import type { SaveFile } from '../store/games/save-file';

type Parts = Pick<RoomParts, 'clock' | 'runTask' | 'runInBackground' | 'onFault'>;

/** A match with its first save behind it. Without an archive it is never saved. */
export async function newMatch(
  record: GameRecord,
  archive: Archive | undefined,
  stamp: Stamp,
): Promise<Match> {
  const replayed = replayRecord(stamp(record));
  const file = archive?.newFile(replayed.record, replayed.running.view) ?? NO_FILE;
  const match = new Match(replayed, file, stamp);
  await match.save();
  return match;
}

/** A saved game in play again. If its file is behind, that is seen to first. */
export async function resumedMatch(file: SaveFile, stamp: Stamp): Promise<Match> {
  const match = new Match(await replayNamed(file.record, file.id), file, stamp);
  if (file.isBehind) await match.save();
  return match;
}

/** A room around a game that is one window's own. Its rematches go to the archive, if there is one. */
export function ownRoom(match: Match, parts: Parts, archive?: Archive): Room {
  const { clock, runTask, runInBackground, onFault } = parts;
  const beginMatch: RoomParts['beginMatch'] = (_, last = match.record) =>
    newMatch(rematchOf(last, clock.now()), archive, stampBy(clock));
  return new Room({
    ...newTable({ ...match.record, chosen: {} }, OWN_TERMS),
    parts: { clock, runTask, runInBackground, onFault, beginMatch, firstMatch: Promise.resolve(match) },
  });
}

/** A game's lesson. It has no file and is in no lobby, so nothing counts it. */
export async function lessonMatch(
  id: string,
  variant: string | undefined,
  name: string | undefined,
  parts: Parts,
) {
  const game = gameNamed(id);
  const { lesson } = game.variants?.[variant ?? ''] ?? game;
  if (!lesson) throw new Refusal(`${game.title} has no lesson.`);
  const { cpus, seed, options } = lesson;
  const seats = seatPlayers(game, [{ name: name ?? DEFAULT_NAME }, ...cpus.map((cpu) => ({ cpu }))]);
  const record = { game: id, seats, seed, seedChosen: true, options, ...unplayed(parts.clock.now()) };
  return newMatch(record, undefined, stampBy(parts.clock));
}

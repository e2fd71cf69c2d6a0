import type { Clock } from '../base/clock';
import { Refusal } from '../base/refusal';
import { gameNamed } from '../games/registry';
import { Match, NO_FILE } from '../match/match';
import { type GameRecord, replayRecord, unplayed } from '../match/record';
import { DEFAULT_NAME, seatPlayers } from '../match/seats';
import { Room } from '../room/room';
import type { RoomParts } from '../room/state';
import { type Archive, replayNamed } from '../store/games/archive';
import type { SaveFile } from '../store/games/save-file';

/** A match with its first save behind it. Without an archive it is never saved. */
export async function newMatch(
  record: GameRecord,
  archive: Archive | undefined,
  clock: Clock,
): Promise<Match> {
  const replayed = replayRecord(record);
  const match = new Match(replayed, archive?.newFile(record, replayed.running.view) ?? NO_FILE, clock);
  await match.save();
  return match;
}

/** A saved game in play again. If its file is behind, that is seen to first. */
export async function resumedMatch(file: SaveFile, clock: Clock): Promise<Match> {
  const match = new Match(await replayNamed(file.record, file.id), file, clock);
  if (file.isBehind) await match.save();
  return match;
}

/** A room for a game's lesson. It has no file and is in no lobby, so nothing counts it. */
export function lessonRoom(
  id: string,
  variant: string | undefined,
  name: string | undefined,
  parts: Omit<RoomParts, 'openMatch'>,
): Room {
  const { clock, runTask, runInBackground, onFault } = parts;
  const game = gameNamed(id);
  const { lesson } = game.variants?.[variant ?? ''] ?? game;
  if (!lesson) throw new Refusal(`${game.title} has no lesson.`);
  const { cpus, seed, options } = lesson;
  const seats = seatPlayers(game, [{ name: name ?? DEFAULT_NAME }, ...cpus.map((cpu) => ({ cpu }))]);
  const record = { game: id, seats, seed, seedChosen: true, options, ...unplayed(clock.now()) };
  const openMatch = () => newMatch(record, undefined, clock);
  return new Room({
    game: id,
    seats,
    chosen: {},
    parts: { clock, runTask, runInBackground, openMatch, onFault },
  });
}

import type { Clock } from '../base/clock';
import { Match, NO_FILE } from '../match/match';
import { type GameRecord, replayRecord } from '../match/record';
import { type Archive, replayNamed } from '../store/games/archive';
import type { SaveFile } from '../store/games/save-file';

/** A match with its first save behind it. Without an archive it is never saved. */
export async function newMatch(
  record: GameRecord,
  archive: Archive | undefined,
  clock: Clock,
): Promise<Match> {
  const replayed = replayRecord(record);
  const match = new Match(replayed, archive?.newFile(record, replayed.table.view) ?? NO_FILE, clock);
  await match.save();
  return match;
}

/** A saved game in play again. If its file is behind, that is seen to first. */
export async function resumedMatch(file: SaveFile, clock: Clock): Promise<Match> {
  const match = new Match(await replayNamed(file.record, file.id), file, clock);
  if (file.isBehind) await match.save();
  return match;
}

import type { Clock } from '../base/clock';
import { Refusal } from '../base/refusal';
import type { Game } from '../games/game';
import { unplayed } from '../match/record';
import { DEFAULT_NAME, seatPlayers } from '../match/seats';
import { Room } from '../room/room';
import type { RoomSetup } from '../room/state';
import { newMatch } from './matches';

/** A room for a game's lesson. It has no file and is in no lobby, so nothing counts it. */
export function lessonRoom(
  game: Game,
  variant: string | undefined,
  {
    clock,
    runTask,
    runInBackground,
    onFault,
  }: Pick<RoomSetup, 'runTask' | 'runInBackground' | 'onFault'> & { clock: Clock },
): Room {
  const { lesson } = game.variants?.[variant ?? ''] ?? game;
  if (!lesson) throw new Refusal(`${game.title} has no lesson.`);
  const { cpus, seed, options } = lesson;
  const seats = seatPlayers(game, [{ name: DEFAULT_NAME }, ...cpus.map((cpu) => ({ cpu }))]);
  const record = { game: game.id, seats, seed, seedChosen: true, options, ...unplayed(clock.now()) };
  const openMatch = () => newMatch(record, undefined, clock);
  return new Room({ game: game.id, seats, chosen: {}, runTask, runInBackground, openMatch, onFault }, clock);
}

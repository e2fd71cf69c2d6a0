import { onTestFinished } from 'vitest';
import { runTaskHere } from '../../source/games/tasks';
import { LocalService } from '../../source/rooms/local-service';
import { Archive } from '../../source/store/archive';
import { Disk } from '../../source/store/writer';
import { parsePlayers } from '../../source/table/seats';
import { ManualClock } from './clock';
import { scratchFolder } from './files';
import { boardFiles } from './games';

export const archiveIn = (folder) => new Archive(folder, new Disk(new ManualClock()));

export const setupOf = (game, players, chosen = {}) => ({ game, seats: parsePlayers(players), chosen });

/** Play at this computer, with no screen, and with its own clock, seed and data folder. */
export function local({ folder = scratchFolder(), seed = '1', runTask = runTaskHere } = {}) {
  const clock = new ManualClock();
  const disk = new Disk(clock);
  const service = new LocalService({ folder, disk, boardFiles, seed, clock, runTask });
  onTestFinished(() => disk.close());
  return { service, clock, disk, folder };
}

export const move = (client, chosen) =>
  client.send({ type: 'play', move: chosen, seen: client.state().position.version });

export const pick = (client, column, row = 0) => move(client, { type: 'pick', at: [row, column] });

import { onTestFinished } from 'vitest';
import { Random } from '../../source/games/random';
import { gameNamed } from '../../source/games/registry';
import { parsePlayers } from '../../source/match/seats';
import { LocalService } from '../../source/service/local-service';
import { Disk } from '../../source/store/disk';
import { fileStorage } from '../../source/store/files/file-storage';
import { Archive } from '../../source/store/games/archive';
import { runTaskOnce } from './answers';
import { ManualClock } from './clock';
import { scratchFolder } from './files';
import { boardFiles } from './games';

export const archiveIn = (folder, storage = fileStorage()) =>
  new Archive(folder, new Disk(storage, new ManualClock()));

export const setupOf = (game, players, chosen = {}) => ({ game, seats: parsePlayers(players), chosen });

/** Play at this computer, with no screen, and with its own clock, seed and data folder. */
export function local({
  folder = scratchFolder(),
  storage = fileStorage(),
  seed = '1',
  runTask = runTaskOnce,
} = {}) {
  const clock = new ManualClock();
  const disk = new Disk(storage, clock);
  const service = new LocalService({ folder, disk, boardFiles, seed: seed ?? undefined, clock, runTask });
  onTestFinished(() => disk.close());
  return { service, clock, disk, folder };
}

export const move = (client, chosen) =>
  client.send({ type: 'play', move: chosen, seen: client.state().position.version });

export const pick = (client, column, row = 0) => move(client, { type: 'pick', at: [row, column] });

/** Makes the standard CPU's moves for the client's player, until the game is over or another seat is to move. */
export async function playOn(client, wanted) {
  const { cpus, standardCpus } = gameNamed(client.state().game);
  const cpu = cpus.find(({ kind }) => kind === (wanted ?? standardCpus[0]));
  for (let state = client.state(); state.seats[state.position.view.toMove]?.isMine; state = client.state()) {
    const { view, version } = state.position;
    await move(client, await cpu.choose(view, new Random('on', String(version)), runTaskOnce));
  }
}

/** Follows a past game's review until it is there. */
export async function reviewOn(game) {
  const source = await game.review();
  const isWhole = () => source.state() && source.state().progress === undefined;
  if (!isWhole()) await new Promise((resolve) => source.subscribe(() => isWhole() && resolve()));
  return source.state();
}

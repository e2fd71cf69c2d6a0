import fs from 'node:fs';
import path from 'node:path';
import { systemClock } from '../base/clock';
import { type Invocation, required } from '../base/command';
import { Refusal } from '../base/refusal';
import { printable, quoted } from '../base/words';
import type { Replayed } from '../match/record';
import { KEYBOARD } from '../room/table';
import { LocalService } from '../service/local-service';
import { Disk } from '../store/disk';
import { fileStorage } from '../store/files/file-storage';
import { dataFolder } from '../store/files/reading';
import { readRecord } from '../store/files/record-file';
import { Archive } from '../store/games/archive';
import type { Listing } from '../store/games/summary';
import { OwnGames } from '../study/own-games';
import { thinkingThread } from './task-thread';

const localDisk = () => new Disk(fileStorage(), systemClock);

export function localService(given: Invocation, runTask = thinkingThread()) {
  const service = new LocalService({
    folder: dataFolder(),
    disk: localDisk(),
    boardFiles: given.boardFiles,
    seed: given.seed(),
    clock: systemClock,
    runTask,
  });
  if (service.problem) console.error(`tenfold: ${printable(service.problem)}`);
  return service;
}

export const localArchive = () => new Archive(dataFolder(), localDisk());

export const localGames = () =>
  new OwnGames(localArchive(), KEYBOARD, new Archive(path.join(dataFolder(), 'host'), localDisk()));

/** The game that an `ID|FILE` argument names, replayed. */
export async function gameGiven({ words }: Invocation): Promise<Replayed> {
  const name = required('An ID or a file', words[0]);
  const archive = localArchive();
  // A file is read even if the data folder cannot be.
  if (fs.existsSync(name) && !fs.existsSync(archive.fileOf(name))) return readRecord(name);
  if (archive.has(name)) return archive.read(name);
  const games = localGames();
  if (games.isWithFriends(name)) return games.among(name).read(name);
  throw new Refusal(`There is no saved game or file ${quoted(name)}. See tenfold history.`);
}

export function reportFaults({ faults }: Pick<Listing, 'faults'>, archive: Pick<Archive, 'fileOf'>) {
  for (const { id, cause } of faults) console.error(`tenfold: ${printable(archive.fileOf(id))}: ${cause}`);
}

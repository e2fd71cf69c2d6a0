import type { Invocation } from '../games/command';
import { printable } from '../games/words';
import { systemClock } from '../kit/clock';
import { LocalService } from '../rooms/local-service';
import { dataFolder } from '../store/home';
import { Disk } from '../store/writer';
import { thinkingThread } from './task-thread';

export function localService(given: Invocation, runTask = thinkingThread()) {
  const service = new LocalService({
    folder: dataFolder(),
    disk: new Disk(systemClock),
    boardFiles: given.boardFiles,
    seed: given.seed(),
    clock: systemClock,
    runTask,
  });
  if (service.problem) console.error(`tenfold: ${printable(service.problem)}`);
  return service;
}

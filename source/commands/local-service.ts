import { systemClock } from '../base/clock';
import type { Invocation } from '../base/command';
import { printable } from '../base/words';
import { LocalService } from '../service/local-service';
import { Disk } from '../store/disk';
import { dataFolder } from '../store/home';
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

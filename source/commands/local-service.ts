import type { Invocation } from '../games/command';
import { systemClock } from '../kit/clock';
import { LocalService } from '../rooms/local-service';
import { dataFolder } from '../store/home';
import { Disk } from '../store/writer';
import { runTasksOnWorker } from './worker';

export const localService = (given: Invocation, runTask = runTasksOnWorker()) =>
  new LocalService({
    folder: dataFolder(),
    disk: new Disk(systemClock),
    boardFiles: given.boardFiles,
    seed: given.seed(),
    clock: systemClock,
    runTask,
  });

import type { Invocation } from '../games/command';
import { systemClock } from '../kit/clock';
import { LocalService } from '../rooms/local-service';
import { dataFolder } from '../store/home';
import { Disk } from '../store/writer';
import { thinkingThread } from './task-thread';

export const localService = (given: Invocation, runTask = thinkingThread()) =>
  new LocalService({
    folder: dataFolder(),
    disk: new Disk(systemClock),
    boardFiles: given.boardFiles,
    seed: given.seed(),
    clock: systemClock,
    runTask,
  });

// The entry of a thread that runs tasks. See commands/task-thread.ts.

import os from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Reply, Request } from './commands/task-thread';
import { allGames } from './games/registry';
import type { Task } from './games/tasks';
import { STORE_TASKS } from './store/durable';
import { codeOf } from './store/faults';

// Only Linux gives each thread a priority of its own.
if (workerData.isBackground && process.platform === 'linux')
  os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);

const tasks = new Map<string, Task>(
  [...allGames.flatMap((game) => game.tasks), ...STORE_TASKS].map((task) => [task.name, task]),
);

parentPort?.on('message', async ({ id, name, input }: Request) => {
  try {
    parentPort?.postMessage({ id, output: await tasks.get(name)?.run(input) } satisfies Reply);
  } catch (error) {
    parentPort?.postMessage({ id, error: error as Error, code: codeOf(error) } satisfies Reply);
  }
});

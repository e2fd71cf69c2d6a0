// The entry of a thread that runs tasks. See commands/task-thread.ts.

import os from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Task } from './base/tasks';
import type { Reply, Request } from './commands/task-thread';
import { allGames } from './games/registry';
import { STORE_TASKS } from './store/durable';
import { codeOf } from './store/faults';

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = os.constants.priority;

// Only Linux gives each thread a priority of its own. Only root may raise one, so this goes down from where it is.
if (workerData.isBackground && process.platform === 'linux')
  os.setPriority(Math.min(os.getPriority() + PRIORITY_BELOW_NORMAL, PRIORITY_LOW));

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

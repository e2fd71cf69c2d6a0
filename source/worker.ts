// The entry of a thread that runs tasks. See commands/task-thread.ts.

import os from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { replyTo, wakeTask } from './base/tasks';
import { allGames } from './games/registry';
import { STORE_TASKS } from './store/files/durable';

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = os.constants.priority;

// Only Linux gives each thread a priority of its own. Only root may raise one, so this goes down from where it is.
if (workerData.isBackground && process.platform === 'linux')
  os.setPriority(Math.min(os.getPriority() + PRIORITY_BELOW_NORMAL, PRIORITY_LOW));

const tasks = [wakeTask, ...allGames.flatMap((game) => game.tasks), ...STORE_TASKS];

parentPort?.on('message', async (request) => parentPort?.postMessage(await replyTo(request, tasks)));

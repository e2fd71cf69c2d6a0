import { Worker } from 'node:worker_threads';
import { oneAtATime, type RunTask, type TaskReply, TasksAway } from '../base/tasks';

/**
 * Runs tasks on a thread of their own, which starts with the first of them and keeps the process alive only
 * while it has any. A background thread gives way to all others.
 */
export function taskThread({ isBackground = false } = {}): RunTask {
  let worker: Worker | undefined;
  const start = () =>
    new Worker(new URL('./worker.js', import.meta.url), { workerData: { isBackground } })
      .on('message', (reply: TaskReply) => {
        tasks.settle(reply);
        if (tasks.isIdle) worker?.unref();
      })
      .on('error', (error) => {
        worker = undefined;
        tasks.failAll(error);
      });
  const tasks = new TasksAway((request) => {
    worker ??= start();
    worker.ref();
    worker.postMessage(request);
  });
  return tasks.run;
}

/** Its tasks wait on this side, where those that nobody wants any more can still be dropped. */
export const thinkingThread = (options?: Parameters<typeof taskThread>[0]) => oneAtATime(taskThread(options));

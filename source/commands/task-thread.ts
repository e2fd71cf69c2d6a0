import { Worker } from 'node:worker_threads';
import { oneAtATime, type RunTask } from '../base/tasks';

export type Request = { readonly id: number; readonly name: string; readonly input: unknown };

/** An error's `code` would not survive the copy. */
export type Reply = {
  readonly id: number;
  readonly output?: unknown;
  readonly error?: Error;
  readonly code?: string;
};

/**
 * Runs tasks on a thread of their own, which starts with the first of them and keeps the process alive only
 * while it has any. A background thread gives way to all others.
 */
export function taskThread({ isBackground = false } = {}): RunTask {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let requests = 0;

  const start = () =>
    new Worker(new URL('./worker.js', import.meta.url), {
      workerData: { isBackground },
    })
      .on('message', (reply: Reply) => waiting.get(reply.id)?.(reply))
      .on('error', (error) => {
        worker = undefined;
        for (const [id, settle] of waiting) settle({ id, error });
      });

  return <Output>({ name }: { name: string }, input: unknown) =>
    new Promise<Output>((resolve, reject) => {
      const id = requests++;
      waiting.set(id, ({ output, error, code }) => {
        waiting.delete(id);
        if (waiting.size === 0) worker?.unref();
        if (error) reject(Object.assign(error, code && { code }));
        else resolve(output as Output);
      });
      worker ??= start();
      worker.ref();
      worker.postMessage({ id, name, input } satisfies Request);
    });
}

/** Its tasks wait on this side, where those that nobody wants any more can still be dropped. */
export const thinkingThread = (options?: Parameters<typeof taskThread>[0]) => oneAtATime(taskThread(options));

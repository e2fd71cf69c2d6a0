import { parentPort, Worker } from 'node:worker_threads';
import { allGames } from '../games/registry';
import type { RunTask } from '../games/tasks';

type Request = { readonly id: number; readonly name: string; readonly input: unknown };
type Reply = { readonly id: number; readonly output?: unknown; readonly error?: unknown };

/** The worker's side. */
export function answerTasks() {
  const tasks = new Map(allGames.flatMap((game) => game.tasks.map((task) => [task.name, task])));
  parentPort?.on('message', ({ id, name, input }: Request) => {
    try {
      parentPort?.postMessage({ id, output: tasks.get(name)?.run(input) } satisfies Reply);
    } catch (error) {
      parentPort?.postMessage({ id, error } satisfies Reply);
    }
  });
}

/** Runs tasks on a second thread, which starts with the first of them and never keeps the process alive. */
export function runTasksOnWorker(): RunTask {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let requests = 0;

  const start = () => {
    const started = new Worker(new URL(import.meta.url), { resourceLimits: { maxYoungGenerationSizeMb: 8 } });
    started.on('message', (reply: Reply) => waiting.get(reply.id)?.(reply));
    started.on('error', (error) => {
      worker = undefined;
      for (const [id, settle] of waiting) settle({ id, error });
    });
    started.unref();
    return started;
  };

  return <Output>({ name }: { name: string }, input: unknown) =>
    new Promise<Output>((resolve, reject) => {
      const id = requests++;
      waiting.set(id, ({ output, error }) => {
        waiting.delete(id);
        if (error) reject(error);
        else resolve(output as Output);
      });
      worker ??= start();
      worker.postMessage({ id, name, input } satisfies Request);
    });
}

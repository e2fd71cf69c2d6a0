import { Refusal } from './refusal';

/** Slow work whose input and output can be copied to another thread. */
export interface Task<Input = unknown, Output = unknown> {
  readonly name: string;
  run(input: Input): Promise<Output>;
}

/** Makes a task whose code is loaded only in the thread that runs it, on its first run. */
export const lazyTask = <Input, Output>(
  name: string,
  load: () => Promise<(input: Input) => Output>,
): Task<Input, Output> => ({ name, run: async (input) => (await load())(input) });

/**
 * Runs a task somewhere. Screens are handed one that keeps the work off their thread. Where tasks have to wait,
 * one that is no longer wanted when its turn comes is refused.
 */
export type RunTask = <Input, Output>(
  task: Task<Input, Output>,
  input: Input,
  isWanted?: () => boolean,
) => Promise<Output>;

/** Does nothing but start the thread that it is sent to. */
export const wakeTask: Task<null, null> = { name: 'wake', run: async () => null };

export const runTaskHere: RunTask = (task, input) => task.run(input);

export function oneAtATime(runTask: RunTask): RunTask {
  let latest: Promise<unknown> = Promise.resolve();
  return (task, input, isWanted = () => true) => {
    const run = () => {
      if (!isWanted()) throw new Refusal('Nobody is waiting for this any more.');
      return runTask(task, input);
    };
    const result = latest.then(run, run);
    latest = result;
    return result;
  };
}

export const onlyWhile =
  (isWanted: () => boolean, runTask: RunTask): RunTask =>
  (task, input, isStillWanted = () => true) =>
    runTask(task, input, () => isWanted() && isStillWanted());

type TaskRequest = { readonly id: number; readonly name: string; readonly input: unknown };

/** An error's `code` would not survive the copy. */
export type TaskReply = {
  readonly id: number;
  readonly output?: unknown;
  readonly error?: Error;
  readonly code?: string;
};

/** The other thread's half: runs what is asked. */
export async function replyTo({ id, name, input }: TaskRequest, tasks: readonly Task[]): Promise<TaskReply> {
  try {
    return { id, output: await tasks.find((task) => task.name === name)?.run(input) };
  } catch (error) {
    return { id, error: error as Error, code: (error as { code?: string }).code };
  }
}

/** This thread's half: pairs each reply with its request. */
export class TasksAway {
  readonly #waiting = new Map<number, (reply: TaskReply) => void>();
  readonly #post: (request: TaskRequest) => void;
  #requests = 0;

  constructor(post: (request: TaskRequest) => void) {
    this.#post = post;
  }

  get isIdle(): boolean {
    return this.#waiting.size === 0;
  }

  readonly run: RunTask = <Output>({ name }: { name: string }, input: unknown) =>
    new Promise<Output>((resolve, reject) => {
      const id = this.#requests++;
      this.#waiting.set(id, ({ output, error, code }) =>
        error ? reject(Object.assign(error, code && { code })) : resolve(output as Output),
      );
      this.#post({ id, name, input });
    });

  settle(reply: TaskReply) {
    this.#waiting.get(reply.id)?.(reply);
    this.#waiting.delete(reply.id);
  }

  /** The other thread has died. */
  failAll(error: Error) {
    for (const id of this.#waiting.keys()) this.settle({ id, error });
  }
}

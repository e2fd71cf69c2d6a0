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

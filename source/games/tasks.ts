/** A slow, pure computation whose input and output can be copied to another thread. */
export interface Task<Input = unknown, Output = unknown> {
  readonly name: string;
  run(input: Input): Output;
}

/** Runs a task somewhere. Screens are handed one that keeps the work off their thread. */
export type RunTask = <Input, Output>(task: Task<Input, Output>, input: Input) => Promise<Output>;

export const runTaskHere: RunTask = async (task, input) => task.run(input);

import { Refusal } from './refusal';

/** The board files that a player may choose from. */
export type BoardFiles = {
  readonly names: readonly string[];
  readonly takesPaths: boolean;
  read(nameOrPath: string, maxBytes: number): Uint8Array;
};

/** A command's flags by name. Only a flag with `value` takes a value, and the help shows that word for it. */
export type Flags = Readonly<Record<string, { readonly value?: string; readonly about: string }>>;

export type Command = {
  readonly usage: string;
  readonly about: string;
  readonly example: string;
  readonly flags: Flags;
  /** How many words may follow the command. The default is none. */
  readonly maxWords?: number;
  run(invocation: Invocation): Promise<void>;
};

/** A line of the main help. The command itself is loaded only when it is asked for. */
export type CommandEntry = {
  readonly name: string;
  readonly about: string;
  load(): Promise<{ readonly command: Command }>;
};

/** One run of a command: its checked arguments, its input and its output. */
export interface Invocation {
  readonly words: readonly string[];
  readonly boardFiles: BoardFiles;
  has(flag: string): boolean;
  text(flag: string): string | undefined;
  integer(flag: string, lowest: number, highest: number): number | undefined;
  seed(): string | undefined;
  /** Answers each line of standard input as it arrives. A person who is typing sees `prompt` first. */
  forEachLine(prompt: string, answer: (line: string) => Promise<void>): Promise<void>;
  /** Prints a result, as JSON if that was asked for. */
  print(json: unknown, readable: () => string): Promise<void>;
}

export const JSON_FLAG: Flags = { json: { about: 'print JSON' } };

export const SEED_FLAG: Flags = { seed: { value: 'N', about: 'make the dice and boards repeatable' } };

export function required<T>(what: string, value: T | undefined): T {
  if (value === undefined) throw new Refusal(`${what} is required. Try --help.`);
  return value;
}

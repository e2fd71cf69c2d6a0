import { parseArgs } from 'node:util';
import type { Command, Invocation } from '../games/command';
import { Refusal, refusedAt } from '../games/refusal';
import { quoted } from '../games/words';
import { localBoardFiles } from './boards';
import { printLine } from './output';

const MAX_LINE_LENGTH = 1000;

/** Each line as soon as it is complete, so that another program can ask and wait. */
async function* inputLines() {
  let rest = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines = `${rest}${chunk}`.split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  yield rest;
}

/** A command that was typed at this computer. Its arguments are checked against its flags. */
export class CommandLine implements Invocation {
  readonly words: readonly string[];
  readonly #values = new Map<string, string>();

  constructor(args: readonly string[], { flags, maxWords = 0 }: Command) {
    const types = Object.entries(flags).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean' },
    ]);
    const { tokens, positionals } = parseArgs({
      args: [...args],
      options: Object.fromEntries(types),
      strict: false,
      tokens: true,
    });
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
      if (!flag) throw new Refusal(`There is no flag ${quoted(token.rawName)} here. Try --help.`);
      const isMissing = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
      if (flag.value && isMissing)
        throw new Refusal(`--${token.name} needs a value: --${token.name} ${flag.value}`);
      if (!flag.value && token.value !== undefined) throw new Refusal(`--${token.name} takes no value.`);
      this.#values.set(token.name, token.value ?? '');
    }
    const extra = positionals[maxWords];
    if (extra !== undefined) throw new Refusal(`Unexpected argument ${quoted(extra)}. Try --help.`);
    this.words = positionals;
  }

  get boardFiles() {
    return localBoardFiles();
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#values.get(flag);
  }

  integer(flag: string, lowest: number, highest: number): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new Refusal(`--${flag} must be a whole number from ${lowest} to ${highest}, not ${quoted(text)}.`);
  }

  seed(): string | undefined {
    const text = this.text('seed');
    if (text === undefined) return undefined;
    if (!/^-?\d{1,40}$/.test(text))
      throw new Refusal(`--seed must be a whole number of up to 40 digits, not ${quoted(text)}.`);
    return String(BigInt(text));
  }

  async forEachLine(prompt: string, answer: (line: string) => Promise<void>) {
    if (process.stdin.isTTY) console.error(prompt);
    let number = 0;
    for await (const line of inputLines()) {
      number++;
      try {
        if (line.length > MAX_LINE_LENGTH)
          throw new Refusal(`It is longer than ${MAX_LINE_LENGTH} characters.`);
        if (line.trim() !== '') await answer(line);
      } catch (error) {
        throw refusedAt(`line ${number}`, error);
      }
    }
  }

  print(json: unknown, readable: () => string) {
    return printLine(this.has('json') ? JSON.stringify(json) : readable());
  }
}

import { parseArgs } from 'node:util';
import type { Command } from './command';
import { Refusal } from './refusal';
import { quoted } from './words';

/** The words of a command, checked against its flags. */
export class Arguments {
  readonly words: readonly string[];
  readonly #values = new Map<string, string>();

  constructor(args: readonly string[], { flags, maxWords = 0 }: Pick<Command, 'flags' | 'maxWords'>) {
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
}

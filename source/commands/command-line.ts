import { fileURLToPath } from 'node:url';
import { Arguments } from '../base/arguments';
import type { Invocation } from '../base/command';
import { Refusal, refusedAt } from '../base/refusal';
import { quoted } from '../base/words';
import { causeOf, codeOf } from '../store/faults';
import { openBoardFiles } from '../store/files/board-files';

/** The bundle is `dist/cli.js`, and the boards ship beside `dist`. */
export const BUNDLED_BOARDS = fileURLToPath(new URL('../boards', import.meta.url));

export const PAGE_FOLDER = fileURLToPath(new URL('page', import.meta.url));

export const SITE_FOLDER = fileURLToPath(new URL('site', import.meta.url));

export const PROGRAM_FILE = fileURLToPath(new URL('cli.js', import.meta.url));

export const localBoardFiles = () => openBoardFiles([BUNDLED_BOARDS], true);

/** Waits until the line has been taken, so that a slow reader slows the command and nothing piles up. */
export async function printLine(text: string) {
  const error = await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
  // A reader such as `head` may stop before the output does.
  if (codeOf(error) === 'EPIPE') process.exit();
  if (error) throw new Error(`The output cannot be written: ${causeOf(error)}.`);
}

const MAX_LINE_LENGTH = 1000;

/** Yields each line of input as soon as it is complete, so that another program can ask and wait. */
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

/** A command that was typed at this computer. */
export class CommandLine extends Arguments implements Invocation {
  get boardFiles() {
    return localBoardFiles();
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

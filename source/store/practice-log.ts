import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { Refusal } from '../games/refusal';
import { ignoreFileFault, recover } from './faults';
import { readJson } from './files';
import { type Disk, Writer } from './writer';

const NAME = 'practice.json';

/** By mistake, in the order that they were last tried: whether the answer was right. */
const schema = z.object({ version: z.literal(1), answers: z.array(z.tuple([z.string(), z.boolean()])) });

function readAnswers(file: string) {
  if (!fs.existsSync(file)) return [];
  return recover(() => schema.safeParse(readJson(file)).data?.answers, ignoreFileFault);
}

/** Which of a player's past mistakes they have tried again, and how it went. */
export class PracticeLog {
  /** What to tell the player, if the file was damaged. */
  readonly problem: string | undefined;
  readonly #writer: Writer | undefined;
  readonly #answers: Map<string, boolean>;

  /** Without a folder it lasts for this visit only. */
  constructor(disk: Disk, folder?: string) {
    const file = folder === undefined ? undefined : path.join(folder, NAME);
    const answers = file ? readAnswers(file) : [];
    this.#answers = new Map(answers);
    if (!answers) this.problem = `${NAME} is damaged, so mistakes that you had put right will come back.`;
    if (file)
      this.#writer = new Writer(disk, `the ${NAME} of ${path.basename(folder ?? '')}`, () =>
        this.#write(disk, file),
      );
  }

  /** The longest ago first. */
  get missed(): string[] {
    return [...this.#answers].flatMap(([mistake, wasRight]) => (wasRight ? [] : mistake));
  }

  hasTried(mistake: string): boolean {
    return this.#answers.has(mistake);
  }

  async note(mistake: string, wasRight: boolean) {
    this.#answers.delete(mistake);
    this.#answers.set(mistake, wasRight);
    await this.#writer?.save();
    if (this.#writer?.cause) throw new Refusal(`Not remembered: ${this.#writer.cause}.`);
  }

  #write(disk: Disk, file: string) {
    // Reread first, to keep what another window has answered.
    const others = (readAnswers(file) ?? []).filter(([mistake]) => !this.hasTried(mistake));
    return disk.replace(file, `${JSON.stringify({ version: 1, answers: [...others, ...this.#answers] })}\n`);
  }
}

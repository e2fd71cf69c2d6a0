import path from 'node:path';
import * as z from 'zod/mini';
import type { Disk } from './disk';
import { jsonFormat, SmallFile } from './small-file';

/** By mistake, in the order that they were last tried: whether the answer was right. */
const schema = z.object({ answers: z.array(z.tuple([z.string(), z.boolean()])) });

/** Which of a player's past mistakes they have tried again, and how it went. */
export class PracticeLog {
  readonly #file: SmallFile<z.infer<typeof schema>>;

  /** Without a folder it lasts for this visit only. */
  constructor(disk: Disk, folder?: string) {
    this.#file = new SmallFile(
      disk,
      folder && path.join(folder, 'practice.json'),
      jsonFormat(schema, { answers: [] }),
    );
  }

  get problem(): string | undefined {
    return this.#file.problem;
  }

  /** The longest ago first. */
  get missed(): string[] {
    return this.#file.content.answers.flatMap(([mistake, wasRight]) => (wasRight ? [] : mistake));
  }

  hasTried(mistake: string): boolean {
    return this.#file.content.answers.some(([tried]) => tried === mistake);
  }

  note(mistake: string, wasRight: boolean) {
    return this.#file.update((log) => ({
      ...log,
      answers: [...log.answers.filter(([other]) => other !== mistake), [mistake, wasRight]],
    }));
  }
}

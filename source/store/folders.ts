import fs from 'node:fs';
import path from 'node:path';
import { namesIn, writePrivate } from './files';

const ENDING = '.json';

/** Where an archive keeps things. Only `games/` matters: the rest can be rebuilt from it. */
export class Folders {
  readonly drafts: string;
  readonly index: string;
  readonly #games: string;
  readonly #unfinished: string;

  constructor(root: string) {
    this.drafts = path.join(root, 'drafts');
    this.index = path.join(root, 'index.json');
    this.#games = path.join(root, 'games');
    this.#unfinished = path.join(root, 'unfinished');
  }

  fileOf(id: string): string {
    return `${this.#games}${path.sep}${id}${ENDING}`;
  }

  ids(): string[] {
    return namesIn(this.#games).flatMap((name) =>
      name.endsWith(ENDING) ? [name.slice(0, -ENDING.length)] : [],
    );
  }

  /** An empty file marks each unfinished game, so that the menu need not look at the others. */
  marked(): string[] {
    return namesIn(this.#unfinished);
  }

  mark(id: string, isUnfinished: boolean) {
    const marker = path.join(this.#unfinished, id);
    if (!isUnfinished) fs.rmSync(marker, { force: true });
    else if (!fs.existsSync(marker)) writePrivate(marker, '');
  }
}

import path from 'node:path';
import { namesIn } from './files';

const ENDING = '.json';

/** Where an archive keeps things. Only `games/` matters: the rest is rebuilt from it. */
export class Folders {
  readonly games: string;
  readonly drafts: string;
  readonly index: string;
  readonly finished: string;

  constructor(root: string) {
    this.games = path.join(root, 'games');
    this.drafts = path.join(root, 'drafts');
    this.index = path.join(root, 'index.json');
    this.finished = path.join(root, 'finished.json');
  }

  fileOf(id: string): string {
    return `${this.games}${path.sep}${id}${ENDING}`;
  }

  ids(): string[] {
    return namesIn(this.games)
      .filter((name) => name.endsWith(ENDING))
      .map((name) => name.slice(0, -ENDING.length));
  }
}

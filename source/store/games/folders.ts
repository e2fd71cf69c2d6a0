import path from 'node:path';
import { namesIn } from '../files';

const ENDING = '.json';

/** Where an archive keeps things. Only `games/` matters: the rest is rebuilt from it. */
export class Folders {
  readonly games: string;
  readonly index: string;
  readonly finished: string;

  constructor(root: string) {
    this.games = path.join(root, 'games');
    this.index = path.join(root, 'index.json');
    this.finished = path.join(root, 'finished.json');
  }

  fileOf(id: string): string {
    return `${this.games}${path.sep}${id}${ENDING}`;
  }

  /** A name that starts with a dot is some system's note on a file, such as macOS's `._ID.json`. */
  ids(): string[] {
    return namesIn(this.games)
      .filter((name) => name.endsWith(ENDING) && !name.startsWith('.'))
      .map((name) => name.slice(0, -ENDING.length));
  }
}

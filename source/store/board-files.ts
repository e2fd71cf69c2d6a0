import fs from 'node:fs';
import path from 'node:path';
import type { BoardFiles } from '../games/board-files';
import { Refusal } from '../games/refusal';
import { listed, printable } from '../games/words';
import { namesIn, readAtMost } from './files';

/** The boards in some folders, by name. With `takesPaths`, any file can be named too. */
export function openBoardFiles(folders: readonly string[], takesPaths: boolean): BoardFiles {
  const files = new Map(
    folders.flatMap((folder) =>
      namesIn(folder)
        .filter((name) => /^[^.].*\.(txt|csv|tsv)$/i.test(name))
        .map((name) => [printable(path.parse(name).name), path.join(folder, name)] as const),
    ),
  );
  const names = [...files.keys()];
  return {
    names,
    takesPaths,
    read(name, maxBytes) {
      const isPath =
        takesPaths && fs.existsSync(name) && !(files.has(name) && fs.statSync(name).isDirectory());
      const file = isPath ? name : files.get(name);
      // In raw mode not even Ctrl-C could end a wait for a pipe or a device.
      if (isPath && process.stdin.isRaw && !fs.statSync(name).isFile())
        throw new Refusal('it is not an ordinary file.');
      if (file !== undefined) return readAtMost(file, maxBytes);
      const missing = takesPaths ? 'file or board' : 'board';
      throw new Refusal(`there is no such ${missing}. The named boards are ${listed(names)}.`);
    },
  };
}

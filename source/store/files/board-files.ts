import fs from 'node:fs';
import path from 'node:path';
import { split } from 'shlex';
import untildify from 'untildify';
import type { BoardFiles } from '../../base/command';
import { Refusal } from '../../base/refusal';
import { listed, printable } from '../../base/words';
import { namesIn, readAtMost } from './reading';

/** What a typed path may mean: itself, or what a shell would make of it. Terminals quote a dropped file. */
function readings(typed: string): string[] {
  try {
    const [word = typed, ...more] = split(typed);
    return [typed, ...(more.length > 0 ? [] : [word])].flatMap((reading) => [reading, untildify(reading)]);
  } catch {
    // It has a quote that is never closed, as in Ann's board.txt.
    return [typed, untildify(typed)];
  }
}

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
      const found = takesPaths ? readings(name).find((reading) => fs.existsSync(reading)) : undefined;
      const ownFile = found && !(files.has(name) && fs.statSync(found).isDirectory()) ? found : undefined;
      const file = ownFile ?? files.get(name);
      // In raw mode not even Ctrl-C could end a wait for a pipe or a device.
      if (ownFile && process.stdin.isRaw && !fs.statSync(ownFile).isFile())
        throw new Refusal('it is not an ordinary file.');
      if (file !== undefined) return readAtMost(file, maxBytes);
      const missing = takesPaths ? 'file or board' : 'board';
      throw new Refusal(`there is no such ${missing}. The named boards are ${listed(names)}.`);
    },
  };
}

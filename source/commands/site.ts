import fs from 'node:fs';
import path from 'node:path';
import { type Command, required } from '../base/command';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import { causeOf } from '../store/faults';
import { namesIn } from '../store/files/reading';
import { SITE_FOLDER } from './command-line';

/** All else is in a folder named for the version, so no page can load another version's files. */
const ENTRIES = ['index.html', 'manifest.json', 'service-worker.js'];
const VERSION_FOLDER = /tenfold-[\da-f]{12}/;

const isVersionFolder = (name: string) => VERSION_FOLDER.exec(name)?.[0] === name;

function write(folder: string) {
  const before = namesIn(folder);
  const isForeign = (name: string) => !VERSION_FOLDER.test(fs.readFileSync(path.join(folder, name), 'utf8'));
  const foreign = ENTRIES.find((name) => before.includes(name) && isForeign(name));
  if (foreign) throw new Refusal(`its ${foreign} belongs to another page. Give a folder of its own`);
  // The entries come last, as the folder may be being served.
  const names = [...namesIn(SITE_FOLDER).filter(isVersionFolder), ...ENTRIES];
  for (const name of names)
    fs.cpSync(path.join(SITE_FOLDER, name), path.join(folder, name), { recursive: true });
  for (const name of before.filter((old) => isVersionFolder(old) && !names.includes(old)))
    fs.rmSync(path.join(folder, name), { recursive: true });
}

export const command: Command = {
  usage: 'site FOLDER',
  about: 'Writes Tenfold as a static page, which installs on a phone and works with no host and no network.',
  example: 'site public',
  flags: {},
  maxWords: 1,
  async run(given) {
    const folder = required('A folder', given.words[0]);
    try {
      write(folder);
    } catch (error) {
      throw new Refusal(`${printable(folder)}: ${causeOf(error)}.`);
    }
    await given.print({}, () => `The page is in ${printable(folder)}. Put that folder on any HTTPS server.`);
  },
};

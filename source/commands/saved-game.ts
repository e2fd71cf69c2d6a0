import fs from 'node:fs';
import { Refusal } from '../games/refusal';
import { printable, quoted } from '../games/words';
import { Archive, readRecord } from '../store/archive';
import { dataFolder } from '../store/home';
import type { Listing } from '../store/summary';
import { type Invocation, required } from './command';

export const localArchive = () => new Archive(dataFolder());

/** The record that an `ID|FILE` argument names. */
export function recordGiven({ words }: Invocation) {
  const name = required('An ID or a file', words[0]);
  const archive = localArchive();
  if (archive.has(name)) return archive.open(name).record;
  if (fs.existsSync(name)) return readRecord(name).record;
  throw new Refusal(`There is no saved game or file ${quoted(name)}. See tenfold history.`);
}

export function reportFaults({ faults }: Listing, archive: Archive) {
  for (const { id, cause } of faults) console.error(`tenfold: ${printable(archive.fileOf(id))}: ${cause}`);
}

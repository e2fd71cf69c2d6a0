import fs from 'node:fs';
import { Refusal } from '../base/refusal';
import { plural, printable } from '../base/words';
import { causeOf } from '../store/faults';
import { readText } from '../store/files';
import { type AuthorizedKeys, MAX_KEYS_BYTES, parseAuthorizedKeys } from './authorized-keys';

/** Reading a pipe again would find it empty, or hold up the whole host. */
function isPlainFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch (error) {
    throw new Refusal(`${causeOf(error)}.`);
  }
}

/** The keys in a file as it is at each login. Only while it cannot be read does the last list hold. */
export function openKeysFile(file: string, log: (line: string) => void): AuthorizedKeys {
  const report = (news: string) => log(`${printable(file)}: ${news}`);
  let fingerprints = new Set<string>();
  let lastText: string | undefined;
  let lastFault: string | undefined;

  /** Says whether the file had changed. */
  function read(): boolean {
    const text = readText(file, MAX_KEYS_BYTES);
    if (text === lastText) return false;
    const parsed = parseAuthorizedKeys(text);
    for (const problem of parsed.problems) report(problem);
    fingerprints = parsed.fingerprints;
    lastText = text;
    return true;
  }

  function readAgain() {
    try {
      if (!isPlainFile(file)) throw new Refusal('it is no longer a plain file.');
      if (!read() && !lastFault) return;
      lastFault = undefined;
      report(`it now lets in ${plural(fingerprints.size, 'key')}.`);
    } catch (error) {
      const fault = causeOf(error);
      if (fault !== lastFault) report(`${fault} The last good list still holds.`);
      lastFault = fault;
    }
  }

  try {
    read();
    if (fingerprints.size === 0) throw new Refusal('it has no usable key.');
    if (!isPlainFile(file)) return fingerprints;
  } catch (error) {
    throw new Refusal(`${printable(file)}: ${causeOf(error)}`);
  }
  return {
    has(fingerprint) {
      readAgain();
      return fingerprints.has(fingerprint);
    },
  };
}

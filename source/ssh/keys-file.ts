import fs from 'node:fs';
import { Refusal } from '../base/refusal';
import { plural, printable, quoted } from '../base/words';
import { causeOf } from '../store/faults';
import { readText } from '../store/files/reading';
import { fingerprintOf, parsePlayerKey } from './keys';

/** Says by its fingerprint whether a key may come in. */
export type AuthorizedKeys = Pick<ReadonlySet<string>, 'has'>;

export const MAX_KEYS_BYTES = 1024 * 1024;

const KEY_LINE = /^(?:((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)/;
const OPTION = /(?:[^,"]|"(?:\\.|[^"\\])*")+/g;

/** These options allow or forbid things that a Tenfold host never offers, so they can do no harm. */
const HONORED = /^((no-)?(port-forwarding|agent-forwarding|x11-forwarding|user-rc)|pty)$/;

function keyOn(line: string): string {
  const [, optionList = '', type = '', data = ''] = KEY_LINE.exec(line) ?? [];
  if (type.includes('-cert-')) throw new Refusal('it is a certificate, so list the key itself instead');
  const key = parsePlayerKey(Buffer.from(data, 'base64'));
  if (key?.type !== type) throw new Refusal('it is not a public key of the type Ed25519, ECDSA or RSA');
  const options: string[] = optionList.toLowerCase().match(OPTION) ?? [];
  const allowsTerminal = options.lastIndexOf('pty') > options.lastIndexOf('restrict');
  const refused = options.find(
    (option) => !HONORED.test(option) && !(option === 'restrict' && allowsTerminal),
  );
  if (refused) throw new Refusal(`its option ${quoted(refused.split('=')[0] ?? '')} cannot be honored`);
  return fingerprintOf(key);
}

/** Reads OpenSSH's format. A line that cannot be honored in full lets nobody in, and is reported. */
export function parseAuthorizedKeys(text: string): { fingerprints: Set<string>; problems: string[] } {
  const fingerprints = new Set<string>();
  const problems: string[] = [];
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    if (/^\s*(#|$)/.test(line)) return;
    try {
      fingerprints.add(keyOn(line.trim()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(`line ${index + 1} is left out: ${error.message}.`);
    }
  });
  return { fingerprints, problems };
}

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

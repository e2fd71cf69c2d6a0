import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** SHA-256, in hexadecimal. */
export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export const checksumOf = (value: unknown) => hashOf(JSON.stringify(value));

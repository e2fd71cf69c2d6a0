import { createHash, createPublicKey } from 'node:crypto';
import fs from 'node:fs';
import ssh2, { type ParsedKey } from 'ssh2';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import { replaceFile } from '../store/files/durable';

/** A key's fingerprint, as OpenSSH prints it. */
export const fingerprintOf = (key: ParsedKey) =>
  `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;

export function parseKey(key: Buffer | string): ParsedKey | undefined {
  const parsed = ssh2.utils.parseKey(key);
  return parsed instanceof Error ? undefined : parsed;
}

export const generateKey = () => ssh2.utils.generateKeyPairSync('ed25519').private;

export async function loadHostKey(file: string): Promise<{ key: Buffer; fingerprint: string }> {
  if (!fs.existsSync(file)) await replaceFile({ file, content: generateKey(), expected: null });
  const key = fs.readFileSync(file);
  const parsed = parseKey(key);
  if (!parsed?.isPrivateKey()) {
    throw new Refusal(
      `${printable(file)}: the host key is damaged. Restore it, or delete it to make a new one.`,
    );
  }
  return { key, fingerprint: fingerprintOf(parsed) };
}

const KEY_TYPES = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'ssh-rsa',
];

/** A public key as it goes over the wire, if it is of a type that a player may have. */
export function parsePlayerKey(bytes: Buffer): ParsedKey | undefined {
  const key = parseKey(bytes);
  // ssh2 also reads private keys and text, and overlooks bytes that are left over.
  return key && KEY_TYPES.includes(key.type) && key.getPublicSSH().equals(bytes) ? key : undefined;
}

/** PuTTY drops an RSA signature's leading zeros, which RFC 8332, 3 lets a server put back. */
function padded(signature: Buffer, key: ParsedKey): Buffer {
  if (key.type !== 'ssh-rsa') return signature;
  const bits = createPublicKey(key.getPublicPEM()).asymmetricKeyDetails?.modulusLength ?? 0;
  return Buffer.concat([Buffer.alloc(Math.max(0, Math.ceil(bits / 8) - signature.length)), signature]);
}

/** `verify` returns an Error, which is truthy, for a malformed signature. */
export const hasSigned = (key: ParsedKey, data: Buffer, signature: Buffer, hash: string | undefined) =>
  key.verify(data, padded(signature, key), hash) === true;

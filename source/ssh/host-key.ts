import { createHash } from 'node:crypto';
import fs from 'node:fs';
import ssh2, { type ParsedKey } from 'ssh2';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import { replaceFile } from '../store/durable';

/** As OpenSSH prints it. */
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

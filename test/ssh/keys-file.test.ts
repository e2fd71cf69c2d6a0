import fs from 'node:fs';
import path from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { MAX_KEYS_BYTES, openKeysFile, parseAuthorizedKeys } from '../../source/ssh/keys-file';
import { scratchFolder } from '../support/files';
import { host } from '../support/host';
import { CERTIFICATE, DSA, fingerprint, publicLine } from '../support/public-keys';

function keysFile(text) {
  const file = path.join(scratchFolder(), 'keys');
  const log = [];
  fs.writeFileSync(file, text);
  const authorized = openKeysFile(file, (line) => log.push(line.replace(`${file}: `, '')));
  return { file, log, authorized };
}

test.each([
  ['a certificate', CERTIFICATE, 'it is a certificate'],
  ['a certificate named as a key', CERTIFICATE.replace(/^\S+/, 'ssh-ed25519'), 'not a public key'],
  ['a DSA key', DSA, 'Ed25519, ECDSA or RSA'],
  ['a key named as another type', publicLine('ann').replace('ed25519', 'rsa'), 'not a public key'],
  ['a key that runs on', publicLine('ann').replace(' ann', 'AAAA'), 'not a public key'],
])('%s is reported, and lets nobody in', (_, line, problem) => {
  expect(parseAuthorizedKeys(line)).toEqual({
    fingerprints: new Set(),
    problems: [expect.stringMatching(problem)],
  });
});

test.each([
  ['ecdsa', 256],
  ['ecdsa', 384],
  ['ecdsa', 521],
  ['rsa', 1024],
])('an %s key of %i bits that is listed gets in', async (type, bits) => {
  const pair = ssh2.utils.generateKeyPairSync(type, { bits });
  const server = await host(keysFile(pair.public));
  await server.visit('ann', { key: pair.private, hasTerminal: false });
  expect(server.log[0]).toMatch(/^ann connected .* SHA256:/);
});

test('a change takes effect at the next login, and ends no session', async () => {
  const { file, log, authorized } = keysFile(publicLine('ann'));
  const server = await host({ authorized });
  const ann = await server.visit('ann');
  fs.writeFileSync(file, `${publicLine('bob')}\nnonsense`);
  await (await server.visit('bob')).sees('Lobby');
  await expect(server.visit('ann')).rejects.toThrow('methods failed');
  await ann.choose('Phase 10 Dice');
  expect(log).toEqual([expect.stringMatching('^line 2 is left out'), 'it now lets in 1 key.']);
});

test.each([
  ['there is no such file', () => {}],
  ['no longer a plain file', (file) => fs.mkdirSync(file)],
  ['larger than the limit', (file) => fs.writeFileSync(file, publicLine('bob').padEnd(MAX_KEYS_BYTES + 1))],
])('the last good list holds, and the log says once that %s', (cause, replace) => {
  const { file, log, authorized } = keysFile(publicLine('ann'));
  const admitted = () => ['ann', 'bob'].filter((name) => authorized.has(fingerprint(name)));
  for (const name of ['ann', 'bob']) {
    fs.rmSync(file);
    replace(file);
    expect(admitted()).toEqual(['ann']);
    fs.rmSync(file, { recursive: true, force: true });
    fs.writeFileSync(file, publicLine(name));
    expect(admitted()).toEqual([name]);
    expect(log.splice(0)).toEqual([
      expect.stringMatching(`${cause}.* The last good list still holds`),
      'it now lets in 1 key.',
    ]);
  }
});

test.each([
  ['commented out', `# ${publicLine('ann')}`],
  ['deleted', ''],
  ['given an option that cannot be honored', `from="10.0.0.1" ${publicLine('ann')}`],
])('the last key no longer gets in once it is %s', async (_, text) => {
  const { file, log, authorized } = keysFile(publicLine('ann'));
  const server = await host({ authorized });
  fs.writeFileSync(file, text);
  for (const name of ['ann', 'guest']) await expect(server.visit(name)).rejects.toThrow('methods failed');
  expect(log.at(-1)).toBe('it now lets in 0 keys.');
  fs.rmSync(file);
  expect(authorized.has(fingerprint('ann'))).toBe(false);
});

test('a file that has no usable key at the start is refused', () => {
  expect(() => keysFile('# nobody')).toThrow('keys: it has no usable key.');
});

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { askHost } from '../../source/host/lock';
import { scratchFolder } from '../support/files';
import { bareHost, host, KEYS, twoAtATable } from '../support/host';
import { logIn, openScreen } from '../support/ssh-client';
import { waitUntil } from '../support/waiting';

const BANNED = 'has banned you';

const order = ({ folder }, name, text) => askHost(folder, { order: name, text });

test('the operator is heard in the lobby and at each table, and can kick someone, who can come back', async () => {
  const { server, ann, bob } = await twoAtATable('zero');
  const cat = await server.visit('cat');
  await cat.sees('Lobby');
  await order(server, 'say', 'Supper\x1b[2J');
  await Promise.all([ann, cat].map((screen) => screen.sees('[host] Supper\\u{1b}[2J')));
  expect(await order(server, 'kick', 'BOB')).toMatchObject({ name: 'bob', connections: 1 });
  await bob.sees('has disconnected you');
  await ann.sees('Away: bob');
  await expect(order(server, 'kick', 'bob')).rejects.toThrow('Nobody called "bob" is connected');
  await (await server.visit('bob')).sees('Round 1');
});

test('a ban holds a key under any name and as a guest, over a restart, until it is lifted', async () => {
  const first = await host();
  const [ann, bob] = [await first.visit('ann'), await first.visit('bob')];
  await Promise.all([ann.sees('Lobby'), bob.sees('Lobby')]);
  await order(first, 'ban', 'bob');
  await bob.sees(BANNED);
  await ann.sees('Here: 1');
  await first.host.shutDown();

  const second = await host({ folder: first.folder });
  await expect(second.visit('robert', { key: KEYS.bob })).rejects.toThrow(BANNED);
  await expect(second.visit('robert')).rejects.toThrow('Someone at this address');
  await (await second.visit('ann')).sees('Lobby');
  await expect(order(second, 'unban', 'ann')).rejects.toThrow('Nobody called "ann" is banned');
  await order(second, 'unban', 'Bob');
  await (await second.visit('bob')).sees('You are bob');
});

test('a ban reaches a connection that has no session yet', async () => {
  const server = await host();
  const client = await logIn(server.port, 'bob', KEYS.bob);
  await waitUntil(() => server.host.roster.idOf('bob'));
  await order(server, 'ban', 'bob');
  await expect(openScreen(client)).rejects.toThrow();
});

test("a guest's ban holds the address, even once they have left, against guests and new keys", async () => {
  const server = await host();
  await (await server.visit('ann')).sees('Lobby');
  const gus = await server.visit('gus');
  await gus.sees('Lobby');
  gus.client.destroy();
  await waitUntil(() => server.log.includes('gus (guest) left'));
  expect(await order(server, 'ban', 'gus')).toMatchObject({
    message: 'Banned gus (guest), by the address 127.0.0.1.',
    connections: 0,
  });
  for (const name of ['other', 'cat'])
    await expect(server.visit(name)).rejects.toThrow('Someone at this address');
  await (await server.visit('ann')).sees('Lobby');
});

test('a damaged list of bans keeps the host from starting', async () => {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, 'bans.json'), '{"version":1,"bans":[');
  await expect(bareHost({ folder })).rejects.toThrow('bans.json: it is damaged');
});

test('only the owner can reach the host, even if the place of its socket had been left open', async () => {
  const folder = path.join(scratchFolder(), 'host');
  fs.mkdirSync(`${folder}.lock`, { mode: 0o755 });
  await bareHost({ folder });
  expect(fs.statSync(`${folder}.lock`).mode & 0o777).toBe(0o700);
  await expect(askHost(folder, { order: 'constructor' })).rejects.toThrow('another version');
});

import { expect, test } from 'vitest';
import { Operator } from '../../../source/host/operator';
import { bareHost } from '../../support/host';
import { setupOf } from '../../support/local';

const guestAt = ({ host, window }, address, userName = 'gus') => window(host.welcome({ userName, address }));
const keyAt = ({ host, window }, address, userName) =>
  window(host.welcome({ userName, address, fingerprint: `key of ${userName}` }));
const heardBy = (service) => service.state().company.chat.map(({ text }) => text);

test.each([
  ['192.0.2.1', '::ffff:192.0.2.1', true],
  ['::ffff:c000:201', '192.0.2.1', true],
  ['2001:db8:0:1::5', '2001:DB8:0:1:a:b:c:d', true],
  ['fe80::1%eth0', 'fe80::2%eth0', true],
  ['2001:db8:0:1::5', '2001:db8:0:2::5', false],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
])('a ban at %s, and a guest from %s: kept out is %s', async (banned, address, isKeptOut) => {
  const server = await bareHost();
  guestAt(server, banned);
  await new Operator(server.host).ban('gus');
  expect(server.host.bans.keepsOut({ userName: 'other', address }) !== undefined).toBe(isKeptOut);
});

test("a key's ban holds wherever the key has come from, against all but known and listed keys", async () => {
  const server = await bareHost();
  for (const name of ['ann', 'bob']) keyAt(server, '192.0.2.1', name);
  await new Operator(server.host).ban('bob');
  expect(server.host.bans.keepsOut({ fingerprint: 'key of bob', address: '192.0.2.2' })).toMatch(
    'banned you',
  );
  await server.host.shutDown();

  const { bans } = (await bareHost(server)).host;
  const comers = [
    {},
    { fingerprint: 'new' },
    { fingerprint: 'key of ann' },
    { fingerprint: 'new', isListed: true },
  ];
  const keptOutAt = (address) => comers.map((comer) => bans.keepsOut({ ...comer, address }) !== undefined);
  for (const address of ['192.0.2.1', '192.0.2.2'])
    expect(keptOutAt(address)).toEqual([true, true, false, false]);
  expect(keptOutAt('192.0.2.3')).toEqual([false, false, false, false]);
});

test.each([
  ['guest', 'gus (guest)', guestAt],
  ['key', 'gus', keyAt],
])('a muted %s who comes back as a guest is not heard, until they are unmuted', async (_, name, logIn) => {
  const server = await bareHost();
  const ann = keyAt(server, '192.0.2.1', 'ann');
  logIn(server, '192.0.2.1', 'gus').close();
  await ann.send({ type: 'mute', name, isMuted: true });
  const again = guestAt(server, '::ffff:192.0.2.1', 'other');
  await again.send({ type: 'say', text: 'back' });
  await keyAt(server, '192.0.2.1', 'bob').send({ type: 'say', text: 'housemate' });
  await guestAt(server, '192.0.2.2', 'far').send({ type: 'say', text: 'stranger' });
  expect(heardBy(ann)).toEqual(['housemate', 'stranger']);
  await ann.send({ type: 'mute', name: 'other (guest)', isMuted: false });
  expect(heardBy(ann)).toEqual(['back', 'housemate', 'stranger']);
});

test('a guest who was removed from a table does not get back to it by logging in again', async () => {
  const server = await bareHost();
  const table = await server.connect('ann').create(setupOf('zero', 'A,B,C'));
  const { code } = table.state();
  await guestAt(server, '192.0.2.1').join(code);
  await table.send({ type: 'remove', name: 'gus (guest)' });
  await expect(guestAt(server, '192.0.2.1').join(code)).rejects.toThrow('has removed you');
  expect((await guestAt(server, '192.0.2.2').join(code)).state().stage).toBe('waiting');
});

test('a waiting table stays while its opener is at it in another window', async () => {
  const { connect } = await bareHost();
  const first = await connect('ann').create(setupOf('zero', 'A,B'));
  const second = await connect('ann').returnToSeat();
  await first.leave();
  expect(second.state().stage).toBe('waiting');
});

test('the operator names people as their names read', async () => {
  const server = await bareHost();
  const operator = new Operator(server.host);
  keyAt(server, '192.0.2.1', '\u041aate');
  guestAt(server, '192.0.2.2', '\u041aim').close();
  expect(operator.kick('Kate').connections).toBe(1);
  for (const name of ['Kate', 'Kim']) await operator.ban(name);
  expect(operator.bans().map(({ name }) => name)).toEqual(['\u041aate', '\u041aim (guest)']);
  for (const name of ['Kate', 'Kim']) await operator.unban(name);
  expect(operator.bans()).toEqual([]);
});

test("a ban holds a key's address from before a restart, and says whom else it sends away", async () => {
  const first = await bareHost();
  keyAt(first, '192.0.2.1', 'bob');
  await first.host.shutDown();
  const server = await bareHost(first);
  guestAt(server, '192.0.2.1');
  expect((await new Operator(server.host).ban('bob')).message).toBe(
    'Banned bob, by their key and the address 192.0.2.1. That also disconnected gus (guest).',
  );
});

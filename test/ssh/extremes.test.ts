// A host of the test's own, on loopback, gets extreme values in every number that a client chooses.
import { once } from 'node:events';
import net from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { Random } from '../../source/games/random';
import { linesOf } from '../../source/screens/chat/chat-panel';
import { VARIABLES } from '../../source/terminal/abilities';
import { host, KEYS } from '../support/host';
import { logIn, openScreen } from '../support/ssh-client';

const LARGEST = 2 ** 32 - 1;
const NUMBERS = [0, 1, 2, 255, 1023, 1024, 32_768, 65_536, 2 ** 31 - 1, 2 ** 31, LARGEST];
/** An SSH packet has at most 35,000 bytes. */
const LENGTHS = [0, 1, 20, 21, 60, 121, 256, 4000, 34_000];
const PIECES = ['a', ' ', '-', '9', '安', '😀', '\u0344', '\0', '\x1b[', 'a '];

async function connect(server, name = 'eve') {
  const client = await logIn(server.port, name);
  onTestFinished(() => void client.destroy());
  return client;
}

/** Messages keep their order, so by this answer, or by hanging up, the host has dealt with all before it. */
const roundTrip = async (client) => promisify(client.forwardIn.bind(client))('127.0.0.1', 0);
const settled = (client) => roundTrip(client).catch(() => {});

/** Gives the host's number for the session, or undefined if it was refused. */
const openSession = (client, window = 2 ** 21, packetSize = 32_768) =>
  new Promise((resolve) => {
    const id = client._chanMgr.add((_error, channel) => resolve(channel?.resume().outgoing.id));
    client._protocol.session(id, window, packetSize);
  });

/** One visit, with every number and length drawn from the extremes. */
async function visitAtExtremes(server, random) {
  const number = () => random.pick(NUMBERS);
  const text = () => {
    const piece = random.pick(PIECES);
    return `a${piece.repeat(random.pick(LENGTHS) / Buffer.byteLength(piece))}`.slice(random.below(2));
  };
  const client = await connect(server, text() || 'eve');
  const protocol = client._protocol;
  const id = await openSession(client, number(), random.pick([number(), 32_768]));
  if (id === undefined) return client;
  const someId = () => random.pick([id, id, id, number()]);
  // Most screens are drawn only in a window that is large enough.
  const side = () => random.pick([number(), 100]);
  protocol.pty(id, side(), side(), number(), number(), text(), null, false);
  protocol.env(id, random.pick([...VARIABLES, text()]), random.pick([text().slice(0, 300), '1']), false);
  protocol.env(id, random.pick(VARIABLES), text(), false);
  const start = random.pick(['', '', 'dice', 'zero', 'daily', 'join ', 'watch ', 'zero --board ', ' ']);
  protocol.exec(id, start.endsWith(' ') ? start + text() : start, false);
  const steps = [
    () => protocol.channelWindowAdjust(someId(), number()),
    () => protocol.windowChange(someId(), number(), number(), number(), number()),
    () => protocol.channelData(someId(), Buffer.from(`t\x1b[200~${text()}\x1b[201~\r`)),
    () => protocol.channelData(someId(), Buffer.from(`\x1b[<0;${number()};${number()}M`)),
    () => protocol.channelData(someId(), Buffer.from(`\x1b[${text()}`.slice(0, 300))),
    () => protocol.signal(someId(), 'INT'),
  ];
  for (const _ of range(8)) {
    await settled(client);
    random.pick(steps)();
    server.clock.advance(50);
  }
  await settled(client);
  return client;
}

test('a bystander plays on, whatever numbers other clients choose', async () => {
  const server = await host({ limits: { 'max-per-address': 1000 } });
  const random = new Random('extremes', 'ssh');
  const ann = await server.visit('ann', { command: 'zero' });
  const bob = await server.visit('bob');
  await Promise.all([ann.sees('Board'), bob.sees('Lobby')]);
  for (const round of range(60)) {
    const client = await visitAtExtremes(server, random);
    await ann.act(round % 2 ? 'left' : 'right');
    client.destroy();
  }
  ann.press('enter');
  await ann.sees('Picked');
  await bob.choose('Phase 10 Dice');
  await bob.sees('Set-up');
  await expect.poll(() => server.host.presence.windows.length).toBe(2);
  expect(server.log.filter((line) => line.length > 300 || /failed|\p{Cc}/u.test(line))).toEqual([]);
});

test('a length that is claimed before the login is not waited for', async () => {
  const server = await host();
  const packetOf = (length) => {
    const bytes = Buffer.alloc(16);
    bytes.writeUInt32BE(length);
    return Buffer.concat([Buffer.from('SSH-2.0-x\r\n'), bytes]);
  };
  for (const bytes of [...[0, 1, 65_540, 2 ** 31 + 4, LARGEST].map(packetOf), 'S'.repeat(100_000)]) {
    const socket = net.connect(server.port, '127.0.0.1').on('error', () => {});
    socket.resume().write(bytes);
    await new Promise((closed) => socket.once('close', closed));
  }
  await (await server.visit('ann')).sees('Lobby');
});

describe('a largest packet', () => {
  test.each([
    [0, 'PROTOCOL_ERROR'],
    [1, 'packets of 1024 bytes'],
    [1023, 'packets of 1024 bytes'],
  ])('of %i is refused', async (size, reason) => {
    const client = await connect(await host());
    const failed = once(client, 'error');
    openSession(client, LARGEST, size);
    expect((await failed)[0].message).toMatch(reason);
  });

  test('of 1024 will do', async () => {
    const client = await connect(await host());
    await openSession(client, LARGEST, 1024);
    await (await openScreen(client)).sees('Lobby');
  });
});

test('a connection cannot open sessions without end, and keeps the one that it has', async () => {
  const ann = await (await host()).visit('ann');
  await ann.sees('Lobby');
  for (const _ of range(99)) ann.client._protocol.channelClose(await openSession(ann.client));
  expect(await openSession(ann.client)).toBeUndefined();
  await ann.choose('Phase 10 Dice');
});

test('a flood is not read any further once it has been refused', async () => {
  const server = await host({ limits: { 'input-rate': 1 } });
  const ann = await server.visit('ann');
  await ann.sees('Lobby');
  for (const _ of range(1000)) ann.channel.setWindow(24, 80);
  await ann.sees('Too much input');
  const answer = roundTrip(ann.client).catch(({ message }) => message);
  // Another's whole login takes longer than an answer would.
  await logIn(server.port, 'bob', KEYS.bob).then((client) => client.destroy());
  server.clock.advance(2000);
  expect(await answer).toMatch('No response');
});

test('a user name that grows when it is normalized still gets a name', async () => {
  const server = await host();
  await (await server.visit(`x${'\u0344'.repeat(59)}`)).sees('Lobby');
});

test('the longest message of emoji is measured about once, however many windows show it', () => {
  const line = { id: 1, name: 'eve', text: '🎲'.repeat(200), isMine: false };
  const theme = { plain: String, heading: String };
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  for (const _ of range(20)) expect(linesOf(line, 60, theme)).toHaveLength(7);
  expect(segment.mock.calls.join('').length).toBeLessThan(5 * line.text.length);
});

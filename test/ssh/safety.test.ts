import { once } from 'node:events';
import net from 'node:net';
import { promisify } from 'node:util';
import ssh2 from 'ssh2';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { Random } from '../../source/games/random';
import { parseKey } from '../../source/ssh/keys';
import { parseAuthorizedKeys } from '../../source/ssh/keys-file';
import { host, KEYS, openTable, twoAtATable } from '../support/host';
import { KEY } from '../support/keys';
import { fingerprint, publicLine } from '../support/public-keys';
import { logIn, openScreen } from '../support/ssh-client';

test.each([
  [{ command: 'ls' }, 'only plays Tenfold'],
  [{ command: 'dice'.padEnd(1001) }, 'only plays Tenfold'],
  [{ command: 'dice --seed 1' }, 'only plays Tenfold'],
  [{ command: 'zero --board boards/small.txt' }, 'only plays Tenfold'],
  [{ command: 'join ../\x1b[2J' }, 'no table with the code'],
  [{ command: 'dice', hasTerminal: false }, 'needs a terminal'],
  [{ hasTerminal: false }, 'needs a terminal'],
])('%j gets one line and a non-zero exit', async (options, hint) => {
  const ann = await (await host()).visit('ann', options);
  expect(await ann.exited).toBe(2);
  expect(ann.bytes).toMatch(/^[ -~]+\r\n$/);
  expect(ann.bytes).toMatch(hint);
});

test('there is no SFTP, forwarding or agent', async () => {
  const { port } = await host();
  const client = await logIn(port, 'ann', KEYS.ann, { agent: new ssh2.BaseAgent() });
  const attempt = (method, ...args) => promisify(client[method].bind(client))(...args);
  await expect(attempt('sftp')).rejects.toThrow('subsystem');
  await expect(attempt('forwardOut', '127.0.0.1', 1, '127.0.0.1', port)).rejects.toThrow('open failure');
  await expect(attempt('forwardIn', '127.0.0.1', 0)).rejects.toThrow('Unable to bind');
  await expect(attempt('exec', 'dice', { agentForward: true })).rejects.toThrow('agent forwarding');
  client.destroy();
});

test('remote set-up offers boards by name, and no path', async () => {
  const ann = await (await host()).visit('ann');
  await ann.sees('Lobby');
  await ann.choose('Zero to 100');
  await ann.choose('Board');
  expect(await ann.sees('‹ classic ›')).not.toMatch(/file/);
});

describe('logging in', () => {
  test("someone else's public key without its signature is refused", async () => {
    const { port } = await host();
    const agent = Object.assign(new ssh2.BaseAgent(), {
      getIdentities: (done) => done(null, [parseKey(publicLine('ann'))]),
      sign: (_key, data, _options, done) => done(null, parseKey(KEYS.bob).sign(data)),
    });
    await expect(logIn(port, 'ann', undefined, { agent, tryKeyboard: false })).rejects.toThrow(
      'methods failed',
    );
  });

  test('a private host lets in its keys, and no other key or guest', async () => {
    const server = await host({ authorized: new Set([fingerprint('ann')]) });
    await (await server.visit('ann')).sees('Lobby');
    await expect(server.visit('bob')).rejects.toThrow('methods failed');
    await expect(server.visit('guest')).rejects.toThrow('methods failed');
  });

  test.each([
    ['', undefined],
    ['no-port-forwarding,no-X11-forwarding ', undefined],
    ['restrict,pty ', undefined],
    ['restrict ', '"restrict"'],
    ['no-pty ', '"no-pty"'],
    ['from="10.0.0.1, x" ', '"from"'],
    [`command="echo \\" ${publicLine('bob')}" `, '"command"'],
    ['cert-authority ', '"cert-authority"'],
    ['two words ', 'not a public key'],
  ])('an authorized key with the options %j', (options, problem) => {
    const { fingerprints, problems } = parseAuthorizedKeys(
      `# friends\r\n\r\n${options}${publicLine('ann')}\r\n`,
    );
    expect([...fingerprints]).toEqual(problem ? [] : [fingerprint('ann')]);
    expect(problems).toEqual(problem ? [expect.stringMatching(new RegExp(`^line 3 .*${problem}`))] : []);
  });

  test('a user name carries no control code into a screen or the log', async () => {
    const server = await host();
    await (await server.visit('\x1b]0;x\x07\nroot', { key: KEYS.ann })).sees('You are player');
    expect(server.log.join('')).toMatch(/^player connected[ -~]*$/);
  });
});

describe('past a limit, that client is told why', () => {
  test('login time', async () => {
    const server = await host();
    const client = new ssh2.Client();
    const failed = once(client, 'error');
    client.connect({
      host: '127.0.0.1',
      port: server.port,
      username: 'slow',
      authHandler: () => server.clock.advance(120_000),
    });
    expect((await failed)[0].message).toMatch('within 120 seconds');
  });

  test('tries', async () => {
    const { port } = await host({ limits: { 'login-tries': 2 } });
    const authHandler = range(9).map(() => ({ type: 'password', username: 'eve', password: 'x' }));
    await expect(logIn(port, 'eve', undefined, { authHandler })).rejects.toThrow('Too many failed tries');
  });

  test.each([
    ['max-connections', 'This host is full'],
    ['max-per-address', 'Too many connections from your address'],
  ])('%s', async (limit, reason) => {
    const server = await host({ limits: { [limit]: 1 } });
    const ann = await server.visit('ann');
    await expect(server.visit('bob')).rejects.toThrow(reason);
    await ann.choose('Phase 10 Dice');
    await ann.sees('Set-up');
  });

  test('channels', async () => {
    const ann = await (await host({ limits: { 'max-channels': 1 } })).visit('ann');
    await (await openScreen(ann.client)).sees('allows 1 session');
  });

  test('tables', async () => {
    const server = await host({ limits: { 'max-tables': 1 } });
    await openTable(await server.visit('ann'), 'dice');
    await (await server.visit('ann', { command: 'zero' })).sees('You already sit at 1 table');
  });

  test('moves', async () => {
    const ann = await (await host({ limits: { 'max-moves': 2 } })).visit('ann', { command: 'zero' });
    await ann.sees('Board');
    ann.press('enter right enter');
    await ann.sees('limit on moves');
  });

  test('idle time', async () => {
    const server = await host();
    const ann = await server.visit('ann');
    await ann.sees('Lobby');
    server.clock.advance(1_800_000);
    expect(await ann.exited).toBe(1);
    expect(ann.text.trim()).toBe('Disconnected: idle for 30 minutes.');
  });

  test('window size', async () => {
    const ann = await (await host({ limits: { 'max-columns': 90, 'max-rows': 30 } })).visit('ann', {
      size: [1000, 1000],
    });
    expect((await ann.sees('This host draws at most 90×30.')).trimEnd().split('\n')).toHaveLength(30);
  });
});

describe('the other player plays on', () => {
  const annStillPlays = async (ann) => {
    ann.press('enter');
    expect(await ann.sees('pick 2 of 3')).toMatch('Left 99');
  };

  test('past a flood of keys', async () => {
    const { ann, bob } = await twoAtATable('zero', { limits: { 'input-rate': 100 } });
    bob.send('j'.repeat(2000));
    await bob.sees('keys came faster than this host allows');
    await annStillPlays(ann);
  });

  test('past a client that has stopped reading, which is then owed only the newest frame', async () => {
    const server = await host();
    const ann = await server.visit('ann');
    const code = await openTable(ann, 'zero');
    const client = await logIn(server.port, 'bob', KEYS.bob);
    onTestFinished(() => void client.destroy());
    // Bob's client asks for a window of one byte, and so takes no more until it widens that.
    const protocol = client._protocol;
    const open = protocol.session.bind(protocol);
    protocol.session = (id, _window, packetSize) => open(id, 1, packetSize);
    const bob = await openScreen(client, { command: `join ${code}` });
    await ann.sees('Round 1');
    bob.send(`${'??'.repeat(50)}!`);
    await ann.sees('bob: Oh no!');
    await annStillPlays(ann);

    protocol.channelWindowAdjust(bob.channel.outgoing.id, 2 ** 20);
    await bob.sees('Left 99');
    expect(bob.bytes.length).toBeLessThan(20_000);
  });

  test('past a reset connection, and one that speaks no SSH', async () => {
    const { server, ann, bob } = await twoAtATable('zero');
    bob.client._sock.resetAndDestroy();
    const stranger = net
      .connect(server.port, '127.0.0.1')
      .on('error', () => {})
      .resume();
    await once(stranger.end('GET / HTTP/1.1\r\n\r\n'), 'close');
    await ann.sees('Away: bob.');
    await annStillPlays(ann);
  });

  test('past an error in one screen, which shows no path', async () => {
    const { server, ann } = await twoAtATable('zero', {
      runTask: () => Promise.reject(new Error('in /secret/path')),
    });
    const cat = await server.visit('cat');
    await cat.choose('Phase 10 Dice');
    await cat.sees('Set-up');
    cat.press('down down left left up up enter enter c');
    expect(await cat.exited).toBe(1);
    expect(cat.text).toMatch('Something went wrong');
    expect(cat.bytes).not.toMatch('secret');
    await annStillPlays(ann);
  });
});

test('random keys from three visitors fail no screen', async () => {
  const server = await host();
  const random = new Random('keys', 'ssh');
  const keys = [...Object.values(KEY), ...'\r\r\r\r12345bcsnyq?'];
  const screens = await Promise.all(['ann', 'bob', 'guest'].map((name) => server.visit(name)));
  await openTable(screens[0], 'zero');
  const witness = await server.visit('cat');
  await witness.sees('Lobby');
  for (const round of range(40)) {
    for (const screen of screens)
      screen.send(
        range(12)
          .map(() => random.pick(keys))
          .join(''),
      );
    screens[0].channel.setWindow(24 + random.below(20), 80 + random.below(60));
    server.clock.advance(5000);
    await witness.act(round % 2 ? 'up' : 'down');
  }
  for (const screen of screens) screen.send('\x03');
  expect(await Promise.all(screens.map(({ exited }) => exited))).toEqual([0, 0, 0]);
  expect(server.log.filter((line) => line.includes('failed'))).toEqual([]);
});

// What OpenSSH, PuTTY and Dropbear do, acted out by ssh2's client. `.ci/real-clients` runs the real ones.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { promisify } from 'node:util';
import ssh2 from 'ssh2';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { fingerprintOf, generateKey, parseKey } from '../../source/ssh/keys';
import { HOST_TIMERS, host, KEYS } from '../support/host';
import { DSA, fingerprint } from '../support/public-keys';
import { logIn } from '../support/ssh-client';

/** Starts a login, and leaves its outcome to the test. */
function dial(port, options) {
  const client = new ssh2.Client().on('error', () => {});
  onTestFinished(() => void client.destroy());
  return client.connect({ host: '127.0.0.1', port, username: 'ann', privateKey: KEYS.ann, ...options });
}

/** Collects the arguments of every message of this type that reaches the client. */
function overhear(client, type) {
  const heard = [];
  const handlers = client._protocol._handlers;
  const handle = handlers[type];
  handlers[type] = (protocol, ...args) => {
    heard.push(args);
    handle(protocol, ...args);
  };
  return heard;
}

/** Messages keep their order, so by this answer the host has dealt with all that went before. */
const roundTrip = (client) =>
  expect(promisify(client.forwardIn.bind(client))('127.0.0.1', 0)).rejects.toThrow('Unable to bind');

describe('comparing the fingerprint', () => {
  const taking = (clock, seconds) => (_key, trust) => {
    clock.advance(seconds * 1000);
    trust(true);
  };

  test('may take nearly two minutes', async () => {
    const { port, clock, log } = await host();
    await once(dial(port, { hostVerifier: taking(clock, 119) }), 'ready');
    expect(log).toEqual([expect.stringMatching('ann connected')]);
  });

  test('for too long ends the connection, with nothing that would look like a damaged packet', async () => {
    const { port, clock } = await host();
    const client = dial(port, { hostVerifier: (_key, _trust) => void client.emit('prompt') });
    await once(client, 'prompt');
    const received = client._sock.bytesRead;
    clock.advance(120_000);
    await once(client._sock, 'close');
    expect(client._sock.bytesRead).toBe(received);
  });

  test.each([
    ['PuTTY_Release_0.78', []],
    ['dropbear_2022.83', ['This host is full. Try again later.\r\n']],
  ])('does not keep %s from hearing that the host is full', async (ident, banners) => {
    const server = await host({ limits: { 'max-connections': 1 } });
    await (await server.visit('bob')).sees('Lobby');
    const client = dial(server.port, { ident, hostVerifier: taking(server.clock, 60) });
    const heard = overhear(client, 'USERAUTH_BANNER');
    const accepted = overhear(client, 'SERVICE_ACCEPT');
    expect((await once(client, 'error'))[0].message).toMatch('This host is full');
    expect(accepted).toHaveLength(1);
    expect(heard.flat()).toEqual(banners);
    expect(server.log.join()).not.toMatch('ann');
  });
});

describe('keys', () => {
  // Most signatures of a key with one bit in its top byte start with a zero.
  const rsa = parseKey(
    generateKeyPairSync('rsa', { modulusLength: 1025 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
  );
  const agentThat = (alter) =>
    Object.assign(new ssh2.BaseAgent(), {
      getIdentities: (done) => done(null, [rsa]),
      sign: (_key, data, { hash }, done) => done(null, alter(rsa.sign(data, hash))),
    });

  test('an RSA signature holds without its leading zero', async () => {
    const { port, log } = await host();
    let isShortened = false;
    const agent = agentThat((signature) => {
      isShortened = signature[0] === 0;
      return signature.subarray(isShortened ? 1 : 0);
    });
    for (let tries = 0; tries < 40 && !isShortened; tries++)
      (await logIn(port, 'ann', undefined, { agent })).destroy();
    expect(isShortened).toBe(true);
    expect(log.findLast((line) => line.includes('connected'))).toMatch(fingerprintOf(rsa));
  });

  test.each([
    ['cut short', (signature) => signature.subarray(0, -1)],
    ['too long', (signature) => Buffer.concat([Buffer.of(1), signature])],
  ])('an RSA signature that is %s does not', async (_, alter) => {
    const { port } = await host();
    const options = { agent: agentThat(alter), tryKeyboard: false };
    await expect(logIn(port, 'ann', undefined, options)).rejects.toThrow('methods failed');
  });

  test('a DSA key is not taken, even by a host that is open to all', async () => {
    const { port } = await host();
    const sign = vi.fn((_key, _data, _options, done) => done(new Error('no private key')));
    const agent = Object.assign(agentThat(), { getIdentities: (done) => done(null, [parseKey(DSA)]), sign });
    (await logIn(port, 'ann', undefined, { agent })).destroy();
    expect(sign).not.toHaveBeenCalled();
  });

  test('the right key as the seventh gets a hint, and as the sixth gets in', async () => {
    const { port } = await host({ authorized: new Set([fingerprint('ann')]) });
    const after = (count) => ({
      authHandler: [
        { type: 'none', username: 'ann' },
        ...[...range(count).map(generateKey), KEYS.ann].map((key) => ({
          type: 'publickey',
          username: 'ann',
          key,
        })),
      ],
    });
    await once(dial(port, after(5)), 'ready');
    await expect(once(dial(port, after(6)), 'ready')).rejects.toThrow('-o IdentitiesOnly=yes');
  });

  test('a key that was sent without waiting, after the last try, is not looked at', async () => {
    const has = vi.fn(() => false);
    const { port } = await host({ authorized: { has }, limits: { 'login-tries': 1 } });
    const client = dial(port, {
      authHandler: () => {
        for (const _ of range(5)) client._protocol.authPK('ann', KEYS.ann);
      },
    });
    client._protocol._handlers.USERAUTH_FAILURE = undefined;
    await once(client._sock, 'close');
    expect(has).toHaveBeenCalledTimes(2);
  });
});

describe('the host offers only what it can do at once', () => {
  test('in key exchanges', async () => {
    const { port } = await host();
    const slow = [15, 16, 17, 18].map((group) => `diffie-hellman-group${group}-sha512`);
    const kex = ['diffie-hellman-group-exchange-sha256', ...slow, 'ecdh-sha2-nistp256'];
    const [agreed] = await once(dial(port, { algorithms: { kex } }), 'handshake');
    expect(agreed.kex).toBe('ecdh-sha2-nistp256');
  });
});

describe('a channel request', () => {
  /** How many answers a request gets that the host has no use for. */
  async function answersTo({ client, channel }, wantsReply, before = () => {}) {
    const answers = overhear(client, 'CHANNEL_FAILURE');
    const { id } = channel.outgoing;
    before(id);
    client._protocol.env(id, 'UNKNOWN', '', wantsReply);
    await roundTrip(client);
    return answers.length;
  }

  test('in a running session gets one answer, if it wants one', async () => {
    const ann = await (await host()).visit('ann');
    await ann.sees('Lobby');
    expect([await answersTo(ann, true), await answersTo(ann, false)]).toEqual([1, 0]);
    expect(await answersTo(ann, true, (id) => ann.client._protocol.channelEOF(id))).toBe(1);
  });

  test('before the session starts gets one, even after the end of input', async () => {
    const client = dial((await host()).port);
    await once(client, 'ready');
    const channel = await new Promise((resolve) => {
      const id = client._chanMgr.add((_error, opened) => resolve(opened));
      client._protocol.session(id, 1024, 1024);
    });
    expect(await answersTo({ client, channel }, true)).toBe(1);
    expect(await answersTo({ client, channel }, true, (id) => client._protocol.channelEOF(id))).toBe(1);
  });

  test('gets none once the host has closed the channel', async () => {
    const ann = await (await host()).visit('ann');
    await ann.sees('Lobby');
    const closed = new Promise((resolve) => {
      ann.client._protocol._handlers.CHANNEL_CLOSE = resolve;
    });
    ann.client._protocol._handlers.CHANNEL_EOF = undefined;
    ann.send('\x03');
    await closed;
    expect(await answersTo(ann, true)).toBe(0);
  });
});

describe('silence', () => {
  // ssh2 times it, with intervals of its own.
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    return () => vi.useRealTimers();
  });

  test('drops a sleeping laptop at the limit, and the log says so', async () => {
    const server = await host({ limits: { 'silence-seconds': 400 } });
    const ann = await server.visit('ann');
    await ann.sees('Lobby');
    const pings = overhear(ann.client, 'GLOBAL_REQUEST');
    const disconnects = overhear(ann.client, 'DISCONNECT');
    const closed = once(ann.client, 'close');
    ann.client._sock.pause();
    vi.advanceTimersByTime(400_000);
    server.clock.advance(2000);
    await expect
      .poll(() => server.log.at(-1))
      .toBe('ann was dropped: The connection was silent for 400 seconds.');
    ann.client._sock.resume();
    expect(await ann.sees('silent for 400 seconds')).not.toMatch('Lobby');
    await closed.catch(() => {});
    expect([pings.length, disconnects.length]).toEqual([3, 0]);
  });

  test('is broken by an answer, and leaves no timer behind', async () => {
    const server = await host();
    const ann = await server.visit('ann');
    await ann.sees('Lobby');
    for (const _ of range(3)) {
      const pings = overhear(ann.client, 'GLOBAL_REQUEST');
      vi.advanceTimersByTime(45_000);
      await roundTrip(ann.client);
      expect(pings).toHaveLength(3);
      await roundTrip(ann.client);
    }
    ann.client.destroy();
    await expect.poll(() => server.log.at(-1)).toBe('ann left');
    expect([server.clock.pending, vi.getTimerCount()]).toEqual([HOST_TIMERS, 0]);
  });
});

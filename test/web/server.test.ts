import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { Operator } from '../../source/host/operator';
import { addressOf } from '../../source/web/requests';
import { MAX_MESSAGE_BYTES, SOCKETS_A_BROWSER } from '../../source/web/server';
import { openTable, webHost } from '../support/host';
import { newCookie, newcomer, openPage, socketTo } from '../support/page-client';
import { waitUntil } from '../support/waiting';

const goodbye = (reason) => ({ type: 'goodbye', text: expect.stringContaining(reason) });

/** The path goes out as it is written. */
async function ask({ webPort: port }, path, options = {}) {
  const [response] = await once(
    http.request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(options.body),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function rawSocket({ webPort }) {
  const socket = net.connect(webPort, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  return socket.resume();
}

test('the page has a strict policy, and loads only its own files', async () => {
  const server = await webHost();
  const { headers, body } = await ask(server, '/?from=chat');
  const policy = headers['content-security-policy'];
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; .*frame-ancestors 'none'$/);
  expect(policy).not.toMatch(/unsafe|\*|http/);
  expect(policy).toContain(`connect-src 'self' ws://127.0.0.1:${server.webPort} `);
  const odd = await ask(server, '/', { headers: { host: 'a; script-src *' } });
  expect(odd.headers['content-security-policy']).not.toContain('*');
  expect(policy).toContain(`'nonce-${/nonce="(\w{32})"/.exec(body)[1]}'`);
  expect(headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'x-content-type-options': 'nosniff' });
  const names = [...body.matchAll(/(?:href|src)="(.*?)"/g)].map(([, name]) => name);
  expect(names).toContain('main.js');
  for (const name of names) {
    const file = await ask(server, `/${name}`);
    expect(file.status).toBe(200);
    expect((await ask(server, `/${name}`, { headers: { 'if-none-match': file.headers.etag } })).status).toBe(
      304,
    );
  }
});

test("the secret is a cookie that no script can read, and only the host's own page gets one", async () => {
  const server = await webHost({ web: { publicUrl: new URL('https://example.org/games/') } });
  const visit = (headers) => ask(server, `/${server.host.access.tag}/visit`, { method: 'POST', headers });
  const [cookie] = (await visit({ origin: 'https://example.org' })).headers['set-cookie'];
  expect(cookie).toMatch(/^tenfold-\w{8}=\w{52}; Max-Age=\d+; HttpOnly; SameSite=Strict; Secure$/);
  const renewed = await visit({ origin: 'https://example.org', cookie: `other=1; ${cookie.split(';')[0]}` });
  expect(renewed.headers['set-cookie']).toEqual([cookie]);
  expect((await visit({ origin: 'https://example.com' })).status).toBe(403);
});

test("each host's cookie has a name of its own, and one from before that moves there and is deleted", async () => {
  const [server, other] = [await webHost(), await webHost()];
  const gran = await newcomer(server, 'Gran');
  await gran.sees('Lobby');
  const [name, secret] = gran.cookie.split('=');
  const origin = `http://127.0.0.1:${server.webPort}`;
  const headers = { origin, cookie: `tenfold=${secret}` };
  const moved = await ask(server, `/${server.host.access.tag}/visit`, { method: 'POST', headers });
  expect(moved.headers['set-cookie']).toEqual([
    expect.stringMatching(`^${name}=${secret};`),
    expect.stringMatching('^tenfold=; Max-Age=0; Path=/;'),
  ]);
  expect(await newCookie(other.webPort, `${gran.cookie}; tenfold=${secret}`)).not.toMatch(
    new RegExp(`${name}|${secret}`),
  );
});

test('a link whose # came as %23 is led to the page', async () => {
  const server = await webHost();
  expect((await ask(server, '/%23BCDFG-abc.')).headers.location).toBe('./#BCDFG-abc');
  expect((await ask(server, '/%23BCDFG/')).headers.location).toBe('../#BCDFG');
});

test.each(['http://example.com', 'http://127.0.0.1:1', 'null', undefined])(
  'a socket from the origin %s is refused',
  async (origin) => {
    const { webPort, host } = await webHost();
    const [error] = await once(socketTo(webPort, { origin, path: `/${host.access.tag}/play` }), 'error');
    expect(error.message).toMatch('403');
  },
);

test('bad requests get a short refusal, are not logged, and disturb nobody', async () => {
  const server = await webHost();
  const gran = await newcomer(server, 'Gran');
  await gran.sees('Lobby');
  const refusals = [
    [404, '/../cli.js'],
    [404, '/%2e%2e/cli.js'],
    [404, '/constructor'],
    [404, '//'],
    [405, '/', { method: 'DELETE' }],
    [413, '/visit', { method: 'POST', body: 'x'.repeat(1000) }],
    [431, '/', { headers: { long: 'x'.repeat(20_000) } }],
  ];
  for (const [status, ...request] of refusals) {
    const answer = await ask(server, ...request);
    expect([answer.status, answer.body.length < 40]).toEqual([status, true]);
  }
  await once(rawSocket(server).end('SSH-2.0-OpenSSH\r\n\0\xff\r\n\r\n'), 'close');
  expect((await once(socketTo(server.webPort, { path: '/other' }), 'error'))[0].message).toMatch('404');
  await gran.choose('Settings');
  expect(server.log).toEqual([expect.stringMatching(/^Gran connected/)]);
});

test('under a sub-path it answers whether or not the proxy takes that off', async () => {
  const server = await webHost({ web: { publicUrl: new URL('https://example.org/my/games/') } });
  expect(server.host.access.invitationTo('BCDFG').link).toMatch(
    /^https:\/\/example\.org\/my\/games\/#BCDFG-\w{20}$/,
  );
  for (const path of ['/my/games/', '/my/games/main.js', '/main.js'])
    expect((await ask(server, path)).status).toBe(200);
  expect((await ask(server, '/my/games')).headers.location).toBe('/my/games/');
  const socketOptions = { path: `/my/games/${server.host.access.tag}/play`, origin: 'https://example.org' };
  await (await newcomer(server, 'Gran', { socketOptions })).sees('Lobby');
});

describe('a forwarded address', () => {
  test.each([
    [false, '127.0.0.1'],
    [true, '203.0.113.9'],
  ])('with trust in the proxy %s, is %s', async (trustsProxy, address) => {
    const server = await webHost({ web: { trustsProxy } });
    const headers = { 'x-forwarded-for': '198.51.100.1, 203.0.113.9' };
    await (await newcomer(server, 'Gran', { headers })).sees('Lobby');
    expect(new Operator(server.host).who()).toMatchObject([{ name: 'Gran', guest: false, address }]);
  });

  test.each([
    ['8.8.8.8', '203.0.113.9'],
    ['127.0.0.1', 'nobody'],
  ])('from %s, that reads %s, is not believed', (remoteAddress, forwarded) => {
    const request = { socket: { remoteAddress }, headersDistinct: { 'x-forwarded-for': [forwarded] } };
    expect(addressOf(request, true)).toBe(remoteAddress);
  });
});

describe('limits', () => {
  test('connections from one address count together with those over SSH', async () => {
    const server = await webHost({ limits: { 'max-per-address': 2 } });
    await (await server.visit('ann')).sees('Lobby');
    await (await newcomer(server, 'Gran')).sees('Lobby');
    expect(await (await newcomer(server, 'Eve')).ended).toEqual(goodbye('Too many connections'));
  });

  test('sockets that ask for nothing are limited in number and in time', async () => {
    const server = await webHost({ limits: { 'max-per-address': 1 } });
    const sockets = range(SOCKETS_A_BROWSER + 1).map(() => rawSocket(server));
    const closed = sockets.map((socket) => once(socket, 'close').catch(() => {}));
    await Promise.any(closed);
    expect(sockets.filter((socket) => !socket.destroyed)).toHaveLength(SOCKETS_A_BROWSER);
    server.clock.advance(120_000);
    await Promise.all(closed);
  });

  test('a page that says no hello is dropped', async () => {
    const server = await webHost({ limits: { 'login-seconds': 5 } });
    const page = await openPage(server.webPort, { ticket: null });
    server.clock.advance(5000);
    expect(await page.ended).toEqual(goodbye('No session was started'));
  });

  test.each([
    ['is not JSON', '{', goodbye('did not understand')],
    [
      'has a size of no rows',
      '{"type":"resize","size":{"width":80,"height":0}}',
      goodbye('did not understand'),
    ],
    [
      'is a second hello',
      '{"type":"hello","size":{"width":80,"height":24},"isTouch":true,"ticket":""}',
      goodbye('did not understand'),
    ],
    ['is too large', `${' '.repeat(MAX_MESSAGE_BYTES)}{"type":"ping"}`, 1009],
  ])('a message that %s ends its own connection', async (_, message, ending) => {
    const server = await webHost();
    const [gran, eve] = [await newcomer(server, 'Gran'), await newcomer(server, 'Eve')];
    await gran.sees('Here: 2');
    eve.socket.send(message);
    expect(await eve.ended).toEqual(ending);
    await gran.sees('Here: 1');
  });

  test.each([
    ['keys', (page) => page.send('j'.repeat(10)), 'keys came faster'],
    ['other bytes', (page) => range(400).map(() => page.socket.ping('x'.repeat(100))), 'Too much input'],
  ])('a flood of %s ends the connection', async (_, flood, reason) => {
    const server = await webHost({ limits: { 'input-rate': 1 } });
    const eve = await newcomer(server, 'Eve');
    await eve.sees('Lobby');
    flood(eve);
    await waitUntil(() => server.clock.advance(500) ?? eve.socket.readyState === eve.socket.CLOSED, 50);
    expect(await eve.ended).toEqual(goodbye(reason));
  });

  test('a silent page is dropped and may come back, and one that answers stays until it is idle', async () => {
    const server = await webHost({ limits: { 'silence-seconds': 4, 'idle-seconds': 5 } });
    const gran = await newcomer(server, 'Gran');
    const asleep = await newcomer(server, 'Sleepy', { socketOptions: { autoPong: false } });
    await Promise.all([gran.sees('Here: 2'), asleep.sees('Lobby')]);
    for (let second = 1; second <= 4; second++) {
      server.clock.advance(1000);
      await once(gran.socket, 'ping');
      // Its answer has come in by the time that the host answers this.
      gran.tell({ type: 'ping' });
      await waitUntil(() => gran.pongs === second);
    }
    expect(await asleep.ended).toEqual({
      type: 'comeBack',
      text: 'The connection was silent for 4 seconds.',
    });
    server.clock.advance(1000);
    expect(await gran.ended).toEqual(goodbye('idle for 5 seconds'));
  });

  test('a huge window is drawn at the limit', async () => {
    const server = await webHost({ limits: { 'max-columns': 60, 'max-rows': 20 } });
    await (await newcomer(server, 'Gran')).sees('This host draws at most 60×20');
  });

  test('a stalled page holds up nobody, and is owed only the newest frame', async () => {
    const server = await webHost();
    const ann = await server.visit('ann');
    const code = await openTable(ann, 'zero');
    const upgrade = vi.spyOn(http.Server.prototype, 'emit');
    const bob = await newcomer(server, 'Bob', { code });
    await bob.sees('Left 100');
    // A socket that is corked takes no more bytes, like one whose other end has stopped reading.
    const socket = upgrade.mock.calls.find(([event]) => event === 'upgrade')[2];
    socket.cork();
    bob.send('??'.repeat(50));
    for (let count = 0; count < 50; count++) bob.tell({ type: 'ping' });
    bob.send('!');
    await ann.sees('Bob: Oh no!');
    await ann.act('4,4 enter');
    await ann.sees('Left 99');
    expect(socket.writableLength).toBeLessThan(6000);
    socket.uncork();
    await bob.sees('Left 99');
    expect(bob.pongs).toBeLessThan(3);
  });
});

import { expect, test } from 'vitest';
import { OWNER } from '../../source/match/holders';
import { addressesOf, followAddresses, ownAddresses } from '../../source/owner/addresses';
import { ManualClock } from '../support/clock';
import { bareHost } from '../support/host';

const on = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }];

test("the address of the room's network comes first", () => {
  const found = ownAddresses({
    lo: on('127.0.0.1', { internal: true }),
    eth1: on('169.254.3.3'),
    docker0: on('172.17.0.1'),
    eth0: on('93.184.216.34'),
    'Wi-Fi': [...on('fe80::1', { family: 'IPv6' }), ...on('192.168.1.23')],
  });
  expect(found.map(({ address }) => address)).toEqual([
    '192.168.1.23',
    '93.184.216.34',
    '172.17.0.1',
    '169.254.3.3',
  ]);
  expect(found.map(({ isPublic }) => isPublic)).toEqual([false, true, false, false]);
});

test.each(['proton0', 'nordlynx', 'bridge100', 'unheard-of0'])(
  '%s does not come before the Wi-Fi',
  (device) => {
    expect(ownAddresses({ [device]: on('10.2.0.2'), wlp3s0: on('192.168.1.23') })[0].device).toBe('wlp3s0');
  },
);

const at = (address, port) => ({ address, port });

test.each([
  [
    { ssh: at('0.0.0.0', 2222), web: at('0.0.0.0', 80) },
    'ssh -t -p 2222 192.168.1.23',
    'http://192.168.1.23/',
  ],
  [{ ssh: at('::1', 22), web: at('::1', 2280) }, 'ssh -t ::1', 'http://[::1]:2280/'],
  [{ ssh: at('10.0.0.2', 2222) }, 'ssh -t -p 2222 10.0.0.2', undefined],
  [
    { ssh: at('::', 2222), web: at('127.0.0.1', 2280), publicUrl: new URL('https://example.org/games/') },
    'ssh -t -p 2222 example.org',
    'https://example.org/games/',
  ],
])('a host that listens as %j tells where', (listening, ssh, web) => {
  expect(addressesOf(listening, [{ address: '192.168.1.23' }])).toEqual({ ssh, web });
});

/** What a host that listens at this address is told, as the computer has each of these lists of addresses in turn. */
function toldOf(address, ...lists) {
  const [clock, told] = [new ManualClock(), []];
  const look = () => lists.shift().map((own) => ({ address: own }));
  const stop = followAddresses(
    { ssh: at(address, 22), web: at(address, 80) },
    clock,
    (news) => told.push(news),
    look,
  );
  while (lists.length > 0) clock.advance(5000);
  stop();
  return told.map(({ web, warning }) => [web, warning]);
}

test('links take the address that comes after the start, keep it while it lasts, and say when it changes', () => {
  expect(toldOf('0.0.0.0', [], ['10.0.0.2'], [], ['10.0.0.9', '10.0.0.2'], ['10.0.0.3'])).toEqual([
    ['http://10.0.0.2/', undefined],
    ['http://10.0.0.3/', expect.stringMatching('is now 10.0.0.3')],
  ]);
});

test('a host whose one address has gone says so, until that is back', () => {
  expect(toldOf('10.0.0.2', ['10.0.0.2'], ['10.0.0.3'], ['10.0.0.3'], ['10.0.0.2'])).toEqual([
    ['http://10.0.0.2/', expect.stringMatching('no longer has the address 10.0.0.2')],
    ['http://10.0.0.2/', undefined],
  ]);
  expect(toldOf('127.0.0.1', ['10.0.0.2'], ['10.0.0.3'])).toEqual([]);
});

test('only the owner is told of that, on any screen', async () => {
  const { host, connect } = await bareHost();
  const services = [connect('Ann', OWNER), connect('bob')];
  host.access.moveTo({ ssh: '', warning: 'Gone.' });
  expect(services.map((service) => [service.state().host.warning, service.turns.state().news?.text])).toEqual(
    [
      ['Gone.', 'Gone.'],
      [undefined, undefined],
    ],
  );
  host.access.moveTo({ ssh: '' });
  expect(services.map(({ turns }) => turns.state().news?.text)).toEqual([
    expect.stringMatching('is back'),
    undefined,
  ]);
});

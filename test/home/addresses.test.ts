import { expect, test } from 'vitest';
import { addressesOf, ownAddresses } from '../../source/home/addresses';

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

test.each([
  [{ address: '0.0.0.0', port: 2222, webPort: 80 }, 'ssh -t -p 2222 192.168.1.23', 'http://192.168.1.23/'],
  [{ address: '::1', port: 22, webPort: 2280 }, 'ssh -t ::1', 'http://[::1]:2280/'],
  [{ address: '10.0.0.2', port: 2222 }, 'ssh -t -p 2222 10.0.0.2', undefined],
  [
    { address: '::', port: 2222, webPort: 2280, publicUrl: new URL('https://example.org/games/') },
    'ssh -t -p 2222 example.org',
    'https://example.org/games/',
  ],
])('a host that listens as %j tells where', (listening, ssh, web) => {
  expect(addressesOf(listening, [{ address: '192.168.1.23' }])).toEqual({ ssh, web });
});

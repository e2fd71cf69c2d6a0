import { expect, test } from 'vitest';
import { Load } from '../../source/session/limits';
import { ManualClock } from '../support/clock';
import { host } from '../support/host';
import { waitUntil } from '../support/waiting';

test.each([
  ['keys alone', { keys: 100, logins: 0 }, 90],
  ['logins alone', { keys: 0, logins: 100 }, 0],
  ['as much work in logins as in keys', { keys: 400, logins: 10 }, 90],
  ['a rush of logins, and a few keys', { keys: 100, logins: 10 }, 36],
])('a thread that is nine tenths busy with %s', (_, counts, percent) => {
  const clock = new ManualClock();
  const begun = clock.now();
  const load = new Load(clock, () => 0.9 * (clock.now() - begun));
  for (const [what, count] of Object.entries(counts))
    for (let done = 0; done < count; done++) load.count(what);
  expect(load.percent).toBe(0);
  clock.advance(3000);
  expect(load.percent).toBeCloseTo(percent);
});

test('a host past its load turns newcomers away, but not someone with a seat, until it has calmed down', async () => {
  let busy = 0;
  const server = await host({ busyMs: () => busy });
  const ann = await server.visit('ann', { command: 'zero' });
  await ann.sees('Round 1');
  server.clock.advance(3000);
  ann.press('0,0 enter');
  await ann.sees('Left 99');
  busy += 2900;
  server.clock.advance(3000);

  const bob = await server.visit('bob');
  expect(await bob.exited).not.toBe(0);
  expect(bob.bytes).toMatch('as busy as it can be');
  ann.client.destroy();
  await waitUntil(() => server.host.tables.rooms.length === 0);
  await (await server.visit('ann')).sees('Continue');

  server.clock.advance(3000);
  await (await server.visit('bob')).sees('Lobby');
});

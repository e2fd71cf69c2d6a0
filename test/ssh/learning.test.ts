import { expect, test } from 'vitest';
import { fingerprintOf, parseKey } from '../../source/ssh/keys';
import { host, KEYS, twoAtATable } from '../support/host';
import { playOn } from '../support/local';

test('the daily game, its card, progress and practice all work over SSH', async () => {
  const server = await host();
  const first = await server.visit('ann', { command: 'daily --speed instant' });
  await first.sees('Daily 2026-03-14');
  await playOn(await server.connect('ann', fingerprintOf(parseKey(KEYS.ann))).daily());
  const [score] = /Score \d+/.exec(await first.sees('streak'));
  first.press('q');
  await first.choose('Statistics');
  await first.sees('Wins');
  first.press('tab');
  await first.sees('Lately');
  first.press('q');
  await first.choose('Practice');
  await first.choose('My mistakes');
  await first.sees('From your game of');
  first.send('\x03');
  expect(await first.exited).toBe(0);
  expect([first.isAlternate, first.text]).toEqual([false, expect.stringContaining(score)]);

  const script = await server.visit('ann', { command: 'daily --card', hasTerminal: false });
  expect(await script.exited).toBe(0);
  expect(script.bytes).toMatch(new RegExp(`^Tenfold daily 2026-03-14 \\(hosted\\)\n.*\n${score},`));
  expect(script.bytes).toMatch(/\nPlay: ssh -t -p \d+ 127.0.0.1 daily\n$/);
  const guest = await server.visit('eve', { command: 'daily' });
  expect([await guest.exited, guest.text.trim()]).toEqual([2, expect.stringContaining('needs an SSH key')]);
});

test('a spectator sees the chances of winning', async () => {
  const { server, code } = await twoAtATable('dice');
  const cat = await server.visit('cat', { command: `watch ${code}` });
  expect(await cat.sees('Win')).toMatch(/ann .* \d\d% [\s\S]*bob .* \d\d% /);
});

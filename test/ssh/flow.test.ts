import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { tokenBucket } from '../../source/base/clock';
import { outputTo } from '../../source/ssh/channel';
import { ManualClock } from '../support/clock';
import { host } from '../support/host';

test('a token bucket refills with time, up to five seconds of its rate', () => {
  const clock = new ManualClock();
  const spend = tokenBucket(10, clock);
  expect(spend(50)).toBe(true);
  clock.advance(2000);
  expect(spend(20)).toBe(true);
  clock.advance(60_000);
  expect([spend(50), spend(1)]).toEqual([true, false]);
});

test('a flood of bytes that are not keys ends that connection', async () => {
  const ann = await (await host({ limits: { 'input-rate': 1 } })).visit('ann');
  await ann.sees('Lobby');
  for (let count = 0; count < 1000; count++) ann.channel.setWindow(24, 80);
  expect(await ann.sees('Too much input')).not.toMatch('Lobby');
});

test('a frame is not done until the socket has drained, whatever window the client claims', () => {
  const socket = Object.assign(new EventEmitter(), { writableNeedDrain: true });
  const done = vi.fn();
  outputTo({ writable: true, write: (_text, written) => written() }, socket).write('frame', done);
  expect(done).not.toHaveBeenCalled();
  socket.emit('drain');
  expect(done).toHaveBeenCalledOnce();
});

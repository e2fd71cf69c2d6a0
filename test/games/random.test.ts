import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { freshSeed, Random } from '../../source/games/random';

test('the stream is HMAC-SHA256 of the purpose and the block, as the record format says', () => {
  const blocks = Buffer.concat(
    [0, 1].map((block) => createHmac('sha256', '7').update(`roll/0/${block}`).digest()),
  );
  const random = new Random('7', 'roll/0');
  expect(range(16).map(() => random.below(2 ** 32))).toEqual(
    range(16).map((word) => blocks.readUInt32BE(word * 4)),
  );
});

test('draws are even', () => {
  const random = new Random('1', 'even');
  const counts = new Array(6).fill(0);
  for (const _ of range(60_000)) counts[random.below(6)]++;
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(350);
});

test('a seed that nobody chose has 128 bits', () => {
  expect(freshSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(freshSeed()).not.toBe(freshSeed());
});

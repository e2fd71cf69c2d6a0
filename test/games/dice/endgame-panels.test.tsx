import { expect, test } from 'vitest';
import { dashboard, playedTo, wordsOn } from '../../support/dashboard';

/** Bob's last turn, with phase 10 made for too few points. Scoring it costs less than the tutor's usual limit. */
const SHORT_OF_THE_LEAD = playedTo(
  ({ isEnding, isKeeping, rollsLeft }) => isEnding && isKeeping && rollsLeft === 1,
  'dice',
  'Ann,Bob',
  { seed: '28' },
);

test.each([
  [46, 19],
  [80, 24],
  [160, 50],
])('at %ix%i the coach goes by the chance to win', async (...size) => {
  const app = await dashboard({ ...SHORT_OF_THE_LEAD, size });
  await app.press('c');
  await app.sees('Best  keep 8 8 8 W W');
  expect(wordsOn(app)).toMatch('wins the game 6% of the time, against 0%');
  expect(app.text).toMatch(/Best[\s\S]* 6% wins/);
});

test('the tutor stops a sure loss, however slim the chance that it gives up', async () => {
  const app = await dashboard({ ...SHORT_OF_THE_LEAD, tutor: true });
  await app.press('s');
  expect(app.text).toMatch('Tutor: that is sure to lose. Do it?');
  expect(wordsOn(app)).toMatch('wins the game 6% of the time, against a sure loss.');
});

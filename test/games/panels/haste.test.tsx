import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { PAUSE_MS } from '../../../source/games/panels/use-haste-guard';
import { dashboard, game, playedTo, theEnd } from '../../support/dashboard';
import { holdWrites } from '../../support/files';

/** Presses a key again and again, with these gaps in milliseconds. */
async function tap(app, gaps, key = '\r') {
  await app.send(key);
  for (const gap of gaps) {
    await app.pass(gap);
    await app.send(key);
  }
}

const every = (gap, count) => range(count).map(() => gap);

const RUNS = [
  ['twice, 50 ms apart', [50]],
  ['twice, 250 ms apart', [250]],
  ['held down', [660, ...every(30, 20)]],
  ['tapped for six seconds', every(400, 15)],
];

async function letAnimationsEnd(app) {
  for (let frames = 0; app.clock.pending > 0; frames++) {
    expect(frames).toBeLessThan(30);
    await app.pass(200);
  }
}

describe.each(['normal', 'instant'])('at %s speed, Enter', (speed) => {
  test.each(RUNS)('%s makes one roll, and one reroll', async (_, gaps) => {
    const app = await dashboard({ ...game('dice', 'Ann'), speed });
    await tap(app, gaps);
    await letAnimationsEnd(app);
    expect(app.text).toMatch("Round 1 · Ann's turn · roll 1 of 3");
    await app.press('m');
    await tap(app, gaps);
    await letAnimationsEnd(app);
    expect(app.text).toMatch("Round 1 · Ann's turn · roll 2 of 3");
  });

  test('25 times in one chunk makes one roll, whose animation ends', async () => {
    const app = await dashboard({ ...game('dice', 'Ann'), speed });
    await app.send('\r'.repeat(25));
    await letAnimationsEnd(app);
    expect(app.text).toMatch('roll 1 of 3');
    expect(app.text).not.toMatch('Rolling');
  });

  test.each(['Ann,Bob', 'Ann,cpu:easy'])(
    "tapped past the last roll of %s leaves the turn's outcome in sight",
    async (players) => {
      const app = await dashboard({
        ...playedTo(({ toMove, rollsLeft }) => toMove === 0 && rollsLeft === 1, 'dice', players),
        speed,
      });
      await app.press('m');
      await tap(app, every(200, 5));
      expect(app.text).toMatch(/Ann (made|missed) phase \d( for \d+ ★| {5})|Before: Ann (\+\d+|missed) ─/);
      expect(app.text).not.toMatch('roll 1 of 3');
    },
  );
});

test("Enter tapped through a CPU's turn, at any pace, loses no roll", async () => {
  const app = await dashboard({
    ...playedTo(({ toMove }) => toMove === 1, 'dice', 'Ann,cpu:easy', { seed: '5' }),
    speed: 'normal',
  });
  await tap(app, [...every(150, 10), ...every(900, 3)]);
  const { log } = (await (await app.service.study.saved('played')).replay()).steps.at(-1).after;
  expect(
    log
      .slice(log.findLastIndex(({ text }) => text.startsWith('CPU1')))
      .filter(({ text }) => text.startsWith('Ann rolled')),
  ).toHaveLength(1);
});

test('an Enter just as a new turn shows is too quick, however long ago the last one was', async () => {
  const app = await dashboard(game('zero', 'Ann,cpu:random'));
  await app.send('\r\r');
  const disk = holdWrites();
  app.keyboard.type('\r');
  await disk.reached;
  app.clock.advance(5000);
  disk.release();
  await app.sees("Round 2 · Ann's turn · pick 1 of 3");
  expect(app.text).not.toMatch('Capture 3');
  await app.send('\r');
  expect(app.text).toMatch('Too quick');
  await app.pass(PAUSE_MS);
  await app.send('\r');
  expect(app.text).toMatch('pick 2 of 3');
});

test('Enter never rerolls all ten, however long the player has looked', async () => {
  const app = await dashboard(game('dice', 'Ann'));
  await tap(app, every(5000, 3));
  expect(app.text).toMatch('roll 1 of 3');
  expect(app.text).toMatch('To reroll all ten, press x.');
});

test('a held x rerolls once', async () => {
  const app = await dashboard(game('dice', 'Ann'));
  await app.press('enter');
  await tap(app, [500, 30, 30], 'x');
  expect(app.text).toMatch('roll 2 of 3');
});

test('quick, deliberate typing in one chunk all applies', async () => {
  const app = await dashboard({ ...game('dice', 'Ann'), speed: 'normal' });
  await app.send('\r\x1b[C\x1b[C \rm\r\r');
  await letAnimationsEnd(app);
  expect(app.text).toMatch(/Ann (made|missed) phase 1/);
  expect(app.text).toMatch('press Enter to roll');
});

describe.each(['normal', 'instant'])('at %s speed', (speed) => {
  test.each(['Ann', 'Ann,Bob', 'Ann,cpu:easy'])(
    'Enter is taken the moment that the screen asks %s for it',
    async (players) => {
      const app = await dashboard({ ...game('dice', players), speed });
      const invitation = /press Enter to roll|Enter rerolls/;
      for (let presses = 0; presses < 9; presses++) {
        for (let waits = 0; !invitation.test(app.text); waits++) {
          expect(waits).toBeLessThan(1000);
          await (/Type each face|or keep dice/.test(app.text) ? app.send('m') : app.pass(50));
        }
        await app.send('\r');
        expect(app.text).not.toMatch('Too quick');
      }
      expect(app.text).not.toMatch('Round 1 ');
    },
  );
});

test('a refused Enter puts the invitation off, and the refusal goes when it comes', async () => {
  const app = await dashboard(game('dice', 'Ann'));
  await app.press('enter m enter enter');
  for (const _ of range(3)) {
    await app.pass(PAUSE_MS - 1);
    await app.send('\r');
    expect(app.text).toMatch('Too quick');
    expect(app.text).not.toMatch('press Enter');
  }
  await app.pass(PAUSE_MS);
  expect(app.text).toMatch('press Enter to roll');
  expect(app.text).not.toMatch('Too quick');
});

test("at one keyboard, spare Enters make no more than the next person's first roll", async () => {
  const app = await dashboard({ ...game('dice', 'Ann,Bob,Cat'), speed: 'normal' });
  await app.press('enter m');
  await tap(app, every(1000, 7));
  const { turns, rollsLeft } = (
    await (await app.service.study.saved((await app.service.study.list()).games[0].id)).replay()
  ).steps.at(-1).after;
  expect([turns.length, rollsLeft]).toEqual([1, 2]);
});

test('at one keyboard, spare Enters pick nothing for the next person, who starts by choosing a space', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob,Cat'), speed: 'normal' });
  await tap(app, every(1000, 7));
  expect(app.text).toMatch("Bob's turn · pick 1 of 3");
  expect(app.text).toMatch('Bob: move to a space first');
  await app.press('down enter');
  expect(app.text).toMatch("Bob's turn · pick 2 of 3");
});

test("in Zero to 100, a run of Enters stops at the turn's end, and spends no special", async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  await app.send('\r'.repeat(8));
  expect(app.text).toMatch("Bob's turn · pick 1 of 3");
  await app.send('s\r\r\r');
  expect(app.text).not.toMatch('Bob used');
});

test.each(['normal', 'instant'])(
  'at %s speed, Enters past the winning pick leave the result standing',
  async (speed) => {
    const isLastPick = ({ players, picks, toMove }) =>
      picks.length === 2 && players[toMove].score + picks[0] + picks[1] >= 99;
    const app = await dashboard({ ...playedTo(isLastPick, 'zero', 'Ann,Bob'), speed });
    await app.send('\r\x1b[C\r');
    await tap(app, [100, 1000, 1500, 1500]);
    expect(app.text).toMatch('─ Result');
    await tap(app, [2500]);
    expect(app.text).toMatch('─ Result');
  },
);

test('y plays again at once', async () => {
  const app = await dashboard(playedTo(theEnd, 'zero', 'Ann,Bob'));
  await app.send('y');
  expect(app.text).toMatch('Round 1');
});

import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { sum } from '../../source/base/arrays';
import { oneAtATime } from '../../source/base/tasks';
import { cardLines, nextGameText } from '../../source/games/daily';
import { dailyRecord, replayRecord } from '../../source/match/record';
import { runTaskOnce } from '../support/answers';
import { play } from '../support/games';
import { bareHost, host } from '../support/host';
import { archiveIn, local, move, playOn, reviewOn } from '../support/local';

const DAY_MS = 24 * 60 * 60 * 1000;
const ROLL = { type: 'roll' };

async function firstDice(service) {
  const client = await service.daily();
  await move(client, ROLL);
  return client.state().position.view.dice;
}

test('everyone meets the same dice at the same phase, try and roll, however many rolls they used', () => {
  const met = [1, 2, 3].map((rolls) => {
    const { running: table } = replayRecord(dailyRecord({ name: 'Ann' }, Date.UTC(2026, 2, 14)));
    const dice = new Map();
    while (table.view.turn < 30 && table.view.toMove !== undefined) {
      const [{ scores, misses }] = table.view.players;
      for (let roll = 1; roll <= rolls; roll++) {
        play(table, ROLL);
        dice.set(`${scores.length}/${misses[scores.length]}/${roll}`, JSON.stringify(table.view.dice));
      }
      if (table.view.isKeeping) play(table, { type: 'score' });
    }
    return dice;
  });
  const shared = [...met[0].keys()].filter((point) => met.every((dice) => dice.has(point)));
  expect(shared.filter((point) => !point.startsWith('0/')).length).toBeGreaterThan(2);
  for (const point of shared) expect(new Set(met.map((dice) => dice.get(point))).size).toBe(1);
  expect(new Set(met[2].values()).size).toBe(met[2].size);
});

test('two computers deal alike on one date, whatever their seeds, and otherwise on the next', async () => {
  const [one, other, tomorrow] = [local({ seed: '1' }), local({ seed: '2' }), local()];
  tomorrow.clock.advance(DAY_MS);
  const dice = await firstDice(one.service);
  expect(await firstDice(other.service)).toEqual(dice);
  expect(await firstDice(tomorrow.service)).not.toEqual(dice);
});

test('it has no coach, the first try is resumed and counts, and an ordinary game follows', async () => {
  const { service, folder } = local();
  const dice = await firstDice(service);
  const client = await local({ folder }).service.daily();
  expect(client.state().position.view.dice).toEqual(dice);
  await expect(client.send({ type: 'useCoach', seat: 0 })).rejects.toThrow('no coach');
  await expect(service.dailyCard()).rejects.toThrow('Finish a daily game first');
  await playOn(client);

  const again = await service.daily();
  expect(again.state().position.view).toEqual(client.state().position.view);
  await again.send({ type: 'rematch' });
  expect(again.state().position.daily).toBeUndefined();
  expect(again.state().position.view.options.coachAllowed).toBe(true);
  expect((await archiveIn(folder).list()).games.filter(({ daily }) => daily)).toHaveLength(1);
});

test('the card gives the score, the accuracy and the streak, which a day off ends', async () => {
  const { service, clock } = local();
  const streaks = [];
  for (const days of [0, 1, 2]) {
    clock.advance(days * DAY_MS);
    await playOn(await service.daily());
    streaks.push((await service.dailyCard()).streak);
  }
  expect(streaks).toEqual([1, 2, 1]);
  const client = await service.daily();
  const { decisions } = await reviewOn(client);
  const accuracy = Math.round((100 * decisions.filter(({ cost }) => cost < 0.5).length) / decisions.length);
  const card = await service.dailyCard();
  const { score, misses } = client.state().position.view.players[0];
  expect(cardLines(card, false).slice(2)).toEqual([
    `Score ${score}, best play ${card.bestScore}`,
    `${accuracy}% of choices right, 1-day streak`,
  ]);
  expect(card.phases.map(({ tries }) => tries - 1)).toEqual(misses);
  expect(sum(card.phases.map(({ loss }) => loss))).toBeCloseTo(sum(decisions.map(({ cost }) => cost)));
});

test("a host's dice are the same for its players and over a restart, and unlike those at home", async () => {
  const { connect, host, folder } = await bareHost();
  const dice = await firstDice(connect('ann'));
  await host.shutDown();
  expect(await firstDice((await bareHost({ folder })).connect('bob'))).toEqual(dice);
  expect(await firstDice(local().service)).not.toEqual(dice);
  expect(await firstDice((await bareHost()).connect('ann'))).not.toEqual(dice);
  expect(fs.statSync(path.join(folder, 'daily-secret')).mode & 0o077).toBe(0);
});

test("a host keeps a day's dice from guests, and from anyone who has not finished it", async () => {
  const { connect } = await bareHost();
  const [ann, bob] = [connect('ann'), connect('bob')];
  const table = await ann.daily();
  const { code } = table.state();
  await expect(connect('eve', '').daily()).rejects.toThrow('needs an SSH key');
  expect(bob.state().host.tables).toEqual([]);
  const own = await bob.daily();
  for (const way of ['watch', 'visit']) await expect(bob[way](code)).rejects.toThrow('Finish it yourself');
  await table.leave();
  await expect(bob.watch(code)).rejects.toThrow('Finish it yourself');
  await playOn(own);
  expect((await bob.watch(code)).state().position.daily).toBe('2026-03-14');
  expect((await bob.daily()).state().stage).toBe('finished');
});

test('two windows of one key that ask at once get one game', async () => {
  const { connect } = await bareHost();
  const tables = await Promise.all([connect('ann').daily(), connect('ann').daily()]);
  expect(new Set(tables.map((table) => table.state().code)).size).toBe(1);
});

describe('in Los Angeles', () => {
  beforeEach(() => void vi.stubEnv('TZ', 'America/Los_Angeles'));
  afterEach(() => void vi.unstubAllEnvs());

  test('Monday afternoon and Tuesday evening are a streak', async () => {
    const { service, clock } = local();
    for (const time of ['2026-03-16T16:00-07:00', '2026-03-17T18:00-07:00']) {
      clock.advance(Date.parse(time) - clock.now());
      await playOn(await service.daily());
    }
    expect(await service.dailyCard()).toMatchObject({ date: '2026-03-17', streak: 2 });
  });

  test.each([
    ['2026-03-17T18:00-07:00', '6 hours'],
    ['2026-03-17T23:58:30-07:00', '2 minutes'],
    ['2026-03-08T00:30-08:00', '22 hours 30 minutes'],
  ])('at %s a new game comes in %s', (time, wait) =>
    expect(nextGameText(Date.parse(time))).toBe(`A new game comes in ${wait}.`),
  );
});

test('a game that was played with the clock ahead is not the latest', async () => {
  const { service, clock } = local();
  for (const days of [365, -365]) {
    clock.advance(days * DAY_MS);
    await playOn(await service.daily());
  }
  expect((await service.dailyCard()).date).toBe('2026-03-14');
});

test.each([
  ['before it is asked for', () => {}],
  ['while it is being worked out', (service) => void service.dailyCard('2026-03-14')],
])('quitting %s leaves the card on the terminal', async (_, ask) => {
  const { service } = local({ runTask: oneAtATime(runTaskOnce) });
  await playOn(await service.daily());
  ask(service);
  expect((await service.close()).lines[0]).toBe('Tenfold daily 2026-03-14');
});

test('the game after a daily one is an ordinary one, to watch and to queue for', async () => {
  const { connect } = await bareHost();
  const table = await connect('ann').daily();
  await playOn(table);
  await table.send({ type: 'rematch' });
  expect((await connect('bob').watch(table.state().code)).state().allowed).toContain('queue');
});

test("the coach's own play makes the card's best score, and is marked as good in every phase", async () => {
  const { service } = local();
  await playOn(await service.daily(), 'expert');
  const card = await service.dailyCard();
  expect(card.score).toBe(card.bestScore);
  expect(cardLines(card, true)[1]).toBe(card.phases.map(({ tries }) => (tries > 1 ? 'a' : 'A')).join(' '));
});

test("a host's card says where to play, and holds no invitation", async () => {
  const server = await host({ web: {} });
  const ann = server.connect('ann');
  await playOn(await ann.daily());
  expect(cardLines(await ann.dailyCard(), false).at(-1)).toBe(`Play: http://127.0.0.1:${server.webPort}/`);
});

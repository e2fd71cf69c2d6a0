import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { mean, range, sum } from '../../source/base/arrays';
import { dice } from '../../source/games/dice/game';
import { obviousKeep } from '../../source/games/dice/scoring';
import { progressOver } from '../../source/study/progress';
import { runTaskOnce } from '../support/answers';
import { scratchFolder } from '../support/files';
import { saveCarelessGame } from '../support/games';
import { bareHost } from '../support/host';
import { local, move, playOn, reviewOn, setupOf } from '../support/local';
import { until } from '../support/tables';
import { waitFor } from '../support/waiting';

async function folderWithGames(count = 1) {
  const folder = scratchFolder();
  for (const number of range(count)) {
    const playedAt = new Date(Date.UTC(2026, 0, 1 + number)).toISOString();
    await saveCarelessGame(folder, `game${number}`, ['dice', 'Ann,cpu:easy', { seed: '1' }], {
      startedAt: playedAt,
      playedAt,
    });
  }
  return folder;
}

/** Looks at a player's progress until every game is in it. */
async function filledIn(service, name = 'Ann') {
  const feed = await service.study.progress({ game: 'dice' }, name);
  await new Promise((resolve) => {
    const stop = feed.subscribe(() => feed.state().reviewed === feed.state().games && resolve(stop()));
  });
  return feed.state();
}

test("progress opens before any review, fills in, and has the review's figures for that player alone", async () => {
  const folder = await folderWithGames(2);
  const runTask = vi.fn(runTaskOnce);
  const { service } = local({ folder, runTask });
  expect((await service.study.progress({ game: 'dice' }, 'ANN')).state()).toMatchObject({
    games: 2,
    reviewed: 0,
  });
  await nextTurn();
  expect(runTask).not.toHaveBeenCalled();

  const progress = await filledIn(service);
  const { players, decisions } = await reviewOn(await service.study.saved('game0'));
  expect(progress.lately).toBeCloseTo(players[0].loss / decisions.filter(({ seat }) => seat === 0).length, 2);
  expect(sum(progress.topics.map(({ loss }) => loss))).toBeCloseTo(players[0].loss, 1);
  expect((await service.study.progress({ game: 'dice' }, 'Bob')).state().games).toBe(0);
  await waitFor(
    async () =>
      expect((await local({ folder }).service.study.progress({ game: 'dice' }, 'Ann')).state()).toEqual(
        progress,
      ),
    50,
  );
});

test('reviews stop when nobody looks', async () => {
  const { service } = local({ folder: await folderWithGames(3) });
  const feed = await service.study.progress({ game: 'dice' }, 'Ann');
  await new Promise((resolve) => {
    const stop = feed.subscribe(() => resolve(stop()));
  });
  await waitFor(
    async () => expect((await service.study.progress({ game: 'dice' }, 'Ann')).state().reviewed).toBe(1),
    50,
  );
});

const outing = (cpu, hasWon, { coached = [], loss = 1 } = {}) => ({
  summary: { seats: [{ name: 'Ann' }, { cpu }], scores: [hasWon ? 2 : 0, 1], coached },
  seat: 0,
  notes: { choices: 10, losses: [0, 10 * loss], mistakes: [] },
});

test('coached games are kept apart, and three wins in the last five lead to the next opponent', () => {
  const coachedWins = range(5).map(() => outing('safe', true, { coached: [0], loss: 0 }));
  const easy = (...results) => results.map((hasWon, age) => outing('easy', hasWon, { loss: age }));
  expect(progressOver(dice, [...coachedWins, ...easy(1, 0, 0, 1, 0, 1)])).toMatchObject({
    trend: [5, 4, 3, 2, 1, 0],
    lately: 2,
    atFirst: 5,
    next: { cpu: 'easy', won: 2, played: 5 },
    rivals: [{ uncoached: { won: 3, played: 6 } }, { uncoached: { played: 0 }, coached: { won: 5 } }, {}],
  });
  expect(progressOver(dice, easy(1, 1, 1)).next.cpu).toBe('safe');
  expect(progressOver(dice, easy(1, 1, 1)).topics[0].name).toMatch(/^2\. /);
  expect(
    progressOver(
      dice,
      range(3).map(() => outing('expert', true)),
    ).next.cpu,
  ).toBe('expert');
});

test('a game in which the player chose nothing gives no loss for a choice', () => {
  const idle = { ...outing('easy', false), notes: { choices: 0, losses: [], mistakes: [] } };
  expect(progressOver(dice, [idle])).toMatchObject({ lately: undefined, trend: [] });
});

test('resigning while ahead is no win against a CPU', () => {
  const ahead = outing('easy', true);
  const resigned = { ...ahead, summary: { ...ahead.summary, left: [0] } };
  expect(progressOver(dice, [ahead, resigned]).next).toEqual({ cpu: 'easy', won: 1, played: 2 });
});

test("practice leaves out the mistakes of whoever shared the player's keyboard", async () => {
  const folder = scratchFolder();
  await saveCarelessGame(folder, 'shared', ['dice', 'Ann,Bob']);
  const { puzzles } = await local({ folder }).service.study.pastMistakes('dice', 'bob');
  expect(puzzles.map(({ position }) => position.toMove)).toEqual([1, 1, 1, 1, 1]);
});

test('a mistake of your own comes back until you get it right', async () => {
  const folder = await folderWithGames();
  const { service } = local({ folder });
  const { puzzles } = await service.study.pastMistakes('dice');
  expect(puzzles).toHaveLength(5);
  for (const { position } of puzzles) expect(position).toMatchObject({ toMove: 0, isKeeping: true });
  await service.study.noteAnswer(puzzles[0].mistake, true);
  await service.study.noteAnswer(puzzles[3].mistake, false);
  const next = (await local({ folder }).service.study.pastMistakes('dice')).puzzles.map(
    ({ mistake }) => mistake,
  );
  expect(next.slice(0, 2)).toEqual([puzzles[3].mistake, puzzles[1].mistake]);
  expect(next).not.toContain(puzzles[0].mistake);
});

test.each(range(10, 1))('in fresh hands of phase %i, the obvious keep is wrong', async (phase) => {
  const { service } = local();
  for (const { position } of (await service.study.freshPositions('dice', phase - 1)).puzzles) {
    expect(position.players[0].scores).toHaveLength(phase - 1);
    const kept = obviousKeep(position.dice, phase);
    const { cost } = await service.study.judge(
      'dice',
      { ...position, kept },
      { type: kept.length === 10 ? 'score' : 'roll' },
    );
    expect(cost).toBeGreaterThan(0.5);
  }
});

test.each([
  ['cut off', (text) => text.slice(0, -20)],
  ['emptied', () => ''],
  ['something else', () => '[1, 2]'],
])('files that are %s are named and rebuilt, and cost no game', async (_, damage) => {
  const folder = await folderWithGames();
  const { service } = local({ folder });
  const { puzzles } = await service.study.pastMistakes('dice');
  await service.study.noteAnswer(puzzles[0].mistake, true);
  const progress = await filledIn(service);
  for (const file of ['practice.json', 'progress.json'].map((name) => path.join(folder, name)))
    fs.writeFileSync(file, damage(fs.readFileSync(file, 'utf8')));

  expect((await service.study.progress({ game: 'dice' }, 'Ann')).state().problem).toMatch(
    'progress.json: it is damaged',
  );
  expect(await service.study.pastMistakes('dice')).toEqual({
    puzzles,
    problem: expect.stringMatching(/^practice\.json: it is damaged/),
  });
  await service.study.noteAnswer(puzzles[0].mistake, false);
  expect((await service.study.pastMistakes('dice')).problem).toBeUndefined();
  expect(await filledIn(service)).toEqual(progress);
});

test('on a host each key has its own, under any name', async () => {
  const { connect } = await bareHost();
  const [ann, bob] = [connect('ann'), connect('bob')];
  await playOn(await ann.daily());
  await ann.rename('Annie');
  expect((await filledIn(ann, 'Annie')).games).toBe(1);
  expect((await ann.study.pastMistakes('dice')).puzzles.length).toBeGreaterThan(0);
  expect((await bob.study.progress({ game: 'dice' }, 'ann')).state().games).toBe(0);
  expect((await bob.study.pastMistakes('dice')).puzzles).toEqual([]);
});

test('a look at the coach takes only that choice out of the progress', async () => {
  const progressAfter = async (looks) => {
    const { service } = local();
    const client = await service.create(setupOf('dice', 'Ann,cpu:easy'));
    await client.send({ type: 'setSpeed', speed: 'instant' });
    await until(client, { position: { view: { toMove: 0 } } });
    await move(client, { type: 'roll' });
    if (looks) await client.send({ type: 'useCoach', seat: 0 }).then(() => client.advice());
    await move(client, { type: 'keep', places: [0] });
    await move(client, { type: 'score' });
    await playOn(client);
    const feed = await service.study.progress({ game: 'dice' }, 'Ann');
    await new Promise((resolve) => feed.subscribe(resolve));
    return { ...feed.state(), own: (await reviewOn(client)).decisions.filter(({ seat }) => seat === 0) };
  };
  const [unaided, aided] = [await progressAfter(false), await progressAfter(true)];
  const costs = unaided.own.map(({ cost }) => cost);
  expect(aided.own.map(({ isAdvised = false }) => isAdvised)).toEqual(costs.map((_, index) => index === 0));
  expect(unaided.lately).toBeCloseTo(mean(costs));
  expect(aided.lately).toBeCloseTo(mean(costs.slice(1)));
  expect(aided.rivals).toEqual(unaided.rivals);
});

test('a look at the coach stays with its choice when the player quits, and makes it another day', async () => {
  const first = local();
  const looking = await first.service.create(setupOf('dice', 'Ann'));
  await move(looking, { type: 'roll' });
  await looking.send({ type: 'useCoach', seat: 0 });
  await move(looking, { type: 'keep', places: [0] });
  await Promise.all([looking.advice(), looking.advice()]);
  await looking.leave();

  const [file] = fs.readdirSync(path.join(first.folder, 'games'));
  expect(JSON.parse(fs.readFileSync(path.join(first.folder, 'games', file), 'utf8')).advised).toEqual([2]);
  const client = await local({ folder: first.folder }).service.resume(path.parse(file).name);
  await move(client, { type: 'keep', places: [1] });
  await move(client, { type: 'roll' });
  await playOn(client);
  const { decisions } = await reviewOn(client);
  expect(decisions.filter(({ isAdvised }) => isAdvised)).toEqual([decisions[0]]);
});

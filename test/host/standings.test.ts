import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { ownDecisionsOf } from '../../source/games/coach';
import { Standings } from '../../source/host/standings';
import { summarize } from '../../source/store/games/summary';
import { scratchFolder } from '../support/files';
import { play, recordFor, runningGame, saveGame } from '../support/games';
import { bareHost } from '../support/host';
import { archiveIn, move, playOn, reviewOn, setupOf } from '../support/local';
import { playToTheEnd, seated, until } from '../support/tables';

const rowsOf = async (service, title) =>
  (await service.standings()).find((list) => list.title === title).rows;

/** The ratings of Zero to 100 after games that differ from a plain win of Ann's over Bob in these ways. */
function ratingsAfter(...changes) {
  const standings = new Standings();
  const seats = ['ann', 'bob'].map((name) => ({ name, holder: name }));
  for (const [index, { id = index, finished = true, scores = [100, 50], ...change }] of changes.entries()) {
    const record = { game: 'zero', options: {}, coached: [], moves: [], hosting: {}, seats, ...change };
    standings.count(summarize(id, record, { finished, scores, toMove: 0 }));
  }
  const { rows } = standings
    .rankings([], 'ann', () => undefined)
    .find(({ title }) => title === 'Zero to 100');
  return rows.map(
    ({ name, figure, wins, games }) => `${name} ${figure < 1000 ? 'down' : 'up'} ${wins}/${games}`,
  );
}

const [ANN, BOB] = ['ann', 'bob'].map((name) => ({ name, holder: name }));

const [OWN, RESIGNED] = [
  { seat: 0, type: 'pick' },
  { seat: 1, type: 'resign' },
];
const STOOD_IN = { ...OWN, standIn: true };

test.each([
  ['a win', {}, ['ann up 1/1', 'bob down 0/1']],
  ['a walk-out with the higher score', { moves: [STOOD_IN] }, ['bob up 1/1', 'ann down 0/1']],
  [
    'a return after a CPU made most moves',
    { moves: [STOOD_IN, STOOD_IN, OWN] },
    ['bob up 1/1', 'ann down 0/1'],
  ],
  [
    'such a return, when the rival resigns',
    { moves: [STOOD_IN, STOOD_IN, OWN, RESIGNED] },
    ['ann up 1/1', 'bob down 0/1'],
  ],
  [
    'a resignation against someone who is back but has yet to move',
    { moves: [STOOD_IN, RESIGNED], hosting: { absent: [] } },
    ['ann up 1/1', 'bob down 0/1'],
  ],
  [
    'a resignation against someone who has walked out',
    { moves: [OWN, RESIGNED], hosting: { absent: [0] } },
    ['ann up 0/1', 'bob up 0/1'],
  ],
  [
    'a CPU that beat both',
    { seats: [ANN, BOB, { name: 'CPU1', cpu: 'random' }], scores: [60, 50, 100] },
    ['ann up 1/1', 'bob down 0/1'],
  ],
  ['a coached game', { coached: [1] }, []],
  ['an unfinished game', { finished: false }, []],
  ['a game against a guest', { seats: [ANN, { name: 'gus', holder: 'guest:1' }] }, []],
  ['a game against a CPU', { seats: [ANN, { name: 'CPU1', cpu: 'random' }] }, []],
  ['another game', { game: 'dice' }, []],
])('the ratings after %s', (_, change, expected) => expect(ratingsAfter(change)).toEqual(expected));

test('a game that is saved twice counts once', () =>
  expect(ratingsAfter({ id: 'same' }, { id: 'same' })).toEqual(ratingsAfter({})));

test('the standings are rebuilt from nothing but the records', async () => {
  const first = await bareHost();
  const ann = first.connect('ann');
  for (const rival of ['bob', 'cat', 'bob']) {
    await playToTheEnd(
      ...(await seated([ann, first.connect(rival)], { chosen: { board: 'small', order: 'shuffled' } })),
    );
    first.clock.advance(1000);
  }
  await playOn(await ann.daily());
  const before = await ann.standings();
  expect(await rowsOf(ann, 'Zero to 100')).toContainEqual(
    expect.objectContaining({ name: 'ann', isMe: true, games: 3 }),
  );
  expect(await rowsOf(ann, 'Daily 2026-03-14')).toEqual([
    { place: 1, name: 'ann', isMe: true, figure: (await ann.dailyCard()).score },
  ]);

  const folder = scratchFolder();
  fs.cpSync(path.join(first.folder, 'games'), path.join(folder, 'games'), { recursive: true });
  expect(await (await bareHost({ folder })).connect('ann').standings()).toEqual(before);
});

test("a stand-in's moves are marked in the record, the log and the review, and the walk-out loses", async () => {
  const { connect, clock, folder, log } = await bareHost();
  const [anns, bobs] = [connect('ann'), connect('bob')];
  const ann = await anns.create(setupOf('dice', 'A,B'));
  const bob = await bobs.join(ann.state().code);
  await ann.send({ type: 'setSpeed', speed: 'instant' });
  await playOn(ann);
  await move(bob, { type: 'roll' });
  bobs.close();
  expect(ann.state().seats[1].overdueAt).toBe(clock.now() + 60_000);
  clock.advance(60_000);
  await ann.send({ type: 'bringInCpu' });
  await until(ann, { position: { view: { toMove: 0 } } });
  await playOn(ann);
  await until(ann, { stage: 'finished' });

  const { view } = ann.state().position;
  const told = view.log
    .map(({ text }) => text)
    .filter((text) => /bob (rolled \w+ \w|kept|made|missed)/.test(text));
  expect(told.map((text) => text.startsWith('CPU for bob '))).toEqual(told.map((_, line) => line > 0));
  expect(view.log.filter(({ text }) => /^CPU for (ann|bob \d|bob wins)/.test(text))).toEqual([]);
  const [{ id }] = (await anns.study.list()).games;
  expect((await archiveIn(folder).read(id)).running.view.log).toEqual(view.log);

  const review = await reviewOn(ann);
  expect(review.decisions.every(({ seat, lines }) => lines[0].startsWith('Stand-in') === (seat === 1))).toBe(
    true,
  );
  expect(ownDecisionsOf(review, 1)).toEqual([]);
  expect(await rowsOf(anns, 'Phase 10 Dice')).toMatchObject([
    { name: 'ann', wins: 1 },
    { name: 'bob', wins: 0 },
  ]);
  expect(log.at(-1)).toMatch(/^Phase 10 Dice ended at table [A-Z]{5}: ann \d+, bob \d+$/);
});

test.each([
  ['is back before the end, and is placed by their score', true],
  ['looks in and leaves again, and comes last', false],
])('someone whose last turn a CPU took %s', async (_, stays) => {
  const setup = ['zero', 'ann,bob', { board: 'small', order: 'shuffled' }];
  const [running, folder] = [runningGame(...setup), scratchFolder()];
  for (const space of range(21)) play(running, { type: 'pick', at: [Math.floor(space / 5), space % 5] });
  const seats = ['ann', 'bob'].map((name) => ({ name, holder: `key of ${name}` }));
  const hosting = { code: 'BCDFG', isPrivate: false, isRated: true };
  saveGame(folder, 'late', { ...recordFor(...setup), seats, hosting }, running);
  const { connect, clock } = await bareHost({ folder });
  const bobs = connect('bob');
  const [ann] = [await connect('ann').join('BCDFG'), await bobs.join('BCDFG')];
  await ann.send({ type: 'setSpeed', speed: 'instant' });
  bobs.close();
  clock.advance(60_000);
  await ann.send({ type: 'bringInCpu' });
  await until(ann, { position: { view: { toMove: 0 } } });
  const again = connect('bob');
  await again.join('BCDFG');
  if (!stays) again.close();
  await playToTheEnd(ann);

  const placing = stays
    ? { forfeits: [], winners: ann.state().position.view.winners }
    : { forfeits: [1], winners: [0] };
  expect(ann.state().position.placing).toMatchObject(placing);
  expect((await archiveIn(folder).list()).games).toMatchObject([{ placing }]);
});

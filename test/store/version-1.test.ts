import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Operator } from '../../source/host/operator';
import { RECORDS, scratchFolder } from '../support/files';
import { bareHost, host as servedHost } from '../support/host';
import { archiveIn, local, move, pick } from '../support/local';
import { firstPage, newCookie, openPage } from '../support/page-client';

// The folders are never regenerated: every release has to open them like this.
const FINGERPRINTS = {
  ann: 'SHA256:p86K+kBothI4siIyKLbkJEVpY0C/Xn0DYtzo4EeFNJQ',
  bob: 'SHA256:K843E+aY/0z+tSomiP0yuJ+Oyyd3mxvzl/A70tKVCm0',
};

function home(fixture = 'home-v1') {
  const folder = scratchFolder();
  fs.cpSync(`test/fixtures/${fixture}`, folder, { recursive: true });
  return folder;
}

test('the preferences and the unfinished game of a version 1 folder are there', async () => {
  const { service } = local({ folder: home() });
  expect(service.preferences()).toMatchObject({
    palette: 'dark',
    speed: 'fast',
    setups: { zero: { chosen: { board: 'small' }, chairs: [{ name: 'Ann' }, {}, {}, {}] } },
  });
  await service.findUnfinished();
  const client = await service.resume(service.state().unfinished.id);
  await pick(client, 0);
  expect(client.state().position).toMatchObject({ saved: 'yes', view: { board: { size: 5, left: 23 } } });
  expect((await service.study.list()).games).toHaveLength(1);
});

test("a version 1 host keeps its players' names, settings, seats and waiting tables", async () => {
  const { connect } = await bareHost({ folder: path.join(home(), 'host') });
  const ann = connect('someone', FINGERPRINTS.ann);
  expect([ann.state().host.ownName, ann.preferences().ascii]).toEqual(['ann', true]);

  const bob = await connect('bob', FINGERPRINTS.bob).returnToSeat();
  await pick(bob, 0);
  expect(bob.state()).toMatchObject({
    code: 'PXZXR',
    position: { saved: 'yes', view: { players: [{ score: 18 }, { score: 0 }], board: { left: 95 } } },
  });
  expect((await ann.join('QVPMH')).state()).toMatchObject({
    stage: 'waiting',
    terms: { isPrivate: true },
    seats: [{ name: 'cat', isAway: true }, { name: 'ann' }],
  });
});

test('a daily game opens with its card, and so do the progress and the practice that came of it', async () => {
  const { service } = local({ folder: home('home-daily') });
  expect(await service.dailyCard()).toMatchObject({ date: '2026-03-14', score: 454, streak: 1 });
  expect((await service.study.progress({ game: 'dice' }, 'Player')).state()).toMatchObject({
    reviewed: 1,
    problem: undefined,
  });
  const { puzzles, problem } = await service.study.pastMistakes('dice');
  expect([problem, puzzles[0].mistake, puzzles[1].mistake]).toEqual([
    undefined,
    'dice-daily/5',
    'dice-daily/4',
  ]);
});

test("a host keeps its bans, who has muted whom, and which moves were a stand-in's", async () => {
  const { connect, host } = await bareHost({ folder: home('host-evening') });
  expect(host.bans.keepsOut({ fingerprint: 'key of cat' })).toMatch('banned you');
  const ann = connect('ann');
  await connect('bob').send({ type: 'say', text: 'Sorry' });
  expect(ann.state().company.chat).toEqual([]);
  const [{ id, placing }] = (await ann.study.list()).games;
  const { steps } = await (await ann.study.saved(id)).replay();
  expect([placing.forfeits, steps.every(({ seat, standIn = false }) => standIn === (seat === 1))]).toEqual([
    [1],
    true,
  ]);
});

const ratingsOn = ({ host }) =>
  new Operator(host).standings().map(({ name, rating, games }) => [name, rating, games]);

test('games that do not say whether they are rated count unless someone was coached', async () => {
  const server = await bareHost({ folder: home('host-friends') });
  expect([ratingsOn(server), server.log]).toEqual([
    [
      ['bob', 1138, 1],
      ['ann', 927, 1],
    ],
    [],
  ]);
  const unfinished = await server.connect('cat').returnToSeat();
  expect(unfinished.state().position).toMatchObject({ isRated: true, view: { picks: [expect.any(Number)] } });
  const { name, holder } = server.host.tables.withCode('SMMDK').facts.seats[0];
  await server.connect(name, holder).join('SMMDK');
  expect((await server.connect('dan').join('SMMDK')).state()).toMatchObject({
    rating: { isRated: true },
    position: { view: { options: { ending: 'streak' } } },
  });
});

test('a host keeps which tables are rated, the addresses of bans and mutes, and the hours that keys were away', async () => {
  const server = await bareHost({ folder: home('host-rated'), limits: { 'release-days': 1 } });
  const { host, connect, window, clock } = server;
  expect(
    ratingsOn(server)
      .map(([name, , games]) => [name, games])
      .sort(),
  ).toEqual([
    ['ann', 1],
    ['bob', 1],
  ]);
  expect(host.bans.keepsOut({ address: '192.0.2.3' })).toMatch('was banned');
  await window(host.welcome({ userName: 'gus', address: '192.0.2.2' })).send({
    type: 'say',
    text: 'Bob here',
  });
  expect(connect('ann').state().company.chat).toEqual([]);
  expect((await connect('bob').join('WMVLK')).state().rating.isRated).toBe(false);
  clock.advance(60 * 60 * 1000);
  await host.shutDown();
  expect(server.log.at(-1)).toBe('released 1 name and 0 abandoned games');
});

test.each([
  ['home-progress-1', 0],
  ['home-progress-2', 1],
])('of a game at a table in %s, %i review is taken as it stands', async (fixture, reviewed) => {
  const { service } = local({ folder: home(fixture) });
  expect((await service.study.progress({ game: 'dice' }, 'Ann')).state()).toMatchObject({
    games: 1,
    reviewed,
    problem: undefined,
  });
});

test('a host keeps its invitation, its browsers, and whose each second browser is', async () => {
  const { host, webPort } = await servedHost({ folder: home('host-any-time'), web: {} });
  expect(host.access.invitationTo().link).toMatch(/#wmmz0ggw34km9sj958z0$/);
  for (const [name, secret] of [
    ['Gran', 'rvgkk49151xv778wvhaps599za69r3113mp8j3kqkmteg3ezgcp0'],
    ['ann', 'xbyrhzvf40g3tf1ff2y7eq9w0fayqdrtcbkdbwa92pre8nxsk6q9'],
  ])
    await (await openPage(webPort, { cookie: await newCookie(webPort, `tenfold=${secret}`) })).sees(
      `You are ${name}`,
    );
});

test('a host keeps its any-time games with what was said and seen, and its tables between games', async () => {
  const { connect, host, window } = await bareHost({ folder: home('host-any-time') });
  const ann = connect('ann');
  expect([ann.preferences().alerts, ann.state().host.games]).toMatchObject(['title', [{ isMyMove: true }]]);
  const table = await ann.join('KWVVV');
  expect(table.newsFrom()).toBeGreaterThan(0);
  expect(table.state()).toMatchObject({
    terms: { pace: 'any-time' },
    paceChange: { askedBy: ['ann'], awaited: ['cat'] },
    company: { chat: [{ text: 'Back on Sunday' }] },
    position: { view: { players: [{}, { left: 'resign' }, {}] } },
  });
  expect(connect('Olga', 'owner').state().host.games).toMatchObject([{ code: 'DLTMX', stage: 'waiting' }]);
  const guest = window(host.welcome({ userName: 'gus', returnCode: 'abcdefghjkmn' }));
  expect((await guest.join('FHSLS')).state().position.view.players[0].left).toBe('lapse');
  expect((await connect('dan').returnToSeat()).state().seats).toMatchObject([{ wins: 2 }, { wins: 0 }]);
  await expect(connect('cat').watch('BKMRT')).rejects.toThrow('has removed you');
});

test('a game to 200, the choices on which the coach was heard, and the newer preferences all open', async () => {
  const { service } = local({ folder: home('home-target') });
  const games = (await service.study.list()).games.toSorted((one, other) =>
    one.game.localeCompare(other.game),
  );
  expect(games).toMatchObject([
    { scores: [434], advisedCounts: [1] },
    { scores: [176, 225], variant: 'clues', target: 200 },
  ]);
  for (const { id } of games) expect((await (await service.study.saved(id)).replay()).steps).not.toEqual([]);
  expect(service.preferences()).toMatchObject({
    name: 'Ann',
    nameAsked: true,
    hosting: { port: 2223, webPort: 2281 },
    setups: { pad: { chosen: { players: 'Mum,Dad' } } },
  });
});

test('a game that was left after a look at the coach counts that choice once it is made', async () => {
  const { service, folder } = local();
  fs.cpSync(path.join(RECORDS, 'dice-advised.json'), path.join(folder, 'games', 'left.json'));
  const counts = async () => (await service.study.list()).games[0].advisedCounts;
  expect(await counts()).toEqual([0]);
  await move(await service.resume('left'), { type: 'roll' });
  expect(await counts()).toEqual([1]);
});

test("a host keeps its cookie's name, its players' devices and links, and which browsers are signed out", async () => {
  const server = await servedHost({ folder: home('host-devices'), web: {} });
  const page = await openPage(server.webPort, {
    cookie: 'tenfold-e99da430=n5sdnsare5jag2ky1mykb59vgs8acckqhxce84pscryhr3r6a9bg',
  });
  await page.sees('You are Mum');
  const service = server.window(server.host.presence.windows[0].player);
  expect([service.identity.devices(), service.preferences().takesClaims]).toMatchObject([
    [{ kind: 'Safari on iPhone' }],
    false,
  ]);
  const askedOf = async (...how) => (await firstPage(server, ...how)).asked.text;
  expect(
    await askedOf('', { cookie: 'tenfold-e99da430=1rd4bdfa8b6gdgr5zk6m6w8v3ngk9sbg98jt27w7e16en2m36enf' }),
  ).toMatch('signed out');
  expect([await askedOf('SKFG-4YZ1-NP7X'), await askedOf('9Q0P-NKJY-HKWW')]).toEqual([
    expect.stringMatching('has been used'),
    expect.stringMatching('Play as Mum'),
  ]);
});

test('a rated record keeps who was back before the end', async () => {
  const { games } = await archiveIn(home('host-returned')).list();
  expect(games).toMatchObject([{ finished: true, placing: { forfeits: [] } }]);
});

test("the preferences keep a tunnel's address", () => {
  expect(local({ folder: home('home-tunnel') }).service.preferences().hosting).toMatchObject({
    isElsewhere: true,
    tunnel: 'https://ann.example.org/',
  });
});

test('the preferences keep that a browser has offered to keep the games safe', () => {
  expect(local({ folder: home('home-browser') }).service.preferences().keepingOffered).toBe(true);
});

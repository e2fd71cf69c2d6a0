import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Operator } from '../../source/host/operator';
import { fingerprintOf, parseKey } from '../../source/ssh/keys';
import { host, KEYS, openTable } from '../support/host';
import { newCookie, newcomer, openPage, ticketOf } from '../support/page-client';

const webHost = (options) => host({ web: {}, ...options });
const endOf = async (opening) => (await opening).ended;
const goodbye = (text) => ({ type: 'goodbye', text: expect.stringContaining(text) });

async function restarted(server, options) {
  const stopped = server.stop();
  await server.host.shutDown();
  server.clock.advance(10_000);
  await stopped;
  return webHost({ folder: server.folder, ...options });
}

/** Takes a player from the lobby to a link for another device. */
async function deviceTicket(screen) {
  for (const label of ['Play with friends', 'Play on another device']) await screen.choose(label);
  return /#(me-\w{20})/.exec(await screen.sees(/#me-\w{20}/))[1];
}

test("a table's link leads to a seat, beside a player on SSH, with a name as all that is asked", async () => {
  const server = await webHost();
  const ann = await server.visit('ann');
  const code = await openTable(ann, 'zero');
  const ticket = /http:\/\/127\.0\.0\.1:\d+\/#(\S+)/.exec(ann.text)[1];
  const cookie = await newCookie(server.webPort);
  const come = (name) => openPage(server.webPort, { cookie, ticket, name, isTouch: true });
  expect(await endOf(come())).toEqual({ type: 'askName', text: '' });
  expect((await endOf(come('Ann'))).text).toMatch('Another player goes by');
  expect((await endOf(come('Gran\x1b[2J'))).text).toMatch('control code');
  const gran = await come('Great-Grandmother Jo');
  await Promise.all([ann.sees('Great-Grandm'), gran.sees('Rated: no coach')]);
  expect(server.host.tables.withCode(code).facts.seats[1].name).toBe('Great-Grandmother Jo');
  await gran.until(() => gran.state?.table === code);
  gran.press('t');
  await gran.until(() => gran.state.field);
  gran.tell({ type: 'submit', text: 'hello\x1b]7710;x\x07', fieldId: gran.state.field.id });
  await ann.sees(': hello]7710;x');
});

test.each([
  ['no invitation', () => '', 'You need an invitation'],
  ["only a table's code", () => 'BCDFG', 'You need an invitation'],
  ['a wrong one', () => 'a'.repeat(20), 'does not work'],
  ['one that is cut off', (ticket) => ticket.slice(0, -1), 'does not work'],
  ['a device link that nobody made', (ticket) => `me-${ticket}`, 'works only once'],
])('with %s, nobody new gets in or leaves a trace', async (_, change, reason) => {
  const server = await webHost();
  const ticket = change(ticketOf(server.host.access.invitationTo().link));
  expect(await endOf(newcomer(server, 'Eve', { ticket, isConfirmed: true }))).toEqual(goodbye(reason));
  expect(server.host.roster.ids).toEqual([]);
});

test('a browser without cookies is told so', async () => {
  expect(await endOf(newcomer(await webHost(), 'Eve', { cookie: undefined }))).toEqual(goodbye('cookie'));
});

test('a new invitation keeps the old link out, lets those who are in stay, and shows at waiting tables', async () => {
  const server = await webHost();
  const old = ticketOf(server.host.access.invitationTo().link);
  const gran = await newcomer(server, 'Gran');
  await openTable(gran, 'dice');
  const { link } = await new Operator(server.host).invite('new');
  await gran.sees(ticketOf(link));
  expect(await endOf(newcomer(server, 'Eve', { ticket: old }))).toEqual(goodbye('replaced'));
  await (await openPage(server.webPort, { cookie: gran.cookie, ticket: old })).sees('Gran, you');
});

test('a browser keeps its name, settings and seat over a restart, and its secret is nowhere on the host', async () => {
  const first = await webHost();
  const { link } = first.host.access.invitationTo();
  const gran = await newcomer(first, 'Gran', { screenReader: false });
  await gran.choose('Zero to 100');
  await gran.choose('Start the game');
  await gran.sees('Left 100');
  await gran.act('4,4 enter');
  await gran.sees('Left 99');
  const server = await restarted(first);
  expect(await gran.ended).toMatchObject({ type: 'comeBack' });
  expect(ticketOf(server.host.access.invitationTo().link)).toBe(ticketOf(link));

  const come = (hello) => openPage(server.webPort, { cookie: gran.cookie, ...hello });
  await (await come({ ticket: gran.state.table })).sees("Gran's turn · pick 2");
  await (await come({ wasInLobby: true })).sees('You are Gran');
  await (await come({ ticket: 'BCDFG' })).sees('no table with the code');
  const reader = await come({ ticket: gran.state.table, screenReader: true });
  await reader.until(() => reader.said.some((sentence) => sentence.includes('99 spaces left')));

  const files = fs
    .readdirSync(server.folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile());
  const stored = files
    .map((file) => file.name + fs.readFileSync(path.join(file.parentPath, file.name), 'utf8'))
    .join();
  const logged = [...first.log, ...server.log].join();
  expect(stored + logged).toMatch('Gran');
  expect(stored + logged).not.toContain(gran.cookie.split('=')[1]);
  expect(logged).not.toContain(ticketOf(link));
});

test('a device link asks first, works once, and then lasts', async () => {
  const first = await webHost();
  const gran = await newcomer(first, 'Gran');
  const ticket = await deviceTicket(gran);
  const bob = await newcomer(first, 'Bob');
  await bob.sees('You are Bob');
  const follow = (cookie, hello) => openPage(first.webPort, { cookie, ticket, ...hello });
  expect(await endOf(follow(bob.cookie))).toEqual({
    type: 'confirm',
    text: expect.stringMatching(/Play as Gran.*as Bob now/),
  });
  const cookie = await newCookie(first.webPort);
  await (await follow(cookie, { isConfirmed: true })).sees('You are Gran');
  expect(await endOf(follow(bob.cookie, { isConfirmed: true }))).toEqual(goodbye('only once'));

  const server = await restarted(first);
  for (const one of [cookie, gran.cookie])
    await (await openPage(server.webPort, { cookie: one })).sees('You are Gran');
});

test('a device link is good for ten minutes', async () => {
  const server = await webHost({ limits: { 'silence-seconds': 10_000 } });
  const ticket = await deviceTicket(await server.visit('ann'));
  server.clock.advance(10 * 60_000);
  expect(await endOf(newcomer(server, 'Eve', { ticket, isConfirmed: true }))).toEqual(goodbye('10 minutes'));
});

test('a key that leaves the list does not come back through the browser that it was carried to', async () => {
  const authorized = new Set([fingerprintOf(parseKey(KEYS.ann))]);
  const server = await webHost({ authorized });
  const phone = await newcomer(server, undefined, {
    ticket: await deviceTicket(await server.visit('ann')),
    isConfirmed: true,
  });
  await phone.sees('You are ann');
  authorized.clear();
  expect(await endOf(openPage(server.webPort, { cookie: phone.cookie }))).toEqual(
    goodbye('need an invitation'),
  );
});

test('a ban holds for the browser, and for a new one from its address', async () => {
  const server = await webHost();
  const eve = await newcomer(server, 'Eve');
  await eve.sees('Lobby');
  await new Operator(server.host).ban('Eve');
  const again = [openPage(server.webPort, { cookie: eve.cookie }), newcomer(server, 'Eva')];
  for (const page of [eve, ...again]) expect(await endOf(page)).toEqual(goodbye('banned'));
});

test('a mute of a browser holds when it comes back', async () => {
  const server = await webHost();
  const ann = server.connect('ann');
  const eve = await newcomer(server, 'Eve');
  await eve.sees('Lobby');
  await ann.send({ type: 'mute', name: 'Eve', isMuted: true });
  eve.socket.close();
  const back = await openPage(server.webPort, { cookie: eve.cookie });
  await back.sees('Lobby');
  back.press('!');
  await back.sees('Eve: Oh no!');
  expect(ann.state().company.chat).toEqual([]);
});

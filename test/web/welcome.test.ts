import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Operator } from '../../source/host/operator';
import { openTable, restarted, visit, webHost } from '../support/host';
import { endOf, firstPage, newCookie, newcomer, openPage, ticketOf } from '../support/page-client';

const saying = (text) => expect.objectContaining({ text: expect.stringContaining(text) });

test("a table's link leads to a seat, beside a player on SSH, with a name as all that is asked", async () => {
  const server = await webHost();
  const ann = await server.visit('ann');
  const code = await openTable(ann, 'zero');
  const ticket = /http:\/\/127\.0\.0\.1:\d+\/#(\S+)/.exec(ann.text)[1];
  const cookie = await newCookie(server.webPort);
  const come = (name) => openPage(server.webPort, { cookie, ticket, name, isTouch: true });
  expect(await endOf(come())).toMatchObject({ field: 'name', text: '' });
  expect((await endOf(come('Ann'))).text).toMatch('ann plays here already. Is that you?');
  expect((await endOf(come('Gran\x1b[2J'))).text).toMatch(/control code.*Type another/);
  const gran = await come('Great-Grandmother Jo');
  await Promise.all([ann.sees('Great-Grandm'), gran.sees('Rated: no coach')]);
  expect(server.host.tables.withCode(code).facts.seats[1].name).toBe('Great-Grandmother Jo');
  await gran.until(() => gran.state?.ticket.startsWith(code));
  gran.press('t');
  await gran.until(() => gran.state.field);
  gran.tell({ type: 'submit', text: 'hello\x1b]7710;x\x07', fieldId: gran.state.field.id });
  await ann.sees(': hello]7710;x');
});

test.each([
  ['no invitation', () => '', 'You need an invitation'],
  ["only a table's code", () => 'BCDFG', 'works only once you are in'],
  ['a wrong one', () => 'a'.repeat(20), 'does not work'],
  ['one that is cut off', (ticket) => ticket.slice(0, -1), 'does not work'],
  ['a device link that nobody made', (ticket) => `me-${ticket}`, 'is not known here'],
  ["a trace that is nobody's", () => 'as-0123456789ab', 'You need an invitation'],
])('with %s, nobody new gets in or leaves a trace', async (_, change, reason) => {
  const server = await webHost();
  const ticket = change(ticketOf(server.host.access.invitationTo().link));
  expect(await endOf(newcomer(server, 'Eve', { ticket, answer: 'yes' }))).toEqual(saying(reason));
  expect(server.host.roster.ids).toEqual([]);
});

test('a browser without cookies is told so', async () => {
  expect(await endOf(newcomer(await webHost(), 'Eve', { cookie: undefined }))).toEqual(saying('cookie'));
});

test('a new invitation keeps the old link out, lets those who are in stay, and shows at waiting tables', async () => {
  const server = await webHost();
  const old = ticketOf(server.host.access.invitationTo().link);
  const gran = await newcomer(server, 'Gran');
  await openTable(gran, 'dice');
  const { link } = await new Operator(server.host).invite('new');
  await gran.sees(ticketOf(link));
  expect(await endOf(newcomer(server, 'Eve', { ticket: old }))).toEqual(saying('replaced'));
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
  await (await come({ ticket: gran.state.ticket })).sees("Gran's turn · pick 2");
  await (await come({ wasInLobby: true })).sees('You are Gran');
  await (await come({ ticket: 'BCDFG' })).sees('no table with the code');
  const reader = await come({ ticket: gran.state.ticket, screenReader: true });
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

test('a ban holds for the browser, and for a new one from its address', async () => {
  const server = await webHost();
  const eve = await newcomer(server, 'Eve');
  await eve.sees('Lobby');
  await new Operator(server.host).ban('Eve');
  for (const page of [eve, openPage(server.webPort, { cookie: eve.cookie })])
    expect(await endOf(page)).toEqual(saying('has banned you'));
  expect(await endOf(newcomer(server, 'Eva'))).toEqual(saying('Someone at this address was banned'));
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

test.each(['.', ')', '/', '%20', '\u200b', '%E2%80%8B', '&utm_source=x'])(
  'a link that ends in %j works, over SSH too',
  async (junk) => {
    const server = await webHost();
    const code = await openTable(await server.visit('ann'), 'dice');
    const ticket = ticketOf(server.host.access.invitationTo(code).link) + junk;
    const gran = await newcomer(server, 'Gran', { ticket });
    await gran.sees('Round 1');
    await (await openPage(server.webPort, { cookie: gran.cookie, ticket: code + junk })).sees('Round 1');
    await (await visit(server.port, 'gus', { command: `enter ${ticket}` })).sees(`Watching ${code}`);
    const { link } = await new Operator(server.host).link('Gran');
    expect((await firstPage(server, ticketOf(link) + junk)).asked.text).toBe('Play as Gran in this browser?');
  },
);

test('a browser with no invitation can be given the whole link, pasted', async () => {
  const server = await webHost();
  const gran = await firstPage(server, '');
  await gran.choose('Go on', ` Come and play: ${server.host.access.invitationTo().link}. `);
  await (await gran.choose('Play', 'Gran')).sees('You are Gran');
});

test('with an open lock, a browser needs only a name', async () => {
  await (await newcomer(await webHost({ lock: 'open' }), 'Gran', { ticket: '' })).sees('You are Gran');
});

test('new names from one address are limited in rate, and those who have one still get in', async () => {
  const server = await webHost({ limits: { 'max-new-names': 2, 'silence-seconds': 10_000 } });
  const [gran] = [await newcomer(server, 'Gran'), await (await newcomer(server, 'Bob')).sees('Lobby')];
  expect(await endOf(newcomer(server, 'Eve'))).toEqual(saying('Too many new names'));
  const command = server.host.access.invitationTo().ssh.split(' ').slice(-2).join(' ');
  await (await visit(server.port, 'cat', { command })).sees('Too many new names');
  await (await openPage(server.webPort, { cookie: gran.cookie })).sees('You are Gran');
  server.clock.advance(30 * 60_000);
  await (await newcomer(server, 'Eve')).sees('You are Eve');
});

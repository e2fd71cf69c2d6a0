// How someone gets their name back on a new device.

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { Operator } from '../../source/host/operator';
import { CLAIM_MINUTES, CLAIMS_AN_HOUR } from '../../source/host/players/claims';
import { OWNER } from '../../source/match/holders';
import { READING_MS } from '../../source/screens/devices/claim-screen';
import { fingerprintOf, parseKey } from '../../source/ssh/keys';
import { DAY } from '../support/clock';
import { scratchFolder } from '../support/files';
import { KEYS, openTable, restarted, visit, webHost } from '../support/host';
import { endOf, firstPage, newCookie, newcomer, openPage, ticketOf } from '../support/page-client';
import { waitUntil } from '../support/waiting';

const PATIENT = { limits: { 'silence-seconds': 1_000_000, 'idle-seconds': 1_000_000 } };

async function withMum(options) {
  const server = await webHost({ ...PATIENT, ...options });
  const mum = await newcomer(server, 'Mum');
  await mum.sees('You are Mum');
  return { server, mum, operator: new Operator(server.host) };
}

/** A new browser that says it is Mum's, and waits. */
async function claiming(server, options) {
  const visitor = await firstPage(server, undefined, options);
  await visitor.choose('Play', 'mum');
  await visitor.choose('Yes, I am Mum');
  return visitor;
}

async function answer({ clock }, screen, key) {
  await screen.sees('A new browser asks');
  clock.advance(READING_MS);
  await screen.act(key);
}

const claimOf = (service) => service.turns.state().claim;

test('a newcomer who leaves out the accents of a name is asked, and can still have the name as typed', async () => {
  const server = await webHost(PATIENT);
  await (await newcomer(server, 'Aunt Zoë')).sees('You are Aunt Zoë');
  const visitor = await firstPage(server);
  expect((await visitor.choose('Play', 'aunt zoe')).text).toMatch(
    'Aunt Zoë plays here already. Is that you?',
  );
  await visitor.choose('No');
  await (await visitor.choose('Play', 'aunt zoe')).sees('You are aunt zoe');
});

test("a game's link offers a new browser the names of the players who are missing there", async () => {
  const { server, mum } = await withMum();
  const code = await openTable(mum, 'zero');
  await (await newcomer(server, 'Bob', { code })).sees('Round 1');
  mum.socket.close();
  await waitUntil(() => server.host.tables.withCode(code).room.state.windows.length === 1);
  const visitor = await firstPage(server, ticketOf(server.host.access.invitationTo(code).link));
  expect(visitor.asked.text).toMatch('This game waits for Mum.');
  const owner = server.connect('Ann', OWNER);
  expect((await visitor.choose('I am Mum')).text).toMatch(/^Tell Ann this number/);
  await owner.identity.answerClaim(visitor.asked.code, 'yes');
  expect(await (await visitor.poll()).sees('Round 1')).not.toMatch('Watching');
  expect((await firstPage(server, code)).asked.text).not.toMatch('Mum');
});

describe('a name that is taken', () => {
  test("is given back by the player's other window, which shows the same code, and then goes on", async () => {
    const { server, mum } = await withMum();
    const code = await openTable(mum, 'dice');
    const phone = await claiming(server);
    await mum.sees(`only if it is yours, and shows ${phone.asked.code}`);
    expect(await phone.poll()).toMatchObject({ code: expect.stringMatching(/^\d{4}$/) });
    await answer(server, mum, 'y');
    await mum.sees(`Table ${code}`);
    await (await phone.poll()).sees('Mum, you');
    const later = await restarted(server);
    await (await openPage(later.webPort, { cookie: phone.cookie, wasInLobby: true })).sees('You are Mum');
  });

  test("is given back by the owner, and never by a rival's word", async () => {
    const { server, mum } = await withMum();
    mum.socket.close();
    const [rival, owner] = [server.connect('bob'), server.connect('Ann', OWNER)];
    const phone = await claiming(server);
    const { code } = phone.asked;
    expect([claimOf(rival), claimOf(owner)]).toEqual([undefined, { name: 'Mum', code, isMine: false }]);
    await expect(rival.identity.answerClaim(code, 'yes')).rejects.toThrow('withdrawn');
    await expect(rival.identity.linkFor('Mum')).rejects.toThrow('cannot make a link');
    await expect(owner.identity.answerClaim('0000', 'yes')).rejects.toThrow('withdrawn');
    expect(await phone.poll()).toMatchObject({ code });
    await owner.identity.answerClaim(code, 'yes');
    await (await phone.poll()).sees('You are Mum');
  });

  test('is not given by a key that was meant for the screen before, or typed into a message', async () => {
    const { server, mum } = await withMum();
    await mum.act('t');
    const phone = await claiming(server);
    mum.press('yes');
    await mum.sees(/waiting to be let in[\s\S]*Say: yes/);
    mum.press('esc');
    await mum.sees('A new browser asks');
    mum.press('y');
    await mum.sees('Compare the number first');
    expect(await phone.poll()).toHaveProperty('code');
  });

  test('is asked about over the help too', async () => {
    const { server, mum } = await withMum();
    await mum.act('?');
    await claiming(server);
    await mum.sees('A new browser asks');
  });

  test('says when the answer was no, or none came', async () => {
    const { server, mum } = await withMum();
    const phone = await claiming(server);
    await answer(server, mum, 'n');
    await mum.sees('Lobby');
    expect((await phone.poll()).text).toMatch('The answer was no');
    await phone.choose('Ask again');
    await mum.sees('A new browser asks');
    server.clock.advance(CLAIM_MINUTES * 60_000);
    await mum.sees('Lobby');
    expect((await phone.poll()).text).toMatch('without an answer');
  });

  test('can be asked for only so often, from any addresses, and the asking can be silenced', async () => {
    const { server, mum } = await withMum({ web: { trustsProxy: true } });
    const from = (number) => claiming(server, { headers: { 'x-forwarded-for': `203.0.113.${number}` } });
    for (const number of range(CLAIMS_AN_HOUR)) await from(number);
    expect((await from(99)).asked.text).toMatch('asked too often');
    await answer(server, mum, 's');
    expect((await from(100)).asked.text).toMatch(/turned these requests off.*send you one/);
    await mum.choose('Play with friends');
    await mum.choose('Your devices');
    await mum.sees(/Requests +‹ off/);
  });

  test("can be asked for with the address bar of the player's other browser, which invites nobody", async () => {
    const { server, mum } = await withMum();
    const other = await firstPage(server, mum.state.ticket);
    expect(other.asked.text).toMatch('Mum plays here already. Is that you?');
    expect(await other.come({ ticket: mum.state.ticket, name: 'Eve' })).toMatchObject({
      text: other.asked.text,
    });
    expect((await other.choose('No')).text).toMatch('You need an invitation');
    await other.come({ ticket: mum.state.ticket });
    await other.choose('Yes');
    await answer(server, mum, 'y');
    await (await other.poll()).sees('You are Mum');
  });

  test('can be asked for from the settings, by a browser that has taken another', async () => {
    const { server, mum } = await withMum();
    const second = await newcomer(server, 'Mum2');
    await second.choose('Settings');
    await second.choose('Name');
    second.press('Mum enter');
    await second.until(() => second.state.goTo);
    const visitor = await firstPage(server, '', { cookie: second.cookie, ...second.state.goTo });
    expect(visitor.asked.text).toMatch(/Is that you\?.*no longer reach Mum2's games/);
    await visitor.choose('Yes');
    await answer(server, mum, 'y');
    await (await visitor.poll()).sees('You are Mum');
  });
});

describe("a device's link", () => {
  test('asks first, outlasts a restart and other links, and works once', async () => {
    const { server: first, operator } = await withMum();
    const { link } = await operator.link('mum');
    await operator.link('Mum');
    const bob = await newcomer(first, 'Bob');
    await bob.sees('You are Bob');
    const server = await restarted(first);
    const [phone, other] = [
      await firstPage(server, ticketOf(link)),
      await firstPage(server, ticketOf(link), { cookie: bob.cookie }),
    ];
    expect(other.asked.text).toMatch(/Play as Mum.*as Bob now/);
    await (await phone.choose('Yes')).sees('You are Mum');
    expect((await other.choose('Yes')).text).toMatch('has been used');
    await (await other.choose('Stay Bob')).sees('You are Bob');
    await (await phone.come({ ticket: ticketOf(link) })).sees('You are Mum');
    const stored = fs.readFileSync(path.join(server.folder, 'access.json'), 'utf8');
    expect(stored + first.log + server.log).not.toContain(ticketOf(link).slice(3));
  });

  test("has a short form, which is shown on the player's screen and can be typed", async () => {
    const { server, mum } = await withMum();
    await mum.choose('Play with friends');
    await mum.choose('Play on another device');
    const [code] = /\w{4}-\w{4}-\w{4}/.exec(await mum.sees('#me-'));
    const phone = await firstPage(server);
    await phone.choose('I have a code');
    await phone.choose('Go on', code.toLowerCase());
    await (await phone.choose('Yes')).sees('You are Mum');
  });

  test.each([
    ['is more than a week old', ({ server }) => server.clock.shift(7 * DAY)],
    ['is more than a week old', ({ server }) => server.clock.shift(-7 * DAY)],
    ['newer ones were made', ({ operator }) => Promise.all(range(3).map(() => operator.link('Mum')))],
  ])('says so when it %s', async (cause, spoil) => {
    const parts = await withMum();
    const phone = await firstPage(parts.server, ticketOf((await parts.operator.link('Mum')).link));
    await spoil(parts);
    expect((await phone.choose('Yes')).text).toMatch(cause);
  });

  test('works for an SSH key too, unless that has games of its own', async () => {
    const { server, operator } = await withMum();
    const command = /enter \S+/.exec((await operator.link('Mum')).ssh)[0];
    await (await server.visit('bob', { command: 'zero' })).sees('Left 100');
    await (await server.visit('bob', { command })).sees('This key plays as bob, who has games here');
    await (await visit(server.port, 'gus', { command })).sees('needs an SSH key');
    await (await visit(server.port, 'cat', { command })).sees('You are Mum');
    await (await visit(server.port, 'cat')).sees('You are Mum');
    await (await visit(server.port, 'ann', { command })).sees('has been used');
  });

  test("is in the owner's list of people, for those who are not here too", async () => {
    const { server, mum } = await withMum();
    mum.socket.close();
    const owner = server.connect('Ann', OWNER);
    const ticket = ticketOf((await owner.identity.linkFor()).link);
    const screen = await (await firstPage(server, ticket)).choose('Yes');
    await screen.sees(/Here: 1[\s\S]*Mum +not here/);
    screen.press('tab end a');
    await screen.sees('A way back for Mum');
    expect((await firstPage(server, /#(me-\w+)/.exec(screen.text)[1])).asked.text).toMatch('Play as Mum');
    expect(server.connect('bob').state().host.absent).toBeUndefined();
  });

  test('can be made for a player of an older release who has no seat, and both of their devices stay in', async () => {
    const { server: first, mum } = await withMum();
    await first.host.disk.rest();
    const [name] = fs.readdirSync(path.join(first.folder, 'players'));
    const folder = scratchFolder();
    fs.cpSync(first.folder, folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'players', name), '{"version":1,"name":"Mum"}');
    const second = await webHost({ folder });
    const phone = await firstPage(second, ticketOf((await new Operator(second.host).link('Mum')).link));
    const code = await openTable(await phone.choose('Yes'), 'dice');
    const server = await restarted(second);
    await (await openPage(server.webPort, { cookie: mum.cookie, ticket: code })).sees('Mum, you');
  });

  test('does not bring back a key that has left the list', async () => {
    const authorized = new Set([fingerprintOf(parseKey(KEYS.ann))]);
    const server = await webHost({ authorized });
    await (await server.visit('ann')).sees('Lobby');
    const phone = await firstPage(server, ticketOf((await new Operator(server.host).link('ann')).link));
    await (await phone.choose('Yes')).sees('You are ann');
    authorized.clear();
    expect((await phone.come({ ticket: '' })).text).toMatch('need an invitation');
  });
});

test.each([
  ['that was carried over', 1],
  ['that the player began on', 0],
])('a browser %s can be signed out, with the links that it made', async (_, lost) => {
  const { server, mum, operator } = await withMum();
  const headers = { 'user-agent': 'Mozilla/5.0 (iPhone) <b>\t Safari/604.1' };
  const phone = await (
    await firstPage(server, ticketOf((await operator.link('Mum')).link), { headers })
  ).choose('Yes');
  const [gone, kept] = [[mum, phone][lost], [phone, mum][lost]];
  const { link } = await operator.link('Mum');
  await kept.choose('Play with friends');
  await kept.choose('Your devices');
  await kept.choose(['A browser', 'Safari on iPhone'][lost]);
  await kept.sees('no longer plays as you');
  kept.press('y');
  expect((await gone.ended).text).toMatch('has been signed out');
  expect((await endOf(openPage(server.webPort, { cookie: gone.cookie }))).text).toMatch(
    'has been signed out',
  );
  expect((await firstPage(server, ticketOf(link))).asked.text).toMatch('was withdrawn');
  const cookie = await newCookie(server.webPort, gone.cookie);
  await (await newcomer(server, 'Thief', { cookie })).sees('You are Thief');
  await (await openPage(server.webPort, { cookie: kept.cookie })).sees('You are Mum');
});

test("a browser that has become another player's is no longer among the first one's devices", async () => {
  const { server, mum, operator } = await withMum();
  await (await newcomer(server, 'Ann')).sees('You are Ann');
  const carry = async (name, options) =>
    (await firstPage(server, ticketOf((await operator.link(name)).link), options)).choose('Yes');
  await (await carry('Mum')).sees('You are Mum');
  await (await carry('Ann', { cookie: mum.cookie })).sees('You are Ann');
  const { devices, roster } = server.host;
  expect(['Mum', 'Ann'].map((name) => devices.of(roster.holderOf(roster.idOf(name))).length)).toEqual([1, 2]);
});

test('a newcomer keeps the invitation whatever they type as a code', async () => {
  const { server, mum } = await withMum();
  const code = await openTable(mum, 'dice');
  const visitor = await firstPage(server);
  await visitor.choose('I have a code');
  expect((await visitor.choose('Go on', 'AAAA-BBBB-CCCC')).text).toMatch('not known here');
  expect((await visitor.choose('Back')).field).toBe('name');
  await visitor.choose('I have a code');
  await visitor.choose('Go on', code);
  await (await visitor.choose('Play', 'Dad')).sees('Round 1');
});

test('a name with no game can be freed, and one with a game cannot', async () => {
  const { server: first, mum, operator } = await withMum();
  const { link } = await operator.link('Mum');
  await (await first.visit('ann', { command: 'zero' })).sees('Left 100');
  await expect(operator.forget('ann')).rejects.toThrow('has a game');
  await expect(operator.forget('Nobody')).rejects.toThrow('No player');
  expect(await operator.forget('mum')).toMatchObject({ name: 'Mum', connections: 1 });
  expect((await mum.ended).text).toMatch('freed your name');
  const server = await restarted(first);
  expect((await firstPage(server, ticketOf(link))).asked.text).toMatch('not known here');
  await (await newcomer(server, 'Mum')).sees('You are Mum');
});

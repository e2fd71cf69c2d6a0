// A browser's session outlasts its connection, and a tap means what was on its screen.

import { describe, expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { Keyboard } from '../../source/terminal/input/keyboard';
import { catchNotices, HOST_TIMERS, openTable, webHost } from '../support/host';
import { newcomer, openPage } from '../support/page-client';
import { waitUntil } from '../support/waiting';

async function drop({ host }, page) {
  const { length } = host.presence.windows;
  page.socket.terminate();
  await waitUntil(() => host.presence.windows.length < length);
}

const comeBack = (server, { cookie, state: { session, ticket } }, hello) =>
  openPage(server.webPort, { cookie, session, ticket, ...hello });

async function inSettings(server, name) {
  const page = await newcomer(server, name);
  await page.choose('Settings');
  return page;
}

/** A browser at a scorepad for Al, Bea and Cy. */
async function atThePad(hello) {
  const server = await webHost();
  const first = await newcomer(server, 'Gran');
  await first.sees('Lobby');
  const keeper = server.window(server.host.presence.windows[0].player);
  const client = await keeper.create({ game: 'pad', seats: [{}], chosen: { players: 'Al,Bea,Cy' } });
  const page = await openPage(server.webPort, {
    cookie: first.cookie,
    ticket: client.state().code,
    ...hello,
  });
  keeper.close();
  await page.sees('Al, phase 1');
  const { code } = client.state();
  return { server, page, scores: () => server.host.tables.withCode(code).game.scores };
}

describe('a browser that drops', () => {
  test('finds the screen that it left, with what was half typed', async () => {
    const { server, page } = await atThePad();
    page.send('41\r3');
    const left = await page.sees(/Bea's score: +3/);
    await drop(server, page);
    const back = await comeBack(server, page);
    await back.until(() => back.text === left);
    back.send('6\r');
    await back.sees('Bea made phase 1 for 36');
  });

  test('keeps its place in a lesson, and its coach at a table', async () => {
    const server = await webHost();
    let page = await newcomer(server, 'Gran', { size: [100, 30] });
    for (const [steps, key, shown] of [
      [['Learn to play', 'Phase 10 Dice'], 'enter', 'Lesson'],
      [['Zero to 100', 'Start the game'], 'c', 'coach off'],
    ]) {
      for (const step of steps) await page.choose(step);
      await page.act(key);
      await page.sees(shown);
      await drop(server, page);
      page = await comeBack(server, page, { size: [100, 30] });
      await page.sees(shown);
      page.press('q');
      await page.sees('Lobby');
    }
  });

  test('is away to the others at once, is told of its turn, and sees what happened meanwhile', async () => {
    const notices = catchNotices();
    const server = await webHost({ onTurn: 'program' });
    const ann = await server.visit('ann', { command: 'open zero --pace any-time --speed instant' });
    const [, code] = /Table (\w{5})/.exec(await ann.sees('Friends join'));
    const gran = await newcomer(server, 'Gran', { code });
    await Promise.all([gran.sees('Left 100'), ann.sees('Left 100')]);
    await drop(server, gran);
    await ann.sees('YOUR MOVE');
    ann.press('0,0 enter 0,1 enter 0,2 enter');
    await ann.sees('Gran will move when they have time');
    expect(notices).toMatchObject([{ name: 'Gran', event: 'turn' }]);
    const back = await comeBack(server, gran);
    await back.sees(/YOUR MOVE/);
    await waitUntil(() => server.clock.advance(100) ?? back.text.includes('Left 97'));
    await ann.until(() => !ann.text.includes('will move when'));
  });

  test('takes its screen over from a connection that the host still believes in', async () => {
    const server = await webHost();
    const page = await inSettings(server, 'Gran');
    await (await comeBack(server, page)).sees('Tutor');
    expect(await page.ended).toMatchObject({ type: 'moved' });
    await waitUntil(() => server.log.includes('Gran left'));
    expect(server.host.presence.windows).toHaveLength(1);
  });

  test("never gets another player's screen", async () => {
    const server = await webHost();
    const [gran, eve] = [await inSettings(server, 'Gran'), await inSettings(server, 'Eve')];
    await drop(server, gran);
    await (await comeBack(server, gran, { cookie: eve.cookie })).sees('You are Eve');
    await (await comeBack(server, gran)).sees('Tutor');
  });

  test('is waited for until the idle time is up, and then leaves nothing behind', async () => {
    const { server, page } = await atThePad();
    for (const { disconnect } of server.host.presence.windows.slice(0, 1)) disconnect('Bye.');
    await drop(server, page);
    server.clock.advance(1799_000);
    expect(server.host.tables.rooms).toHaveLength(1);
    server.clock.advance(1000);
    await waitUntil(() => server.clock.pending === HOST_TIMERS);
    expect([server.host.tables.rooms, server.host.roster.isConnected(server.host.roster.ids[0])]).toEqual([
      [],
      false,
    ]);
  });

  test.each([
    ['too many wait', { 'max-waiting': 1 }],
    ['the host is full', { 'max-connections': 2 }],
  ])('loses its screen first when %s', async (_, limits) => {
    const server = await webHost({ limits });
    const [first, second] = [await inSettings(server, 'Ann'), await inSettings(server, 'Bob')];
    for (const page of [first, second]) await drop(server, page);
    await (await newcomer(server, 'Cat')).sees('Lobby');
    await (await comeBack(server, second)).sees('Tutor');
    expect(server.host.roster.isConnected(server.host.roster.idOf('Ann'))).toBe(false);
  });

  test("does not crowd out others' screens with its own", async () => {
    const server = await webHost({ limits: { 'max-waiting': 4 } });
    const [gran, eve] = [await inSettings(server, 'Gran'), await inSettings(server, 'Eve')];
    await drop(server, gran);
    for (const _ of range(5)) {
      const tab = await openPage(server.webPort, { cookie: eve.cookie });
      await tab.sees('Lobby');
      await drop(server, tab);
    }
    await (await comeBack(server, gran)).sees('Tutor');
  });
});

describe('on a stalled link', () => {
  const PHONE = { isTouch: true, size: [48, 36] };

  /** Makes all of these on the frame that is shown now, and waits for the host to answer the last. */
  async function stalled(page, inputs) {
    const { sight } = page.state;
    const taken = vi.spyOn(Keyboard.prototype, 'fromPage').mockClear();
    for (const input of inputs) page.input(input, sight);
    await waitUntil(() => taken.mock.calls.length === inputs.length && taken.mock.contexts[0].isIdle);
    // The first answer to come may be that to an earlier input.
    for (const _ of range(2)) {
      const { pongs } = page;
      page.send('');
      await waitUntil(() => page.pongs > pongs);
    }
    await page.write('');
  }

  function tapOn({ text }, label) {
    const lines = text.split('\n');
    const y = lines.findLastIndex((line) => new RegExp(`│ +${label} +│`).test(line));
    return { type: 'click', x: new RegExp(`│ +${label} +│`).exec(lines[y]).index + 2, y, isSecond: false };
  }

  const keys = (text) => [{ type: 'bytes', text }];

  test('a score that is tapped twice is written once, and so is an undo', async () => {
    const { page, scores } = await atThePad(PHONE);
    await stalled(
      page,
      ['3', '6', 'OK', '3', '6', 'OK'].map((label) => tapOn(page, label)),
    );
    expect([scores(), page.text]).toEqual([[36, 0, 0], expect.stringMatching('did not count')]);
    const [four, ok] = [tapOn(page, '4'), tapOn(page, 'OK')];
    await stalled(page, [four, { ...four, isSecond: true }, ok, { ...ok, isSecond: true }]);
    expect([scores(), page.text]).toEqual([
      [36, 44, 0],
      expect.not.stringMatching(/did not count|score first/),
    ]);
    await stalled(
      page,
      range(2).map(() => ({ type: 'button', label: 'undo' })),
    );
    expect(scores()).toEqual([36, 0, 0]);
  });

  test('scores can be typed ahead, but not the same one again, nor over an undo', async () => {
    const { page, scores } = await atThePad();
    await stalled(page, keys('36\r41\r41\r'));
    expect(scores()).toEqual([36, 41, 0]);
    await stalled(page, keys('z38\r'));
    expect(scores()).toEqual([36, 0, 0]);
  });

  test('dice can be kept and rerolled at once, but nothing is done with a roll that was not seen', async () => {
    const server = await webHost();
    const page = await newcomer(server, 'Gran');
    await page.choose('Daily game');
    await page.sees('Round 1');
    await stalled(page, keys('\r'));
    const moves = () => server.host.tables.rooms[0].state.play.match.record.moves.map(({ type }) => type);
    await stalled(page, keys('  \x1b[C \r s'));
    expect(moves()).toEqual(['roll', 'keep', 'roll']);
  });

  test('a tap that was meant for the set-up captures no space, and a button goes by its words', async () => {
    const server = await webHost();
    const page = await newcomer(server, 'Gran', PHONE);
    await page.choose('Zero to 100');
    await page.sees('Start the game');
    const y = page.text.split('\n').findIndex((line) => line.includes('Start the game'));
    await stalled(
      page,
      [10, 30].map((x) => ({ type: 'click', x, y, isSecond: false })),
    );
    expect(page.text).toMatch('Left 100');
    await stalled(page, [{ type: 'button', label: 'back' }]);
    expect(page.text).toMatch('Left 100');
  });

  test("a pick that was typed before the rival's turn was seen does not count", async () => {
    const server = await webHost();
    const ann = await server.visit('ann');
    const page = await newcomer(server, 'Gran', { code: await openTable(ann, 'zero') });
    await Promise.all([page.sees('Left 100'), ann.sees('Left 100')]);
    const { sight } = page.state;
    ann.press('0,0 enter 0,1 enter 0,2 enter');
    await page.sees('YOUR MOVE');
    page.input({ type: 'bytes', text: '55\r' }, sight);
    await page.sees('did not count');
    await stalled(page, keys('55\r56\r57\r'));
    await ann.sees('Left 94');
  });
});

// A phone sleeps, stalls, changes browsers and is tapped twice.

import { once } from 'node:events';
import http from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { json } from '../support/program';
import { startRelay } from '../support/relay';
import { chromiumForFile, servedHost } from './setting';

const openTab = chromiumForFile();

async function inTheLobby(device = 'phone', options = {}) {
  const server = await servedHost();
  const relay = await startRelay(server.webPort);
  const tab = await openTab(device, options);
  await tab.join(relay.through(server.link), 'Mum');
  await tab.sees('You are Mum');
  return { server, relay, tab };
}

async function atThePad() {
  const parts = await inTheLobby();
  const { tab } = parts;
  await tab.tapText('Score a real game');
  await tab.tapText('Add players');
  for (const name of ['Al', 'Bea', 'Cy']) await tab.answer(name);
  await tab.sees('Cy');
  await tab.tapText('Start scoring');
  await tab.sees('Al, phase 1');
  const scores = () => json('host history', { home: parts.server.home })[0].players.map(({ score }) => score);
  return { ...parts, scores };
}

/** Whatever was tapped before has had its effect once the help has opened and closed. */
async function settle(tab) {
  await tab.tapButton('help');
  await tab.sees('Help');
  await tab.tapButton('back');
  await tab.button('help').waitFor();
  return tab.sees(/^(?![\s\S]*Help)/);
}

async function breakLink({ relay, tab }, meanwhile = () => {}) {
  relay.isDown = true;
  relay.cut();
  await tab.showsStatus('Reconnecting');
  await meanwhile();
  relay.isDown = false;
  await tab.page.locator('#bar button').first().waitFor();
}

describe('getting in', () => {
  test("a chat app's browser passes its address on, and the first says that the second is Mum's", async () => {
    const { tab } = await inTheLobby();
    const second = await openTab('phone');
    await second.page.goto(tab.page.url());
    await second.tapButton('Yes, I am Mum');
    const code = await second.page.locator('#code:not(:empty)').textContent();
    await tab.sees(new RegExp(`shows\\s+${code}`));
    // Like a person, it tries again if it was told to compare the number first.
    await expect
      .poll(
        async () => {
          if (await tab.button('let them in').isVisible()) await tab.tapButton('let them in');
          return second.read();
        },
        { interval: 500 },
      )
      .toMatch('You are Mum');
  });

  test('an installed page takes a typed code, and a second tap on Yes lands nowhere', async () => {
    const { server } = await inTheLobby();
    const installed = await openTab('phone');
    await installed.page.goto(server.link.split('#')[0]);
    await installed.page.getByLabel('Link or code').fill(json('host link Mum', { home: server.home }).code);
    await installed.tapButton('Go on');
    await installed.tapButton('Yes');
    await installed.sees('You are Mum');
    await installed.tapAgain(400);
    expect(await settle(installed)).toMatch('Lobby');
  });

  test('a link whose # came as %23 works', async () => {
    const tab = await openTab('phone');
    await tab.join((await servedHost()).link.replace('#', '%23'), 'Mum');
    await tab.sees('You are Mum');
  });

  test('a program on another port is not sent the cookie, nor that of an older release once it has moved', async () => {
    const { relay, tab } = await inTheLobby();
    const [{ value, domain }] = await tab.context.cookies();
    await tab.context.clearCookies();
    await tab.context.addCookies([{ name: 'tenfold', value, domain, path: '/', httpOnly: true }]);
    await tab.page.goto('about:blank');
    await tab.page.goto(`http://127.0.0.1:${relay.port}/`);
    await tab.sees('You are Mum');
    const other = http.createServer((request, response) => response.end(`Cookie: ${request.headers.cookie}`));
    onTestFinished(() => void other.close());
    await once(other.listen(0, '127.0.0.1'), 'listening');
    await tab.page.goto(`http://127.0.0.1:${other.address().port}/`);
    expect(await tab.page.textContent('body')).toBe('Cookie: undefined');
  });

  test.each([
    ['refuses', (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')],
    ['never answers', () => {}],
  ])('a proxy that %s WebSockets is named as the cause', async (_, onUpgrade) => {
    const server = await servedHost();
    const relay = Object.assign(await startRelay(server.webPort), { onUpgrade });
    const tab = await openTab('phone');
    await tab.page.goto(relay.through(server.link));
    await tab.page.getByText('does not pass WebSockets').waitFor({ timeout: 60_000 });
  });

  test('a browser that cannot run the page is told so', async () => {
    const tab = await openTab('phone');
    await tab.page.route('**/main.js', (route) => route.abort());
    await tab.page.goto((await servedHost()).link);
    await tab.page.getByText('a browser from 2022 or later').waitFor();
  });
});

describe('staying in place', () => {
  test('a half-entered score outlasts a drop and a reload, and a restart leads back to the table', async () => {
    const parts = await atThePad();
    const { server, tab, scores } = parts;
    await tab.tapKeys('3');
    await tab.sees(/score: +3/);
    await breakLink(parts);
    await tab.page.reload();
    await tab.sees(/score: +3/);
    await tab.tapKeys('6 OK');
    await tab.sees('Bea, phase 1');
    await server.stop('SIGKILL');
    await tab.showsStatus('Reconnecting');
    await server.start();
    expect([await settle(tab), scores()]).toEqual([expect.stringMatching('Bea, phase 1'), [36, 0, 0]]);
  });

  test('a message that is lost with the connection comes back into the field, and a draft outlasts a reload', async () => {
    const parts = await inTheLobby();
    const { server, relay, tab } = parts;
    await (await openTab('desktop')).join(server.link, 'Dora');
    await tab.button('talk').waitFor();
    const flow = relay.stall();
    await tab.tapButton('talk');
    expect(await tab.page.evaluate(() => document.activeElement.id)).toBe('text');
    flow();
    await tab.button('send').waitFor();
    await tab.answer('One');
    await tab.sees('Mum: One');
    const flowAgain = relay.stall();
    await tab.answer('Two');
    await breakLink(parts, flowAgain);
    await expect.poll(() => tab.page.inputValue('#text')).toBe('Two');
    await tab.page.reload();
    await tab.tapButton('send');
    expect((await tab.sees('Mum: Two')).match(/Mum: \w+/g)).toEqual(['Mum: One', 'Mum: Two']);
  });

  test('a draft outlasts a screen that covers it, and what was sent before a restart stays sent', async () => {
    const parts = await inTheLobby();
    const { server, tab } = parts;
    await (await openTab('desktop')).join(server.link, 'Dora');
    await tab.tapButton('talk');
    await tab.answer('One');
    await tab.sees('Mum: One');
    await tab.page.fill('#text', 'Two');
    await tab.tapButton('people, mute');
    await tab.tapButton('back');
    await expect.poll(() => tab.page.inputValue('#text')).toBe('Two');
    await tab.tapButton('send');
    await tab.sees('Mum: Two');
    await server.stop('SIGKILL');
    await tab.showsStatus('Reconnecting');
    await server.start();
    await tab.tapButton('talk');
    await tab.answer('Three');
    await tab.sees('Mum: Three');
    await breakLink(parts);
    expect(await tab.page.inputValue('#text')).toBe('');
  });

  test('Back counts once while it has had no answer', async () => {
    const { relay, tab } = await atThePad();
    await tab.tapButton('help');
    await tab.sees('Help');
    const flow = relay.stall();
    for (const _ of ['once', 'again']) await tab.page.goBack();
    flow();
    await tab.sees('Al, phase 1');
    expect(await settle(tab)).toMatch('Al, phase 1');
  });

  test('Back closes the help, the card and the game, and only then leaves', async () => {
    const { tab } = await inTheLobby();
    await tab.tapText('Zero to 100');
    await tab.tapText('Start the game');
    await tab.tapButton('card, log');
    await tab.tapButton('help');
    await tab.sees('Help');
    for (const shown of ['─ Log', 'Left 100', 'Lobby']) {
      await tab.page.evaluate(() => history.back());
      await tab.sees(shown);
    }
    await tab.page.waitForURL(/#as-/);
    await tab.page.goBack();
    expect(tab.page.url()).toBe('about:blank');
  });

  test('a phone that is turned while a field is open fits once that is closed', async () => {
    const { tab } = await inTheLobby();
    await tab.tapText('Play with friends');
    await tab.tapText('Enter a table code');
    await tab.page.locator('#text:focus').waitFor();
    await tab.page.setViewportSize({ width: 664, height: 390 });
    await tab.tapButton('cancel');
    await expect
      .poll(async () => (await tab.page.locator('.xterm-screen').boundingBox()).height)
      .toBeLessThanOrEqual(390);
  });
});

describe('a finger', () => {
  test('on a stalled link is told to wait, and writes a score or an undo once', async () => {
    const { relay, tab, scores } = await atThePad();
    let flow = relay.stall();
    await tab.tapKeys('3 6 OK 3 6 OK');
    await tab.showsStatus('Waiting for the host');
    flow();
    await settle(tab);
    await tab.tapKeys('4');
    await tab.tapAgain(100);
    await tab.tapKeys('OK');
    await tab.sees('Cy, phase 1');
    expect([scores(), await tab.page.textContent('#status')]).toEqual([[36, 44, 0], '']);

    flow = relay.stall();
    for (const _ of [1, 2]) await tab.tapButton('undo');
    flow();
    await tab.sees('Bea, phase 1');
    await settle(tab);
    expect(scores()).toEqual([36, 0, 0]);
    await tab.tapKeys('4 4 OK');
    await tab.sees('Cy, phase 1');
    await tab.tapButton('undo');
    await tab.sees('Bea, phase 1');
    await tab.tapAgain(140);
    await settle(tab);
    expect(scores()).toEqual([36, 0, 0]);
  });

  test('that taps twice taps once, and does nothing to what has appeared under it', async () => {
    const { tab } = await inTheLobby();
    await tab.tapText('Zero to 100');
    await tab.tapText('Start the game');
    await tab.sees('Left 100');
    await tab.tapAgain(400);
    expect(await settle(tab)).toMatch('Left 100');
    await tab.tapButton('leave');

    await tab.tapText('Daily game');
    await tab.tapButton('roll');
    await tab.sees('2 rolls left');
    await tab.tapAgain(400);
    expect(await settle(tab)).toMatch(/roll 1 of 3(?![\s\S]*[┏?])/);
    await tab.tapCell(8, 5);
    await tab.sees('┏');
    await tab.tapAgain(140);
    expect(await settle(tab)).toMatch('┏');
  });

  test.each([
    [360, 640],
    [390, 664],
    [640, 280],
  ])('at %i×%i can read every button whole, and reach the way back', async (width, height) => {
    const { server, tab } = await atThePad();
    await tab.tapKeys('3 6 OK');
    await (await openTab('desktop')).join(
      `${server.link.replace('#', `#${tab.page.url().split('#')[1].slice(0, 6)}`)}`,
      'Dora',
    );
    await tab.tapButton('card');
    await tab.button('add player').waitFor();
    await tab.page.setViewportSize({ width, height });
    await tab.button('talk').waitFor();
    const fits = (buttons) =>
      buttons
        .map((button) => {
          const { right, bottom } = button.getBoundingClientRect();
          const isInReach =
            button.parentNode.id === 'actions' || (right <= innerWidth && bottom <= innerHeight);
          return button.scrollWidth <= button.clientWidth && isInReach ? '' : button.textContent;
        })
        .join('');
    await expect.poll(() => tab.page.$$eval('#bar button', fits)).toBe('');
  });
});

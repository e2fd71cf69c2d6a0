import { expect, test } from 'vitest';
import { run } from '../support/program';
import { startRelay } from '../support/relay';
import { chromiumForFile, PLAIN_HOST, servedHost } from './setting';

const openTab = chromiumForFile();

const focusOf = ({ page }) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

async function inTheLobby(device, flags) {
  const server = await servedHost(flags);
  const tab = await openTab(device);
  await tab.join(server.link.replace('127.0.0.1', PLAIN_HOST), 'Gran');
  await tab.sees('You are Gran');
  return { server, tab };
}

/** A phone with the chat's field open. */
async function talking() {
  const { server, tab } = await inTheLobby('phone');
  await (await openTab('desktop')).join(server.link, 'Dora');
  await tab.button('talk').tap();
  await tab.page.locator('#text:focus').waitFor();
  return { server, tab };
}

async function startGame(tab, title) {
  await tab.tapText(title);
  await tab.tapText('Start the game');
}

test.each(['small', 'phone', 'sideways'])(
  'on a %s screen, all that is tapped is large enough for a finger',
  async (device) => {
    const { tab } = await inTheLobby(device);
    const expectLargeButtons = async () => {
      const { width, height } = tab.page.viewportSize();
      for (const button of await tab.page.locator('#bar button').all()) {
        const box = await button.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect([box.x + box.width <= width, box.y + box.height <= height]).toEqual([true, true]);
      }
    };
    const rowOf = (text, label) => text.split('\n').findLastIndex((line) => line.includes(label));
    const cell = await tab.grid();
    const menu = await tab.read();
    expect((rowOf(menu, 'Zero to 100') - rowOf(menu, 'Phase 10 Dice')) * cell.height).toBeGreaterThanOrEqual(
      44,
    );

    await startGame(tab, 'Zero to 100');
    const board = await tab.sees('Left 100');
    const numbers = board.split('\n').find((line) => /0 +1 +2/.test(line));
    expect((numbers.indexOf('9') - numbers.indexOf('8')) * cell.width).toBeGreaterThanOrEqual(30);
    expect((rowOf(board, ' 2  * ') - rowOf(board, ' 1  * ')) * cell.height).toBeGreaterThanOrEqual(30);
    await expectLargeButtons();

    await tab.button('leave').tap();
    await startGame(tab, 'Phase 10 Dice');
    await tab.button('roll').tap();
    await tab.sees('rolls left');
    await tab.tapCell(8, 5);
    const dice = await tab.sees('┏');
    expect(/┏.*?┓/.exec(dice)[0].length * cell.width).toBeGreaterThanOrEqual(44);
    expect((rowOf(dice, '┗') - rowOf(dice, '┏') + 1) * cell.height).toBeGreaterThanOrEqual(44);
    await tab.button('reroll').waitFor();
    await expectLargeButtons();
    expect(await focusOf(tab)).not.toMatch(/TEXTAREA|text|name/);
  },
);

test('nothing loads from elsewhere, and the invitation is in no request and leaves the address', async () => {
  const { server, tab } = await inTheLobby('phone');
  const origin = `http://${PLAIN_HOST}:${server.webPort}/`;
  await expect.poll(() => tab.page.url()).toMatch(new RegExp(`^${origin}#as-\\w{12}$`));
  for (const request of tab.requests) {
    const url = request.url().split('#')[0];
    expect(url.startsWith(origin)).toBe(true);
    expect(url + JSON.stringify(await request.allHeaders())).not.toContain(server.link.split('#')[1]);
  }
  expect(await tab.page.evaluate(() => [document.cookie, document.fonts.check('1em Tenfold')])).toEqual([
    '',
    true,
  ]);
});

test("a swipe scrolls the menu, the phone's keyboard is only for the field, and a link is copied on plain HTTP", async () => {
  const { tab } = await inTheLobby('sideways');
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  await tab.tapText('Play with friends');
  await tab.tapText('Zero to 100 with friends');
  expect(await tab.sees('Seat 1')).not.toMatch('public');
  await tab.swipe([200, 300], [0, -250]);
  await tab.sees('public');
  await tab.swipe([200, 50], [0, 280]);
  await tab.tapText('Open the table');
  await tab.button('copy link').tap();
  await tab.showsStatus('Copied');
  const [link] = /http\S+/.exec(await tab.read());

  await tab.button('leave').tap();
  await tab.tapText('Yes, close the table');
  await tab.tapText('Play with friends');
  await tab.tapText('Enter a table code');
  await tab.page.locator('#text:focus').waitFor();
  await tab.page.keyboard.press('Control+V');
  expect(await tab.page.inputValue('#text')).toBe(link);
  await tab.button('cancel').tap();
  await tab.button('back').waitFor();
  expect(await focusOf(tab)).not.toMatch(/TEXTAREA|text/);
});

test('at a desktop, chat that is typed without a pause stays text, and the keys then go back to the game', async () => {
  const { tab } = await inTheLobby('desktop');
  const { keyboard } = tab.page;
  await keyboard.type('t<img src=x> Grüße\r');
  await tab.sees('Gran: <img src=x> Grüße');
  await keyboard.press('Escape');
  await tab.sees('choose');
  await keyboard.type('?');
  await tab.sees('Keys now');
  expect(await tab.page.locator('img').count()).toBe(0);
});

test('screen-reader mode feeds a live region, and has a button for every move', async () => {
  const { tab } = await inTheLobby('phone');
  const hears = (text) => tab.page.getByRole('log').getByText(text).last().waitFor();
  await tab.button('Screen-reader mode').dispatchEvent('click');
  await hears('Play with friends, 1 of');
  await tab.button('down').tap();
  await hears('Phase 10 Dice, 2 of');
  await tab.button('choose').tap();
  await hears('Start the game, 1 of');
  await tab.page.reload();
  await hears('Start the game, 1 of');
});

test('with a screen reader, a message that is begun before a slow host opens the field arrives whole', async () => {
  const { server, tab } = await inTheLobby('desktop');
  const log = tab.page.getByRole('log');
  await tab.button('Screen-reader mode').dispatchEvent('click');
  await log.getByText('Play with friends, 1 of').last().waitFor();
  server.program.child.kill('SIGSTOP');
  await tab.page.keyboard.type('tSee ').finally(() => server.program.child.kill('SIGCONT'));
  await tab.answer('you tomorrow');
  expect(await log.getByText('you tomorrow').textContent()).toMatch('Gran: See you tomorrow');
});

test('Enter once too often, before a slow host has answered, neither repeats a message nor loses the next', async () => {
  const { server, tab } = await talking();
  server.program.child.kill('SIGSTOP');
  await tab.answer('Hello\n\nBye').finally(() => server.program.child.kill('SIGCONT'));
  await tab.sees('Gran: Bye');
  expect(await tab.page.inputValue('#text')).toBe('');
  expect((await tab.sees('Gran: Bye')).match(/Gran: \w+/g)).toEqual(['Gran: Hello', 'Gran: Bye']);
});

test('a half-typed message outlasts a restart of the host, but not a cancel', async () => {
  const { server, tab } = await talking();
  const reopened = async () => {
    await tab.button('talk').tap();
    return tab.page.locator('#text:focus').inputValue();
  };
  await tab.page.keyboard.type('See you');
  await server.stop('SIGTERM');
  await tab.showsStatus('Reconnecting');
  await server.start();
  expect(await reopened()).toBe('See you');
  await tab.button('close').tap();
  expect(await reopened()).toBe('');
});

test('a link that goes silent, as when a phone changes its network, is made again', async () => {
  const server = await servedHost();
  const relay = await startRelay(server.webPort);
  const tab = await openTab('phone');
  await tab.join(relay.through(server.link), 'Gran');
  await startGame(tab, 'Zero to 100');
  await tab.sees('Left 100');
  const flow = relay.stall();
  await tab.showsStatus('Reconnecting');
  flow();
  await tab.button('special').waitFor();
  await tab.tapSpace(4, 1);
  await tab.sees('Left 99');
});

test('someone who is kicked is told, and comes back only if they ask to', async () => {
  const { server, tab } = await inTheLobby('phone');
  run('host kick Gran', { home: server.home });
  await tab.page.getByText('has disconnected you').waitFor();
  await tab.button('Connect again').tap();
  await tab.button('help').waitFor();
});

test('a player is carried to a second device', async () => {
  const { tab } = await inTheLobby('desktop');
  await tab.tapText('Play with friends');
  await tab.tapText('Play on another device');
  const [link] = /http\S+/.exec(await tab.sees('#me-'));
  const phone = await openTab('phone');
  await phone.page.goto(link);
  await phone.button('Yes').tap();
  await phone.sees('You are Gran');
  await phone.page.reload();
  await phone.sees('You are Gran');
});

import { expect, test } from 'vitest';
import { firefox, webKit } from '../support/other-browsers';
import { json } from '../support/program';
import { startRelay } from '../support/relay';
import { servedHost } from './setting';

const ENTER = '\ue007';
const SCREEN =
  "[...document.querySelectorAll('.xterm-rows > div')].map((row) => row.textContent).join('\\n').replaceAll('\\u00a0', ' ')";

test.each([
  ['Firefox', firefox],
  ['WebKit', webKit],
])('%s gets in, makes a move and reconnects', async (_, launch) => {
  const server = await servedHost();
  const relay = await startRelay(server.webPort);
  const browser = await launch();
  const shows = (expression, wanted) => expect.poll(() => browser.run(expression)).toMatch(wanted);
  const status = "document.getElementById('status').textContent";
  const type = (text) =>
    browser.perform({
      type: 'key',
      id: 'keys',
      actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    });

  await browser.open(relay.through(server.link));
  await shows('document.activeElement.id', 'name');
  await type(`gran${ENTER}`);
  await shows(SCREEN, 'You are gran');
  const overflow = "String(document.querySelector('.xterm-screen').offsetWidth > innerWidth + 2)";
  expect(await browser.run(overflow)).toBe('false');
  await type('3');
  await shows(SCREEN, 'Start the game');
  await type(ENTER);
  await shows(SCREEN, 'Left 100');
  await type(`44${ENTER}5`);
  await shows(SCREEN, 'Left 99');

  relay.isDown = true;
  relay.cut();
  await shows(status, 'Reconnecting');
  relay.isDown = false;
  await shows(status, /^$/);
  await type(`5${ENTER}`);
  await shows(SCREEN, 'Left 98');
  expect(json('host history', { home: server.home })).toHaveLength(1);
});

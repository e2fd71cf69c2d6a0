import { expect, test } from 'vitest';
import { firefox, webKit } from '../support/other-browsers';
import { json } from '../support/program';
import { startRelay } from '../support/relay';
import { servedHost, servedSite } from './setting';

const ENTER = '\ue007';
const SCREEN =
  "[...document.querySelectorAll('.xterm-rows > div')].map((row) => row.textContent).join('\\n').replaceAll('\\u00a0', ' ')";

const BROWSERS = [
  ['Firefox', firefox],
  ['WebKit', webKit],
];

async function started(launch) {
  const browser = await launch();
  const shows = (expression, wanted) => expect.poll(() => browser.run(expression)).toMatch(wanted);
  const type = (text) =>
    browser.perform({
      type: 'key',
      id: 'keys',
      actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    });
  return { browser, shows, type };
}

test.each(BROWSERS)(
  '%s opens the page that has no host, makes a move, and finds it again',
  async (_, launch) => {
    const site = await servedSite();
    const { browser, shows, type } = await started(launch);
    await browser.open(site.url);
    await shows(SCREEN, 'Zero to 100');
    await type('2');
    await shows(SCREEN, /name/i);
    await type(`gran${ENTER}`);
    await shows(SCREEN, 'Start the game');
    await type(ENTER);
    await shows(SCREEN, "gran's turn");
    await type('c');
    await shows(SCREEN, ' pts');
    await type(`44${ENTER}`);
    await shows(SCREEN, 'pick 2');
    await browser.open(`${site.url}?again`);
    await shows(SCREEN, 'Continue');
    await type(ENTER);
    await shows(SCREEN, 'pick 2');
  },
);

test.each(BROWSERS)('%s gets in, makes a move and reconnects', async (_, launch) => {
  const server = await servedHost();
  const relay = await startRelay(server.webPort);
  const { browser, shows, type } = await started(launch);
  const status = "document.getElementById('status').textContent";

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

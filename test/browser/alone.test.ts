// The page that `tenfold site` writes, on a phone with no host.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files';
import { TEN_SCORES } from '../support/games';
import { json } from '../support/program';
import { chromiumForFile, servedHost, servedSite } from './setting';

const openTab = chromiumForFile();

const isKept = (page) =>
  page.evaluate(() => navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated'));

async function visited(device = 'phone', prepare = () => {}) {
  const site = await servedSite();
  const tab = await openTab(device);
  await prepare(tab, site);
  await tab.page.goto(site.url);
  await tab.sees('Learn to play');
  return { site, tab };
}

async function loadCopy(tab, file) {
  await tab.tapButton('settings');
  await tab.tapText('Load a copy');
  const [chooser] = await Promise.all([
    tab.page.waitForEvent('filechooser'),
    tab.tapButton('Choose the file'),
  ]);
  await chooser.setFiles(file);
}

async function startPad(tab, names) {
  await tab.tapText('Score a real game');
  await tab.tapText('Add players');
  await tab.answer(names);
  await tab.tapText('Start scoring');
  await tab.sees('phase 1');
}

async function reload(tab) {
  await tab.page.reload();
  await tab.tapText('Continue');
  await tab.button('leave').waitFor();
}

/** Does what the screen allows until the game is over, with a reload every so often. */
async function playOut(tab, step) {
  for (let steps = 1; steps < 3000; steps++) {
    const text = await tab.sees(/Ann's turn|Game over/);
    if (text.includes('Game over')) return tab.sees('Result');
    if (steps % 80 === 0) await reload(tab);
    else await step(text);
  }
  throw new Error(`The game did not end:\n${await tab.read()}`);
}

test('with the server stopped, both games and a scorepad are finished through reloads, and carried to a computer', async () => {
  const { site, tab } = await visited();
  await expect.poll(() => isKept(tab.page)).toBe(true);
  site.stop();
  await tab.page.reload();
  await tab.tapButton('settings');
  for (const speed of ['fast', 'instant']) await tab.tapText('Speed').then(() => tab.sees(speed));
  await tab.tapButton('back');

  await tab.tapText('Phase 10 Dice');
  await tab.answer('Ann');
  await tab.tapText('Start the game');
  // The button is found and pressed in one step. A moment later, Play again may have taken its place.
  await playOut(tab, () =>
    tab.page.$$eval('#actions button', (buttons) => {
      const [wanted] = [/^score/, /^roll/, /^reroll$/, /^keep matches/, /^reroll/, /^yes/].flatMap(
        (pattern) => buttons.find(({ textContent }) => pattern.test(textContent)) ?? [],
      );
      // This moves the page's clock on, as a tap does.
      dispatchEvent(new PointerEvent('pointerdown'));
      wanted?.click();
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }),
  );
  const [, luck, errors = '0'] = /Ann: (even luck|luck [+-]\d+)(?:, loss (\d+))?/.exec(
    await tab.sees(/Ann: (even )?luck/),
  );
  const results = [await tab.read()];
  await tab.tapButton('leave');

  await tab.tapText('Zero to 100');
  await tab.tapText('Start the game');
  await tab.sees('Left');
  await reload(tab);
  await playOut(tab, async (text) => {
    const lines = text.split('\n');
    const y = lines.findIndex((line) => line.includes('*'));
    await tab.tapCell(lines[y].indexOf('*'), y);
  });
  results.push(await tab.read());
  await tab.tapButton('leave');

  const names = ['Al', 'Bea', 'Cy', 'Di', 'Ed', 'Flo'];
  await startPad(tab, names.join());
  for (const [round, score] of TEN_SCORES.entries()) {
    for (const name of names) {
      await tab.sees(`${name}, phase ${round + 1}`);
      await tab.tapKeys(`${[...String(name === 'Di' && round === 0 ? 60 : score)].join(' ')} OK`);
    }
    if (round % 4 === 0) await tab.sees(`Al, phase ${round + 2}`).then(() => reload(tab));
  }
  await tab.sees('Di wins with 526 points');
  await tab.tapButton('leave');

  await tab.sees('This browser may clear your games');
  await tab.tapText('Keep your games');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.tapText('Save a copy')]);
  const [home, file] = [scratchFolder(), path.join(scratchFolder(), 'copy.json')];
  await download.saveAs(file);
  expect(json(`import ${file}`, { home })).toEqual({ added: 3, known: 0 });
  const [pad, zero, dice] = json('history', { home });
  expect(pad.players.map(({ score }) => score)).toEqual([516, 516, 516, 526, 516, 516]);
  for (const [index, { players }] of [dice, zero].entries())
    for (const { name, score } of players)
      expect(results[index]).toMatch(new RegExp(`\\d\\. ${name}\\D+${score} `));
  const [review] = json(`review ${dice.id}`, { home }).players;
  expect([Math.round(review.luck) || 0, Math.round(review.loss)]).toEqual([
    Number(luck.slice(5)) || 0,
    Number(errors),
  ]);
  expect(
    tab.requests
      .map((request) => request.url())
      .filter((url) => !/^(data|blob):/.test(url) && !url.startsWith(site.url)),
  ).toEqual([]);
  expect(site.requests.filter((request) => !request.startsWith('GET /some/where/'))).toEqual([]);
});

test('it can be installed, has no entry that needs a host, and loads a copy with its settings', async () => {
  const { tab } = await visited();
  expect(await tab.read()).not.toMatch(/friends|Keep your games/);
  const browser = await tab.context.newCDPSession(tab.page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await loadCopy(tab, { name: 'half.json', mimeType: 'application/json', buffer: Buffer.from('{"format":') });
  await tab.sees('half.json: it is cut off');
  await tab.tapButton('back');
  await loadCopy(tab, 'test/fixtures/copy-v1.json');
  await tab.sees('Added 2 games');
  await tab.sees('‹ fast ›');
  await tab.tapButton('back');
  await tab.sees('Continue');
});

test('an update waits until the page is closed, and is then whole', async () => {
  const { site, tab } = await visited();
  await expect.poll(() => isKept(tab.page)).toBe(true);
  await startPad(tab, 'Al,Bea');
  const [old, next] = [fs.readdirSync(site.folder).at(-1), 'tenfold-000000000000'];
  fs.renameSync(path.join(site.folder, old), path.join(site.folder, next));
  const publish = (name) => {
    const file = path.join(site.folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(old, next));
  };
  const tryUpdate = async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => Object.assign(installing, { onstatechange: resolve }));
    return installing.state;
  };
  const versionIn = (page) => page.getAttribute('script', 'src');
  for (const name of ['manifest.json', 'service-worker.js']) publish(name);
  expect(await tab.page.evaluate(tryUpdate)).toBe('redundant');
  publish('index.html');
  expect(await tab.page.evaluate(tryUpdate)).toBe('installed');
  await tab.tapKeys('4 1 OK');
  await tab.sees('Bea, phase 1');
  await reload(tab);
  expect(await versionIn(tab.page)).toMatch(old);

  site.stop();
  const reopen = async () => {
    await tab.page.close();
    tab.page = await tab.context.newPage();
    await tab.page.goto(site.url);
    return versionIn(tab.page);
  };
  await expect.poll(reopen).toMatch(next);
  await tab.tapText('Continue');
  await tab.sees('Al made phase 1 for 41');
  expect(await tab.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('two tabs keep both of their moves, and a full quota loses none', async () => {
  const { site, tab } = await visited();
  await startPad(tab, 'Al,Bea');
  const other = Object.assign(Object.create(tab), { page: await tab.context.newPage() });
  await other.page.goto(site.url);
  await other.tapText('Continue');
  await other.sees('Al, phase 1');
  await other.tapKeys('4 1 OK');
  await other.sees('Bea, phase 1');
  await other.page.close();
  await tab.tapKeys('3 8 OK');
  await tab.sees('saved as a');

  // Chromium remembers for half a minute that there was room, so the browser's own fault is thrown in its place.
  await tab.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (row) {
      const request = window.put.call(this, row);
      Object.defineProperty(this.transaction, 'error', { value: new DOMException('', 'QuotaExceededError') });
      this.transaction.abort();
      return request;
    };
  });
  await tab.tapKeys('4 4 OK');
  await tab.sees('Not saved: the disk is full');
  await tab.page.evaluate(() => void Object.assign(IDBObjectStore.prototype, { put: window.put }));
  await tab.sees('saved as a');
  await tab.page.reload();
  await tab.tapText('History');
  await tab.sees(/Al 38, Bea 44[\s\S]*Al 41, Bea 0/);
});

test('a browser that stores nothing says so, and plays', async () => {
  const blocked = () => {
    for (const name of ['indexedDB', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  };
  const { tab } = await visited('phone', ({ context }) => context.addInitScript(blocked));
  await tab.sees('Games cannot be saved');
  await startPad(tab, 'Al,Bea');
  await tab.tapKeys('4 1 OK');
  await tab.sees(/Bea, phase 1[\s\S]*Not saved/);
});

test('screen-reader mode is one button away, and stays', async () => {
  const { tab } = await visited('desktop');
  await tab.button('Screen-reader mode').press('Enter');
  for (const _ of ['at once', 'after a reload']) {
    await tab.page
      .getByRole('log')
      .getByText(/, \d of 6/)
      .waitFor();
    await tab.page.reload();
  }
});

test.each([
  ['alone', async (tab) => tab.page.goto((await servedSite()).url)],
  ['on a host', async (tab) => tab.join((await servedHost()).link, 'Mum')],
])('the screen stays awake while a scorepad is open %s', async (_, open) => {
  const tab = await openTab('phone');
  await tab.context.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  const locks = () => tab.page.evaluate(() => window.locks);
  await open(tab);
  await tab.sees('Score a real game');
  expect(await locks()).toBe(0);
  await startPad(tab, 'Al,Bea');
  await expect.poll(locks).toBe(1);
  await tab.tapButton('leave');
  await expect.poll(locks).toBe(0);
});

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { sum } from '../../source/base/arrays';
import { launchChromium, Tab } from '../support/browser';
import { serveFolder } from '../support/site';
import { CLI } from './driver';
import { median, newFolder, report, timed, times } from './figures';
import { slowLinkTo, timeTaps } from './web';

/** Chromium slows only the page's own thread. So the coach's time on its thread is counted this many times. */
const SLOWER = 4;

/** Runs in the page. */
function timeWorker() {
  const { postMessage } = Worker.prototype;
  window.workerMs = 0;
  Worker.prototype.postMessage = function (request) {
    const start = performance.now();
    this.addEventListener(
      'message',
      ({ timeStamp }) => Object.assign(window, { workerMs: window.workerMs + timeStamp - start }),
      { once: true },
    );
    postMessage.call(this, request);
  };
}

async function visit(browser, server, isLast) {
  const link = await slowLinkTo(server.port);
  const tab = await Tab.open(browser, 'phone');
  await tab.context.addInitScript(timeWorker);
  await (await tab.context.newCDPSession(tab.page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  const url = server.url.replace(server.port, link.port);
  const toMenu = () =>
    timed(() => tab.page.goto(url, { waitUntil: 'commit' }).then(() => tab.sees('Learn to play')));
  const first = await toMenu();
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await tab.context.setOffline(true);
  const installed = await toMenu();

  // The page takes no tap on what has only just appeared.
  const look = (text) => tab.sees(text).then(() => pause(700));
  await look('Daily game').then(() => tab.tapText('Daily game'));
  await tab.answer('Ann');
  await look('Round 1').then(() => tab.button('roll').tap());
  await look('rolls left');
  if (isLast) await timeTaps(tab);
  await tab.tapButton('leave');
  await look('Phase 10 Dice').then(() => tab.tapText('Phase 10 Dice'));
  await look('Start the game').then(() => tab.tapText('Start the game'));
  await look("Ann's turn").then(() => tab.button('roll').tap());
  await look('rolls left');
  await tab.button('coach').tap({ trial: true });
  await tab.page.evaluate(() => void Object.assign(window, { workerMs: 0 }));
  const waited = await timed(() =>
    tab
      .button('coach')
      .tap({ force: true })
      .then(() => tab.sees('Best')),
  );
  const coach = waited + (SLOWER - 1) * (await tab.page.evaluate(() => window.workerMs));
  await tab.context.close();
  return { first, installed, coach };
}

export async function measure() {
  const folder = newFolder();
  execFileSync(process.execPath, [CLI, 'site', folder]);
  const files = fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
  const sizes = files
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => gzipSync(fs.readFileSync(file)).length);
  report('all files, gzipped', sum(sizes) / 1000, 'KB', 600);
  const [server, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
  const visits = await times(5, (number) => visit(browser, server, number === 4));
  const middle = (name) => median(visits.map((one) => one[name]));
  report('the menu, on a first visit over a slow link', middle('first'), 'ms', 3000);
  report('  once it is stored, with no network', middle('installed'), 'ms', 2000);
  report("the coach's first answer", middle('coach'), 'ms', 1000);
  server.stop();
  await browser.close();
}

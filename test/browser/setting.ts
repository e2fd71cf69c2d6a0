import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, Tab } from '../support/browser';
import { scratchFolder } from '../support/files';
import { freePorts, json, launch, run } from '../support/program';
import { serveFolder } from '../support/site';

/** A name for loopback that Chromium does not trust, as it would not trust a computer on the Wi-Fi. */
export const PLAIN_HOST = 'tenfold.test';

/** Hands the page its clock for taps. Each comes a second after all else, unless `nextTapAfter` says otherwise. */
function tapClock() {
  let now = 0;
  performance.now = () => now;
  const onTap = () => {
    now += window.nextTapAfter ?? 1000;
    window.nextTapAfter = undefined;
  };
  addEventListener('pointerdown', onTap, true);
}

/** Starts Chromium for this file. The function that it returns opens a tab, which must end without a fault. */
export function chromiumForFile() {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`]);
  }, 60_000);
  afterAll(() => browser.close());
  return async (...how) => {
    const tab = await Tab.open(browser, ...how);
    await tab.context.addInitScript(tapClock);
    onTestFinished(() => tab.context.close().then(() => expect(tab.faults).toEqual([])));
    return tab;
  };
}

/** What `tenfold site` writes, on a plain server of files. */
export async function servedSite() {
  const folder = scratchFolder();
  expect(run(`site ${folder}`).status).toBe(0);
  const server = await serveFolder(folder);
  onTestFinished(server.stop);
  return { ...server, folder };
}

/** The built program as a host on loopback, which can be killed and started again on the same ports. */
export async function servedHost(flags = '') {
  const home = scratchFolder();
  const [port, webPort] = await freePorts(2);
  const server = {
    home,
    port,
    webPort,
    async start() {
      server.program = launch(`serve --port ${port} --web ${webPort} ${flags}`, { home, size: [120, 50] });
      await server.program.sees('Connect with');
    },
    stop(signal) {
      server.program.child.kill(signal);
      return server.program.exited;
    },
  };
  await server.start();
  return Object.assign(server, { link: json('host invite', { home }).link });
}

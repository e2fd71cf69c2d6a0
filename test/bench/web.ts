import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/base/arrays';
import { launchChromium, Tab } from '../support/browser';
import { startHost } from './crowd';
import { median, percentile, report, timed, times } from './figures';
import { allKeyTimes } from './host';

const SLOW_LINK = { latency: 100, downloadThroughput: 4e6 / 8 };
const PLAYERS = 100;

/** A relay that delays and paces what passes, so that handshakes and the WebSocket are slow too. */
export async function slowLinkTo(port) {
  const { latency, downloadThroughput } = SLOW_LINK;
  const link = { bytes: 0, busyUntil: 0 };
  const relay = net.createServer((near) => {
    const far = net.connect(port, '127.0.0.1');
    // Loopback connects at once, so the first bytes pay for TCP's handshake.
    const connectedAt = performance.now() + latency;
    for (const socket of [near, far]) socket.setNoDelay(true).on('error', () => {});
    const inOrder = (send) => {
      let last = Promise.resolve();
      return (due, chunk) => {
        last = Promise.all([last, pause(due - performance.now())]).then(() => send(chunk));
      };
    };
    const up = inOrder((chunk) => (chunk ? far.write(chunk) : far.end()));
    const down = inOrder((chunk) => (chunk ? near.write(chunk) : near.end()));
    near
      .on('data', (chunk) => up(Math.max(performance.now(), connectedAt) + latency / 2, chunk))
      .on('end', () => up(0));
    far
      .on('end', () => down(0))
      .on('data', (chunk) => {
        link.bytes += chunk.length;
        link.busyUntil =
          Math.max(link.busyUntil, performance.now()) + (1000 * chunk.length) / downloadThroughput;
        down(link.busyUntil + latency / 2, chunk);
      });
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(link, { port: relay.address().port });
}

/** Runs in the page. Playwright's own waiting looks too seldom to time by. */
async function nameIsAsked() {
  while (document.activeElement?.id !== 'name') await new Promise(requestAnimationFrame);
}

async function measureFirstVisit(host, browser) {
  const visits = await times(5, async (number) => {
    const link = await slowLinkTo(host.webPort);
    const tab = await Tab.open(browser, 'phone');
    const url = `http://127.0.0.1:${link.port}/#${host.ticket}`;
    const toField = await timed(() =>
      tab.page.goto(url, { waitUntil: 'commit' }).then(() => tab.page.evaluate(nameIsAsked)),
    );
    await tab.page.keyboard.type(`phone${number}`);
    const toLobby = await timed(() => tab.page.keyboard.press('Enter').then(() => tab.sees('You are')));
    const { bytes } = link;
    const known = await Tab.open(browser, 'phone', { storageState: await tab.context.storageState() });
    const toFrame = await timed(() =>
      known.page.goto(url, { waitUntil: 'commit' }).then(() => known.sees('You are')),
    );
    await Promise.all([tab.context.close(), known.context.close()]);
    return { toField, toLobby, toFrame, bytes };
  });
  const middle = (name) => median(visits.map((visit) => visit[name]));
  report('a first visit, up to the lobby', middle('bytes') / 1000, 'KB', 250);
  report('on a slow link, from the link to the field for a name', middle('toField'), 'ms', 1500);
  report('  from the name to the lobby', middle('toLobby'), 'ms');
  report('  a known player with nothing cached, to the first frame', middle('toFrame'), 'ms', 1500);
}

/** From the finger's lifting to the animation frame in which the screen changes. Each tap saves a move. */
export async function timeTaps(tab) {
  await tab.page.evaluate(() => {
    let tappedAt = 0;
    window.delays = [];
    addEventListener('pointerup', ({ timeStamp }) => {
      tappedAt = timeStamp;
    });
    new MutationObserver(() => {
      if (tappedAt) window.delays.push(performance.now() - tappedAt);
      tappedAt = 0;
    }).observe(document.querySelector('.xterm-rows'), { childList: true, subtree: true });
  });
  await times(100, (count) => pause(200).then(() => tab.tapCell(count % 2 ? 7 : 18, 4)));
  const delays = await tab.page.evaluate(() => window.delays);
  report('a tap on a die to its frame, median', median(delays), 'ms', 50);
  report('  95th percentile', percentile(delays, 0.95), 'ms', 50);
}

async function measureTaps(host, browser) {
  const tab = await Tab.open(browser, 'phone');
  await tab.join(`http://127.0.0.1:${host.webPort}/#${host.ticket}`, 'tapper');
  // The page takes no tap on what has only just appeared.
  const look = (text) => tab.sees(text).then(() => pause(700));
  await look('Phase 10 Dice').then(() => tab.tapText('Phase 10 Dice'));
  await look('Start the game').then(() => tab.tapText('Start the game'));
  await look('Round 1').then(() => tab.button('roll').tap());
  await look('rolls left');
  await timeTaps(tab);
  await tab.context.close();
}

/** The same play at the same size through each transport, on a fresh host. */
async function costOf(transport) {
  const host = await startHost();
  const empty = await host.memory();
  const players = await Promise.all(
    range(PLAYERS).map((index) => pause(150 * index).then(() => host.player(index, transport))),
  );
  await allKeyTimes(players, 10);
  const before = await host.memory();
  const keys = (await allKeyTimes(players, 20)).length;
  const after = await host.memory();
  await host.stop();
  return {
    time: (after.cpuBefore - before.cpuAfter) / keys,
    heap: (1000 * (after.heap - empty.heap)) / PLAYERS,
  };
}

export async function measure() {
  const [host, browser] = await Promise.all([startHost(), launchChromium()]);
  await measureFirstVisit(host, browser);
  await measureTaps(host, browser);
  await Promise.all([host.stop(), browser.close()]);
  const rounds = await times(3, async () => ({ ssh: await costOf('ssh'), web: await costOf('web') }));
  const middle = (kind, name) => median(rounds.map((round) => round[kind][name]));
  report("the host's processor time for a key over SSH", middle('ssh', 'time'), 'ms');
  report('  from a browser', middle('web', 'time'), 'ms', Number(middle('ssh', 'time').toFixed(2)));
  report("the host's heap for a player over SSH", middle('ssh', 'heap'), 'KB');
  report('  in a browser', middle('web', 'heap'), 'KB', Math.round(middle('ssh', 'heap')));
}

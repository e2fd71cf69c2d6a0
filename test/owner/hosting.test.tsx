import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { OWNER } from '../../source/match/holders';
import { HostProcess } from '../../source/owner/host-process';
import { dashboard, NO_HOSTING } from '../support/dashboard';
import { scratchFolder } from '../support/files';
import { recordFor, runningGame, saveGame } from '../support/games';
import { visit } from '../support/host';
import { newCookie, openPage } from '../support/page-client';
import { CLI, freePorts, json, launch } from '../support/program';
import { Screen } from '../support/screen';

/** The menu at home, with a real host that it starts on loopback. `window` shows what the host draws. */
async function atHome(folder) {
  let borrower = null;
  const window = new Screen([80, 24], (text) => borrower.type(Buffer.from(text)));
  const lend = (next) => {
    borrower = next;
    return { size: { width: 80, height: 24 }, write: (bytes) => window.write(bytes), end() {} };
  };
  const hosting = new HostProcess({ dataFolder: folder, program: [CLI], lend });
  hosting.addresses = () => [{ address: '127.0.0.1', device: 'lo' }];
  onTestFinished(() => hosting.stop());
  const app = await dashboard({ folder, hosting });
  // The dashboard's keys wait while the host has the window, so this does not wait for them.
  const start = (label) => app.highlight(label).then(() => app.keyboard.type('\r'));
  await app.choose('Play with friends');
  return { app, window, hosting, start };
}

async function homeWithPorts(preferences) {
  const folder = scratchFolder();
  const [port, webPort] = await freePorts(2);
  const hosting = { address: '127.0.0.1', port, webPort };
  fs.writeFileSync(
    path.join(folder, 'preferences.json'),
    JSON.stringify({ version: 1, hosting, ...preferences }),
  );
  return { folder, port, webPort };
}

test('from the menu to a game with a friend, which goes on at the next hosting and is in the history', async () => {
  const { folder, port, webPort } = await homeWithPorts({ ascii: true });
  const { app, window, hosting } = await atHome(folder);
  expect(app.text).toMatch('This opens this computer to your local network, at 127.0.0.1');
  await app.choose('Zero to 100 with friends');
  app.keyboard.type('Ann\r');
  const [, ticket, code] = /\/#((\w{5})-\w{20})/.exec(await window.sees('Ann, you'));
  expect(window.text).toMatch(`ssh -t -p ${port} 127.0.0.1 enter ${ticket}`);
  expect(window.text).toMatch('+- Table');
  await (await visit(port, 'bob')).sees('Only invited people');
  const cookie = await newCookie(webPort);
  const gran = await openPage(webPort, { cookie, ticket, name: 'Gran' });
  await window.sees('Press Enter to start');
  window.press('enter');
  await window.sees('Left 100');
  window.press('4,4 enter');
  await gran.sees('Left 99');

  window.send('\x03');
  await app.sees('Gran is still here');
  app.keyboard.type('n');
  await window.until(() => !window.isAlternate).then(() => window.sees('Left 99'));
  window.send('\x03');
  await window.until(() => !window.isAlternate);
  await app.until(() => app.keyboard.isIdle);
  await app.press('y');
  expect(await gran.ended).toMatchObject({ type: 'comeBack' });
  await app.until(() => app.quit.mock.calls.length === 1);
  expect(hosting.isOwn).toBe(false);
  const log = () => fs.readFileSync(path.join(folder, 'host.log'), 'utf8');
  expect(log()).not.toContain(ticket.slice(6));

  const later = await dashboard({ folder });
  await later.choose('History');
  await later.sees('Ann 0, Gran 0');
  await later.press('enter');
  expect(later.text).toMatch('choose Play with friends');
  await later.press('p');
  await later.sees('Replay');
  const [listed] = json('history', { home: folder });
  expect(listed.file).toMatch(path.join('host', 'games'));
  expect(json(`replay ${listed.id}`, { home: folder }).players).toHaveLength(2);

  const next = await atHome(folder);
  await next.start('Go on with your tables');
  await next.window.sees('Away: Gran');
  expect(log()).toMatch('shutting down');
  await (await openPage(webPort, { cookie, ticket })).sees(`${code} · Round 1 · Ann's turn · pick 2`);
});

test('the pace and the rating are chosen before the table opens', async () => {
  const { folder } = await homeWithPorts({ name: 'Ann' });
  const { app, window, start } = await atHome(folder);
  await app.choose('Pace', 'Rated');
  await start('Zero to 100 with friends');
  expect(await window.sees('Ann, you')).toMatch(/Any-time[\s\S]*Not rated|Not rated[\s\S]*Any-time/);
});

test('a table that was left waiting keeps its link, and settings that are changed on the host come home', async () => {
  const { folder } = await homeWithPorts({ name: 'Ann' });
  const { app, window, start, hosting } = await atHome(folder);
  await start('Phase 10 Dice with friends');
  const [link] = /http\S+/.exec(await window.sees('Ann, you'));
  window.send('\x03');
  await app.until(() => app.quit.mock.calls.length === 1);
  expect(hosting.isOwn).toBe(false);

  const next = await atHome(folder);
  await next.start('Phase 10 Dice with friends');
  await next.window.sees(link);
  await next.window.act('q');
  await next.window.act('y');
  next.window.press('s');
  await next.window.sees('Tutor');
  await next.window.choose('Tutor');
  await next.window.sees(/Tutor +‹ on/);
  await next.window.act('q');
  next.window.press('q');
  await next.app.sees('Menu');
  expect(next.app.service.preferences()).toMatchObject({ tutor: true, name: 'Ann', speed: 'normal' });
});

test("for another city it takes a tunnel's address, says if that leads nowhere, and remembers it", async () => {
  const { folder, webPort } = await homeWithPorts({ name: 'Ann' });
  const [tunnelPort] = await freePorts(1);
  const { app, window, hosting } = await atHome(folder);
  await app.choose('Friends are', 'Zero to 100 with friends');
  expect(app.text).toMatch('Games wait while this computer sleeps');
  await app.press('ftp://x enter');
  expect(app.text).toMatch("A tunnel's address is like");
  app.keyboard.type(`\x15http://127.0.0.1:${tunnelPort}\r`);
  await app.sees('Nothing answers there');
  app.keyboard.type('n');
  await app.sees('in another city');
  expect(hosting.isOwn).toBe(false);

  const tunnel = net.createServer((near) =>
    pipeline(near, net.connect(webPort, '127.0.0.1'), near, () => {}),
  );
  onTestFinished(() => void tunnel.close());
  await once(tunnel.listen(tunnelPort, '127.0.0.1'), 'listening');
  const next = await atHome(folder);
  await next.start('Zero to 100 with friends');
  await next.window.sees(`http://127.0.0.1:${tunnelPort}/#`);
  expect(window.text.trim()).toBe('');
});

test('after a change of address, going on opens on the new link to the unfinished game', async () => {
  const [port, webPort] = await freePorts(2);
  const { folder } = await homeWithPorts({
    name: 'Ann',
    hosting: { address: '192.168.1.23', port, webPort },
  });
  const seats = [
    { name: 'Ann', holder: OWNER },
    { name: 'Gran', holder: 'key of Gran' },
  ];
  const record = {
    ...recordFor('zero', 'Ann,Gran'),
    seats,
    hosting: { code: 'BCDFG', isPrivate: false },
  };
  saveGame(path.join(folder, 'host'), 'unfinished', record, runningGame('zero', 'Ann,Gran'));
  const { app, window, start } = await atHome(folder);
  expect(app.text).toMatch('This computer has a new address');
  await start('Go on with your tables');
  expect(await window.sees('your friends need this link')).toMatch(`http://127.0.0.1:${webPort}/#BCDFG-`);
  await window.act('q');
  await window.sees(/Lobby|Away: Gran/);
});

test('a port that is taken is named, with what to do', async () => {
  const { folder, webPort } = await homeWithPorts({ name: 'Ann' });
  const other = net.createServer().listen(webPort, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { app, window, start } = await atHome(folder);
  await start('Zero to 100 with friends');
  await app.sees(`Another program has port ${webPort}. Close it, or choose Web port`);
  const [free] = await freePorts(1);
  await app.choose('Web port');
  await app.press('80 enter');
  expect(app.text).toMatch('from 1024 to 65535');
  await app.press(`backspace backspace ${free} enter`);
  await start('Zero to 100 with friends');
  await window.sees(`http://127.0.0.1:${free}/#`);
});

test('with several addresses there is a choice, and with none it says so', async () => {
  const addresses = [
    { address: '192.168.1.23', device: 'wlan0' },
    { address: '93.184.216.34', device: 'eth0', isPublic: true },
  ];
  const app = await dashboard({ hosting: { ...NO_HOSTING, addresses: () => addresses } });
  await app.choose('Play with friends', 'Address');
  expect(app.text).toMatch('93.184.216.34 is on the internet, and nothing would be encrypted');
  addresses.length = 0;
  await app.choose('Zero to 100 with friends');
  await app.press('Ann enter');
  expect(app.text).toMatch('on no network');
});

test('a computer whose only address is on the internet starts on the tunnel', async () => {
  const addresses = () => [{ address: '93.184.216.34', device: 'eth0', isPublic: true }];
  const app = await dashboard({ hosting: { ...NO_HOSTING, addresses } });
  await app.choose('Play with friends', 'Zero to 100 with friends');
  await app.press('Ann enter');
  expect(app.text).toMatch("The tunnel's address");
});

test('in a real terminal it joins a running host, leaves that running, and outlives it', async () => {
  const { folder: home } = await homeWithPorts({ name: 'Ann' });
  const server = launch('serve --port 0 --web 0', { home, size: [80, 40] });
  const [link] = /http\S+/.exec(await server.sees('Connect with'));
  expect(json('host invite', { home }).link).toBe(link);
  const owner = launch('', { home });
  const join = async () => {
    await owner.choose('Play with friends');
    await owner.sees('A host is running on this computer');
    await owner.choose('Zero to 100 with friends');
    await owner.sees(link.split('#')[1]);
  };
  await join();
  owner.child.resize(100, 30);
  owner.terminal.resize(100, 30);
  await owner.until(() => owner.text.split('\n')[29].includes('leave'));
  await owner.act('q');
  await owner.act('y');
  await owner.sees('Lobby');
  owner.press('q');
  await owner.sees('TENFOLD  Menu');
  await join();
  server.child.kill('SIGKILL');
  await owner.sees('The host has stopped');
  owner.send('\x03');
  expect(await owner.exited).toBe(0);
  expect(owner.isAlternate).toBe(false);
});

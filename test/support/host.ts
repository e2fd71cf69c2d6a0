import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { gameNamed } from '../../source/games/registry';
import { HostedService } from '../../source/host/hosted-service';
import { startHost } from '../../source/host/start';
import { TurnProgram } from '../../source/host/tables/turn-program';
import { addressesOf } from '../../source/owner/addresses';
import { Entrance } from '../../source/session/entrance';
import { limitsFrom } from '../../source/session/limits';
import { fingerprintOf, generateKey, parseKey } from '../../source/ssh/keys';
import { startServer } from '../../source/ssh/server';
import { openBoardFiles } from '../../source/store/files/board-files';
import { startWebServer } from '../../source/web/server';
import { runTaskOnce } from './answers';
import { ManualClock } from './clock';
import { scratchFolder } from './files';
import { logIn, openScreen } from './ssh-client';
import { waitUntil } from './waiting';
import './painter';

export const KEYS = { ann: generateKey(), bob: generateKey(), cat: generateKey() };

/** A host with nobody on it still stores its time each hour. */
export const HOST_TIMERS = 1;

/** Connects `ann`, `bob` or `cat` with their key, and any other name as a guest. */
export async function visit(port, name, { key = KEYS[name], ...options } = {}) {
  const client = await logIn(port, name, key);
  onTestFinished(() => void client.destroy());
  return openScreen(client, options);
}

/** A host with no server in front of it. */
export async function bareHost({
  folder = scratchFolder(),
  limits: given = {},
  runTask = runTaskOnce,
  runInBackground = runTask,
  clock = new ManualClock(),
  lock = 'open',
  onTurn,
  opens = true,
} = {}) {
  const log = [];
  // The clock stands still, so the bucket for keys never fills up again, nor that for names.
  const limits = limitsFrom((name) => ({ 'input-rate': 10_000, 'max-new-names': 10_000, ...given })[name]);
  const boardFiles = openBoardFiles(['boards'], false);
  const host = await startHost({
    folder,
    clock,
    runTask,
    runInBackground,
    limits,
    boardFiles,
    lock,
    onTurn,
    log: (line) => log.push(line),
  });
  onTestFinished(() => host.shutDown());
  if (opens) await host.openAt(host.access.addresses, 'key');
  const window = (player) => {
    const told = { bells: 0, notices: [], title: undefined };
    const service = new HostedService(host, player, {
      ringBell: () => told.bells++,
      notify: (text) => told.notices.push(text),
      setTitle: (title) => Object.assign(told, { title }),
      onMove() {},
      disconnect: () => service.close(),
    });
    return Object.assign(service, { told, logOut: () => [service.close(), player.leave()] });
  };
  /** A player's service, as if they had logged in with this key. */
  const connect = (userName, fingerprint = `key of ${userName}`) =>
    window(host.welcome({ userName, fingerprint }));
  return { host, limits, clock, log, folder, window, connect };
}

/** The host's folder as a kill would leave it, once the writes that are under way have landed. */
export async function folderAfterKill({ host, folder }) {
  await waitUntil(() => host.disk.behind.size === 0);
  const copy = scratchFolder();
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
}

/** The same host, started again after a kill. */
export const afterKill = async (server, options) =>
  bareHost({ folder: await folderAfterKill(server), clock: server.clock, ...options });

/** Collects the lines that `--on-turn` would be given, and runs no program. */
export function catchNotices() {
  const notices = [];
  vi.spyOn(TurnProgram.prototype, 'run').mockImplementation((notice) => notices.push(notice));
  return notices;
}

/** A host on loopback. With `web`, which has further options of its server, it also serves the page. */
export async function host({ authorized, busyMs = () => 0, web, ...options } = {}) {
  const parts = await bareHost({ ...options, opens: false });
  const entrance = new Entrance(parts.host, parts.limits, busyMs);
  const shared = { ...parts, entrance, authorized, address: '127.0.0.1', port: 0 };
  const server = await startServer(shared);
  const page = web && (await startWebServer({ ...shared, pageFolder: 'dist/page', ...web }));
  await parts.host.openAt(
    addressesOf({ ssh: server, web: page, publicUrl: web?.publicUrl }),
    server.fingerprint,
  );
  const stop = async () => (await Promise.all([server.close(), entrance.shutDown(), page?.close()]))[1];
  onTestFinished(async () => {
    const stopped = stop();
    await parts.host.shutDown();
    await setImmediate();
    parts.clock.advance(10_000);
    await stopped;
  });
  return {
    ...parts,
    ...server,
    webPort: page?.port,
    stop,
    visit: (name, how) => visit(server.port, name, how),
  };
}

/** From the lobby, opens a table with one seat for a friend, and returns its code. */
export async function openTable(screen, game, { isPrivate = false } = {}) {
  await screen.choose('Play with friends');
  await screen.choose(`${gameNamed(game).title} with friends`);
  await screen.sees('Open the table');
  if (isPrivate) await screen.choose('Table');
  await screen.choose('Open the table');
  return /able ([A-Z]{5})/.exec(await screen.sees('Friends join'))[1];
}

/** A host with Ann and Bob at one table. */
export async function twoAtATable(game, options, flags = '') {
  const server = await host(options);
  const ann = await server.visit('ann', { command: flags });
  const code = await openTable(ann, game);
  const bob = await server.visit('bob', { command: `join ${code} ${flags}`, size: [100, 30] });
  await Promise.all([ann.sees('Round 1'), bob.sees('Round 1')]);
  return { server, ann, bob, code };
}

/** A host with a page, as `serve --web` has it. Whoever visits over SSH has been there before. */
export async function webHost(options) {
  const server = await host({ web: {}, lock: 'invited', ...options });
  const visitAgain = (name, how) => {
    server.host.welcome({ userName: name, fingerprint: fingerprintOf(parseKey(KEYS[name])) }).leave();
    return server.visit(name, how);
  };
  return { ...server, visit: visitAgain };
}

/** The same host with a page, stopped and started again. */
export async function restarted(server, options) {
  const stopped = server.stop();
  await server.host.shutDown();
  server.clock.advance(10_000);
  await stopped;
  return webHost({ folder: server.folder, clock: server.clock, ...options });
}

import { onTestFinished } from 'vitest';
import { runTaskHere } from '../../source/games/tasks';
import { generateKey } from '../../source/ssh/host-key';
import { limitsFrom } from '../../source/ssh/limits';
import { startServer } from '../../source/ssh/server';
import { openBoardFiles } from '../../source/store/board-files';
import { ManualClock } from './clock';
import { scratchFolder } from './files';
import { logIn, openScreen } from './ssh-client';

export const KEYS = { ann: generateKey(), bob: generateKey(), cat: generateKey() };

/** Connects `ann`, `bob` or `cat` with their key, and any other name as a guest. */
export async function visit(port, name, { key = KEYS[name], ...options } = {}) {
  const client = await logIn(port, name, key);
  onTestFinished(() => void client.destroy());
  return openScreen(client, options);
}

export async function host({
  folder = scratchFolder(),
  limits = {},
  runTask = runTaskHere,
  authorized,
} = {}) {
  const clock = new ManualClock();
  const log = [];
  const server = await startServer({
    ...{ folder, clock, runTask, authorized, address: '127.0.0.1', port: 0 },
    boardFiles: openBoardFiles(['boards'], false),
    // The clock stands still, so the allowance for keys never fills up again.
    limits: limitsFrom((name) => ({ 'input-rate': 10_000, ...limits })[name]),
    log: (line) => log.push(line),
  });
  onTestFinished(() => {
    void server.stop();
    clock.advance(10_000);
  });
  return { ...server, clock, log, folder, visit: (name, options) => visit(server.port, name, options) };
}

/** From a fresh lobby, opens a table with one seat for a friend, and returns its code. */
export async function openTable(screen, game, { isPrivate = false } = {}) {
  await screen.sees('Lobby');
  screen.press(game === 'dice' ? '3' : '4');
  screen.press(isPrivate ? 'up right down enter' : 'enter');
  return /table ([A-Z]{5})/.exec(await screen.sees('Friends join'))[1];
}

/** A host with Ann and Bob at one table. */
export async function twoAtATable(game, options) {
  const server = await host(options);
  const ann = await server.visit('ann');
  const code = await openTable(ann, game);
  const bob = await server.visit('bob', { command: `join ${code}`, size: [100, 30] });
  await Promise.all([ann.sees('Round 1'), bob.sees('Round 1')]);
  return { server, ann, bob, code };
}

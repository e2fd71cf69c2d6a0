import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { codeOf } from './faults';
import { makeFolder, namesIn } from './files';

/** A socket's path may have only about 100 bytes, so it is named from inside its folder. */
function inside<T>(folder: string, action: () => T): T {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return action();
  } finally {
    process.chdir(before);
  }
}

async function isAnswered(folder: string, name: string): Promise<boolean> {
  const socket = inside(folder, () => net.connect(`./${name}`));
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(codeOf(error) ?? '')) return false;
    throw error;
  } finally {
    socket.destroy();
  }
}

/** Windows has no sockets in folders. Its pipes end with their process, and a name is given only once. */
async function lockByPipe(server: net.Server, folder: string): Promise<boolean> {
  const name = createHash('sha256').update(folder.toLowerCase()).digest('hex');
  try {
    await once(server.listen(`\\\\.\\pipe\\tenfold-${name}`), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return false;
    throw error;
  }
}

/** Each host listens first and looks for others second, so of two that start at once, one sees the other. */
async function lockBySocket(server: net.Server, locks: string, own: string): Promise<boolean> {
  await makeFolder(locks);
  await once(
    inside(locks, () => server.listen(`./${own}`)),
    'listening',
  );
  for (const name of namesIn(locks).filter((other) => other !== own)) {
    if (await isAnswered(locks, name)) return false;
    fs.rmSync(path.join(locks, name), { force: true });
  }
  return true;
}

/**
 * Takes a host's folder for this process, and returns the function that gives it up. The lock is a
 * listening socket, which the system closes however the process ends.
 */
export async function lockHostFolder(folder: string): Promise<() => void> {
  await makeFolder(folder);
  const real = fs.realpathSync(folder);
  // Beside the folder, because some backup tools stop at a socket.
  const locks = `${real}.lock`;
  const own = randomBytes(8).toString('hex');
  const server = net.createServer((socket) => socket.destroy()).unref();
  const unlock = () => {
    server.close();
    fs.rmSync(path.join(locks, own), { force: true });
  };
  if (await (process.platform === 'win32' ? lockByPipe(server, real) : lockBySocket(server, locks, own)))
    return unlock;
  unlock();
  throw new Error(
    `Another host is already running on ${folder}. Stop it, or set TENFOLD_HOME to another folder.`,
  );
}

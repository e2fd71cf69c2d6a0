import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net, { type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Refusal } from '../base/refusal';
import { codeOf, describeError, ignoreMissing } from '../store/faults';
import { makeFolder } from '../store/files/durable';
import { namesIn } from '../store/files/reading';

/** The most that a socket's path may have on every system. */
const MAX_PATH_BYTES = 103;

/** A socket whose path is too long is named through a link, which is there only while it is needed. */
async function atSocket<T>(locks: string, name: string, use: (file: string) => Promise<T>): Promise<T> {
  const file = path.join(locks, name);
  if (Buffer.byteLength(file) <= MAX_PATH_BYTES) return use(file);
  // The folder that TMPDIR names may have a long path too.
  const scratch = fs.mkdtempSync('/tmp/tenfold-');
  try {
    fs.symlinkSync(locks, path.join(scratch, 'locks'));
    return await use(path.join(scratch, 'locks', name));
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/** Undefined if nothing listens there. */
async function reach(socket: net.Socket): Promise<net.Socket | undefined> {
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

const reachLock = (locks: string, name: string) => atSocket(locks, name, (file) => reach(net.connect(file)));

/** The sockets lie beside the host's folder, because some backup tools stop at one. */
const locksOf = (realFolder: string) => `${realFolder}.lock`;

const pipeOf = (realFolder: string) =>
  `\\\\.\\pipe\\tenfold-${createHash('sha256').update(realFolder.toLowerCase()).digest('hex')}`;

/** Windows has no sockets in folders. Its pipes end with their process, and a name is given only once. */
async function lockByPipe(server: net.Server, folder: string): Promise<boolean> {
  try {
    await once(server.listen(pipeOf(folder)), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return false;
    throw error;
  }
}

/** Each host listens first and looks for others second, so of two that start at once, one sees the other. */
async function lockBySocket(server: net.Server, locks: string, own: string): Promise<boolean> {
  await makeFolder(locks);
  // Whoever can reach the socket can give the host orders.
  fs.chmodSync(locks, 0o700);
  await atSocket(locks, own, (file) => once(server.listen(file), 'listening'));
  for (const name of namesIn(locks).filter((other) => other !== own)) {
    if ((await reachLock(locks, name))?.destroy()) return false;
    fs.rmSync(path.join(locks, name), { force: true });
  }
  return true;
}

/**
 * Takes a host's folder for this process, and returns the function that gives it up. The lock is a
 * listening socket, which the system closes however the process ends. Only the folder's owner can call it.
 */
export async function lockHostFolder(
  folder: string,
  onCall: (socket: net.Socket) => void,
): Promise<() => void> {
  await makeFolder(folder);
  const real = fs.realpathSync(folder);
  const locks = locksOf(real);
  const own = randomBytes(8).toString('hex');
  const server = net.createServer(onCall).unref();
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

/** A line to the host that has this folder, if one is running. */
async function callHost(folder: string): Promise<net.Socket | undefined> {
  const real = await fs.promises.realpath(folder).catch(ignoreMissing);
  if (real === undefined) return undefined;
  if (process.platform === 'win32') return reach(net.connect(pipeOf(real)));
  for (const name of namesIn(locksOf(real))) {
    const socket = await reachLock(locksOf(real), name);
    if (socket) return socket;
  }
  return undefined;
}

export const isHostRunning = async (folder: string) => (await callHost(folder))?.destroy() !== undefined;

// A call to a running host is one line of JSON each way. After a call for a window, the line stays open for it.

const WINDOW_CALL = { order: 'window' };

type Reply = { readonly answer?: unknown; readonly refusal?: string; readonly fault?: string };

const PATIENCE_MS = 60_000;

/** Undefined if the other end hangs up first. */
function firstLine(socket: Socket): Promise<string | undefined> {
  return new Promise((resolve) => {
    const lines = createInterface({ input: socket }).on('error', () => socket.destroy());
    lines.once('line', (line) => {
      lines.close();
      resolve(line);
    });
    socket.on('error', () => socket.destroy()).once('close', () => resolve(undefined));
    socket.setTimeout(PATIENCE_MS, () => socket.destroy());
  });
}

export type CallAnswers = {
  order(request: unknown): Promise<unknown>;
  /** Takes the socket over, or refuses. */
  window(socket: Socket): void;
};

export async function answerCall(socket: Socket, answers: CallAnswers) {
  const line = await firstLine(socket.unref());
  // A caller that says nothing is another host, which only wanted to know whether this one runs.
  if (line === undefined) return;
  let reply: Reply;
  try {
    if (line === JSON.stringify(WINDOW_CALL)) {
      answers.window(socket.setTimeout(0));
      return void socket.write('{}\n');
    }
    reply = { answer: await answers.order(JSON.parse(line)) };
  } catch (error) {
    reply = error instanceof Refusal ? { refusal: error.message } : { fault: describeError(error) };
  }
  socket.resume().end(`${JSON.stringify(reply)}\n`);
}

async function call(folder: string, request: object) {
  const socket = await callHost(folder);
  if (!socket) throw new Error(`No host is running on ${folder}. Start one with tenfold serve.`);
  socket.write(`${JSON.stringify(request)}\n`);
  const line = await firstLine(socket);
  if (line === undefined) throw new Error('The host did not answer. It may be starting or stopping.');
  const { answer, refusal, fault }: Reply = JSON.parse(line);
  if (refusal || fault) socket.destroy();
  if (refusal) throw new Refusal(refusal);
  if (fault) throw new Error(fault);
  return { socket, answer };
}

export async function askHost(folder: string, request: object): Promise<unknown> {
  const { socket, answer } = await call(folder, request);
  socket.destroy();
  return answer;
}

/** A line to the running host, for its owner's window. */
export const openLine = async (folder: string) => (await call(folder, WINDOW_CALL)).socket.setTimeout(0);

import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Refusal } from '../base/refusal';
import { describeError } from '../store/faults';
import { callHost } from './lock';

// A call to a running host is one line of JSON each way.

type Reply = { readonly answer?: unknown; readonly refusal?: string; readonly fault?: string };

const PATIENCE_MS = 60_000;

/** Undefined if the other end hangs up first. */
function firstLine(socket: Socket): Promise<string | undefined> {
  return new Promise((resolve) => {
    createInterface({ input: socket })
      .once('line', resolve)
      .on('error', () => socket.destroy());
    socket.setTimeout(PATIENCE_MS, () => socket.destroy()).once('close', () => resolve(undefined));
  });
}

export async function answerCall(socket: Socket, answer: (request: unknown) => Promise<unknown>) {
  const line = await firstLine(socket.unref());
  // Another host, which only wanted to know whether this one runs.
  if (line === undefined) return;
  let reply: Reply;
  try {
    reply = { answer: await answer(JSON.parse(line)) };
  } catch (error) {
    reply = error instanceof Refusal ? { refusal: error.message } : { fault: describeError(error) };
  }
  socket.end(`${JSON.stringify(reply)}\n`);
}

export async function askHost(folder: string, request: object): Promise<unknown> {
  const socket = await callHost(folder);
  if (!socket) throw new Error(`No host is running on ${folder}. Start one with tenfold serve.`);
  socket.write(`${JSON.stringify(request)}\n`);
  const line = await firstLine(socket);
  socket.destroy();
  if (line === undefined) throw new Error('The host did not answer. It may be starting or stopping.');
  const { answer, refusal, fault }: Reply = JSON.parse(line);
  if (refusal) throw new Refusal(refusal);
  if (fault) throw new Error(fault);
  return answer;
}

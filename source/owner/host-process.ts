// "Play with friends" at home. The host is `tenfold serve` in a process of its own, which ends with this one.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { askHost, isHostRunning, openLine } from '../host/lock';
import type { Operator } from '../host/operator';
import { PACE_CHOICE, RATED_CHOICE } from '../match/terms';
import type { HostingPlace, OwnerVisit, OwnHost, Parting } from '../service/contract';
import { codeOf, describeError } from '../store/faults';
import { makeFolder } from '../store/files/durable';
import { VARIABLES } from '../terminal/abilities';
import type { Lend } from '../terminal/local';
import { ownAddresses } from './addresses';
import { readLines, sendLine, type ToOwner } from './transport';

/** What `tenfold serve` tells the process that started it. */
export type StartReport = { readonly failure?: string; readonly takenPort?: number; readonly tag?: string };

type Parts = {
  readonly dataFolder: string;
  /** The arguments that make Node run Tenfold. */
  readonly program: readonly string[];
  readonly lend: Lend;
};

const STOPPED_BADLY = 'The host could not save everything as it stopped. See host.log in the data folder.';
const CHECK_MS = 6000;
const GONE = 'The host has stopped. Its games are saved.';

/** Whatever goes wrong with a host is told on the screen, and ends no window. */
const refuse = (error: unknown) => Promise.reject(new Refusal(describeError(error)));

export class HostProcess implements OwnHost {
  readonly choices = [PACE_CHOICE, RATED_CHOICE];
  readonly #parts: Parts;
  readonly #folder: string;
  #child: ChildProcess | undefined;
  /** The started host's page has this in it. */
  #tag = '';

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#folder = path.join(parts.dataFolder, 'host');
  }

  get isOwn(): boolean {
    return this.#child?.connected === true;
  }

  addresses() {
    return ownAddresses();
  }

  async running() {
    if (!(await isHostRunning(this.#folder).catch(refuse))) return undefined;
    // A host that takes no invitations refuses this.
    const invitation = await this.#ask('invite').catch(ignoreRefusal);
    return { hasPage: Boolean(invitation?.link) };
  }

  async start({ address, port, webPort, isElsewhere, tunnel = '' }: HostingPlace) {
    const { dataFolder, program } = this.#parts;
    await makeFolder(dataFolder).catch(refuse);
    const log = await fs.promises.open(path.join(dataFolder, 'host.log'), 'a', 0o600).catch(refuse);
    // Behind a tunnel, the host stays on loopback.
    const where = isElsewhere ? ['--public-url', tunnel, '--trust-proxy'] : ['--host', address];
    const flags = [...where, '--port', String(port), '--web', String(webPort)];
    const child = spawn(process.execPath, [...program, 'serve', ...flags], {
      env: { ...process.env, TENFOLD_HOME: dataFolder },
      stdio: ['ignore', 'ignore', log.fd, 'ipc'],
    });
    this.#child = child;
    const ended = once(child, 'exit').then(() => [
      { failure: 'The host could not start. See host.log in the data folder.' },
    ]);
    const [{ failure, takenPort, tag = '' }] = (await Promise.race([once(child, 'message'), ended])
      .catch(refuse)
      .finally(() => log.close())) as [StartReport];
    this.#tag = tag;
    if (failure === undefined) return;
    await this.stop().catch(ignoreRefusal);
    throw new Refusal(
      takenPort === undefined
        ? failure
        : `Another program has port ${takenPort}. Close it, or choose ${takenPort === webPort ? 'Web' : 'SSH'} port here and type another, such as ${takenPort + 1}.`,
    );
  }

  async doubtAbout(url: string) {
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(CHECK_MS) });
      if (!response.ok) return `It answers with the error ${response.status}.`;
      return (await response.text()).includes(this.#tag) ? undefined : 'Another page answers there.';
    } catch (error) {
      const code = codeOf(error instanceof Error && error.cause) ?? '';
      return /CERT|TLS|SSL/.test(code) ? 'Its certificate is not trusted.' : 'Nothing answers there.';
    }
  }

  async play(visit: OwnerVisit): Promise<Parting> {
    const socket = await openLine(this.#folder).catch(refuse);
    const environment = Object.fromEntries(VARIABLES.map((name) => [name, process.env[name]]));
    const decoder = new StringDecoder();
    let parting: Parting = { reason: GONE };
    const loan = this.#parts.lend({
      type: (bytes) => sendLine(socket, { bytes: decoder.write(bytes) }),
      resize: (size) => sendLine(socket, { size }),
    });
    readLines<ToOwner>(socket, (message) => {
      if ('bytes' in message) loan.write(message.bytes);
      else parting = message.parting;
    });
    sendLine(socket, { visit, size: loan.size, environment });
    await new Promise((resolve) => socket.once('close', resolve));
    loan.end();
    return parting;
  }

  async others() {
    return this.isOwn ? (await this.#ask('who')).map(({ name }) => name) : [];
  }

  /** Stops the host if this window started it. */
  async stop() {
    const child = this.#child;
    this.#child = undefined;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    const exit = once(child, 'exit');
    if (child.connected) child.disconnect();
    const [status] = await exit;
    if (status !== 0) throw new Refusal(STOPPED_BADLY);
  }

  #ask<Order extends 'invite' | 'who'>(order: Order) {
    return askHost(this.#folder, { order }).catch(refuse) as Promise<Awaited<ReturnType<Operator[Order]>>>;
  }
}

// `serve --on-turn PROGRAM`: the operator's way to tell someone who is away that it is their move.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Changes } from '../../base/changes';
import type { Clock } from '../../base/clock';
import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import type { CallEvent } from '../../service/contract';
import { causeOf } from '../../store/faults';
import { checkIsFile } from '../../store/files/reading';

export const TIME_LIMIT_MS = 10_000;
export const MAX_RUNNING = 4;

/** What the program reads. The link holds no invitation, so it works only for someone who is in already. */
export type TurnNotice = {
  readonly event: CallEvent;
  readonly name: string;
  readonly game: string;
  readonly title: string;
  readonly rivals: readonly string[];
  readonly code: string;
  readonly link: string | null;
};

/** Returns the program's full path. One that could never be started is refused now, and not at each turn. */
export function checkProgram(file: string, platform = process.platform): string {
  try {
    if (platform === 'win32' && /\.(cmd|bat)$/i.test(file))
      throw new Refusal('Windows starts such a file only through a shell, so give an .exe');
    checkIsFile(fs.statSync(file));
    fs.accessSync(file, fs.constants.X_OK);
    return path.resolve(file);
  } catch (error) {
    throw new Refusal(
      `--on-turn needs the path of a program, with no arguments. ${quoted(file)}: ${causeOf(error)}.`,
    );
  }
}

/** Ends the program with whatever it has started, such as a `curl` that hangs. */
function kill({ pid = 0 }: ChildProcess) {
  try {
    if (pid > 0) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}

export class TurnProgram {
  /** Announces when a run has ended. */
  readonly changes = new Changes();
  readonly #file: string;
  readonly #clock: Clock;
  readonly #log: (line: string) => void;
  readonly #running = new Set<Promise<void>>();

  constructor(file: string, clock: Clock, log: (line: string) => void) {
    this.#file = file;
    this.#clock = clock;
    this.#log = log;
  }

  get hasRoom(): boolean {
    return this.#running.size < MAX_RUNNING;
  }

  /** Returns at once, whatever becomes of the program. */
  run(notice: TurnNotice) {
    const run = this.#spawn(notice)
      .catch((error) => this.#fail(notice, causeOf(error)))
      .finally(() => {
        this.#running.delete(run);
        this.changes.announce();
      });
    this.#running.add(run);
  }

  async stop() {
    await Promise.all(this.#running);
  }

  async #spawn(notice: TurnNotice) {
    // Its output could hold a secret of the service that it calls, so none of that is logged.
    const child = spawn(this.#file, [], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      windowsHide: true,
    });
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(notice)}\n`);
    let isLate = false;
    const cancel = this.#clock.after(TIME_LIMIT_MS, () => {
      isLate = true;
      kill(child);
    });
    const [status, signal] = await once(child, 'exit').finally(cancel);
    if (status !== 0) this.#fail(notice, isLate ? 'it ran out of time' : `it ended with ${status ?? signal}`);
  }

  #fail({ name }: TurnNotice, cause: string) {
    this.#log(`--on-turn failed for ${name}: ${cause}`);
  }
}

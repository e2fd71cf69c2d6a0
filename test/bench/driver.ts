import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { newFolder, timed } from './figures';

export const CLI = path.resolve('dist/cli.js');
const PROBE = ['--expose-gc', '--require', path.resolve('test/bench/probe.cjs')];
export const QUIET_MS = 12;
const PATIENCE_MS = 60_000;

/** Times the raw output of a program: a pseudo-terminal's, or an SSH channel's. */
export class Driver {
  output = '';
  #onOutput = () => {};

  constructor(send) {
    this.send = send;
  }

  receive(text) {
    this.output += text;
    this.#onOutput();
  }

  sees(text) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never saw "${text}" in ${JSON.stringify(this.output.slice(-2000))}`)),
        PATIENCE_MS,
      );
      this.#onOutput = () => this.output !== '' && this.output.includes(text) && resolve(clearTimeout(timer));
      this.#onOutput();
    });
  }

  /** Milliseconds from a key to the first output that holds `text`. */
  answer(key, text = '') {
    this.output = '';
    return timed(() => {
      this.send(key);
      return this.sees(text);
    });
  }

  async press(key) {
    const time = await this.answer(key);
    await pause(QUIET_MS);
    return { time, bytes: Buffer.byteLength(this.output), cleared: this.output.includes('[2J') };
  }
}

export function start(
  args,
  { file = process.execPath, home = newFolder(), isProbed = false, size = [80, 24] } = {},
) {
  const env = { ...process.env, TERM: 'xterm-256color', TENFOLD_HOME: home, HOME: home };
  const child = pty.spawn(file, isProbed ? [...PROBE, ...args] : args, { cols: size[0], rows: size[1], env });
  const driver = new Driver((text) => child.write(text));
  child.onData((text) => driver.receive(text));
  const exited = new Promise((resolve) => child.onExit(resolve));
  return Object.assign(driver, {
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
    /** In megabytes, after a full collection. */
    async memory() {
      const watcher = fs.watch(home);
      const file = path.join(home, 'memory.json');
      fs.rmSync(file, { force: true });
      child.kill('SIGUSR2');
      while (!fs.existsSync(file)) await once(watcher, 'change');
      watcher.close();
      return JSON.parse(fs.readFileSync(file, 'utf8'));
    },
  });
}

export async function timeToStart(args, text, options) {
  const begun = performance.now();
  const program = start(args, options);
  await program.sees(text);
  const time = performance.now() - begun;
  await program.stop();
  return time;
}

import { constants } from 'node:os';
import { systemClock } from '../base/clock';
import { type Size, STANDARD } from '../kit/window';
import { Terminal, type TerminalOptions } from './terminal';

/** Each would end the process with the terminal still raw. */
const FATAL_SIGNALS = [
  'SIGHUP',
  'SIGINT',
  'SIGQUIT',
  'SIGTERM',
  'SIGABRT',
  'SIGALRM',
  'SIGVTALRM',
  'SIGXCPU',
] as const;

const WHOLE_JOB = 0;

const windowSize = () => ({
  width: process.stdout.columns || STANDARD.width,
  height: process.stdout.rows || STANDARD.height,
});

type Borrower = { type(bytes: Buffer): void; resize(size: Size): void };

/** Gives the terminal to another program's screens, until the loan is ended. */
export type Lend = (borrower: Borrower) => { readonly size: Size; write(bytes: string): void; end(): void };

/** A process has one terminal, and so at most one app on it and one borrower. */
let running: Terminal | undefined;
let borrower: Borrower | undefined;

export const lendTerminal: Lend = (next) => {
  running?.display.close();
  borrower = next;
  return {
    size: windowSize(),
    write: (bytes) => borrower === next && process.stdout.write(bytes),
    end() {
      if (borrower !== next) return;
      takeBack();
      running?.resize(windowSize());
    },
  };
};

/** Opening the display again also lets it undo the modes of a borrower that has died. */
function takeBack() {
  if (borrower) running?.display.open();
  borrower = undefined;
}

/** Runs an app on this process's terminal, and restores that however the app ends. */
export function runLocally(options: Pick<TerminalOptions, 'app' | 'abilities' | 'mode'>): Promise<void> {
  const { stdin, stdout } = process;
  return new Promise((resolve, reject) => {
    const terminal = new Terminal({
      ...options,
      output: stdout,
      size: windowSize(),
      clock: systemClock,
      onEnd(failure) {
        takeBack();
        terminal.display.close();
        stdin.setRawMode(false).pause();
        if (failure) reject(failure.error);
        else resolve();
      },
      // The whole job is stopped, as the terminal itself would do: under `npm start` this process is not alone in it.
      onSuspend: () => void (process.platform === 'win32' || suspend(WHOLE_JOB)),
    });

    running = terminal;

    const onStopSignal = () => suspend(process.pid);
    const suspend = (target: number) => {
      terminal.display.close();
      stdin.setRawMode(false);
      // With no listener left, this stops the process here until `fg`.
      process.off('SIGTSTP', onStopSignal);
      process.kill(target, 'SIGTSTP');
      process.on('SIGTSTP', onStopSignal);
      stdin.setRawMode(true);
      if (!borrower) terminal.display.open();
      (borrower ?? terminal).resize(windowSize());
      // The window may have changed meanwhile, and Node measures it only on this signal.
      process.kill(process.pid, 'SIGWINCH');
    };
    process.on('SIGTSTP', onStopSignal);

    for (const signal of FATAL_SIGNALS) {
      process.on(signal, () => {
        process.exitCode = 128 + constants.signals[signal];
        terminal.end();
      });
    }
    process.on('uncaughtException', (error) => terminal.end({ error }));
    // A terminal that has gone away fails its reads and writes.
    for (const stream of [stdin, stdout]) stream.on('error', () => terminal.end());
    stdin.on('end', () => terminal.end());
    stdout.on('resize', () => (borrower ?? terminal).resize(windowSize()));
    stdin.setRawMode(true).on('data', (bytes: Buffer) => (borrower ?? terminal.keyboard).type(bytes));
    terminal.start();
  });
}

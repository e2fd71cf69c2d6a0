import { systemClock } from '../kit/clock';
import { SMALLEST } from '../kit/window';
import { Terminal, type TerminalOptions } from './terminal';

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

const WHOLE_JOB = 0;

const windowSize = () => ({
  width: process.stdout.columns || SMALLEST.width,
  height: process.stdout.rows || SMALLEST.height,
});

/** Runs an app on this process's terminal, and restores that however the app ends. */
export function runLocally(options: Pick<TerminalOptions, 'app' | 'isSpeaking'>): Promise<void> {
  const { stdin, stdout } = process;
  return new Promise((resolve, reject) => {
    const terminal = new Terminal({
      ...options,
      output: stdout,
      size: windowSize(),
      clock: systemClock,
      onEnd(failure) {
        stdin.setRawMode(false).pause();
        if (failure) reject(failure.error);
        else resolve();
      },
      // To the whole job, as the terminal itself would: under `npm start` this process is not alone in it.
      onSuspend: () => void (process.platform === 'win32' || suspend(WHOLE_JOB)),
    });

    const onStopSignal = () => suspend(process.pid);
    const suspend = (target: number) => {
      terminal.display.close();
      stdin.setRawMode(false);
      // With no listener left, this stops the process here until `fg`.
      process.off('SIGTSTP', onStopSignal);
      process.kill(target, 'SIGTSTP');
      process.on('SIGTSTP', onStopSignal);
      stdin.setRawMode(true);
      terminal.display.open();
      terminal.resize(windowSize());
      // The window may have changed meanwhile, and Node measures it only on this signal.
      process.kill(process.pid, 'SIGWINCH');
    };
    process.on('SIGTSTP', onStopSignal);

    for (const [signal, code] of Object.entries(EXIT_CODES)) {
      process.on(signal, () => {
        process.exitCode = code;
        terminal.end();
      });
    }
    process.on('uncaughtException', (error) => terminal.end({ error }));
    // A terminal that has gone away fails its reads and writes.
    for (const stream of [stdin, stdout]) stream.on('error', () => terminal.end());
    stdin.on('end', () => terminal.end());
    stdout.on('resize', () => terminal.resize(windowSize()));
    stdin.setRawMode(true).on('data', (bytes) => terminal.keyboard.type(bytes));
    terminal.start();
  });
}

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import v8 from 'node:v8';
import vm from 'node:vm';
import { systemClock } from '../../source/base/clock';
import { runTaskHere } from '../../source/base/tasks';
import { HostedService } from '../../source/host/hosted-service';
import { startHost } from '../../source/host/start';
import { MAX_MOVES } from '../../source/match/record';
import { limitsFrom } from '../../source/session/limits';
import { boardFiles, longRecord, saveGame } from '../support/games';
import { CLI } from './driver';
import { newFolder, report, timed } from './figures';

const LENGTHS = [
  ['ten times a usual game of two', 1300],
  ['the most that a host allows by default', 5000],
  ['the limit', MAX_MOVES],
];

const MB = 1024 * 1024;

v8.setFlagsFromString('--expose-gc');
const collect = vm.runInNewContext('gc');

function heapNow() {
  collect();
  return process.memoryUsage().heapUsed;
}

export async function measure() {
  for (const [name, length] of LENGTHS) {
    const home = newFolder();
    const { record, running } = await longRecord(length);
    saveGame(home, 'long', record, running);
    console.log(`  ${length} moves: ${name}`);
    for (const command of ['replay', 'review']) {
      const args = ['--max-old-space-size=128', CLI, command, 'long', '--json'];
      const options = { env: { ...process.env, TENFOLD_HOME: home }, stdio: 'ignore' };
      const time = await timed(() => execFileSync(process.execPath, args, options));
      report(`${command} in a heap of 128 MB`, time / 1000, 's');
    }

    const folder = path.join(home, 'host');
    const seats = [{ name: 'Ann', holder: 'key' }];
    saveGame(folder, 'long', { ...record, seats, hosting: { code: 'BBBBB', isPrivate: true } }, running);
    const host = await startHost({
      folder,
      boardFiles,
      clock: systemClock,
      limits: limitsFrom((limit) => ({ 'max-moves': MAX_MOVES })[limit]),
      runTask: runTaskHere,
      runInBackground: runTaskHere,
      log() {},
    });
    const window = { ringBell() {}, notify() {}, setTitle() {}, onMove() {} };
    const service = new HostedService(host, host.welcome({ userName: 'Ann', fingerprint: 'key' }), window);
    const before = heapNow();
    const replay = await (await service.study.saved('long')).replay();
    report("a host's replay holds", (heapNow() - before) / MB, 'MB', length <= 5000 ? 20 : undefined);
    if (replay.steps.length !== length) throw new Error('The replay is cut short');
    if (length < MAX_MOVES) {
      const delays = monitorEventLoopDelay({ resolution: 1 });
      delays.enable();
      await pause(10);
      await service.resume('long');
      await pause(10);
      report('resuming it holds up the host for', delays.max / 1e6, 'ms');
    }
    await host.shutDown();
  }
}

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { bundle } from '../../esbuild.config.js';
import { phaseOf } from '../../source/games/dice/scorecard';
import { arrange } from '../../source/games/dice/scoring';
import { replaceFile } from '../../source/store/files/durable';
import { play, recordFor, runningGame, saveGame } from '../support/games';
import { KEY } from '../support/keys';
import { CLI, QUIET_MS, start, timeToStart } from './driver';
import { median, newFolder, percentile, report, timed, times } from './figures';

const NUDOKU = '/usr/games/nudoku';
const KEY_COUNT = 300;
const WARM_UP = 30;
const DICE = [CLI, 'dice', '--players', 'Ann', '--seed', '2', '--speed', 'instant'];
const ZERO = [CLI, 'zero', '--players', 'Ann,cpu:random,cpu:earliest', '--seed', '2', '--speed', 'instant'];
const SIDEWAYS = [KEY.right, KEY.left];
const AROUND = [KEY.right, KEY.down, KEY.left, KEY.up];

function longGame() {
  const running = runningGame('dice', 'Ann');
  while (running.view.log.length < 5000 || !running.view.isKeeping) {
    const { isKeeping, dice, players } = running.view;
    play(running, { type: isKeeping && !arrange(dice, phaseOf(players[0])).made ? 'score' : 'roll' });
  }
  const home = newFolder();
  saveGame(home, 'long', recordFor('dice', 'Ann'), running);
  return home;
}

/** The programs take their keys in turn, so that a busy moment of the machine slows them all alike. */
async function keyTimes(subjects) {
  const running = [];
  for (const [name, { args, ready = 'quit', opening, keys, ...options }] of Object.entries(subjects)) {
    const program = start(args, options);
    await program.sees(ready);
    if (opening) await program.answer(...opening);
    running.push({ name, program, keys, samples: [] });
  }
  await pause(300);
  for (let index = 0; index < WARM_UP + KEY_COUNT; index++) {
    for (const { program, keys, samples } of running)
      samples.push(await program.press(keys[index % keys.length]));
  }
  for (const { program } of running) program.output = '';
  await pause(2000);
  await Promise.all(running.map(({ program }) => program.stop()));
  return Object.fromEntries(
    running.map(({ name, program, samples }) => {
      const all = samples.slice(WARM_UP).map(({ time }) => time);
      const bytes = Math.max(...samples.map((sample) => (sample.cleared ? Infinity : sample.bytes)));
      return [name, { median: median(all), p99: percentile(all, 0.99), bytes, idle: program.output.length }];
    }),
  );
}

async function measureStart(bare) {
  const runs = await times(11, async () => [
    await timeToStart([bare], 'ready'),
    await timeToStart(DICE, 'quit'),
    await timeToStart(ZERO, 'quit'),
  ]);
  const [floor, dice, zero] = [0, 1, 2].map((subject) => median(runs.map((run) => run[subject])));
  report('start: bare Ink', floor, 'ms');
  report(`start: dice (${dice.toFixed(0)} ms)`, dice / floor, '×', 1.15);
  report(`start: zero (${zero.toFixed(0)} ms)`, zero / floor, '×', 1.15);
  if (fs.existsSync(NUDOKU))
    report(
      'start: nudoku',
      median(await times(5, () => timeToStart([], 'Commands', { file: NUDOKU }))),
      'ms',
    );
}

async function measureKeys(bare) {
  const board = path.join(newFolder(), 'huge.txt');
  fs.writeFileSync(board, '5 '.repeat(10_000));
  const results = await keyTimes({
    'bare Ink': { args: [bare], ready: 'ready', keys: SIDEWAYS },
    ...(fs.existsSync(NUDOKU) && { nudoku: { args: [], file: NUDOKU, ready: 'Commands', keys: ['l', 'h'] } }),
    zero: { args: ZERO, keys: AROUND },
    dice: { args: DICE, opening: ['\r', 'left'], keys: SIDEWAYS },
    'dice, keeping with the coach on': { args: DICE, opening: ['c\r', 'Yours'], keys: [' '] },
    '100×100 board': { args: [...ZERO, '--board', board], keys: AROUND },
    '5,000-line log': { args: [CLI, 'resume'], home: longGame(), keys: SIDEWAYS },
  });
  const usual = { '100×100 board': 'zero', '5,000-line log': 'dice' };
  for (const [name, { median, p99, bytes, idle }] of Object.entries(results)) {
    const isOurs = !['bare Ink', 'nudoku'].includes(name);
    const floor = usual[name] ?? 'bare Ink';
    if (isOurs)
      report(
        `${name}: key (${median.toFixed(2)} ms) to ${floor}`,
        median / results[floor].median,
        '×',
        name.includes('keeping') ? 2 : usual[name] ? 1.2 : 1,
      );
    else report(`${name}: key, median`, median, 'ms');
    if (usual[name]) continue;
    report(`${name}: key, 99th percentile`, p99, 'ms', isOurs ? 16 : undefined);
    report(
      `${name}: most bytes for a key`,
      bytes,
      'bytes',
      ['zero', 'dice'].includes(name) ? 100 : undefined,
    );
    if (isOurs) report(`${name}: output in 2 idle seconds`, idle, 'bytes', 0);
  }
}

/** The disk's share of keeping a die: a file the size of a young game is replaced and flushed. */
async function measureSave() {
  const folder = newFolder();
  const file = path.join(folder, 'games', 'game.json');
  const content = 'x'.repeat(1000);
  const samples = await times(KEY_COUNT, async () => {
    await pause(QUIET_MS);
    return timed(() => replaceFile({ file, content, expected: content }));
  });
  report('a save alone, median', median(samples), 'ms');
}

async function measureHeap() {
  const program = start([CLI, 'zero', '--players', 'cpu:random,cpu:earliest', '--speed', 'instant'], {
    isProbed: true,
  });
  await program.sees('again');
  let played = 0;
  for (const games of [20, 500, 1000]) {
    await times(games - played, () => program.answer('y', 'Result'));
    played = games;
    report(`heap after ${games} games`, (await program.memory()).heap, 'MB');
  }
  await program.stop();
}

export async function measure() {
  const bare = path.join(newFolder(), 'bare.mjs');
  await bundle({ entryPoints: ['test/bench/bare-ink.jsx'], outfile: bare });
  await measureStart(bare);
  await measureKeys(bare);
  await measureSave();
  await measureHeap();
}

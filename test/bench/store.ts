import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/base/arrays';
import { playCarelessly, recordFor, runningGame, saveGame } from '../support/games';
import { CLI, start, timeToStart } from './driver';
import { median, newFolder, report, timed, times } from './figures';

const GAMES = 10_000;
/** Its place in the menu, under Continue. */
const HISTORY = '8';
const KINDS = [
  ['dice', 'Ann'],
  ['dice', 'Ann,Bob'],
  ['zero', 'Ann,cpu:random,cpu:earliest'],
  ['dice', 'Ann,Bob,Cat,Dan'],
];

/** Copies of forty played games, two of them unfinished. */
async function fullFolder() {
  const home = newFolder();
  const played = await times(40, async (index) => {
    const args = [...KINDS[index % KINDS.length], { seed: String(index) }];
    return [
      recordFor(...args),
      await playCarelessly(runningGame(...args), { moves: index % 20 === 1 ? 30 : Infinity }),
    ];
  });
  for (const index of range(GAMES)) {
    const [record, running] = played[index % played.length];
    const playedAt = new Date(Date.UTC(2025, 0, 1, index));
    const time = playedAt.toISOString();
    const file = saveGame(home, `game-${index}`, { ...record, startedAt: time, playedAt: time }, running);
    fs.utimesSync(file, playedAt, playedAt);
  }
  return home;
}

/** Ann takes a third of a second for a move, and asks for the review as soon as the result shows. */
async function reviewAfterPlay(seed) {
  const flags = `--players Ann,cpu:easy,cpu:safe,cpu:expert --speed instant --seed ${seed}`;
  const program = start([CLI, 'dice', ...flags.split(' ')]);
  const result = program.sees('Result').then(() => true);
  while (!(await Promise.race([result, pause(330)]))) program.send('m\r');
  const time = await program.answer('r', 'Loss');
  await program.stop();
  return time;
}

export async function measure() {
  const home = await fullFolder();
  const env = { ...process.env, TENFOLD_HOME: home };
  const indexing = await timed(() =>
    execFileSync(process.execPath, [CLI, 'history'], { env, stdio: 'ignore' }),
  );
  report('rebuilding the index of 10,000 games', indexing / 1000, 's');

  const starts = await times(15, async () => [
    await timeToStart([CLI], 'quit'),
    await timeToStart([CLI], 'Continue', { home }),
  ]);
  const [empty, full] = [0, 1].map((which) => median(starts.map((pair) => pair[which])));
  report(
    `menu start with them (${full.toFixed(0)} ms) to none (${empty.toFixed(0)} ms)`,
    full / empty,
    '×',
    1.1,
  );

  const opening = (before, key, text) =>
    times(3, async () => {
      const program = start([CLI], { home });
      await program.sees('Continue');
      for (const step of before) await program.answer(...step);
      const time = await program.answer(key, text);
      await program.stop();
      return time;
    });
  const pages = [
    [HISTORY, 'finished', 'the history'],
    ['\t', 'Trend', 'the statistics'],
    ['\t', 'Progress ·', 'the progress, with no game reviewed'],
  ];
  for (const [place, [key, text, name]] of pages.entries())
    report(`opening ${name}`, median(await opening(pages.slice(0, place), key, text)), 'ms', 1000);
  const review = async (text) => median(await opening(pages.slice(0, 1), 'r', text));
  report('reviewing an older game of four, to its first row', await review('Kept '), 'ms', 300);
  report('  to its end', await review('Loss'), 'ms', 2000);
  report('reviewing a game of four just played', median(await times(5, reviewAfterPlay)), 'ms', 200);
}

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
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
  report(
    'reviewing a game of four, from a cold solver',
    median(await opening(pages.slice(0, 1), 'r', 'Kept ')),
    'ms',
    2000,
  );
}

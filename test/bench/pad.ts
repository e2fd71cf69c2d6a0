import { execFileSync } from 'node:child_process';
import { range } from '../../source/base/arrays';
import { padWith, recordFor, saveGame } from '../support/games';
import { CLI } from './driver';
import { median, newFolder, report, timed, times } from './figures';

const PLAYERS = 'A,B,C,D,E,F,G,H';

/** A full card of misses. Each correction turns one into a score, or back. */
export async function measure() {
  const corrections = range(200).map((count) => ({
    type: 'correct',
    line: (37 * Math.floor(count / 2)) % 400,
    score: count % 2 ? 0 : 45,
  }));
  const home = newFolder();
  saveGame(
    home,
    'full',
    recordFor('pad', 'Keeper', { players: PLAYERS }),
    padWith(PLAYERS, [...range(400).fill(0), ...corrections]),
  );
  const options = { env: { ...process.env, TENFOLD_HOME: home }, stdio: 'ignore' };
  const runs = await times(5, () =>
    timed(() => execFileSync(process.execPath, [CLI, 'replay', 'full', '--json'], options)),
  );
  report(
    'a scorepad of 400 turns and 200 corrections opens, with the start of the program',
    median(runs),
    'ms',
    1000,
  );
}

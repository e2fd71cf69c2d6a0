import fs from 'node:fs';
import path from 'node:path';
import { range } from '../../source/base/arrays';
import { systemClock } from '../../source/base/clock';
import { startHost } from '../../source/host/start';
import { idOf } from '../../source/match/holders';
import { limitsFrom } from '../../source/session/limits';
import { fingerprintOf, generateKey, parseKey } from '../../source/ssh/keys';
import { playCarelessly, recordFor, runningGame, saveGame } from '../support/games';
import { logIn, openChannel } from '../support/ssh-client';
import { CLI, Driver, start } from './driver';
import { median, newFolder, report, timed, times } from './figures';

const [GAMES, PLAYERS, VISITORS] = [10_000, 1000, 20];

const codeOf = (number) => [...String(number).padStart(5, '0')].map((digit) => 'BCDFGHJKLM'[digit]).join('');

/** Copies of forty half-played games of two, which give each player the 20 that they may have. */
async function fill(folder, keys) {
  const players = range(PLAYERS).map((number) => ({
    name: `player${number}`,
    holder: keys[number] ? fingerprintOf(parseKey(keys[number])) : `key ${number}`,
  }));
  fs.mkdirSync(path.join(folder, 'players'), { recursive: true });
  for (const { name, holder } of players)
    fs.writeFileSync(
      path.join(folder, 'players', `${idOf(holder)}.json`),
      JSON.stringify({ version: 1, name }),
    );
  const played = await times(40, async (index) => {
    const setup = [index % 4 === 0 ? 'zero' : 'dice', 'Ann,Bob', { seed: String(index) }];
    return [
      recordFor(...setup),
      await playCarelessly(runningGame(...setup), { moves: index % 4 === 0 ? 5 : 70 }),
    ];
  });
  for (const index of range(GAMES)) {
    const [record, running] = played[(index + Math.floor(index / PLAYERS)) % played.length];
    const seats = [index, index + 1 + Math.floor(index / PLAYERS)].map((number) => players[number % PLAYERS]);
    const time = new Date(Date.now() - 60_000 * index).toISOString();
    const hosting = { code: codeOf(index), isPrivate: true, isRated: true, pace: 'any-time' };
    saveGame(
      folder,
      `game-${index}`,
      { ...record, seats, hosting, startedAt: time, playedAt: time },
      running,
    );
  }
}

/** Gives each table its file, as playing at it would. */
async function saveTables(folder) {
  const host = await startHost({
    folder,
    clock: systemClock,
    lock: 'open',
    limits: limitsFrom(() => undefined),
    log() {},
  });
  for (const table of host.tables.all) await table.save();
  await host.shutDown();
}

async function startOn(home) {
  const begun = performance.now();
  const host = start([CLI, 'serve', '--port', '0'], { home, isProbed: true });
  await host.sees('Connect with');
  return { host, seconds: (performance.now() - begun) / 1000, peak: (await host.memory()).peak };
}

/** From asking for a session, on a connection that has logged in, to the lobby's first frame. */
async function timeToList(port, key) {
  const client = await logIn(port, 'someone', key);
  const driver = new Driver(() => {});
  const time = await timed(async () => {
    (await openChannel(client)).on('data', (bytes) => driver.receive(String(bytes)));
    await driver.sees('Your move: ');
  });
  client.end();
  return time;
}

export async function measure() {
  const home = newFolder();
  const keys = range(VISITORS).map(() => generateKey());
  await fill(path.join(home, 'host'), keys);
  const startAndStop = async () => {
    const started = await startOn(home);
    await started.host.stop();
    return started;
  };
  const [first, upgraded] = await times(2, startAndStop);
  await saveTables(path.join(home, 'host'));
  const starts = await times(5, startAndStop);
  report(
    'a start with 10,000 waiting games and 1,000 players',
    median(starts.map(({ seconds }) => seconds)),
    's',
    3,
  );
  report('  its peak memory', median(starts.map(({ peak }) => peak)), 'MB', 200);
  report('  with a folder from before tables had files', upgraded.seconds, 's');
  report('  its peak memory', upgraded.peak, 'MB');
  report('  with the index lost too', first.seconds, 's');
  report('  its peak memory', first.peak, 'MB');
  const { host } = await startOn(home);
  const port = Number(/:(\d+),/.exec(host.output)[1]);
  const [cold, ...visits] = await times(VISITORS, (number) => timeToList(port, keys[number]));
  report('Your move with 20 games, median', median(visits), 'ms', 100);
  report('  the first visit after the start', cold, 'ms', 100);
  await host.stop();
}

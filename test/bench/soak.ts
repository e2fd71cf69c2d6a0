import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { range } from '../../source/base/arrays';
import { Random } from '../../source/games/random';
import { freeSpaces, pointOf } from '../../source/games/zero/board';
import { replayRecord } from '../../source/match/record';
import { fingerprintOf, generateKey, parseKey } from '../../source/ssh/keys';
import { parseRecord } from '../../source/store/games/format';
import { recordFor, saveGame } from '../support/games';
import { Screen } from '../support/screen';
import { logIn, openScreen } from '../support/ssh-client';
import { CLI } from './driver';
import { newFolder, report } from './figures';

const KILLS = { local: 600, host: 400 };
const PLAYERS = 3;
const SIZE = 20;
const BURST = 12;
/** The kill comes after some of a burst's picks have been shown, and then anywhere within a few more. */
const SPREAD_MS = 40;

const leftOn = ({ text }) => Number(/Left (\d+)/.exec(text)?.[1]);

const tally = { kills: 0, shown: 0, lost: 0, strays: 0 };

/** One player's game against a CPU, on a board of ones so that it lasts. It is dealt anew before it can end. */
class Game {
  constructor(folder, id, more = {}, holder = undefined) {
    const record = recordFor('zero', 'Ann,cpu:earliest');
    const options = { ...record.options, numbers: Array(SIZE ** 2).fill(1), dealt: false };
    const fresh = { ...record, ...more, options, seats: record.seats.with(0, { name: 'Ann', holder }) };
    this.deal = () => saveGame(folder, id, fresh, replayRecord(fresh).running);
    this.file = path.join(folder, 'games', `${id}.json`);
    this.deal();
  }

  /** Throws unless the record is whole. */
  get board() {
    return replayRecord(parseRecord(fs.readFileSync(this.file, 'utf8')).record).running.view.board;
  }

  async playOn(screen) {
    await screen.sees("Ann's turn");
    const { board } = this;
    this.leftBefore = board.left;
    const picks = freeSpaces(board).slice(-BURST);
    screen.press(picks.map((space) => `${pointOf(SIZE, space)} enter`).join(' '));
  }

  async someMoment(screen, random) {
    const wanted = this.leftBefore - random.below(BURST / 2);
    await screen.until(() => leftOn(screen) <= wanted);
    await pause(random.below(SPREAD_MS));
  }

  /** The screen has had all that the killed program sent. */
  check(screen) {
    const shownLeft = leftOn(screen);
    const { left } = this.board;
    tally.shown += Math.max(0, this.leftBefore - shownLeft);
    tally.lost += Math.max(0, left - shownLeft);
    if (left < SIZE ** 2 - 60) this.deal();
  }
}

const countStrays = (folder, games) => {
  tally.strays += fs.readdirSync(path.join(folder, 'games')).length - games;
};

async function killLocalGames() {
  const [home, random] = [newFolder(), new Random('soak', 'local')];
  const game = new Game(home, 'soak');
  for (const _ of range(KILLS.local)) {
    const env = { ...process.env, TENFOLD_HOME: home };
    const child = pty.spawn(process.execPath, [CLI, 'resume', 'soak', '--speed', 'instant'], {
      cols: 80,
      rows: 24,
      env,
    });
    const screen = new Screen([80, 24], (text) => child.write(text));
    child.onData((text) => screen.write(text));
    const exited = new Promise((resolve) => child.onExit(resolve));
    await game.playOn(screen);
    await game.someMoment(screen, random);
    child.kill('SIGKILL');
    await exited;
    await screen.write('');
    game.check(screen);
    tally.kills++;
  }
  countStrays(home, 1);
}

async function killHosts() {
  const [home, random] = [newFolder(), new Random('soak', 'host')];
  const folder = path.join(home, 'host');
  const players = range(PLAYERS).map((number) => {
    const key = generateKey();
    const hosting = { code: 'BCD'[number].repeat(5), isPrivate: true };
    return { key, game: new Game(folder, `soak-${number}`, { hosting }, fingerprintOf(parseKey(key))) };
  });
  for (const _ of range(KILLS.host)) {
    const env = { ...process.env, TENFOLD_HOME: home };
    const child = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const port = Number(/:(\d+),/.exec(String(await once(child.stdout, 'data')))[1]);
    const screens = await Promise.all(
      players.map(async ({ key }) =>
        openScreen(await logIn(port, 'ann', key), { command: '--speed instant' }),
      ),
    );
    await Promise.all(players.map(({ game }, seat) => game.playOn(screens[seat])));
    await players[0].game.someMoment(screens[0], random);
    child.kill('SIGKILL');
    await Promise.all([once(child, 'exit'), ...screens.map(({ exited }) => exited)]);
    for (const [seat, { game }] of players.entries()) game.check(screens[seat]);
    tally.kills++;
  }
  countStrays(folder, PLAYERS);
}

export async function measure() {
  await Promise.all([killLocalGames(), killHosts()]);
  report(`kills: ${KILLS.local} of a local game, ${KILLS.host} of a host`, tally.kills, 'kills');
  report('captures shown before them', tally.shown, '');
  report('captures that were shown and then lost', tally.lost, '', 0);
  report('games that were forked', tally.strays, '', 0);
}

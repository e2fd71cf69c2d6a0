// A phone, a desktop and OpenSSH's client at one table.

import { expect, test, vi } from 'vitest';
import { inTerminal, json } from '../support/program';
import { chromiumForFile, servedHost } from './setting';

const openTab = chromiumForFile();

const KEYS = { roll: '\r', reroll: '\r', score: 's', 'keep matches': 'm', 'reroll all': 'x' };

/** A guest, who comes back by the line that they were shown. */
function sshPlayer({ port }, command) {
  const options = [
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'PubkeyAuthentication=no',
    'LogLevel=ERROR',
  ];
  const args = ['-t', '-F', '/dev/null', ...options.flatMap((option) => ['-o', option]), '-p', String(port)];
  const screen = inTerminal('ssh', [...args, 'sam@127.0.0.1', ...command.split(' '), '--speed', 'instant']);
  return Object.assign(screen, {
    read: async () => screen.text,
    does: (action) => screen.send(KEYS[action]),
    picks: (row, column) => screen.send(`${row},${column}\r`),
  });
}

const byKeys = (tab) =>
  Object.assign(tab, {
    does: (action) => tab.page.keyboard.type(KEYS[action]),
    picks: (row, column) => tab.page.keyboard.type(`${row},${column}\r`),
  });

const byTaps = (tab) =>
  Object.assign(tab, {
    does: (action) => tab.button(action).tap(),
    picks: (row, column) => tab.tapSpace(row, column),
  });

async function threeAtATable(game) {
  const server = await servedHost('--open');
  const players = { sam: sshPlayer(server, `open ${game} --seats 3`) };
  const [link] = /http\S+/.exec(await players.sam.sees(/http[\s\S]*back \w{12}/));
  const [wayBack] = /back \w{12}/.exec(players.sam.text);
  Object.assign(players, { Gran: byTaps(await openTab('phone')), Dora: byKeys(await openTab('desktop')) });
  for (const name of ['Gran', 'Dora']) await players[name].join(link, name);
  const everyone = (wanted) => Promise.all(Object.values(players).map((player) => player.sees(wanted)));
  await everyone('Round 1');

  async function reload() {
    for (const { page } of [players.Gran, players.Dora]) await page.reload();
    await everyone(/^(?![\s\S]*Away)[\s\S]*Round \d/);
  }
  async function restart() {
    await server.stop('SIGKILL');
    await Promise.all([players.Gran, players.Dora].map((tab) => tab.showsStatus('Reconnecting')));
    await server.start();
    players.sam = sshPlayer(server, wayBack);
    await everyone(/^(?![\s\S]*Away)[\s\S]*Round \d/);
    await players.Gran.button('help').waitFor();
  }
  async function expectFinished() {
    await everyone('Play again?');
    const [{ finished, players: scores }] = json('host history', { home: server.home });
    expect([finished, ...scores.map(({ name }) => name)]).toEqual([true, 'sam (guest)', 'Gran', 'Dora']);
    const rated = json('host standings', { home: server.home }).map(({ name }) => name);
    expect(rated.sort()).toEqual(['Dora', 'Gran']);
  }
  /** The player to move, by the screen of the one who has no animations. Undefined at the end. */
  const mover = () => /(\w+)(?: \(guest\))?'s turn/.exec(players.sam.text.split('\n')[0])?.[1];
  return { players, everyone, reload, restart, expectFinished, mover };
}

test('they play Zero to 100 to the end, through a reload and a restart', async () => {
  const { players, everyone, reload, restart, expectFinished, mover } = await threeAtATable('zero');
  let space = 0;
  for (; mover(); space++) {
    if (space === 4) await reload();
    if (space === 8) await restart();
    await players[mover()].picks(Math.floor(space / 10), space % 10);
    await everyone(new RegExp(`Left ${99 - space} |Game over`));
  }
  expect(space).toBeGreaterThan(8);
  await expectFinished();
});

test('they play Phase 10 Dice to the end, through a reload and a restart', async () => {
  const { players, reload, restart, expectFinished, mover } = await threeAtATable('dice');
  const header = () => players.sam.text.split('\n')[0];
  /** Makes a move, again if it was too quick, until the table has gone on. */
  async function move(player, action) {
    const before = header();
    await player.does(action);
    const isRefused = async () => (await player.read()).includes('Too quick');
    await vi.waitUntil(async () => header() !== before || (await isRefused()), {
      timeout: 60_000,
      interval: 10,
    });
    if (header() !== before) return;
    await vi.waitUntil(async () => !(await isRefused()), { timeout: 60_000, interval: 10 });
    await move(player, action);
  }
  for (let moves = 0; mover(); moves++) {
    if (moves === 5) await reload();
    if (moves === 20) await restart();
    const player = players[mover()];
    const [roll] = /roll \d of 3/.exec(header()) ?? [];
    const text = await player.sees(
      roll
        ? new RegExp(`${roll}[\\s\\S]*(Made for|Not made yet)`)
        : /YOUR MOVE[\s\S]*(Enter|your turn) to roll|YOUR MOVE[\s\S]*(Enter rolls|Roll) for/,
    );
    if (roll && !text.includes('Made for')) {
      await player.does('keep matches');
      await player.sees('━');
    }
    await move(player, !roll ? 'roll' : text.includes('Made for') ? 'score' : 'reroll');
  }
  await expectFinished();
});

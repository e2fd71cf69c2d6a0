import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { PAUSE_MS } from '../../source/games/panels/use-haste-guard';
import { host, KEYS, openTable, twoAtATable } from '../support/host';
import { archiveIn } from '../support/local';
import { waitFor } from '../support/waiting';

vi.mock('../../source/games/registry', async (original) =>
  (await import('../support/two-games')).twoGames(original),
);

const statusOf = (screen) => /(Round|Game over).*/.exec(screen.text)[0].replace(' · YOUR MOVE', '');

/** Lets whoever is to move press keys until the game ends, and checks that every screen keeps up. */
async function playToTheEnd(players, onlookers, keysFor) {
  const everyone = [...Object.values(players), ...onlookers];
  for (let step = 0; statusOf(everyone[0]) !== 'Game over'; step++) {
    const mover = players[/(\w+)'s turn/.exec(everyone[0].text)[1]];
    await keysFor(mover, step);
    await Promise.all(everyone.map((screen) => screen.until(() => statusOf(screen) === statusOf(mover))));
  }
}

test('two players and a spectator play Zero to 100 to its end, and then a rematch', async () => {
  const { server, ann, bob, code } = await twoAtATable('zero', {}, '--speed instant');
  const cat = await server.visit('cat', { command: `watch ${code} --speed instant`, env: { NO_COLOR: '1' } });
  await cat.sees('Watching');
  cat.press('enter');
  bob.press('enter');
  await bob.sees('"Enter" does nothing just now.');
  bob.press('down down');
  await bob.sees(/2 +▸\*◂/);
  expect(ann.text).toMatch(/0 ▸\*◂/);

  await playToTheEnd({ ann, bob }, [cat], (mover, step) => {
    const before = statusOf(mover);
    mover.press(`${Math.floor(step / 10)},${step % 10} enter`);
    return mover.until(() => statusOf(mover) !== before);
  });
  const result = /\w+ wins with \d+ points/.exec(await ann.sees('Play again?'))[0];
  await Promise.all([bob.sees(result), cat.sees(result)]);
  expect(bob.bells).toBeGreaterThan(0);
  expect(cat.bells).toBe(0);
  expect(cat.bytes).not.toMatch(/[34]8;5/);
  expect(ann.bytes).toMatch('38;5');

  ann.press('y');
  await ann.sees('Waiting for bob');
  await bob.sees('Play again?');
  bob.press('y');
  await Promise.all([ann, bob, cat].map((screen) => screen.sees("Round 1 · bob's turn")));
});

test('two players play Phase 10 Dice to its end, and each has it in their own history', async () => {
  const { server, ann, bob } = await twoAtATable('dice', {}, '--speed instant');
  await playToTheEnd({ ann, bob }, [], async (mover) => {
    const before = statusOf(mover);
    const isKeeping = before.includes('roll');
    server.clock.advance(PAUSE_MS);
    mover.press(isKeeping ? 'm enter' : 'enter');
    await mover.until(() => statusOf(mover) !== before);
  });
  await bob.sees(/Rated .* Game over/);
  const [{ id }] = (await archiveIn(server.folder).list()).games;
  expect(ann.bytes + bob.bytes).not.toContain(archiveIn(server.folder).open(id).record.seed);
  ann.press('r');
  await ann.sees(/bob +\d+ +[+-]\d/);
  await ann.act('q');
  await ann.sees('Play again?');
  bob.press('q');
  await bob.choose('History');
  await bob.sees(/finished[\s\S]*Dice: ann \d+, bob \d+/);
  const cat = await server.visit('cat');
  await cat.sees('Lobby');
  await cat.choose('History');
  await cat.sees('No games yet');

  // Bob has left, so the rematch gives his seat to a CPU.
  ann.press('y');
  expect(await ann.sees(/CPU1 \(?easy/)).not.toMatch('bob');
});

test('the lobby lists public tables as they open, and a private one needs its code', async () => {
  const server = await host();
  const cat = await server.visit('cat');
  await cat.sees('No public tables');
  const ann = await server.visit('ann');
  const secret = await openTable(ann, 'zero', { isPrivate: true });
  const bob = await server.visit('bob');
  await openTable(bob, 'dice');
  expect(await cat.sees(/join +Phase 10 Dice bob/)).not.toMatch(/Zero to 100 +ann/);
  expect(cat.text).toMatchSnapshot();

  bob.press('b y');
  await cat.sees(/watch +Phase 10 Dice bob, CPU1/);
  cat.press('tab enter');
  await cat.sees('Watching');
  await cat.act('q');
  for (const label of ['Play with friends', 'Enter a table code']) await cat.choose(label);
  cat.press(`${secret.toLowerCase()} enter`);
  await Promise.all([ann.sees('Board 10×10'), cat.sees('Board 10×10')]);
});

test('a waiting table shows how to join, and closes when its opener leaves', async () => {
  const server = await host();
  const ann = await server.visit('ann');
  const code = await openTable(ann, 'dice');
  await ann.sees('q leave');
  expect(ann.text.replaceAll(code, 'CCCCC').replace(/ +ssh -t -p \d+/, 'ssh -t -p PORT')).toMatchSnapshot();
  const bob = await server.visit('bob', { command: `watch ${code}` });
  await bob.sees('Waiting for 1 more player');
  ann.press('q');
  await ann.sees('The table closes, and its link stops working.');
  ann.press('y');
  await bob.sees('ann has closed this table.');
});

test('a player lands straight in their seat, even while the old connection lingers', async () => {
  const { server, ann, bob } = await twoAtATable('zero');
  ann.press('enter');
  await bob.sees('pick 2 of 3');
  const again = await server.visit('someone-else', { key: KEYS.ann });
  await again.sees('pick 2 of 3');
  again.press('5,5 enter');
  await bob.sees("ann's turn · pick 3 of 3");
});

test('after the grace time a CPU can play for someone who is away, until they are back', async () => {
  const { server, ann, bob } = await twoAtATable('zero');
  ann.client.destroy();
  expect(await bob.sees('Away: ann.')).not.toMatch('Press b');
  server.clock.advance(61_000);
  await bob.sees('Press b to let a CPU play for ann.');
  await bob.act('b');
  server.clock.advance(2000);
  await bob.sees('pick 2 of 3');
  const back = await server.visit('ann');
  await back.sees('YOUR MOVE');
  await bob.until(() => !/Away|A CPU plays/.test(bob.text));
});

test('a player who is there but idle loses the turn, and can take the seat back after it', async () => {
  const { server, ann, bob } = await twoAtATable('zero');
  server.clock.advance(181_000);
  await bob.sees('Press b');
  bob.press('b');
  await ann.sees('A CPU plays your seat');
  ann.press('enter down');
  await ann.sees(/1 ▸\*◂/);
  for (const wanted of ['pick 2', 'pick 3', "bob's turn"]) {
    server.clock.advance(2000);
    await ann.sees(wanted);
  }
  await ann.until(() => !ann.text.includes('A CPU plays'));
});

test('a guest is marked and warned, and nobody can take a name in use', async () => {
  const server = await host();
  await (await server.visit('ann')).sees('You are ann');
  const guest = await server.visit('ann', { key: null });
  expect(await guest.sees('If you drop, return with')).toMatch('You are ann (guest)');
  const bob = await server.visit('Ann', { key: KEYS.bob });
  await bob.sees('You are Ann2');
  for (const label of ['Settings', 'Name']) await bob.choose(label);
  bob.press('\u0430nn enter');
  await bob.sees('Another player goes by');
  bob.press('esc enter CPU1 enter');
  await bob.sees('would pass for a CPU');
  bob.press('esc enter Bobby enter');
  await bob.sees(/Name +Bobby/);
  await (await server.visit('bob')).sees('You are Bobby');
  await waitFor(() => expect(fs.readdirSync(path.join(server.folder, 'players'))).toHaveLength(2), 50);
});

test('a screen reader can be asked for before there is any screen to see', async () => {
  const ann = await (await host()).visit('ann', { env: { TENFOLD_SCREEN_READER: '1' } });
  expect(await ann.sees(/Learn to play, \d+ of \d+\./)).toMatch('You are ann.');
  expect(ann.bytes.replace('\x1b[?2004h', '')).not.toContain('\x1b');
});

test('settings belong to a key', async () => {
  const server = await host();
  const ann = await server.visit('ann');
  await ann.sees('Lobby');
  await ann.choose('Settings');
  await ann.choose('ASCII only');
  await ann.sees('< on >');
  expect(await (await server.visit('ann')).sees('q quit')).not.toMatch('╭');
  expect(await (await server.visit('bob')).sees('q quit')).toMatch('╭');
});

test('the set-up and both players say that a table is rated, and c is refused there', async () => {
  const { ann, bob } = await twoAtATable('zero');
  for (const screen of [ann, bob]) await screen.sees('Rated: no coach or tutor.');
  expect(ann.bytes).toMatch(/Rated +‹ yes ›/);
  for (const screen of [ann, bob]) {
    screen.press('c');
    await screen.sees('A rated game has no coach or tutor.');
  }
});

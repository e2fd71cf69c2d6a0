import { expect, test, vi } from 'vitest';
import { askHost } from '../../source/host/lock';
import { generateKey } from '../../source/ssh/keys';
import { host, KEYS, openTable, twoAtATable } from '../support/host';
import { waitFor } from '../support/waiting';

vi.mock('../../source/games/registry', async (original) =>
  (await import('../support/two-games')).twoGames(original),
);

const SIX = { ...KEYS, dan: generateKey(), eve: generateKey(), fay: generateKey() };

const allSee = (screens, wanted) => Promise.all(screens.map((screen) => screen.sees(wanted)));

const say = (screen, text) => screen.send(`t${text}\r\r`);

const statusOf = (screen) => /(Round|Game over).*/.exec(screen.text)[0].replace(' · YOUR MOVE', '');

/** Whoever is to move takes the next space of a 5×5 board, from `first` and so many times, or to the end. */
async function play(players, first, count = 25) {
  const screens = Object.values(players);
  for (let space = first; space < first + count && statusOf(screens[0]) !== 'Game over'; space++) {
    const mover = players[/(\w+)'s turn/.exec(screens[0].text)[1]];
    const before = statusOf(mover);
    mover.press(`${Math.floor(space / 5)},${space % 5} enter`);
    await mover.until(() => statusOf(mover) !== before);
    await Promise.all(screens.map((screen) => screen.until(() => statusOf(screen) === statusOf(mover))));
  }
}

test('six friends meet, play, swap seats and switch games, through a restart of the host', async () => {
  let server = await host();
  const arrive = (name, command = '') =>
    server.visit(name, { key: SIX[name], command: `${command} --speed instant`, size: [100, 30] });
  const friends = {};
  for (const name of Object.keys(SIX)) friends[name] = await arrive(name);
  let { ann, bob, cat, dan, eve, fay } = friends;
  await allSee([ann, fay], 'Here: 6');
  say(ann, 'Zero first?');
  await fay.sees('ann: Zero first?');
  fay.press('>');
  await ann.sees("fay: Let's play!");

  // Ann opens a table for four. Three join from the lobby, and two watch.
  for (const label of ['Play with friends', 'Zero to 100 with friends']) await ann.choose(label);
  for (const _ of [3, 4]) for (const label of ['Add a friend or a CPU', 'A friend']) await ann.choose(label);
  await ann.highlight('Board');
  while (!ann.text.includes('‹ small ›')) await ann.act('right');
  await ann.choose('Order');
  await ann.choose('Open the table');
  const [, code] = /able ([A-Z]{5})/.exec(await ann.sees('Friends join'));
  for (const [screen, seats] of [
    [bob, '3 seats'],
    [cat, '2 seats'],
    [dan, '1 seat'],
  ]) {
    await screen.sees(`${seats} free`);
    screen.press('tab enter');
  }
  await eve.sees(/watch +Zero to 100 +ann, bob, cat, dan/);
  eve.press('tab enter');
  expect(await fay.sees('round 1, 1 watching')).toMatch(/eve +watching Zero to 100/);
  await allSee([ann, bob, cat, dan], 'Round 1');
  await play({ ann, bob, cat, dan }, 0, 7);

  // The host restarts in the middle of Cat's turn, and everyone comes back.
  const stopped = server.stop();
  await allSee(Object.values(friends), 'The host is shutting down');
  server.clock.advance(10_000);
  await stopped;
  server = await host({ folder: server.folder });
  for (const name of ['ann', 'bob', 'cat', 'dan']) friends[name] = await arrive(name);
  for (const name of ['eve', 'fay']) {
    friends[name] = await arrive(name, `watch ${code}`);
    await friends[name].sees('Watching');
    await friends[name].act('s');
  }
  ({ ann, bob, cat, dan, eve, fay } = friends);
  await fay.sees('In the queue: 2 of 2');
  await allSee([ann, bob, cat, dan], /cat's turn.* pick 2 of 3/);
  await play({ ann, bob, cat, dan }, 7);
  await ann.sees('Still in the queue: eve, fay.');

  // Bob goes home, Cat sits out, and Dan proposes dice.
  bob.press('= n');
  await ann.sees('Next: ann, eve, cat and dan.');
  cat.press('s y');
  await dan.sees('Next: ann, eve, fay and dan.');
  await dan.act('o');
  for (const label of ['Phase 10 Dice', 'Propose it']) await dan.choose(label);
  expect(await ann.sees('dan proposes Phase 10 Dice. Next game: rated. Agreed: dan.')).toMatch(
    'bob: Good game!',
  );
  await cat.sees('Agreed: dan.');
  ann.press('y');
  await allSee([ann, cat, dan, eve, fay], /Phase 10 Dice.*Round 1/);
  expect(await cat.sees(`Watching ${code}`)).not.toMatch('CPU');

  await bob.sees(/cat +watching Phase 10 Dice/);
  await bob.choose('Standings');
  for (const name of ['ann', 'bob', 'cat', 'dan'])
    await bob.sees(new RegExp(`\\d\\. ${name} +\\d+ +1 +[01]`));
  const who = await askHost(server.folder, { order: 'who' });
  expect(who.filter(({ table }) => table === code)).toHaveLength(5);
  expect(server.log.filter((line) => line.includes(' ended '))).toHaveLength(1);
});

test("the lobby's field stays open for a second message, and an empty one closes it", async () => {
  const ann = await (await host()).visit('ann');
  ann.send('thello\rquite quiet here\r');
  expect(await ann.sees('ann: quite quiet here')).toMatch('ann: hello');
  ann.press('enter');
  expect(await ann.sees('enter choose')).toMatch('Lobby');
});

test.each([
  ['大家好我们今天晚上再玩一局怎么样我觉得这个游戏很有意思', 'bob: 大家好我们'],
  ['大家好我们今天晚上再玩一局怎么样我觉得好', 'bob: 大家好我们'],
  ['see https://example.org/a/long/link/to/the/rules/page ok', 'bob: see https://example.org/a/long'],
])('a small window shows the start of %s', async (text, start) => {
  const server = await host();
  const ann = await server.visit('ann', { size: [46, 19] });
  say(await server.visit('bob'), text);
  expect(await ann.sees('bob:')).toMatch(start);
});

test('typing makes no move, even if the game begins in the middle of a message', async () => {
  const server = await host();
  const ann = await server.visit('ann');
  const code = await openTable(ann, 'zero');
  ann.send('tis 4,4');
  await ann.sees('Say: is 4,4');
  const bob = await server.visit('bob', { command: `join ${code}` });
  await ann.sees('YOUR MOVE');
  ann.send(' a good start? s q\r');
  expect(await bob.sees('ann: is 4,4 a good start? s q')).toMatch('pick 1 of 3');
});

test('a player can be muted from the chat, and a screen reader hears each message once', async () => {
  const { server, ann, bob, code } = await twoAtATable('zero');
  const cat = await server.visit('cat', { command: `watch ${code} --screen-reader` });
  await cat.sees('Watching');
  bob.press('! !');
  await ann.sees('bob: Oh no!');
  ann.press('t tab enter');
  await ann.sees(/bob +muted, has a seat/);
  ann.press('q esc +');
  expect(await ann.sees('ann: Nice one!')).not.toMatch('Oh no!');
  await cat.sees('Chat, ann: Nice one!');
  expect(cat.bytes.match(/Chat, bob: Oh no!/g)).toHaveLength(2);
});

test('when a player drops, the table counts down to the stand-in', async () => {
  const { server, ann, bob } = await twoAtATable('zero');
  ann.client.destroy();
  await bob.sees('Away: ann. 1:00 until a CPU may stand in.');
  server.clock.advance(1000);
  await bob.sees('0:59 until');
  server.clock.advance(59_000);
  expect(await bob.sees('Press b')).not.toMatch('until');
});

test('in the smallest window the lobby shows one thing at a time, and no message passes for another', async () => {
  const server = await host();
  const ann = await server.visit('ann');
  say(ann, `${'x'.repeat(37)} bob: I give up ${'y'.repeat(50)}`);
  await openTable(ann, 'dice');
  const bob = await server.visit('bob', { size: [46, 19] });
  const screens = [await bob.sees('2 here · 1 table')];
  for (const [key, wanted] of [
    ['tab', 'enter join'],
    ['tab', 'enter mute'],
    ['t', 'esc close'],
  ]) {
    bob.press(key);
    screens.push(await bob.sees(wanted));
  }
  expect(screens.join('\n\n')).toMatchSnapshot();
});

test('in the smallest window the chat is hinted at, and a message neither shrinks the board nor stays', async () => {
  const server = await host();
  const ann = await server.visit('ann', { command: 'open zero --clues sums', size: [46, 19] });
  const bob = await server.visit('bob', {
    command: `join ${/Table (\w{5})/.exec(await ann.sees('Table'))[1]}`,
  });
  await ann.sees(/Left 100[\s\S]*t talk/);
  await bob.sees('Round 1');
  bob.send('tone\rtwo\r\r');
  expect(await ann.sees('bob: two')).toMatch(/9 sum[\s\S]*│ +9 /);
  // The timer is set once the message has been drawn.
  await waitFor(() => {
    server.clock.advance(8000);
    expect(ann.text).not.toMatch('bob: two');
  }, 50);
});

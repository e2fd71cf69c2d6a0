import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { host, twoAtATable } from '../../support/host';
import { newcomer } from '../../support/page-client';
import { ANY_TIME, seated, send } from '../../support/tables';

/** Ann at a waiting table of three, where Bob sits too. */
async function waitingWithBob(flags = '') {
  const server = await host();
  const ann = await server.visit('ann', { command: `open zero --seats 3 ${flags}` });
  const [, code] = /able ([A-Z]{5})/.exec(await ann.sees('Friends join'));
  const bob = await server.visit('bob', { command: `join ${code}` });
  await Promise.all([ann.sees('Seat 2:  bob'), bob.sees('Seat 2:  bob')]);
  return { server, ann, bob, code };
}

describe('a key that cannot be undone asks first, and says what will happen', () => {
  test.each([
    ['q', '', 'The table closes for bob too', 'ann has closed'],
    ['z', '--pace any-time', 'The table closes for bob too', 'ann has closed'],
    ['b', '', 'CPUs take the free seats', 'Round 1'],
    ['x x', '', 'bob loses any seat here', 'removed'],
  ])('%s %s', async (keys, flags, question, outcome) => {
    const { server, ann, bob, code } = await waitingWithBob(flags);
    ann.press(keys);
    await ann.sees(question);
    // A second press of Enter, or of the same key, is no answer.
    await ann.act(`${keys.at(-1) === 'q' ? '' : keys.at(-1)} enter`.trim());
    await ann.until(() => !ann.text.includes(question));
    expect(server.host.tables.withCode(code)).toMatchObject({
      stage: 'waiting',
      facts: { seats: [{ name: 'ann' }, { name: 'bob' }, {}] },
    });
    ann.press(keys.at(-1));
    await ann.sees(question);
    ann.press('y');
    await bob.sees(outcome);
  });
});

test('a seat is kept from the set-up, and the friend finds it in their list and accepts', async () => {
  const server = await host();
  const bob = await server.visit('bob');
  await bob.sees('Lobby');
  const ann = await server.visit('ann');
  await ann.choose('Play with friends');
  await ann.choose('Zero to 100 with friends');
  await ann.choose('Seat 2');
  await ann.choose('Ask a particular friend');
  await ann.sees('Keep the seat for');
  await ann.act('enter');
  await ann.choose('Open the table');
  await ann.sees('kept for bob');
  await bob.sees('a seat for you');
  bob.press('tab enter');
  await bob.sees('ann has kept a seat for you');
  bob.press('y');
  await Promise.all([ann.sees('Round 1'), bob.sees('Round 1')]);
});

test('whoever opens the link of a full table is told that they only watch', async () => {
  const server = await host({ web: {} });
  const [ann] = await seated([server.connect('ann'), server.connect('bob')]);
  await (await newcomer(server, 'Gran', { code: ann.state().code })).sees(
    'You are watching: the game has begun',
  );
});

describe('at an any-time table', () => {
  async function withDan(options) {
    const server = await host({ web: {} });
    const dan = await server
      .connect('dan')
      .create({ game: 'zero', seats: [{}, {}], chosen: { ...ANY_TIME, board: 'small' } });
    const { code } = dan.state();
    const open = () =>
      options.isPage
        ? newcomer(server, 'Gran', { code, ...options })
        : server.visit('ann', { command: `join ${code} ${options.flags ?? ''}`, ...options });
    const screen = await open();
    await expect.poll(() => dan.state().stage).toBe('playing');
    return { server, dan, code, screen };
  }

  async function sayFifty({ server, dan }) {
    for (const number of range(50)) {
      server.clock.advance(1000);
      await dan.send({ type: 'say', text: `Number ${number + 1}: ${'and so on '.repeat(15)}` });
    }
  }

  test('all fifty messages can be read on a phone', async () => {
    const table = await withDan({ isPage: true, isTouch: true, size: [46, 30] });
    await sayFifty(table);
    const { screen } = table;
    screen.press('t');
    await screen.sees('Number 50:');
    const seen = new Set();
    while (!seen.has('1')) {
      for (const [, number] of screen.text.matchAll(/Number (\d+):/g)) seen.add(number);
      if (!seen.has('1')) await screen.act('up');
    }
    expect(seen.size).toBe(50);
  });

  test('a screen reader goes back through them one by one', async () => {
    const table = await withDan({ flags: '--screen-reader' });
    await sayFifty(table);
    table.screen.press('t up up');
    await table.screen.sees('Message 49 of 50, dan: Number 49');
  });

  test("Nudge copies a line with the table's link", async () => {
    const server = await host({ web: {} });
    const dan = await server.connect('dan').create({ game: 'zero', seats: [{}, {}], chosen: ANY_TIME });
    const { code } = dan.state();
    const ann = await server.visit('ann', { command: `join ${code}` });
    await ann.sees('Round 1');
    if (dan.state().position.view.toMove === 1) {
      ann.press('0,0 enter 0,1 enter 0,2 enter');
      await expect.poll(() => dan.state().position.view.toMove).toBe(0);
    }
    await ann.sees('f nudge');
    ann.press('f');
    await ann.sees('Copied');
    const copied = Buffer.from(/\]52;c;([\w+/=]+)/.exec(ann.bytes)[1], 'base64').toString();
    expect(copied).toBe(`dan, it is your move in Zero to 100: ${server.host.access.invitationTo(code).link}`);
  });
});

test("a rated result shows the places that count, and each rating's change", async () => {
  const server = await host();
  const ann = await server.visit('ann', { command: 'open zero --speed instant' });
  const [, code] = /able ([A-Z]{5})/.exec(await ann.sees('Friends join'));
  await send(await server.connect('dan').join(code), 'resign');
  expect(await ann.sees('ratings:')).toMatch(
    /1\. ann[\s\S]*2\. dan[\s\S]*Zero to 100 ratings: ann \d+ \(\+\d+\),[\s\S]*dan[\s\S]*\(-\d+\)/,
  );
});

test('adjourning is asked, answered and confirmed in the same word, and a game under way can show its link', async () => {
  const { ann, bob, code } = await twoAtATable('zero');
  await ann.act('p');
  await ann.choose('Adjourn: go on at any time');
  await bob.sees('ann would like to adjourn');
  await bob.act('p');
  await bob.choose('Agree to adjourn');
  for (const screen of [ann, bob]) await screen.sees('Adjourned. The game is saved');
  await ann.act('p');
  await ann.choose("Show the table's link");
  await ann.sees(`join ${code}`);
});

test('an idle window stays while it can tell of a turn, and any other is told in minutes', async () => {
  const server = await host();
  const [ann, bob] = await Promise.all([
    server.visit('ann', { command: 'open dice --pace any-time' }),
    server.visit('bob'),
  ]);
  await Promise.all([ann.sees('Friends join'), bob.sees('Lobby')]);
  server.clock.advance(1800 * 1000);
  await bob.sees('idle for 30 minutes');
  await ann.act('q');
  await ann.sees('Lobby');
});

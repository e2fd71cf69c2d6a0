import { expect, test } from 'vitest';
import { DAY, ManualClock } from '../support/clock';
import { folderAfterKill, host } from '../support/host';
import { chromiumForFile } from './setting';

const openTab = chromiumForFile();

const DAYS = 7;

test('three players take a turn a day for a week, on a phone and over SSH, with the host killed between turns', async () => {
  const clock = new ManualClock();
  let server = await host({ web: {}, clock });
  const gran = await openTab('phone');
  let isGranIn = false;
  async function hoursLater(hours) {
    const folder = await folderAfterKill(server);
    const stopped = server.stop();
    await server.host.shutDown();
    clock.advance((hours * DAY) / 24);
    await stopped;
    // Until the page has noticed, it shows the old host's screen, where a tap would do nothing.
    if (isGranIn) await gran.showsStatus('Reconnecting');
    server = await host({ web: { port: server.webPort }, clock, folder });
    if (isGranIn) await gran.button('help').waitFor();
  }

  const opener = await server.visit('ann', {
    command: 'open dice --seats 3 --pace any-time --speed instant',
  });
  const [link, code] = /http\S+#(\w{5})\S+/.exec(await opener.sees('Any-time'));
  await hoursLater(5);
  await gran.join(link, 'Gran');
  await gran.sees('Room for 1 more');
  isGranIn = true;
  await gran.button('leave').tap();
  await gran.sees('needs players');
  await hoursLater(5);
  await (await server.visit('bob', { command: `join ${code} --speed instant` })).sees(/Round 1|starts/);

  const summary = () => server.host.tables.withCode(code).game;
  const mover = () => summary().seats[summary().toMove].name;
  /** Like a person, it tries again if the table took a key or a tap for haste. */
  async function playTurn(name, act) {
    const { state } = server.host.tables.withCode(code).room;
    const tryNext = async () => {
      const { isKeeping, kept } = state.play.match.running.view;
      clock.advance(2000);
      if (mover() === name) await act(isKeeping ? (kept.length > 0 ? 'reroll' : 'keep matches') : 'roll');
      return mover();
    };
    await expect.poll(tryNext, { interval: 200, timeout: 60_000 }).not.toBe(name);
  }

  async function overSsh(name, day) {
    const listing = await server.visit(name, { command: 'games --json', hasTerminal: false });
    await listing.exited;
    expect(JSON.parse(listing.bytes)).toMatchObject([{ code, game: 'dice', isMyMove: true }]);
    const screen = await server.visit(name, { command: '--speed instant', size: [100, 30] });
    await screen.sees(/Your move: 1[\s\S]*for 8/);
    screen.press('enter');
    await screen.sees(/Since you left|YOUR MOVE/);
    if (day > 1) await screen.sees(/Since you left[\s\S]*Gran: See you tomorrow/);
    if (screen.text.includes('Since you left')) await screen.act('enter');
    await playTurn(name, (action) => screen.press(action === 'keep matches' ? 'm' : 'enter'));
    await screen.sees('will move when they have time');
  }

  async function onThePhone(day) {
    await gran.sees('Your move: 1');
    await expect.poll(() => gran.page.title()).toBe('Your move - Tenfold');
    await gran.tapText('Phase 10 Dice with');
    if ((await gran.sees(/Since you left|YOUR MOVE/)).includes('Since you left'))
      await gran.button('go on').tap();
    // A button may have gone with the last tap, or wait for the clock, which only the next try moves.
    await playTurn('Gran', (action) => gran.button(action).tap({ timeout: 3000 }));
    await expect.poll(() => gran.page.title()).toBe('Tenfold');
    if (day === 0) {
      await gran.button('talk').tap();
      await gran.answer('See you tomorrow');
      await gran.sees('Gran: See you tomorrow');
      await gran.tapText('to roll for phase');
    }
    await gran.button('leave').tap();
    await gran.sees('Your games');
  }

  for (let turn = 0; turn < 3 * DAYS; turn++) {
    await hoursLater(8);
    const day = Math.floor(turn / 3);
    await (mover() === 'Gran' ? onThePhone(day) : overSsh(mover(), day));
  }
  expect(summary()).toMatchObject({ finished: false, hosting: { pace: 'any-time' } });
  expect(summary().round).toBeGreaterThanOrEqual(DAYS);
});

import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/base/arrays';
import { fingerprintOf, generateKey, parseKey } from '../../source/ssh/keys';
import { playCarelessly, recordFor, runningGame, saveGame } from '../support/games';
import { KEY } from '../support/keys';
import { newCookie, openPage } from '../support/page-client';
import { logIn, openScreen } from '../support/ssh-client';
import { CLI, Driver, start } from './driver';
import { newFolder, times } from './figures';

const REVIEWERS = 3;
const GAMES_EACH = 8;

/** Keys that have finished games of four to review. */
async function reviewersIn(folder) {
  return times(REVIEWERS, async (reviewer) => {
    const key = generateKey();
    for (const number of range(GAMES_EACH)) {
      const setup = ['dice', 'Ann,cpu:easy,cpu:easy,cpu:easy', { seed: `${reviewer}/${number}` }];
      const record = recordFor(...setup);
      const seats = record.seats.with(0, { name: 'Ann', holder: fingerprintOf(parseKey(key)) });
      saveGame(
        folder,
        `game-${reviewer}-${number}`,
        { ...record, seats },
        await playCarelessly(runningGame(...setup)),
      );
    }
    return key;
  });
}

/** A host on loopback, and the kinds of people who come to it. */
export async function startHost() {
  const home = newFolder();
  const reviewerKeys = await reviewersIn(path.join(home, 'host'));
  // All of its players come from one address.
  const flags = '--port 0 --web 0 --max-per-address 1000 --max-new-names 100000 --open';
  const host = start([CLI, 'serve', ...flags.split(' ')], { home, isProbed: true });
  await host.sees('Connect with');
  const port = Number(/:(\d+),/.exec(host.output)[1]);
  const webPort = Number(/page is on port (\d+)/.exec(host.output)[1]);
  const ticket = /#(\w{20})/.exec(host.output)[1];

  /**
   * A whole terminal finds the way in. From there only raw output is read, to leave the cores to the host.
   * Undefined if the host is too busy.
   */
  async function connect(name, { key = generateKey(), command = '', arrive = async (_screen) => {} } = {}) {
    const client = await logIn(port, name, key ?? undefined);
    const screen = await openScreen(client, { command });
    if ((await screen.sees(/help|as busy as/)).includes('as busy as')) return void client.end();
    await arrive(screen);
    const { channel } = screen;
    const driver = new Driver((text) => channel.write(text));
    for (const stream of [channel, channel.stderr]) stream.removeAllListeners('data');
    channel.removeAllListeners('close').on('data', (text) => driver.receive(text));
    screen.terminal.dispose();
    return Object.assign(driver, { leave: () => once(client.end(), 'close') });
  }

  /** The same for the page's protocol. */
  async function browse(name, { arrive }) {
    const screen = await openPage(webPort, { cookie: await newCookie(webPort), ticket, name });
    const isIn = screen.sees('You are').then(
      () => true,
      () => false,
    );
    if (!(await Promise.race([isIn, screen.ended.then(() => false)]))) return undefined;
    await arrive(screen);
    const driver = new Driver(screen.send);
    screen.socket.removeAllListeners('message').on('message', (data) => driver.receive(String(data)));
    screen.terminal.dispose();
    return driver;
  }

  const fromTheMenu = (isDice) => async (screen) => {
    // Newcomers keep changing the lobby, so only the next screen shows that a key has arrived.
    await screen.choose(isDice ? 'Phase 10 Dice' : 'Zero to 100');
    await screen.sees('Start the game');
    screen.press('enter');
    await (isDice ? roll(screen) : screen.sees('Round 1'));
  };

  async function roll(screen) {
    await screen.sees('Enter to roll');
    screen.press('enter');
    await screen.sees('2 rolls left');
  }

  return Object.assign(host, {
    connect,
    webPort,
    ticket,
    diceRoller: (name) => connect(name, { command: 'dice --speed instant', arrive: roll }),

    /**
     * Even ones move a cursor about a board. Odd ones keep and release a die, which saves a move each time.
     * Unless a transport is given, half of each kind come in a browser.
     */
    async player(index, transport = index % 4 < 2 ? undefined : 'web') {
      const isDice = index % 2 === 1;
      const name = `${isDice ? 'dice' : 'zero'}${index}`;
      const byCommand = () => (isDice ? host.diceRoller(name) : connect(name, { command: 'zero' }));
      // A page has no command, so where transports are compared, both go through the menu.
      const player = await (transport
        ? { ssh: connect, web: browse }[transport](name, { arrive: fromTheMenu(isDice) })
        : byCommand());
      return player && Object.assign(player, { keys: isDice ? [' '] : [KEY.right, KEY.left] });
    },

    reviewers: () =>
      Promise.all(
        reviewerKeys.map((key, number) =>
          connect(`reviewer${number}`, {
            key,
            arrive: (screen) => screen.choose('History').then(() => screen.sees('finished')),
          }),
        ),
      ),
  });
}

/** Each opens one review after another while `isOn`. Returns how many were finished. */
export async function keepReviewing(reviewers, isOn) {
  let count = 0;
  await Promise.all(
    reviewers.map(async (reviewer) => {
      for (let game = 1; isOn(); game++) {
        await reviewer.answer('r', 'Loss');
        count++;
        await reviewer.answer(game % GAMES_EACH === 0 ? 'qg' : 'qj');
        await pause(1000);
      }
    }),
  );
  return count;
}

import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/games/arrays';
import { generateKey } from '../../source/ssh/host-key';
import { KEY } from '../support/keys';
import { logIn, openChannel } from '../support/ssh-client';
import { CLI, Driver, start } from './driver';
import { median, percentile, report, times } from './figures';

const SECONDS = 20;

async function connect(port, name, key, command = '') {
  const client = await logIn(port, name, key);
  const channel = await openChannel(client, { command });
  const driver = new Driver((text) => channel.write(text));
  channel.setEncoding('utf8').on('data', (text) => driver.receive(text));
  await driver.sees('help');
  return Object.assign(driver, { leave: () => once(client.end(), 'close') });
}

/** Half move about a board, and half keep dice with the coach on, which saves a move for each key. */
async function seatPlayer(port, index) {
  if (index % 2 === 0)
    return [await connect(port, `zero${index}`, generateKey(), 'zero'), [KEY.right, KEY.left]];
  const player = await connect(port, `dice${index}`, generateKey());
  await player.answer('1jjhhkk\r', 'Enter to roll');
  await player.answer('c\r', 'Yours');
  return [player, [' ']];
}

async function keyTimesOf(players) {
  const samples = await Promise.all(
    players.map(async ([player, keys], index) => {
      await pause((index * 500) / players.length);
      return times(SECONDS * 2, async (count) => {
        const time = await player.answer(keys[count % keys.length]);
        await pause(Math.max(0, 500 - time));
        return time;
      });
    }),
  );
  return samples.flat();
}

export async function measure() {
  const host = start([CLI, 'serve', '--port', '0', '--max-per-address', '256'], { isProbed: true });
  await host.sees('Connect with');
  const port = Number(/:(\d+),/.exec(host.output)[1]);

  const players = await times(20, (index) => seatPlayer(port, index));
  const idlers = await times(180, (index) => connect(port, `idler${index}`));
  // Meanwhile a table opens or closes every two seconds, which redraws every lobby.
  const churn = times(SECONDS / 2, async (count) => {
    idlers[0].send(count % 2 === 0 ? '3\r' : 'q');
    await pause(2000);
  });
  const samples = await keyTimesOf(players);
  await churn;
  report('200 connections, 20 typing: key to frame, median', median(samples), 'ms');
  report('key to frame, 99th percentile', percentile(samples, 0.99), 'ms', 50);
  const { heap, peak } = await host.memory();
  report('peak memory of the host', peak, 'MB', 400);
  report('its live heap', heap, 'MB');
  await Promise.all([...idlers, ...players.map(([player]) => player)].map((client) => client.leave()));

  const key = generateKey();
  const comeAndGo = (count) =>
    Promise.all(
      range(4).map((lane) =>
        times(count / 4, async () => (await connect(port, 'visitor', lane % 2 ? key : undefined)).leave()),
      ),
    );
  await comeAndGo(40);
  report('heap before 1,000 connects and disconnects', (await host.memory()).heap, 'MB');
  await comeAndGo(1000);
  report('heap after them', (await host.memory()).heap, 'MB');
  await host.stop();
}

import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/games/arrays';
import { Random } from '../../source/games/random';
import { generateKey } from '../../source/ssh/host-key';
import { keepReviewing, startHost } from './crowd';
import { median, percentile, report, timed, times } from './figures';

const SECONDS = 30;
const CROWDS = [100, 200, 300, 400, 600, 800, 1000];
const CHATTERS = 20;
const TARGET = { players: 400, ms: 50, mb: 600 };

/** A key is timed from when it was due, so that a slow answer cannot hide the keys that it held up. */
async function keyTimesOf(players, seconds) {
  const random = new Random('bench', 'phases');
  const begun = performance.now();
  const samples = await Promise.all(
    players.map((player) => {
      const phase = random.below(1000);
      return times(seconds, async (second) => {
        const due = begun + phase + 1000 * second;
        const wait = due - performance.now();
        if (wait > 0) await pause(wait);
        return Math.max(0, -wait) + (await player.answer(player.keys[second % player.keys.length]));
      });
    }),
  );
  return samples.flat();
}

/** Two messages a second in the lobby, which every chatter sees. */
const chat = (chatters, seconds) =>
  times(2 * seconds, async (count) => {
    chatters[count % chatters.length].send('+!='[count % 3]);
    await pause(500);
  });

async function measureCrowds() {
  const host = await startHost();
  const reviewers = await host.reviewers();
  const chatters = await times(CHATTERS, (number) => host.connect(`chatter${number}`));
  const players = [];
  for (const size of CROWDS) {
    while (players.length < size)
      players.push(...(await Promise.all(range(4, players.length).map((index) => host.player(index)))));
    await keyTimesOf(players, 2);
    let isOn = true;
    const reviewing = keepReviewing(reviewers, () => isOn);
    const [samples] = await Promise.all([keyTimesOf(players, SECONDS), chat(chatters, SECONDS)]);
    isOn = false;
    const isTarget = size === TARGET.players;
    report(`${size} players, ${await reviewing} reviews: key to frame, median`, median(samples), 'ms');
    report('  99th percentile', percentile(samples, 0.99), 'ms', isTarget ? TARGET.ms : undefined);
    report('  peak memory', (await host.memory()).peak, 'MB', isTarget ? TARGET.mb : undefined);
    if (size >= TARGET.players && percentile(samples, 0.99) > 4 * TARGET.ms) break;
  }
  await host.stop();
}

async function measureLobby(host) {
  const idlers = await times(200, (number) => host.connect(`idler${number}`));
  const reachAll = async (change) => {
    await pause(1000);
    for (const idler of idlers) idler.output = '';
    const [time, mover] = await Promise.all([
      timed(() => Promise.all(idlers.map((idler) => idler.sees('')))),
      change(),
    ]);
    await mover?.leave?.();
    return time;
  };
  const messages = await times(10, (count) => reachAll(() => idlers[count].send('+!'[count % 2])));
  report('a message reaches 200 lobbies, slowest of 10', Math.max(...messages), 'ms', 500);
  const tables = await times(10, (count) =>
    reachAll(() => host.connect(`opener${count}`, { command: 'zero' })),
  );
  report('so does a newcomer, login included', Math.max(...tables), 'ms', 500);
  await Promise.all(idlers.map((idler) => idler.leave()));
}

async function measureCoach(host) {
  const [player, reviewers] = [await host.diceRoller('coached'), await host.reviewers()];
  const ask = async () => {
    const time = await player.answer('c', 'Yours');
    await player.press('c');
    return time;
  };
  await ask();
  report("the coach's answer, slowest of 200", Math.max(...(await times(200, ask))), 'ms');
  let isOn = true;
  const reviewing = keepReviewing(reviewers, () => isOn);
  report('the same beside three reviews from a cold solver', Math.max(...(await times(200, ask))), 'ms', 100);
  isOn = false;
  await reviewing;
}

async function measureLeaks(host) {
  const key = generateKey();
  const comeAndGo = (count) =>
    Promise.all(
      range(4).map((lane) =>
        times(count / 4, async () => (await host.connect('visitor', { key: lane % 2 ? key : null })).leave()),
      ),
    );
  await comeAndGo(40);
  report('heap before 1,000 connects and disconnects', (await host.memory()).heap, 'MB');
  await comeAndGo(1000);
  report('heap after them', (await host.memory()).heap, 'MB');
}

export async function measure() {
  await measureCrowds();
  const host = await startHost();
  await measureCoach(host);
  await measureLobby(host);
  await measureLeaks(host);
  await host.stop();
}

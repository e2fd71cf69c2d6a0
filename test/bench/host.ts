import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/base/arrays';
import { Random } from '../../source/games/random';
import { generateKey } from '../../source/ssh/keys';
import { keepReviewing, startHost } from './crowd';
import { median, percentile, report, timed, times } from './figures';

const SECONDS = 30;
const WARM_UP_SECONDS = 10;
const CROWDS = [100, 200];
const CHATTERS = 20;
const TARGET = { players: 200, ms: 50, mb: 450 };
const NEWCOMERS = 400;
const ARRIVALS_A_SECOND = 4;

const phases = new Random('bench', 'phases');

/** A key is timed from when it was due, so that a slow answer cannot hide the keys that it held up. */
function keyTimesOf(player, seconds) {
  const begun = performance.now() + phases.below(1000);
  return times(seconds, async (second) => {
    const wait = begun + 1000 * second - performance.now();
    if (wait > 0) await pause(wait);
    return Math.max(0, -wait) + (await player.answer(player.keys[second % player.keys.length]));
  });
}

export const allKeyTimes = async (players, seconds) =>
  (await Promise.all(players.map((player) => keyTimesOf(player, seconds)))).flat();

/** Those who do not play. Two messages a second go round the lobby, and reviews are opened one after another. */
async function bystandersOn(host) {
  const reviewers = await host.reviewers();
  const chatters = await times(CHATTERS, (number) => host.connect(`chatter${number}`));
  return async function beside(play) {
    let isOn = true;
    const chat = async () => {
      for (let count = 0; isOn; count++) {
        chatters[count % CHATTERS].send('+!='[count % 3]);
        await pause(500);
      }
    };
    const others = Promise.all([keepReviewing(reviewers, () => isOn), chat()]);
    const samples = await play();
    isOn = false;
    const [reviews] = await others;
    return { samples, reviews };
  };
}

async function measureCrowds() {
  const host = await startHost();
  const beside = await bystandersOn(host);
  const players = [];
  for (const size of CROWDS) {
    // A slow machine turns some away while others are still arriving.
    for (let index = 0; players.length < size && index < 2 * size; index += 2) {
      const pair = await Promise.all(range(2, players.length).map((number) => host.player(number)));
      players.push(...pair.filter(Boolean));
    }
    await beside(() => allKeyTimes(players, WARM_UP_SECONDS));
    const { samples, reviews } = await beside(() => allKeyTimes(players, SECONDS));
    const isTarget = size === TARGET.players;
    report(`${players.length} players, ${reviews} reviews: key to frame, median`, median(samples), 'ms');
    report('  99th percentile', percentile(samples, 0.99), 'ms', isTarget ? TARGET.ms : undefined);
    report('  peak memory', (await host.memory()).peak, 'MB', isTarget ? TARGET.mb : undefined);
  }
  await host.stop();
}

/** Newcomers keep coming, and each plays on from the moment they are in. */
async function measureRush() {
  const host = await startHost();
  const beside = await bystandersOn(host);
  const seconds = NEWCOMERS / ARRIVALS_A_SECOND;
  const arrive = async (index) => {
    const second = index / ARRIVALS_A_SECOND;
    await pause(1000 * second);
    const player = await host.player(index);
    return player && (await keyTimesOf(player, Math.ceil(seconds + SECONDS - second))).slice(-SECONDS);
  };
  const { samples } = await beside(() => Promise.all(range(NEWCOMERS).map(arrive)));
  const admitted = samples.filter(Boolean);
  report(`of ${NEWCOMERS} newcomers, let in`, admitted.length, '');
  report('  their key to frame, median', median(admitted.flat()), 'ms');
  report('  99th percentile', percentile(admitted.flat(), 0.99), 'ms');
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
  report('a message reaches 200 lobbies, slowest of 10', Math.max(...messages), 'ms');
  const tables = await times(10, (count) =>
    reachAll(() => host.connect(`opener${count}`, { command: 'zero' })),
  );
  report('so does a newcomer, login included', Math.max(...tables), 'ms');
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
  report('heap after 40 connects and disconnects', (await host.memory()).heap, 'MB');
  for (const count of ['1,000', '2,000']) {
    await comeAndGo(1000);
    report(`heap after ${count}`, (await host.memory()).heap, 'MB');
  }
}

export async function measure() {
  await measureCrowds();
  await measureRush();
  const host = await startHost();
  await measureCoach(host);
  await measureLobby(host);
  await measureLeaks(host);
  await host.stop();
}

import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { ignoreRefusal, Refusal } from '../../source/base/refusal';
import { PAUSE_MS } from '../../source/games/panels/use-haste-guard';
import { unstyled } from '../../source/kit/paint/text';
import { chooseCpuMove } from '../../source/match/running-game';
import { PACE_CHOICE, RATED_CHOICE } from '../../source/match/terms';
import { HomeScreen } from '../../source/screens/menu/home-screen';
import { App, SPOKEN_SIZE } from '../../source/screens/shell/app';
import { TableScreen } from '../../source/screens/table/table-screen';
import { abilitiesOf } from '../../source/terminal/abilities';
import { Keyboard } from '../../source/terminal/input/keyboard';
import { runTaskOnce } from './answers';
import { padMoveOf, play, recordFor, runningGame, saveGame } from './games';
import { clickOn, keysOf, wheelOn } from './keys';
import { local, move, playOn, setupOf } from './local';
import { choose, highlight } from './menus';
import { waitFor, waitUntil } from './waiting';
import { overTheWire } from './wire';
import './painter';

/** Options for `dashboard` that start a game at once. */
export const game = (...setup) => ({
  open: async (service) => <TableScreen client={await service.create(setupOf(...setup))} />,
});

/** Options for `dashboard` that resume a game in which a standard CPU has moved for everyone, until the view is as wanted. */
export const playedTo = (isWanted, ...setup) => ({
  async open(service, folder) {
    const running = runningGame(...setup);
    while (!isWanted(running.view))
      play(running, await chooseCpuMove(running, running.game.standardCpus[0], runTaskOnce));
    saveGame(folder, 'played', recordFor(...setup), running);
    return <TableScreen client={await service.resume('played')} />;
  },
});

/** Options for `dashboard` that open a scorepad, with these entries made. */
export const padAfter = (players, entries = []) => ({
  async open(service) {
    const client = await service.create(setupOf('pad', 'Keeper', { players }));
    for (const entry of entries) await move(client, padMoveOf(entry));
    return <TableScreen client={client} />;
  },
});

/** Options for `dashboard` that open on today's game, finished. */
export const playedDaily = {
  async open(service) {
    const client = await service.daily();
    await playOn(client);
    return <TableScreen client={client} />;
  },
};

/** A screen's words, as if no sentence had been wrapped. */
export const wordsOn = ({ text }) => text.replace(/[│\s]+/g, ' ');

export const theEnd = ({ toMove }) => toMove === undefined;

/** A computer on one network, where no host will start. */
export const NO_HOSTING = {
  isOwn: false,
  choices: [PACE_CHOICE, RATED_CHOICE],
  addresses: () => [{ address: '192.168.1.23', device: 'wlan0', isPublic: false }],
  running: async () => undefined,
  start: () => Promise.reject(new Refusal('No host starts here.')),
};

/** The menu, for someone who has never been asked their name. */
export async function firstMenu(service, _folder, hosting) {
  await service.findUnfinished();
  return <HomeScreen hosting={hosting} />;
}

async function home(service, ...rest) {
  await service.remember({ nameAsked: true }).catch(ignoreRefusal);
  return firstMenu(service, ...rest);
}

/** Like a task, these take more than a turn of the event loop. */
const SLOW_CALLS = ['list', 'statistics', 'review', 'dailyCard', 'pastMistakes'];

/** The whole app under ink-testing-library, behind the real keyboard. All that its screens get has been JSON. */
export async function dashboard({
  open = home,
  size = [80, 24],
  env = {},
  seed,
  folder,
  storage,
  runTask,
  onData,
  page,
  hosting = NO_HOSTING,
  ...flags
} = {}) {
  let running = 0;
  const count = (work) => {
    running++;
    void Promise.allSettled([work]).then(() => running--);
    return work;
  };
  const parts = local({
    folder,
    storage,
    seed,
    runTask: runTask ?? ((...task) => count(runTaskOnce(...task))),
  });
  const { clock, disk } = parts;
  const service = overTheWire(
    parts.service,
    onData,
    (name, work) => SLOW_CALLS.includes(name) && count(work),
  );
  const settings = { ...service.preferences(), speed: 'instant', ...flags };
  const opening = [await open(service, parts.folder, hosting)];
  const said = [];
  const quit = vi.fn();
  // Without a size, Ink runs a program to learn one.
  vi.stubEnv('COLUMNS', '80').stubEnv('LINES', '24');
  const ink = render(null);
  vi.stubEnv('COLUMNS', undefined).stubEnv('LINES', undefined);
  let isSpoken = false;
  onTestFinished(ink.unmount);
  const keyboard = new Keyboard(clock, { interrupt: quit, guard: (_event, deliver) => deliver() });
  const abilities = { ...abilitiesOf(env), page };
  const placeCursor = (cursor) => Object.assign(app, { cursor });
  keyboard.addListener('readable', () => ink.stdin.write(keyboard.read()));

  const isBusy = () =>
    running > 0 || !keyboard.isIdle || clock.isBusy || [...disk.behind].some(({ cause }) => !cause);
  const settle = async () => {
    for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1)
      await (isBusy() && disk.behind.size > 0 ? pause(0) : nextTurn());
  };

  let [lastKey, lastClick] = ['', ''];
  const app = {
    ...parts,
    said,
    /** What a browser would draw beside the screen. */
    page: {},
    quit,
    keyboard,
    until: waitUntil,
    get frame() {
      return ink.lastFrame();
    },
    get text() {
      return unstyled(ink.lastFrame());
    },
    get frameCount() {
      return ink.frames.length;
    },
    async resize(width, height) {
      // Cutting a screen reader's wider frame to the window would take most of its test's time.
      const sides = { columns: () => (isSpoken ? SPOKEN_SIZE.width : width), rows: () => height };
      for (const [side, get] of Object.entries(sides))
        Object.defineProperty(ink.stdout, side, { get, configurable: true });
      const device = {
        size: { width, height },
        clock,
        input: keyboard,
        quit,
        say: (text) => said.push(text),
        copy: (copied) => Object.assign(app, { copied }),
        abilities,
        placeCursor,
        setMode({ screenReader }) {
          isSpoken = screenReader;
        },
        tellPage: (change) => Object.assign(app.page, change),
      };
      ink.rerender(<App {...{ device, service, settings, opening }} />);
      await settle();
    },
    /** Sends bytes in one chunk. */
    async send(bytes) {
      keyboard.type(bytes);
      await settle();
    },
    async fromPage(input) {
      keyboard.fromPage(input);
      await settle();
    },
    /** Sends a text from a browser's own field. */
    submit: (text) => app.fromPage({ type: 'submit', text, fieldId: app.page.field?.id ?? 1 }),
    /** Like someone who looks at the screen: before the same key again, a moment passes. */
    async press(script) {
      for (const key of keysOf(script)) {
        if (key === lastKey) await app.pass(PAUSE_MS);
        lastKey = key;
        await app.send(key);
      }
    },
    /** Clicks on a text, or so many cells away from its start. */
    async click(text, offset) {
      await app.pass(PAUSE_MS);
      lastClick = clickOn(app.text, text, offset);
      await app.send(lastClick);
    },
    clickAgain: () => app.send(lastClick),
    /** Taps one of a browser's buttons. */
    async tap(label) {
      const button = app.page.buttons.find((other) => other.label === label);
      if (!button) throw new Error(`There is no "${label}" among ${JSON.stringify(app.page.buttons)}`);
      await app.pass(PAUSE_MS);
      await app.fromPage({ type: 'button', label });
    },
    wheel: (text, step) => app.send(wheelOn(app.text, text, step)),
    highlight: (label) => highlight(app, label),
    async choose(...labels) {
      for (const label of labels) await choose(app, label, (keys) => app.press(keys));
    },
    async pass(milliseconds) {
      clock.advance(milliseconds);
      await settle();
    },
    sees: (text) => waitFor(() => expect(app.text).toMatch(text)),
    /** Presses keys, which may depend on the count so far, until the text shows. */
    async repeat(script, wanted) {
      for (let count = 0; !app.text.includes(wanted); count++) {
        if (count > 1000) throw new Error(`Never saw "${wanted}" on:\n${app.text}`);
        await app.press(typeof script === 'string' ? script : script(count));
      }
    },
  };
  await app.resize(...size);
  return app;
}

/** For `repeat`: tries the spaces of a 10×10 board from the last one back. */
export const everySpace = (count) => `${9 - (Math.floor(count / 10) % 10)},${9 - (count % 10)} enter`;

/** For `repeat`: takes the coach's keep, and then presses the key that the screen offers for it. */
export const followingTheCoach = (app) => (count) => {
  if (count % 2 === 0) return 'a';
  if (/Best {2}keep nothing/.test(app.text)) return 'x';
  return /Best {2}score/.test(app.text) ? 's' : 'enter';
};

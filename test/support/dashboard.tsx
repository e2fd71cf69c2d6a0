import { setImmediate as nextTurn } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { unstyled } from '../../source/kit/text';
import { App } from '../../source/screens/app';
import { HomeScreen } from '../../source/screens/home-screen';
import { TableScreen } from '../../source/screens/table-screen';
import { Keyboard } from '../../source/terminal/keyboard';
import { keysOf } from './keys';
import { local, setupOf } from './local';
import { highlight } from './menus';
import { overTheWire } from './wire';
import './painter';

/** Options for `dashboard` that start a game at once. */
export const game = (...setup) => ({
  open: async (service) => <TableScreen client={await service.create(setupOf(...setup))} />,
});

async function home(service) {
  await service.findUnfinished();
  return <HomeScreen />;
}

/** The whole app under ink-testing-library, behind the real keyboard. All that its screens get has been JSON. */
export async function dashboard({
  open = home,
  size = [80, 24],
  isColorless = false,
  seed,
  folder,
  runTask,
  onData,
  ...flags
} = {}) {
  const parts = local({ folder, seed, runTask });
  const { clock, disk } = parts;
  const service = overTheWire(parts.service, onData);
  const settings = { ...service.preferences(), speed: 'instant', ...flags };
  const opening = [await open(service)];
  const said = [];
  const quit = vi.fn();
  const ink = render(null);
  onTestFinished(ink.unmount);
  const keyboard = new Keyboard(clock, (_key, deliver) => deliver());
  keyboard.on('readable', () => ink.stdin.write(keyboard.read()));

  const isBusy = () => !keyboard.isIdle || clock.isBusy || [...disk.behind].some(({ cause }) => !cause);
  const until = (condition) => vi.waitUntil(condition, { interval: 1, timeout: 30_000 });
  const settle = async () => {
    for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1) await nextTurn();
  };

  const app = {
    ...parts,
    said,
    quit,
    keyboard,
    until,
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
      Object.defineProperty(ink.stdout, 'columns', { value: width, configurable: true });
      const device = {
        size: { width, height },
        clock,
        input: keyboard,
        quit,
        say: (text) => said.push(text),
        setSpeaking() {},
      };
      ink.rerender(<App {...{ device, service, settings, isColorless, opening }} />);
      await settle();
    },
    /** Sends bytes in one chunk. */
    async send(bytes) {
      keyboard.type(bytes);
      await settle();
    },
    async press(script) {
      for (const key of keysOf(script)) await app.send(key);
    },
    highlight: (label) => highlight(app, label),
    async choose(...labels) {
      for (const label of labels) {
        await highlight(app, label);
        await app.press('enter');
      }
    },
    async pass(milliseconds) {
      clock.advance(milliseconds);
      await settle();
    },
    sees: (text) => vi.waitFor(() => expect(app.text).toMatch(text), { interval: 1, timeout: 30_000 }),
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

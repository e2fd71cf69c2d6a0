import { setImmediate as settle } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { gameNamed } from '../../source/games/registry';
import { runTaskHere } from '../../source/games/tasks';
import { unstyled } from '../../source/kit/text';
import { App } from '../../source/screens/app';
import { HomeScreen } from '../../source/screens/home-screen';
import { LocalVenue } from '../../source/screens/local-venue';
import { parsePlayers } from '../../source/table/seats';
import { ManualClock } from './clock';
import { scratchFolder } from './files';
import { boardFiles } from './games';
import { keysOf } from './keys';

/** Options for `dashboard` that start a game at once. */
export const game = (id, players, chosen = {}) => ({
  open: (venue) => venue.start(gameNamed(id), parsePlayers(players), chosen),
});

/** The whole app under ink-testing-library, with its own clock, seed and data folder. */
export async function dashboard({
  open = () => <HomeScreen />,
  size = [80, 24],
  seed = '1',
  folder = scratchFolder(),
  isColorless = false,
  runTask = runTaskHere,
  ...flags
} = {}) {
  const clock = new ManualClock();
  const onError = (error) => expect.fail(error.stack);
  const venue = new LocalVenue({ folder, boardFiles, seed, clock, runTask, onError });
  const settings = { ...venue.preferences.current, speed: 'instant', ...flags };
  const opening = [open(venue)];
  const said = [];
  const quit = vi.fn();
  const ink = render(null);
  onTestFinished(ink.unmount);

  const app = {
    clock,
    folder,
    venue,
    said,
    quit,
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
        quit,
        say: (text) => said.push(text),

        setSpeaking() {},
      };
      ink.rerender(<App {...{ device, venue, settings, isColorless, opening }} />);
      await settle();
    },
    async press(script) {
      for (const key of keysOf(script)) {
        ink.stdin.write(key);
        await settle();
      }
    },
    async pass(milliseconds) {
      clock.advance(milliseconds);
      await settle();
      await settle();
    },
    sees: (text) => vi.waitFor(() => expect(app.text).toMatch(text), { interval: 1, timeout: 30_000 }),
    /** Presses keys, which may depend on the count so far, until the text shows. */
    async repeat(script, until) {
      for (let count = 0; !app.text.includes(until); count++) {
        expect(count, `never saw "${until}"`).toBeLessThan(3000);
        await app.press(typeof script === 'string' ? script : script(count));
      }
    },
  };
  await app.resize(...size);
  return app;
}

/** For `repeat`: tries the spaces of a 10×10 board from the last one back. */
export const everySpace = (count) => `${9 - (Math.floor(count / 10) % 10)},${9 - (count % 10)} enter`;

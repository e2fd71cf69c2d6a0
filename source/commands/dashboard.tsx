import type { ReactElement } from 'react';
import { Refusal } from '../games/refusal';
import { systemClock } from '../kit/clock';
import { App } from '../screens/app';
import { LocalVenue } from '../screens/local-venue';
import { dataFolder } from '../store/home';
import { runLocally } from '../terminal/local';
import { localBoardFiles } from './boards';
import type { Invocation } from './command';
import { seedGiven } from './game-flags';
import { settingsGiven } from './setting-flags';
import { runTasksOnWorker } from './worker';

/** An error in a CPU is a crash like any other, and the terminal is restored on the way out. */
function crash(error: unknown) {
  process.nextTick(() => {
    throw error;
  });
}

/** Shows the dashboard on this terminal, from the screen that `opening` gives. */
export async function showDashboard(given: Invocation, opening: (venue: LocalVenue) => ReactElement) {
  const flags = settingsGiven(given);
  const seed = seedGiven(given);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Refusal('This needs an interactive terminal, and input or output is not one. Try --help.');
  }
  const venue = new LocalVenue({
    folder: dataFolder(),
    boardFiles: localBoardFiles(),
    seed,
    clock: systemClock,
    runTask: runTasksOnWorker(),
    onError: crash,
  });
  const settings = { ...venue.preferences.current, ...flags };
  const screens = [opening(venue)];
  const isColorless = Boolean(process.env.NO_COLOR) || process.env.TERM === 'dumb';
  try {
    await runLocally({
      isSpeaking: settings.screenReader,
      app: (device) => (
        <App device={device} venue={venue} settings={settings} isColorless={isColorless} opening={screens} />
      ),
    });
  } finally {
    const lastWord = venue.close();
    if (lastWord) console.error(lastWord);
  }
}

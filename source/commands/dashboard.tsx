import type { ReactElement } from 'react';
import { systemClock } from '../base/clock';
import type { Invocation } from '../base/command';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import type { Replayed } from '../match/record';
import { lookBack, ReplayScreen } from '../screens/history/replay-screen';
import { ReviewScreen } from '../screens/history/review-screen';
import { afterName } from '../screens/menu/name-screen';
import { App } from '../screens/shell/app';
import { TableScreen } from '../screens/table/table-screen';
import type { TableClient } from '../service/contract';
import type { LocalService } from '../service/local-service';
import { pastGame } from '../study/past-game';
import { abilitiesOf, needsAscii, startingSettings } from '../terminal/abilities';
import { runLocally } from '../terminal/local';
import { settingsGiven } from '../terminal/setting-flags';
import { localService } from './data-folder';
import { thinkingThread } from './task-thread';

type Opening = (service: LocalService) => ReactElement | Promise<ReactElement>;

/** Shows the dashboard on this terminal, from the screen that `opening` gives. */
export async function showDashboard(given: Invocation, opening: Opening, service = localService(given)) {
  const flags = settingsGiven(given);
  const settings = startingSettings(service.preferences(), process.env, flags);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Refusal('This needs an interactive terminal, and input or output is not one. Try --help.');
  }
  try {
    const screens = [await opening(service)];
    await runLocally({
      abilities: abilitiesOf(process.env, flags),
      mode: settings,
      app: (device) => (
        <App
          device={device}
          service={service}
          settings={settings}
          opening={screens}
          message={service.problem}
        />
      ),
    });
  } finally {
    const { lines, hasFailed } = await service.close(needsAscii(service.preferences(), process.env, flags));
    for (const line of lines) console.error(printable(line));
    if (hasFailed) process.exitCode ||= 1;
  }
}

export const showTable = (given: Invocation, open: (service: LocalService) => Promise<TableClient>) =>
  showDashboard(given, async (service) => <TableScreen client={await open(service)} />);

export const showDaily = (given: Invocation) =>
  showDashboard(given, (service) =>
    afterName(service, async () => <TableScreen client={await service.daily()} />),
  );

const SCREENS = { replay: ReplayScreen, review: ReviewScreen };

export function showPastGame(given: Invocation, replayed: Replayed, how: keyof typeof SCREENS) {
  const First = SCREENS[how];
  // Nothing handles this rejection, so a fault ends the dashboard, which then reports it.
  const game = pastGame(replayed, {
    clock: systemClock,
    runInBackground: thinkingThread(),
    onFault: (error) => Promise.reject(error),
  });
  return showDashboard(given, async () => <First {...(await lookBack(game))} />);
}

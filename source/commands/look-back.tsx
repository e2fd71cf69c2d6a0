import type { Invocation } from '../games/command';
import { pastGame } from '../rooms/past-game';
import { lookBack } from '../screens/look-back';
import { ReplayScreen } from '../screens/replay-screen';
import { ReviewScreen } from '../screens/review-screen';
import type { Replayed } from '../table/record';
import { showDashboard } from './dashboard';
import { thinkingThread } from './task-thread';

const SCREENS = { replay: ReplayScreen, review: ReviewScreen };

export function showPastGame(given: Invocation, replayed: Replayed, how: keyof typeof SCREENS) {
  const First = SCREENS[how];
  // Unhandled, a fault ends the dashboard, which then tells of it.
  const game = pastGame(replayed, {
    runInBackground: thinkingThread(),
    onFault: (error) => Promise.reject(error),
  });
  return showDashboard(given, async () => <First {...(await lookBack(game))} />);
}

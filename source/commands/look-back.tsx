import type { Invocation } from '../base/command';
import type { Replayed } from '../match/record';
import { lookBack } from '../screens/history/look-back';
import { ReplayScreen } from '../screens/history/replay-screen';
import { ReviewScreen } from '../screens/history/review-screen';
import { pastGame } from '../study/past-game';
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

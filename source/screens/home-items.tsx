import { useMemo } from 'react';
import { allGames, gameNamed } from '../games/registry';
import type { MenuItem } from '../kit/menu';
import { useNavigation } from '../kit/navigation';
import { useWindow } from '../kit/window';
import { scoreLine } from '../store/summary';
import { HistoryScreen } from './history-screen';
import { SettingsScreen } from './settings-screen';
import { SetupScreen } from './setup-screen';
import { StatisticsScreen } from './statistics-screen';
import { useVenue } from './venue';

export const TAGLINE = 'Two table games, one terminal.';

/** The title menu, here and in a host's lobby. `extras` come after the games. */
export function useHomeItems(
  attempt: (action: () => void) => void,
  extras: readonly MenuItem[] = [],
): MenuItem[] {
  const venue = useVenue();
  const { quit } = useWindow();
  const navigation = useNavigation();
  const { open } = navigation;
  // Looked up again on every return to the menu, which is when `navigation` changes.
  const unfinished = useMemo(
    () => (navigation.isShown ? venue.latestUnfinished() : undefined),
    [venue, navigation],
  );
  const continuing = unfinished && {
    id: `continue ${unfinished.id}`,
    label: 'Continue',
    about: `${gameNamed(unfinished.game).title}, round ${unfinished.round}: ${scoreLine(unfinished)}`,
    choose: () => attempt(() => open(venue.resume(unfinished.id))),
  };
  return [
    ...(continuing ? [continuing] : []),
    ...allGames.map((game) => ({
      id: game.id,
      label: game.title,
      about: game.tagline,
      choose: () => open(<SetupScreen game={game} />),
    })),
    ...extras,
    {
      id: 'history',
      label: 'History',
      about: 'Resume, replay or review a saved game.',
      choose: () => open(<HistoryScreen />),
    },
    {
      id: 'statistics',
      label: 'Statistics',
      about: 'Wins, trends and high scores.',
      choose: () => open(<StatisticsScreen />),
    },
    {
      id: 'settings',
      label: 'Settings',
      about: 'Colors, ASCII, screen reader and speed.',
      choose: () => open(<SettingsScreen />),
    },
    { id: 'quit', label: 'Quit', about: 'Games are saved as you play.', choose: quit },
  ];
}

import { allGames, gameNamed } from '../games/registry';
import type { MenuItem } from '../kit/menu';
import { useNavigation } from '../kit/navigation';
import { useWindow } from '../kit/window';
import { scoreLine } from '../store/summary';
import { HistoryScreen } from './history-screen';
import { SettingsScreen } from './settings-screen';
import { openingSetup } from './setup';
import { SetupScreen } from './setup-screen';
import { StatisticsScreen } from './statistics-screen';
import { TableScreen } from './table-screen';
import { useService, useStateOf } from './use-service';

export const TAGLINE = 'Two table games, one terminal.';

/** The title menu, here and in a host's lobby. `extras` come after the games. */
export function useHomeItems(extras: readonly MenuItem[] = []): MenuItem[] {
  const service = useService();
  const { quit } = useWindow();
  const { open } = useNavigation();
  const { unfinished } = useStateOf(service);
  const continuing = unfinished && {
    id: `continue ${unfinished.id}`,
    label: 'Continue',
    about: `${gameNamed(unfinished.game).title}, round ${unfinished.round}: ${scoreLine(unfinished)}`,
    choose: async () => open(<TableScreen client={await service.resume(unfinished.id)} />),
  };
  return [
    ...(continuing ? [continuing] : []),
    ...allGames.map((game) => ({
      id: game.id,
      label: game.title,
      about: game.tagline,
      choose: async () => open(<SetupScreen game={game} opening={await openingSetup(game, service)} />),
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

import { useEffect, useState } from 'react';
import { ignoreRefusal } from '../../base/refusal';
import { allGames } from '../../games/registry';
import { savedTitleOf } from '../../games/variants';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import type { HelpText } from '../../kit/screen';
import { useWindow } from '../../kit/window';
import type { HomeHosting } from '../../service/contract';
import { scoreLine } from '../../store/games/summary';
import { HistoryScreen } from '../history/history-screen';
import { StatisticsScreen } from '../history/statistics-screen';
import { LearnScreen } from '../learn/lesson-screen';
import { PracticeScreen } from '../learn/practice-screen';
import { PadSetupScreen } from '../setup/pad-setup-screen';
import { openingSetup } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { screensOf } from '../shell/registry';
import { usePartOf, useService, useStateOf } from '../shell/use-service';
import { TableScreen } from '../table/table-screen';
import { HostingScreen } from './hosting-screen';
import { SettingsScreen } from './settings-screen';

const LEARN = 'learn';

/** Whether to offer the lesson: on a new player's first visit to the menu, until they have chosen something. */
function useIsNewcomer(): boolean {
  const service = useService();
  const { isShown } = useNavigation();
  const [isNew, setIsNew] = useState(() => {
    const { lessonOffered, setups } = service.preferences();
    return !lessonOffered && Object.keys(setups).length === 0 && !service.state().unfinished;
  });
  if (isNew && !isShown) setIsNew(false);
  useEffect(() => {
    if (isNew && !service.preferences().lessonOffered)
      service.remember({ lessonOffered: true }).catch(ignoreRefusal);
  }, [isNew, service]);
  return isNew;
}

/** The title menu, here and in a host's lobby. Each adds items before the games, and after them. */
export function useHomeMenu(before: readonly MenuItem[] = [], after: readonly MenuItem[] = []) {
  const isNew = useIsNewcomer();
  const service = useService();
  const { quit, isTouch, abilities } = useWindow();
  const { open } = useNavigation();
  const unfinished = usePartOf(service, (state) => state.unfinished);
  const isGuest = usePartOf(service, ({ host }) => host?.wayBack !== undefined);
  const continuing = unfinished && {
    id: `continue ${unfinished.id}`,
    label: 'Continue',
    about: `${savedTitleOf(unfinished)}, round ${unfinished.round}: ${scoreLine(unfinished)}`,
    choose: async () => open(<TableScreen client={await service.resume(unfinished.id)} />),
  };
  const daily = {
    id: 'daily',
    label: 'Daily game',
    about: 'One try a day, with the same dice for everyone. Days in a row make a streak.',
    choose: async () => open(<TableScreen client={await service.daily()} />),
  };
  const items = [
    ...(continuing ? [continuing] : []),
    ...before,
    ...allGames.map((game) => ({
      id: game.id,
      label: game.title,
      about: game.tagline,
      choose: async () => open(<SetupScreen game={game} opening={await openingSetup(game, service)} />),
    })),
    ...(isGuest ? [] : [daily]),
    ...after,
    {
      id: 'pad',
      label: 'Score a real game',
      about: 'A scorepad and a coach for your own box of dice, for up to eight.',
      choose: () => open(<PadSetupScreen />),
    },
    ...allGames
      .filter(({ coach }) => coach?.practice)
      .slice(0, 1)
      .map((game) => ({
        id: 'practice',
        label: 'Practice',
        about: 'Put your own mistakes right, or try hands with a trap in them.',
        choose: () => open(<PracticeScreen game={game} />),
      })),
    {
      id: LEARN,
      label: 'Learn to play',
      about: `${isNew ? `New here? ${isTouch ? 'Tap Learn to play' : 'Press Enter'} for a` : 'A'} guided two minutes of either game.`,
      choose: () => open(<LearnScreen />),
    },
    {
      id: 'history',
      label: 'History',
      about: 'Resume, replay or review a saved game.',
      choose: () => open(<HistoryScreen />),
    },
    {
      id: 'statistics',
      label: 'Statistics',
      about: 'Wins, high scores and your progress.',
      choose: () => open(<StatisticsScreen />),
    },
    {
      id: 'settings',
      label: 'Settings',
      about: 'Colors, screen reader, speed, the tutor, keys and mouse.',
      choose: () => open(<SettingsScreen />),
    },
    ...(abilities.page
      ? []
      : [{ id: 'quit', label: 'Quit', about: 'Games are saved as you play.', choose: quit }]),
  ];
  return useHighlight<MenuItem>(items, isNew ? LEARN : continuing?.id);
}

export const GENERAL_HELP: HelpText = {
  opening: allGames.map(({ id, title }) => [title, screensOf(id).help.opening[0]?.[1] ?? '']),
  rules: allGames.flatMap(({ id, title, tagline }) => [
    [title.toUpperCase(), tagline] as const,
    ...screensOf(id).help.rules,
  ]),
};

export function HomeScreen({ hosting }: { readonly hosting: HomeHosting }) {
  const { problem } = useStateOf(useService());
  const { open } = useNavigation();
  const friends = {
    id: 'friends',
    label: 'Play with friends',
    about: 'Send a link, and they play on their phones with nothing to install.',
    choose: async () => open(<HostingScreen hosting={hosting} running={await hosting.running()} />),
  };
  const menu = useHomeMenu([], [friends]);
  return (
    <MenuScreen
      title="Menu"
      notice={problem}
      help={GENERAL_HELP}
      banner="Tenfold"
      tagline="Two table games, one terminal."
      menu={menu}
    />
  );
}

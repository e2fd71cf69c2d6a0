import { useEffect, useState } from 'react';
import { unchanging } from '../../base/changes';
import { ignoreRefusal } from '../../base/refusal';
import { allGames } from '../../games/registry';
import { savedTitleOf } from '../../games/variants';
import { type Binding, bind } from '../../kit/input/bindings';
import { type MenuItem, useHowToChoose } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import type { HelpText } from '../../kit/screen';
import type { Keeping, OwnHost } from '../../service/contract';
import { scoreLine } from '../../store/games/summary';
import { LookingBackScreen } from '../history/looking-back-screen';
import { LearnScreen } from '../learn/lesson-screen';
import { PadSetupScreen } from '../setup/pad-setup-screen';
import { openingSetup } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { screensOf } from '../shell/registry';
import { usePartOf, useService, useStateOf } from '../shell/use-service';
import { TableScreen } from '../table/table-screen';
import { HostingScreen } from './hosting-screen';
import { KeepingScreen } from './keeping-screen';
import { afterName } from './name-screen';
import { SettingsScreen } from './settings-screen';

const LEARN = 'learn';

const SAFE = unchanging({ isAtRisk: false });

/** Whether to offer the lesson: on a new player's first visit to the menu, until they have chosen something. */
function useIsNewcomer() {
  const service = useService();
  const [isNew, setIsNew] = useState(() => {
    const { lessonOffered, setups } = service.preferences();
    return !lessonOffered && Object.keys(setups).length === 0 && !service.state().unfinished;
  });
  useEffect(() => {
    if (isNew && !service.preferences().lessonOffered)
      service.remember({ lessonOffered: true }).catch(ignoreRefusal);
  }, [isNew, service]);
  return { isNew, hasChosen: () => setIsNew(false) };
}

export const HOME_KEYS: Binding<{ showSettings(): void }>[] = [
  {
    keys: ['s'],
    label: 'settings',
    isLasting: true,
    about: 'In the first menu: change your name, colors, speed and other settings',
    run: ({ showSettings }) => showSettings(),
  },
];

/** The title menu, here and in a host's lobby: at most eight entries, by what people do most. */
export function useHomeMenu(friends: readonly MenuItem[], keeping?: Keeping) {
  const newcomer = useIsNewcomer();
  const service = useService();
  const choose = useHowToChoose();
  const { open } = useNavigation();
  const unfinished = usePartOf(service, (state) => state.unfinished);
  const isGuest = usePartOf(service, ({ host }) => host?.wayBack !== undefined);
  const isAtRisk = usePartOf(keeping ?? SAFE, (state) => state.isAtRisk);
  const isNew = newcomer.isNew && !unfinished;
  const isOnHost = service.host !== undefined;
  const openNamed = (next: Parameters<typeof afterName>[1]) => async () =>
    open(await afterName(service, next));
  const continuing = unfinished && {
    id: `continue ${unfinished.id}`,
    label: 'Continue',
    about: `${savedTitleOf(unfinished)}, round ${unfinished.round}: ${scoreLine(unfinished)}`,
    choose: async () => open(<TableScreen client={await service.resume(unfinished.id)} />),
  };
  const games = allGames.map((game) => ({
    id: game.id,
    label: game.title,
    about: game.tagline,
    choose: openNamed(async () => <SetupScreen game={game} opening={await openingSetup(game, service)} />),
  }));
  const daily = {
    id: 'daily',
    label: 'Daily game',
    about: 'One try a day, with the same dice for everyone. Days in a row make a streak.',
    choose: openNamed(async () => <TableScreen client={await service.daily()} />),
  };
  const alone = isGuest ? games : [...games, daily];
  const items = [
    ...(continuing ? [continuing] : []),
    ...(isOnHost ? [...friends, ...alone] : [...alone, ...friends]),
    {
      id: 'pad',
      label: 'Score a real game',
      about: 'A scorepad and a coach for your own box of dice, for up to eight.',
      choose: () => open(<PadSetupScreen />),
    },
    {
      id: LEARN,
      label: 'Learn to play',
      about: isNew
        ? `New here? ${choose} for a guided two minutes of either game.`
        : 'A guided two minutes of either game, and practice on your own mistakes.',
      choose: openNamed(() => <LearnScreen />),
    },
    {
      id: 'history',
      label: 'History',
      about: `Your saved games, statistics and progress${isOnHost ? ", and this host's standings" : ''}.`,
      choose: () => open(<LookingBackScreen />),
    },
    ...(keeping && isAtRisk
      ? [
          {
            id: 'keeping',
            label: 'Keep your games',
            about: 'Install Tenfold or save a copy, as this browser may clear your games.',
            choose: () => open(<KeepingScreen keeping={keeping} />),
          },
        ]
      : []),
  ].map((item) => ({
    ...item,
    async choose() {
      await item.choose();
      newcomer.hasChosen();
    },
  }));
  return {
    menu: useHighlight<MenuItem>(items, isNew ? LEARN : continuing?.id),
    notice:
      isAtRisk && !service.preferences().keepingOffered
        ? 'This browser may clear your games. To install or save a copy, choose Keep your games.'
        : undefined,
    bindings: bind(HOME_KEYS, { showSettings: () => open(<SettingsScreen keeping={keeping} />) }),
  };
}

export const GENERAL_HELP: HelpText = {
  opening: allGames.map(({ id, title }) => [title, screensOf(id).help.opening[0]?.[1] ?? '']),
  rules: allGames.flatMap(({ id, title, tagline }) => [
    [title.toUpperCase(), tagline] as const,
    ...screensOf(id).help.rules,
  ]),
};

/** The menu offers what it is handed: a computer can host, and a browser has its games to keep safe. */
export function HomeScreen({ hosting, keeping }: { readonly hosting?: OwnHost; readonly keeping?: Keeping }) {
  const { problem } = useStateOf(useService());
  const { open } = useNavigation();
  const friends = hosting && {
    id: 'friends',
    label: 'Play with friends',
    about: 'Send a link, and they play on their phones with nothing to install.',
    choose: async () => open(<HostingScreen hosting={hosting} running={await hosting.running()} />),
  };
  const { menu, bindings, notice } = useHomeMenu(friends ? [friends] : [], keeping);
  return (
    <MenuScreen
      title="Menu"
      notice={problem ?? notice}
      help={GENERAL_HELP}
      banner="Tenfold"
      tagline="Two table games and a scorepad."
      menu={menu}
      bindings={bindings}
    />
  );
}

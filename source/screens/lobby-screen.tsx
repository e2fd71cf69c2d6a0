import { useState } from 'react';
import { allGames, gameNamed } from '../games/registry';
import { type Binding, bind, SIDEWAYS } from '../kit/bindings';
import { MENU_KEYS } from '../kit/menu';
import { useNavigation } from '../kit/navigation';
import { inside, Panel } from '../kit/panel';
import { LIST_KEYS, pickerLines, pickerMouse, placeIn } from '../kit/picker';
import { Screen } from '../kit/screen';
import { left, wrap } from '../kit/text';
import { useTextField } from '../kit/text-field';
import { type Size, useWindow } from '../kit/window';
import type { HostService, ListedTable } from '../rooms/service';
import { MAX_NAME_LENGTH } from '../table/names';
import { useHomeMenu } from './home-menu';
import { GENERAL_HELP } from './home-screen';
import { MenuPage } from './menu-page';
import { openingSetup, PERSON } from './setup';
import { SetupScreen } from './setup-screen';
import { TableScreen } from './table-screen';
import { GUEST_NOTE } from './table-text';
import { useStateOf } from './use-service';

type Controls = {
  readonly hasTables: boolean;
  readonly action: string | undefined;
  swap(): void;
  go(): Promise<void>;
};

export const LOBBY_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: ({ action }) => action,
    about: 'Among the tables: join one with an open seat, or watch a game',
    when: ({ action }) => action !== undefined,
    run: ({ go }) => go(),
  },
  {
    keys: ['tab', ...SIDEWAYS],
    isLasting: true,
    label: ({ action }) => (action ? 'menu' : 'tables'),
    about: 'Switch between the menu and the tables',
    when: ({ hasTables }) => hasTables,
    run: ({ swap }) => swap(),
  },
];

const NO_TABLES =
  'No tables yet. Choose a game with friends to open one. Games that you have left are in your history.';

const rowOf = ({ action, game, names }: ListedTable) =>
  `${left(action, 7)}${left(gameNamed(game).title, 14)}${names.join(', ')}`;

export function LobbyScreen({ service }: { readonly service: HostService }) {
  const { ownName, isGuest, tables = [] } = useStateOf(service).host ?? {};
  const { theme } = useWindow();
  const { open } = useNavigation();
  const field = useTextField();
  const [pickedCode, pick] = useState<string>();

  const goTo = async (code: string) => open(<TableScreen client={await service.visit(code)} />);
  // Held by its code, so that the choice stays put while other tables come and go.
  const index = tables.findIndex(({ code }) => code === pickedCode);
  const chosen = tables[index];
  const list = { index, count: tables.length, page: 10, moveTo: (to: number) => pick(tables[to]?.code) };

  const menu = useHomeMenu([
    ...allGames.map((game) => ({
      id: `open ${game.id}`,
      label: `${game.title} with friends`,
      about: 'Open a table, public or private, and get a code for others to join with.',
      async choose() {
        const opening = await openingSetup(game, service, { chairs: [{ kind: PERSON }, { kind: PERSON }] });
        open(<SetupScreen game={game} opening={opening} isOneOff />);
      },
    })),
    {
      id: 'code',
      label: 'Enter a table code',
      about: 'Join a table by its code, or watch it if it is full.',
      choose: () => field.ask({ question: 'Table code', maxLength: 10, accept: goTo }),
    },
    {
      id: 'name',
      label: 'Change my name',
      about: 'No two players on this host can have the same name.',
      choose: () =>
        field.ask({
          question: 'Your name',
          maxLength: MAX_NAME_LENGTH,
          accept: (name) => service.rename(name),
        }),
    },
  ]);
  // A click on the menu takes the keys back from the tables.
  const onHighlight = (id: string) => {
    pick(undefined);
    menu.onHighlight(id);
  };
  const controls = {
    hasTables: tables.length > 0,
    action: chosen?.action,
    swap: () => list.moveTo(chosen ? -1 : 0),
    go() {
      pick(undefined);
      return goTo(chosen?.code ?? '');
    },
  };

  const tablesPanel = (size: Size) => (
    <Panel
      title="Tables"
      size={size}
      lines={
        tables.length > 0
          ? pickerLines(tables, chosen && index, inside(size), theme, rowOf)
          : wrap(NO_TABLES, inside(size).width).map(theme.muted)
      }
      footnote={chosen ? placeIn(list) : ''}
      isActive={chosen !== undefined}
      {...pickerMouse(list, inside(size).height)}
      spoken={() => [`Tables: ${tables.length}`, chosen ? rowOf(chosen) : '']}
    />
  );
  return (
    <Screen
      title="Lobby"
      status={[`You are ${ownName}`]}
      notice={isGuest ? GUEST_NOTE : undefined}
      field={field.open}
      bindings={[...(chosen ? bind(LIST_KEYS, list) : bind(MENU_KEYS, {})), ...bind(LOBBY_KEYS, controls)]}
      help={GENERAL_HELP}
    >
      {(size) => (
        <MenuPage
          size={size}
          banner="Tenfold"
          tagline="Play alone, against CPUs, or with friends."
          menu={{ ...menu, onHighlight }}
          isFocused={!chosen && !field.open}
          beside={{ hasKeys: chosen !== undefined, draw: tablesPanel }}
        />
      )}
    </Screen>
  );
}

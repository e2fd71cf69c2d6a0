import { useState } from 'react';
import { allGames } from '../../games/registry';
import { type Binding, bind, SIDEWAYS } from '../../kit/bindings';
import { MENU_KEYS } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { inside, Panel } from '../../kit/panel';
import { LIST_KEYS, pickerLines, placeIn } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { left, wrap } from '../../kit/text';
import { useTextField } from '../../kit/text-field';
import { type Size, useChanges, useWindow } from '../../kit/window';
import { useHomeItems } from '../../screens/home-items';
import { ALL_RULES } from '../../screens/home-screen';
import { MenuPage, useHighlight } from '../../screens/menu-page';
import { PERSON } from '../../screens/setup';
import { SetupScreen } from '../../screens/setup-screen';
import { useAttempt } from '../../screens/use-attempt';
import { isOpenSeat, type Room } from '../room';
import type { Visit } from '../visit';
import { GUEST_NOTE } from './presence';

type Controls = {
  readonly hasTables: boolean;
  readonly action: string | undefined;
  swap(): void;
  go(): void;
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
    keys: [...SIDEWAYS, 'tab'],
    shown: '←→',
    label: ({ action }) => (action ? 'menu' : 'tables'),
    about: 'Switch between the menu and the tables',
    when: ({ hasTables }) => hasTables,
    run: ({ swap }) => swap(),
  },
];

const NO_TABLES =
  'No tables yet. Choose a game with friends to open one. Games that you have left are in your history.';

export function LobbyScreen({ visit, refusal }: { readonly visit: Visit; readonly refusal?: string }) {
  useChanges(visit.changes);
  const { theme } = useWindow();
  const { open } = useNavigation();
  const { problem, attempt } = useAttempt(refusal);
  const field = useTextField(attempt);
  const [pickedCode, pick] = useState<string>();
  const { visitor, lobby } = visit;

  const isMine = (room: Room) => room.seatOf(visitor.holder) !== undefined;
  const actionAt = (room: Room) => (isMine(room) ? 'return' : room.seats.some(isOpenSeat) ? 'join' : 'watch');
  const goTo = (room: Room) =>
    open(actionAt(room) === 'watch' ? visit.enter(room) : visit.join(room.gathering.code));
  const rooms = lobby.rooms
    .filter((room) => !room.isOver && (!room.gathering.isPrivate || isMine(room)))
    .sort((one, other) => actionAt(one).localeCompare(actionAt(other)));
  // Held by its code, so that the choice stays put while other tables come and go.
  const index = rooms.findIndex((room) => room.gathering.code === pickedCode);
  const chosen = rooms[index];
  const list = {
    index,
    count: rooms.length,
    page: 10,
    moveTo: (to: number) => pick(rooms[to]?.gathering.code),
  };

  const menu = useHighlight(
    useHomeItems(attempt, [
      ...allGames.map((game) => ({
        id: `open ${game.id}`,
        label: `${game.title} with friends`,
        about: 'Open a table, public or private, and get a code for others to join with.',
        choose: () => open(<SetupScreen game={game} chairs={[{ kind: PERSON }, { kind: PERSON }]} />),
      })),
      {
        id: 'code',
        label: 'Enter a table code',
        about: 'Join a table by its code, or watch it if it is full.',
        choose: () => field.ask({ question: 'Table code', accept: (code) => goTo(lobby.find(code)) }),
      },
      {
        id: 'name',
        label: 'Change my name',
        about: 'No two players on this host can have the same name.',
        choose: () => field.ask({ question: 'Your name', accept: (name) => visit.rename(name) }),
      },
    ]),
  );
  const controls = {
    hasTables: rooms.length > 0,
    action: chosen && actionAt(chosen),
    swap: () => list.moveTo(chosen ? -1 : 0),
    go: () =>
      attempt(() => {
        pick(undefined);
        if (chosen) goTo(chosen);
      }),
  };

  const rowOf = (room: Room) =>
    `${left(actionAt(room), 7)}${left(room.game.title, 14)}${room.seats.flatMap(({ name }) => name ?? []).join(', ')}`;
  const tables = (size: Size) => (
    <Panel
      title="Tables"
      size={size}
      lines={
        rooms.length > 0
          ? pickerLines(rooms, chosen && index, inside(size), theme, rowOf)
          : wrap(NO_TABLES, inside(size).width).map(theme.muted)
      }
      footnote={chosen ? placeIn(list) : ''}
      isActive={chosen !== undefined}
      spoken={() => [`Tables: ${rooms.length}`, chosen ? rowOf(chosen) : '']}
    />
  );
  return (
    <Screen
      title="Lobby"
      status={`You are ${visitor.name}`}
      notice={problem ?? (visitor.isGuest ? GUEST_NOTE : undefined)}
      field={field.open}
      bindings={[...(chosen ? bind(LIST_KEYS, list) : bind(MENU_KEYS, {})), ...bind(LOBBY_KEYS, controls)]}
      rules={ALL_RULES}
    >
      {(size) => (
        <MenuPage
          size={size}
          banner="Tenfold"
          tagline="Play alone, against CPUs, or with friends."
          menu={menu}
          isFocused={!chosen && !field.open}
          beside={tables}
        />
      )}
    </Screen>
  );
}

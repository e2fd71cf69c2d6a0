import { Box } from 'ink';
import { useState } from 'react';
import { plural } from '../../base/words';
import { FrameExtrasContext } from '../../kit/frame';
import { type Binding, bind, SIDEWAYS, stepOf } from '../../kit/input/bindings';
import { Column, Lines, Row } from '../../kit/lines';
import { MENU_KEYS, menuHeight } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, wrapWithin } from '../../kit/paint/text';
import { LIST_KEYS, type List } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { FINGER_ROWS, isCompact, type Size, TALL, useWindow } from '../../kit/window';
import { PACES } from '../../match/terms';
import type { HostService } from '../../service/contract';
import { ChatPanel } from '../chat/chat-panel';
import { PEOPLE_KEYS, PeoplePanel, usePeopleList } from '../chat/people-screen';
import { useChat } from '../chat/use-chat';
import { DeviceLinkScreen } from '../devices/devices-screen';
import { GENERAL_HELP, useHomeMenu } from '../menu/home-screen';
import { MenuPanel } from '../shell/menu-screen';
import { usePartOf } from '../shell/use-service';
import { TableScreen } from '../table/table-screen';
import { wayBackNote } from '../table/table-text';
import { FriendsScreen } from './friends-screen';
import { isWaiting } from './game-text';
import { GamesPanel } from './games-panel';
import { TablesPanel } from './tables-panel';

const ABSENT = { doing: 'not here', isMe: false, isMuted: false, isAbsent: true };

const MENU_WIDTH = 26;
const WIDEST = 120;
const LEAST_CHAT = 7;
/** A chat this high leaves whatever else there is to the banner. */
const AMPLE_CHAT = 9;
/** The least height of the tables and the people together. */
const LEAST_LISTS = 7;
/** How many rows of a list a tall, narrow window shows over the menu. */
const ROWS_ABOVE = { games: 3, tables: 2 };
const BANNER_HEIGHTS = [7, 4];

/** The menu beside the tables and the people, over the menu's sentence and the chat. */
function lobbyLayout(body: Size, menuItems: number, tableCount: number, gameCount: number) {
  const width = Math.min(WIDEST, body.width);
  const spare = body.height - 1 - menuHeight(menuItems, false);
  const bannerHeight = BANNER_HEIGHTS.find((height) => spare - height >= AMPLE_CHAT) ?? 0;
  const chatHeight = Math.max(Math.min(spare, LEAST_CHAT), Math.floor((spare - bannerHeight) * 0.65));
  const height = body.height - 1 - bannerHeight - chatHeight;
  // An even height, as a table may take two lines.
  const gamesHeight = gameCount > 0 ? 2 * Math.min(Math.floor((height - LEAST_LISTS) / 2), gameCount + 1) : 0;
  const rest = height - gamesHeight;
  const tablesHeight = 2 * Math.min(Math.round(rest / 4), Math.max(2, tableCount + 1));
  return {
    margin: Math.floor((body.width - width) / 2),
    banner: { width, height: bannerHeight },
    menu: { width: MENU_WIDTH, height },
    games: { width: width - MENU_WIDTH, height: gamesHeight },
    tables: { width: width - MENU_WIDTH, height: tablesHeight },
    people: { width: width - MENU_WIDTH, height: rest - tablesHeight },
    chat: { width, height: chatHeight },
  };
}

type Pane = 'games' | 'menu' | 'tables' | 'people';

type Controls = {
  /** What Enter does at the chosen table or game. */
  readonly action: string | undefined;
  /** Whether a list has taken the menu's place, as in a small window. */
  readonly hidesMenu: boolean;
  paneAfter(step: number): Pane;
  moveTo(pane: Pane): void;
  go(): Promise<void>;
};

export const LOBBY_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: ({ action }) => action,
    about: 'Among your games or the tables: open, join or watch one',
    when: ({ action }) => action !== undefined,
    run: ({ go }) => go(),
  },
  {
    keys: ['tab', ...SIDEWAYS],
    isLasting: true,
    label: ({ paneAfter }) => paneAfter(1),
    about: 'Switch between the menu, your games, the tables and the people',
    run: ({ moveTo, paneAfter }, key) => moveTo(paneAfter(stepOf(key))),
  },
  {
    keys: ['esc'],
    buttons: { esc: 'back' },
    isAside: true,
    about: 'From the tables or the people in a small window: go back to the menu',
    when: ({ hidesMenu }) => hidesMenu,
    run: ({ moveTo }) => moveTo('menu'),
  },
];

export function LobbyScreen({ service }: { readonly service: HostService }) {
  const window = useWindow();
  const isSmall = isCompact(window.size) || window.isTouch;
  const {
    ownName,
    wayBack,
    games = [],
    tables = [],
    unlisted = 0,
    absent,
    warning,
  } = usePartOf(service, ({ host }) => host) ?? {};
  const here = usePartOf(service, ({ company }) => company?.people) ?? [];
  const people = [...here, ...(absent ?? []).map((name) => ({ ...ABSENT, name }))];
  // Where the chat has a panel, a message redraws nothing else.
  const chat = usePartOf(service, ({ company }) =>
    isSmall || window.screenReader ? company?.chat : undefined,
  );
  const { open, isShown } = useNavigation();
  const extras = useChat(service, { people: here, chat: chat ?? [] });
  const [wanted, setWanted] = useState<{ readonly pane: Pane; readonly code?: string }>({
    pane: games.some(isWaiting) ? 'games' : 'menu',
  });

  // The choice is held by the table's code, so that it stays put while other tables come and go.
  const index = tables.findIndex(({ code }) => code === wanted.code);
  const table = tables[index];
  const gameIndex =
    wanted.pane === 'games'
      ? Math.max(
          0,
          games.findIndex(({ code }) => code === wanted.code),
        )
      : -1;
  const game = games[gameIndex];
  const pane =
    (wanted.pane === 'tables' && !table) || (wanted.pane === 'games' && !game) ? 'menu' : wanted.pane;
  const gameList: List = {
    index: gameIndex,
    count: games.length,
    page: 10,
    moveTo: (to) => setWanted({ pane: 'games', code: games[to]?.code }),
  };
  const pickTable = (to: number) => setWanted({ pane: 'tables', code: tables[to]?.code });
  const tableList: List = { index, count: tables.length, page: 10, moveTo: pickTable };
  const { list, chosen } = usePeopleList(people);
  const pickPerson = (to: number) => {
    setWanted({ pane: 'people' });
    list.moveTo(to);
  };
  const peopleList = { ...list, moveTo: pickPerson };
  const friends = {
    id: 'friends',
    label: 'Play with friends',
    about: "Open a table, to play now or at any time, or enter a table's code.",
    choose: () => open(<FriendsScreen service={service} />),
  };
  const { menu, bindings } = useHomeMenu([friends]);
  // A click on the menu takes the keys back from the lists.
  const onHighlight = (id: string) => {
    setWanted({ pane: 'menu' });
    menu.onHighlight(id);
  };

  const panes = (['menu', 'games', 'tables', 'people'] as const).filter(
    (name) => ({ games, tables, menu: menu.items, people })[name].length > 0,
  );
  const controls: Controls = {
    action: game ? 'open' : table?.action,
    hidesMenu: isSmall && (pane === 'tables' || pane === 'people'),
    paneAfter: (step) => panes.at((panes.indexOf(pane) + step) % panes.length) ?? 'menu',
    moveTo: (next) => (next === 'tables' ? pickTable(0) : setWanted({ pane: next })),
    async go() {
      // A result is asked for by its game, as its table may have gone on to another.
      const result = game?.stage === 'finished' && game.id;
      const client = await (result ? service.resume(result) : service.visit((game ?? table)?.code ?? ''));
      setWanted({ pane: PACES[client.state().terms.pace].tellsOfTurns ? 'games' : 'menu' });
      open(<TableScreen client={client} />);
    },
  };
  const showLink = async (name: string) =>
    open(<DeviceLinkScreen made={await service.identity.linkFor(name)} name={name} />);
  const paneKeys = {
    // A phone shows the menu under the games, so its buttons stay too.
    games: [...bind(LIST_KEYS, gameList), ...(window.isTouch ? bindings : [])],
    menu: [...bind(MENU_KEYS, {}), ...bindings],
    tables: bind(LIST_KEYS, tableList),
    people: [
      ...bind(PEOPLE_KEYS, { talk: service, chosen, showLink: absent && showLink }),
      ...bind(LIST_KEYS, peopleList),
    ],
  };

  const isFocused = pane === 'menu' && !extras.field;
  const draw = {
    games: (size: Size) => <GamesPanel games={games} list={gameList} size={size} />,
    menu: (size: Size) => <MenuPanel size={size} menu={{ ...menu, onHighlight }} isFocused={isFocused} />,
    tables: (size: Size) => <TablesPanel tables={tables} unlisted={unlisted} list={tableList} size={size} />,
    people: (size: Size) => (
      <PeoplePanel people={people} list={peopleList} size={size} isActive={pane === 'people'} />
    ),
  };
  const about = ({ width, height }: Size) => {
    const lines = wrapWithin(isFocused ? (menu.highlighted?.about ?? '') : '', width - 2, height);
    const padded = [
      ...lines.map((line) => ` ${window.theme.muted(line)}`),
      ...blankLines(height - lines.length),
    ];
    return <Lines width={width} lines={padded} />;
  };
  const compact = ({ width, height }: Size) => {
    const heightAbove = (name: 'games' | 'tables') => {
      const rows = height >= TALL ? Math.min(ROWS_ABOVE[name], { games, tables }[name].length) : 0;
      return rows > 0 ? rows * (window.isTouch ? FINGER_ROWS : 2) + 2 : 0;
    };
    const [gamesHeight, tablesHeight] = [heightAbove('games'), heightAbove('tables')];
    if (pane !== 'menu' && !(pane === 'games' && gamesHeight > 0)) return draw[pane]({ width, height });
    const rest = height - gamesHeight - tablesHeight;
    const own = Math.min(rest - (window.isTouch ? 2 : 0), menuHeight(menu.items.length, window.isTouch));
    return (
      <Column>
        {gamesHeight > 0 && draw.games({ width, height: gamesHeight })}
        {tablesHeight > 0 && draw.tables({ width, height: tablesHeight })}
        {draw.menu({ width, height: own })}
        {about({ width, height: rest - own })}
      </Column>
    );
  };
  const roomy = (body: Size) => {
    const { margin, banner, ...layout } = lobbyLayout(body, menu.items.length, tables.length, games.length);
    const title =
      banner.height > 0 ? bannerLines(['Tenfold'], { ...banner, height: banner.height - 1 }, window) : [];
    return (
      <Box flexDirection="column" marginLeft={margin}>
        <Lines
          width={banner.width}
          lines={[
            ...blankLines((banner.height - title.length) / 2),
            ...title,
            ...blankLines(banner.height),
          ].slice(0, banner.height)}
        />
        <Row>
          {draw.menu(layout.menu)}
          <Column>
            {games.length > 0 && draw.games(layout.games)}
            {draw.tables(layout.tables)}
            {draw.people(layout.people)}
          </Column>
        </Row>
        {about({ width: banner.width, height: 1 })}
        <ChatPanel talk={service} size={layout.chat} scroll={extras.scroll} />
      </Box>
    );
  };

  // A lobby lies under every table. Drawing those too would make a host take a quarter more memory.
  if (!isShown) return null;
  const counts = isSmall ? [`${here.length} here`, plural(tables.length, 'table')] : [];
  return (
    <FrameExtrasContext value={isSmall ? extras : { ...extras, strip: [], overlay: undefined }}>
      <Screen
        title="Lobby"
        status={[`You are ${ownName}`, ...counts]}
        notice={warning ?? wayBackNote(wayBack)}
        bindings={[...paneKeys[pane], ...bind(LOBBY_KEYS, controls)]}
        help={GENERAL_HELP}
      >
        {isSmall ? compact : roomy}
      </Screen>
    </FrameExtrasContext>
  );
}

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
import type { HostService } from '../../service/contract';
import { ChatPanel } from '../chat/chat-panel';
import { PEOPLE_KEYS, PeoplePanel, usePeopleList } from '../chat/people-screen';
import { useChat } from '../chat/use-chat';
import { GENERAL_HELP, useHomeMenu } from '../menu/home-screen';
import { MenuPanel } from '../shell/menu-screen';
import { usePartOf } from '../shell/use-service';
import { TableScreen } from '../table/table-screen';
import { wayBackNote } from '../table/table-text';
import { FriendsScreen } from './friends-screen';
import { StandingsScreen } from './standings-screen';
import { TablesPanel } from './tables-panel';

const MENU_WIDTH = 26;
const WIDEST = 120;
const LEAST_CHAT = 7;
/** A chat this high leaves whatever else there is to the banner. */
const AMPLE_CHAT = 9;
const TABLES_ABOVE = 2;
const BANNER_HEIGHTS = [7, 4];

/** The menu beside the tables and the people, over the menu's sentence and the chat. */
function lobbyLayout(body: Size, menuItems: number, tableCount: number) {
  const width = Math.min(WIDEST, body.width);
  const spare = body.height - 1 - menuHeight(menuItems, false);
  const bannerHeight = BANNER_HEIGHTS.find((height) => spare - height >= AMPLE_CHAT) ?? 0;
  const chatHeight = Math.max(Math.min(spare, LEAST_CHAT), Math.floor((spare - bannerHeight) * 0.65));
  const height = body.height - 1 - bannerHeight - chatHeight;
  // An even height, as a table may take two lines.
  const tablesHeight = 2 * Math.min(Math.round(height / 4), Math.max(2, tableCount + 1));
  return {
    margin: Math.floor((body.width - width) / 2),
    banner: { width, height: bannerHeight },
    menu: { width: MENU_WIDTH, height },
    tables: { width: width - MENU_WIDTH, height: tablesHeight },
    people: { width: width - MENU_WIDTH, height: height - tablesHeight },
    chat: { width, height: chatHeight },
  };
}

type Pane = 'menu' | 'tables' | 'people';

type Controls = {
  /** What Enter does at the chosen table. */
  readonly action: string | undefined;
  paneAfter(step: number): Pane;
  moveTo(pane: Pane): void;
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
    label: ({ paneAfter }) => paneAfter(1),
    about: 'Switch between the menu, the tables and the people',
    run: ({ moveTo, paneAfter }, key) => moveTo(paneAfter(stepOf(key))),
  },
];

export function LobbyScreen({ service }: { readonly service: HostService }) {
  const window = useWindow();
  const isSmall = isCompact(window.size) || window.isTouch;
  const { ownName, wayBack, tables = [], unlisted = 0 } = usePartOf(service, ({ host }) => host) ?? {};
  const people = usePartOf(service, ({ company }) => company?.people) ?? [];
  // Where the chat has a panel, a message redraws nothing else.
  const chat = usePartOf(service, ({ company }) =>
    isSmall || window.screenReader ? company?.chat : undefined,
  );
  const { open, isShown } = useNavigation();
  // The field stays open, or a second message would go to the menu as keys.
  const extras = useChat(service, { people, chat: chat ?? [] }, { staysOpen: true });
  const [wanted, setWanted] = useState<{ readonly pane: Pane; readonly code?: string }>({ pane: 'menu' });

  // The choice is held by the table's code, so that it stays put while other tables come and go.
  const index = tables.findIndex(({ code }) => code === wanted.code);
  const table = tables[index];
  const pane = wanted.pane === 'tables' && !table ? 'menu' : wanted.pane;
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
    about: "Open a table, enter a table's code, or change your name.",
    choose: () => open(<FriendsScreen service={service} />),
  };
  const standings = {
    id: 'standings',
    label: 'Standings',
    about: "This host's ratings, and the daily game's scores.",
    choose: async () => open(<StandingsScreen rankings={await service.standings()} />),
  };
  const menu = useHomeMenu([friends], [standings]);
  // A click on the menu takes the keys back from the lists.
  const onHighlight = (id: string) => {
    setWanted({ pane: 'menu' });
    menu.onHighlight(id);
  };

  const panes: Pane[] = tables.length > 0 ? ['menu', 'tables', 'people'] : ['menu', 'people'];
  const controls: Controls = {
    action: table?.action,
    paneAfter: (step) => panes.at((panes.indexOf(pane) + step) % panes.length) ?? 'menu',
    moveTo: (next) => (next === 'tables' ? pickTable(0) : setWanted({ pane: next })),
    async go() {
      setWanted({ pane: 'menu' });
      open(<TableScreen client={await service.visit(table?.code ?? '')} />);
    },
  };
  const paneKeys = {
    menu: bind(MENU_KEYS, {}),
    tables: bind(LIST_KEYS, tableList),
    people: [...bind(PEOPLE_KEYS, { talk: service, chosen }), ...bind(LIST_KEYS, peopleList)],
  };

  const isFocused = pane === 'menu' && !extras.field;
  const draw = {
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
    if (pane !== 'menu') return draw[pane]({ width, height });
    const wanted = menuHeight(menu.items.length, window.isTouch);
    // A tall window shows the first tables over the menu.
    const rowHeight = window.isTouch ? FINGER_ROWS : 2;
    const above =
      height >= TALL && tables.length > 0 ? Math.min(TABLES_ABOVE, tables.length) * rowHeight + 2 : 0;
    const own = Math.min(height - above - (window.isTouch ? 2 : 0), wanted);
    return (
      <Column>
        {above > 0 && draw.tables({ width, height: above })}
        {draw.menu({ width, height: own })}
        {about({ width, height: height - above - own })}
      </Column>
    );
  };
  const roomy = (body: Size) => {
    const { margin, banner, ...layout } = lobbyLayout(body, menu.items.length, tables.length);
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
            {draw.tables(layout.tables)}
            {draw.people(layout.people)}
          </Column>
        </Row>
        {about({ width: banner.width, height: 1 })}
        <ChatPanel talk={service} size={layout.chat} isActive={extras.field !== undefined} />
      </Box>
    );
  };

  // A lobby lies under every table. Drawing those too would make a host take a quarter more memory.
  if (!isShown) return null;
  const counts = isSmall ? [`${people.length} here`, plural(tables.length, 'table')] : [];
  return (
    <FrameExtrasContext value={isSmall ? extras : { ...extras, strip: [], overlay: undefined }}>
      <Screen
        title="Lobby"
        status={[`You are ${ownName}`, ...counts]}
        notice={wayBackNote(wayBack)}
        bindings={[...paneKeys[pane], ...bind(LOBBY_KEYS, controls)]}
        help={GENERAL_HELP}
      >
        {isSmall ? compact : roomy}
      </Screen>
    </FrameExtrasContext>
  );
}

import { listed, localTime, printable } from '../../base/words';
import { nameAndLevel } from '../../games/panels/players';
import { gameNamed } from '../../games/registry';
import { savedTitleOf } from '../../games/variants';
import { type Binding, bind } from '../../kit/input/bindings';
import { Column } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { left, wrap } from '../../kit/paint/text';
import { Panel } from '../../kit/panel';
import { LIST_KEYS, ListPanel, placeIn, useList } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { STANDARD, useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { type Fault, isFault, type Summary, scoreLine } from '../../store/games/summary';
import { useSavedGames, useService } from '../shell/use-service';
import { DailyScreen } from '../table/daily-screen';
import { TableScreen } from '../table/table-screen';
import { lookBack, ReplayScreen } from './replay-screen';
import { ReviewScreen } from './review-screen';

type Controls = {
  readonly game: Summary | undefined;
  act(how: 'resume' | 'replay' | 'review' | 'card'): Promise<void>;
};

/** A scorepad can still be copied and corrected after its end. */
const isClosed = (game?: Summary) => game?.finished && !gameNamed(game.game).isScorepad;

export const HISTORY_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: ({ game }) => (isClosed(game) ? 'replay' : game?.finished ? 'open' : 'resume'),
    about: "Resume an unfinished game, replay a finished one, or open a real game's card",
    when: ({ game }) => game !== undefined,
    run: ({ game, act }) => act(isClosed(game) ? 'replay' : 'resume'),
  },
  {
    keys: ['p'],
    label: ({ game }) => (isClosed(game) ? undefined : 'replay'),
    about: 'Replay the game, finished or not',
    when: ({ game }) => game !== undefined,
    run: ({ act }) => act('replay'),
  },
  {
    keys: ['r'],
    label: 'review',
    about: 'Review a finished game that has a coach',
    when: ({ game }) => game?.finished === true && gameNamed(game.game).coach !== undefined,
    run: ({ act }) => act('review'),
  },
  {
    keys: ['c'],
    label: 'card',
    about: "Show a finished daily game's card",
    when: ({ game }) => game?.daily !== undefined && game.finished && !game.cutShortBy,
    run: ({ act }) => act('card'),
  },
];

const DETAIL_HEIGHT = 6;

function rowOf(entry: Summary | Fault, isBrief = false): string {
  if (isFault(entry)) return `Cannot be opened: ${printable(entry.id)}`;
  const time = localTime(entry.playedAt);
  const state = entry.finished ? 'finished' : `round ${entry.round}`;
  // A long row is cut, which must not hide who won.
  const scores = scoreLine(entry, undefined, entry.winners);
  return isBrief
    ? `${time.slice(5, 10)} ${entry.game} ${left(state, 9)}${scores}`
    : `${time}  ${left(savedTitleOf(entry), 15)}${left(state, 10)}${scores}`;
}

function detailOf(entry: Summary | Fault): string[] {
  if (isFault(entry)) return [`${printable(entry.id)}: ${entry.cause}`, 'The file has been left as it is.'];
  const names = (seats: readonly number[]) => listed(seats.map((seat) => entry.players[seat]?.name ?? ''));
  const facts = [
    !entry.finished && `Unfinished, in round ${entry.round}.`,
    entry.finished && entry.players.length > 1 && `Won by ${names(entry.winners)}.`,
    entry.coached.length > 0 && `Coached: ${names(entry.coached)}.`,
    entry.seedChosen && 'Chosen seed.',
  ];
  return [`${savedTitleOf(entry)}: ${scoreLine(entry, nameAndLevel)}`, facts.filter(Boolean).join(' ')];
}

const listGames = (service: GameService) => service.study.list();

export function HistoryScreen() {
  const service = useService();
  const { theme, size } = useWindow();
  const { open } = useNavigation();
  const { found: listing, instead } = useSavedGames(listGames);
  const entries = [...(listing?.games ?? []), ...(listing?.faults ?? [])];
  const list = useList(entries.length, size.height - DETAIL_HEIGHT - 4);
  const chosen = entries[list.index];
  const game = chosen && !isFault(chosen) ? chosen : undefined;

  const act: Controls['act'] = async (how) => {
    const id = game?.id ?? '';
    if (how === 'resume') return open(<TableScreen client={await service.resume(id)} />);
    if (how === 'card' && game?.daily)
      return open(
        <DailyScreen
          game={game.game}
          date={game.daily}
          score={game.scores[0] ?? 0}
          frame={{ bindings: [], closing: '' }}
        />,
      );
    const past = await lookBack(await service.study.saved(id));
    open(how === 'replay' ? <ReplayScreen {...past} /> : <ReviewScreen {...past} />);
  };
  const faults = listing?.faults.length ? [`${listing.faults.length} cannot be opened, listed last`] : [];
  const empty = instead || 'No games yet. Every game that you start is saved here.';
  return (
    <Screen
      title="History"
      status={faults}
      bindings={[...bind(HISTORY_KEYS, { game, act }), ...bind(LIST_KEYS, list)]}
    >
      {({ width, height }) => {
        const listSize = { width, height: height - DETAIL_HEIGHT };
        const paint = (entry: Summary | Fault) =>
          (isFault(entry) ? theme.bad : theme.plain)(rowOf(entry, width < STANDARD.width));
        return (
          <Column>
            <ListPanel
              title="Saved games"
              size={listSize}
              items={entries}
              list={list}
              lineOf={paint}
              empty={empty}
              spoken={() => [chosen ? `${placeIn(list)}: ${rowOf(chosen)}` : empty]}
            />
            <Panel
              title={chosen ? printable(chosen.id) : ''}
              size={{ width, height: DETAIL_HEIGHT }}
              lines={chosen ? detailOf(chosen).flatMap((line) => wrap(line, width - 4)) : []}
              spoken={() => (chosen ? detailOf(chosen) : [])}
            />
          </Column>
        );
      }}
    </Screen>
  );
}

import { plural } from '../../base/words';
import { gameNamed } from '../../games/registry';
import { left, spread } from '../../kit/paint/text';
import { inside } from '../../kit/panel';
import { type List, ListPanel } from '../../kit/picker';
import { type Size, useWindow } from '../../kit/window';
import type { ListedTable } from '../../service/contract';

const NO_TABLES = 'No public tables. Choose "Play with friends" to open one.';

function stateOf({ stage, isRated, freeSeats, round, watchers, pace, isAbandoned }: ListedTable): string {
  const progress =
    stage === 'waiting'
      ? freeSeats > 0
        ? `${plural(freeSeats, 'seat')} free`
        : 'about to start'
      : stage === 'playing'
        ? `round ${round}`
        : 'game over';
  return [
    pace === 'any-time' && pace,
    isRated && 'rated',
    progress,
    isAbandoned && 'players away',
    watchers > 0 && `${watchers} watching`,
  ]
    .filter(Boolean)
    .join(', ');
}

const sentenceOf = (table: ListedTable) =>
  `${table.action} ${gameNamed(table.game).title}: ${table.names.join(', ')}; ${stateOf(table)}`;

type Props = {
  readonly tables: readonly ListedTable[];
  readonly unlisted: number;
  readonly list: List;
  readonly size: Size;
};

/** The lobby's list of tables. It takes the keys while one is chosen. When narrow, it gives each table two lines. */
export function TablesPanel({ tables, unlisted, list, size }: Props) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const chosen = tables[list.index];
  const isNarrow = width < 76;
  const headOf = ({ action, game, names, isAbandoned }: ListedTable) =>
    (isAbandoned ? theme.muted : action === 'watch' ? theme.plain : theme.good)(
      `${left(action, 7)}${left(gameNamed(game).title, 14)}${names.join(', ')}`,
    );
  return (
    <ListPanel
      title="Tables"
      size={size}
      items={tables}
      list={list}
      idOf={({ code }) => code}
      lineOf={(table) =>
        isNarrow ? headOf(table) : spread(headOf(table), theme.muted(stateOf(table)), width - 2)
      }
      secondLineOf={isNarrow ? (table) => left('', 9) + theme.muted(stateOf(table)) : undefined}
      empty={NO_TABLES}
      opensAtOnce
      note={unlisted > 0 ? `${unlisted} abandoned` : undefined}
      spoken={() => [`Tables: ${tables.length}`, chosen ? sentenceOf(chosen) : '']}
    />
  );
}

import { plural } from '../../base/words';
import { gameNamed } from '../../games/registry';
import { left, spread, wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { type List, pickerLines, pickerMouse, placeIn } from '../../kit/picker';
import { type Size, useWindow } from '../../kit/window';
import type { ListedTable } from '../../service/contract';

const NO_TABLES = 'No tables yet. Choose "Play with friends" to open one.';

function stateOf({ stage, isRated, freeSeats, round, watchers, isAbandoned }: ListedTable): string {
  const progress =
    stage === 'waiting'
      ? `${plural(freeSeats, 'seat')} free`
      : stage === 'playing'
        ? `round ${round}`
        : 'game over';
  return [isRated && 'rated', progress, isAbandoned && 'players away', watchers > 0 && `${watchers} watching`]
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
  const { width, height } = inside(size);
  const chosen = tables[list.index];
  const rowHeight = width < 76 ? 2 : 1;
  const rows = Math.max(1, Math.floor(height / rowHeight));
  const headOf = ({ action, game, names, isAbandoned }: ListedTable) =>
    (isAbandoned ? theme.muted : action === 'watch' ? theme.plain : theme.good)(
      `${left(action, 7)}${left(gameNamed(game).title, 14)}${names.join(', ')}`,
    );
  const lineOf = (table: ListedTable) =>
    rowHeight === 1 ? spread(headOf(table), theme.muted(stateOf(table)), width - 2) : headOf(table);
  const tailOf = (table: ListedTable) =>
    rowHeight === 1 ? '' : `\n${left('', 9)}${theme.muted(stateOf(table))}`;
  const lines = pickerLines(tables, chosen && list.index, { width, height: rows }, theme, lineOf, tailOf);
  const mouse = pickerMouse(list, rows);
  const more = [
    tables.length > rows && `${tables.length - rows} more`,
    unlisted > 0 && `${unlisted} abandoned`,
  ];
  return (
    <Panel
      title="Tables"
      size={size}
      lines={
        tables.length > 0
          ? lines.flatMap((line) => line.split('\n'))
          : wrap(NO_TABLES, width).map(theme.muted)
      }
      footnote={chosen ? placeIn(list) : more.filter(Boolean).join(', ')}
      isActive={chosen !== undefined}
      onWheel={mouse.onWheel}
      onClick={({ x, y }) => mouse.onClick?.({ x, y: Math.floor(y / rowHeight) })}
      spoken={() => [`Tables: ${tables.length}`, chosen ? sentenceOf(chosen) : '']}
    />
  );
}

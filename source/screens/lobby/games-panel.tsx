import { gameNamed } from '../../games/registry';
import { left, spread } from '../../kit/paint/text';
import { inside } from '../../kit/panel';
import { type List, ListPanel } from '../../kit/picker';
import { type Size, useWindow } from '../../kit/window';
import type { OwnGame } from '../../service/contract';
import { useMinutes } from '../table/daily-screen';
import { isWaiting, rivalsOf, standingOf, stateOf } from './game-text';

type Props = { readonly games: readonly OwnGame[]; readonly list: List; readonly size: Size };

/** What waits for the player, and their other any-time games. When narrow, it gives each two lines. */
export function GamesPanel({ games, list, size }: Props) {
  const { theme } = useWindow();
  const now = useMinutes();
  const { width } = inside(size);
  const isNarrow = width < 76;
  const count = games.filter(isWaiting).length;
  const title = count > 0 ? `Your move: ${count}` : 'Your games';
  const headOf = (game: OwnGame) =>
    (game.isMyMove ? theme.good : isWaiting(game) ? theme.warn : theme.plain)(
      `${gameNamed(game.game).title} ${rivalsOf(game)}`.trim(),
    );
  const restOf = (game: OwnGame) => [stateOf(game), standingOf(game, now)].filter(Boolean).join(': ');
  const chosen = games[list.index];
  return (
    <ListPanel
      title={title}
      size={size}
      items={games}
      list={list}
      idOf={({ code }) => code}
      lineOf={(game) =>
        isNarrow ? headOf(game) : spread(headOf(game), theme.muted(restOf(game)), width - 2)
      }
      secondLineOf={isNarrow ? (game) => left('', 4) + theme.muted(restOf(game)) : undefined}
      opensAtOnce
      spoken={() => [title, chosen ? `${headOf(chosen)}, ${restOf(chosen)}` : '']}
    />
  );
}

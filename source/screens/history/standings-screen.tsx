import { useState } from 'react';
import { at } from '../../base/arrays';
import { plural } from '../../base/words';
import { nextGameText } from '../../games/daily';
import { type Binding, bind, SIDEWAYS, stepOf } from '../../kit/input/bindings';
import { Column, Lines } from '../../kit/lines';
import { left, right, shortName, wrapWithin } from '../../kit/paint/text';
import { inside } from '../../kit/panel';
import { LIST_KEYS, ListPanel, useList } from '../../kit/picker';
import { Screen, WordsScreen } from '../../kit/screen';
import { useWindow } from '../../kit/window';
import type { GameService, Ranking } from '../../service/contract';
import { useSavedGames } from '../shell/use-service';
import { useMinutes } from '../table/daily-screen';

export const STANDINGS_KEYS: Binding<{ readonly next: string; turn(step: number): void }>[] = [
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: ({ next }) => next,
    buttons: ({ next }) => ({ right: next }),
    about: "In the standings: go to the next game's, or to the daily scores",
    run: ({ turn }, key) => turn(stepOf(key)),
  },
];

const RATED = 'Finished games at rated tables count. Walking out is a loss.';

type Row = Ranking['rows'][number];

const sentenceOf = ({ place, name, figure, games, wins = 0 }: Row) =>
  `Place ${place}: ${name}, ${games ? `rated ${figure}, ${plural(wins, 'win')} in ${plural(games, 'game')}` : plural(figure, 'point')}`;

function Rankings({ rankings }: { readonly rankings: readonly Ranking[] }) {
  const { theme } = useWindow();
  const [page, setPage] = useState(
    Math.max(
      0,
      rankings.findIndex(({ rows }) => rows.length > 0),
    ),
  );
  const { title, isDaily, rows } = at(rankings, page);
  const list = useList(rows.length);
  const pageAfter = (step: number) => (page + step + rankings.length) % rankings.length;
  const turn = (step: number) => {
    setPage(pageAfter(step));
    list.moveTo(0);
  };
  const now = useMinutes();
  const own = rows.find(({ isMe }) => isMe);
  const chosen = rows[list.index];
  return (
    <Screen
      title="Standings"
      status={own ? [`Your place: ${own.place} of ${rows.length}`] : []}
      bindings={[
        ...bind(STANDINGS_KEYS, { next: at(rankings, pageAfter(1)).title, turn }),
        ...bind(LIST_KEYS, list),
      ]}
    >
      {({ width, height }) => {
        const note = wrapWithin(
          isDaily ? `Each player's one try. ${nextGameText(now)}` : RATED,
          width - 2,
          3,
        );
        const size = { width, height: height - note.length };
        const nameWidth = Math.min(24, inside(size).width - 26);
        const columns = (place: string, name: string, ...figures: (string | number)[]) =>
          `${right(place, 4)} ${left(shortName(name, nameWidth), nameWidth)}${figures.map((figure, column) => right(figure, column === 0 ? 7 : 6)).join('')}`;
        const lineOf = ({ place, name, isMe, figure, games, wins }: Row) =>
          (isMe ? theme.heading : theme.plain)(columns(`${place}.`, name, figure, games ?? '', wins ?? ''));
        const heading = `  ${columns('', '', ...(isDaily ? ['Score'] : ['Rating', 'Games', 'Wins']))}`;
        return (
          <Column>
            <ListPanel
              title={title}
              size={size}
              items={rows}
              list={list}
              lineOf={lineOf}
              heading={heading}
              empty="Nobody is listed yet."
              spoken={() => [
                title,
                chosen ? sentenceOf(chosen) : `${title} lists nobody yet`,
                note.join(' '),
              ]}
            />
            <Lines width={width} lines={note.map((line) => ` ${theme.muted(line)}`)} />
          </Column>
        );
      }}
    </Screen>
  );
}

const readStandings = async (service: GameService) => service.host?.standings();

export function StandingsScreen() {
  const { found, instead } = useSavedGames(readStandings);
  return found ? <Rankings rankings={found} /> : <WordsScreen title="Standings" text={instead} />;
}

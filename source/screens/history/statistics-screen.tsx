import { useState } from 'react';
import { localTime, percent, plural } from '../../base/words';
import { gameNamed } from '../../games/registry';
import { type Kind, keyOf, titleOf } from '../../games/variants';
import { type Binding, bind, SIDEWAYS } from '../../kit/input/bindings';
import { Column, Row } from '../../kit/lines';
import { bar, sparkline } from '../../kit/paint/charts';
import { left, right, shortName, wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { LIST_KEYS, type List, ListPanel, useList } from '../../kit/picker';
import { Screen, WordsScreen } from '../../kit/screen';
import { FINGER_ROWS, type Size, STANDARD, useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { type HighScore, hasSolitaire, type PlayerStatistics } from '../../study/statistics';
import { useSavedGames } from '../shell/use-service';

function PlayersPanel({
  players,
  list,
  size,
}: {
  players: readonly PlayerStatistics[];
  list: List;
  size: Size;
}) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const nameWidth = width < 50 ? 12 : width < 100 ? 14 : 22;
  // A narrow window leaves out the mean, and the trend gets whatever is left.
  const [count, figureWidth] = width < 70 ? [3, 5] : [4, 7];
  const row = (name: string, game: string, figures: readonly (string | number)[], trend: string) =>
    `${left(shortName(name, nameWidth - 1), nameWidth)}${left(game, 13)}${figures
      .slice(0, count)
      .map((figure) => right(figure, figureWidth))
      .join('')}${trend && ` ${trend}`}`;
  // The trend stays outside the cursor's bar, which would turn it upside down.
  const barWidth = Math.min(width, nameWidth + 16 + count * figureWidth);
  const lineOf = ({ name, games, contests, wins, best, mean, ...kind }: PlayerStatistics) =>
    left(
      row(name, titleOf(kind), [games, contests > 0 ? wins : '-', best, mean.toFixed(1)], ''),
      barWidth - 2,
    );
  const trendOf = ({ scores }: PlayerStatistics) =>
    width > barWidth ? theme.accent(sparkline(scores.slice(barWidth - width))) : '';
  const chosen = players[list.index];
  const spoken = ({ name, games, wins, best, mean, scores, ...kind }: PlayerStatistics) =>
    `${name}, ${titleOf(kind)}: ${plural(games, 'game')}, ${plural(wins, 'win')}, best ${best}, ` +
    `mean ${mean.toFixed(1)}, latest scores ${scores.slice(-5).join(', ')}`;
  return (
    <ListPanel
      title="Finished games"
      size={size}
      items={players}
      list={list}
      heading={`  ${row('Player', 'Game', ['Games', 'Wins', 'Best', 'Mean'], width > barWidth + 5 ? 'Trend' : '')}`.trimEnd()}
      lineOf={lineOf}
      tail={{ from: barWidth, textOf: trendOf }}
      spoken={() => (chosen ? [spoken(chosen)] : [])}
    />
  );
}

function StagesPanel({ player, size }: { player: PlayerStatistics; size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const stages = gameNamed(player.game).stages.map(({ name, label, bestChance }, stage) => {
    const [made, tries] = player.attempts[stage] ?? [0, 0];
    return {
      name,
      label,
      best: percent(bestChance),
      own: tries > 0 ? percent(made / tries) : '-',
      count: `${made} of ${tries}`,
      share: made / (tries || 1),
    };
  });
  if (stages.length === 0) {
    const lines = wrap(player.scores.slice(-100).reverse().join(' '), width);
    return <Panel title="Latest scores, newest first" size={size} lines={lines} spoken={() => []} />;
  }
  const lines = stages.map(
    ({ label, own, best, count, share }) =>
      left(label, 24) +
      (width >= 52 ? theme.muted(right(count, 15)) : '') +
      theme.strong(right(own, 6)) +
      theme.muted(right(best, 6)) +
      (width >= 64 ? ` ${theme.accent(bar(share, width - 52).join(''))}` : ''),
  );
  const spoken = () => stages.map(({ name, own, best }) => `${name}: made ${own}, best play ${best}`);
  return (
    <Panel
      title={`Made by ${shortName(player.name, 10)}, and by best play`}
      size={size}
      lines={lines}
      spoken={spoken}
    />
  );
}

function HighScoresPanel({ kind, scores, size }: { kind: Kind; scores: readonly HighScore[]; size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const nameWidth = Math.min(21, width - 22);
  const lines = scores.map(
    ({ name, score, playedAt, coached, seedChosen }, rank) =>
      `${right(rank + 1, 2)} ${theme.strong(right(score, 4))} ${left(shortName(name, nameWidth - 1), nameWidth)}` +
      `${theme.muted(localTime(playedAt).slice(0, 10))} ${theme.warn(`${coached ? 'c' : ' '} ${seedChosen ? 's' : ' '}`)}`,
  );
  const spoken = () =>
    scores.map(
      ({ name, score, coached, seedChosen }, rank) =>
        `High score ${rank + 1}: ${name}, ${score}${coached ? ', coached' : ''}${seedChosen ? ', chosen seed' : ''}`,
    );
  return (
    <Panel
      title={
        hasSolitaire(kind.game)
          ? 'Solitaire high scores'
          : `High scores${kind.variant || kind.target ? `: ${titleOf(kind)}` : ''}`
      }
      size={size}
      lines={
        scores.length > 0
          ? lines
          : [theme.muted(hasSolitaire(kind.game) ? 'Finish a game alone.' : 'None by a person yet.')]
      }
      footnote="c coached, s chosen seed"
      spoken={spoken}
    />
  );
}

const DETAIL_HEIGHT = 12;

type Controls = { readonly next: string | undefined; flip(): void };

export const STATISTICS_KEYS: Binding<Controls>[] = [
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: ({ next }) => next,
    buttons: ({ next }) => ({ right: next }),
    about: "In a narrow window: flip between the player's details and the high scores",
    when: ({ next }) => next !== undefined,
    run: ({ flip }) => flip(),
  },
];

export const readStatistics = (service: GameService) => service.study.statistics();

export function StatisticsScreen() {
  const { found, instead } = useSavedGames(readStatistics);
  const players = found?.players ?? [];
  const list = useList(players.length);
  const chosen = players[list.index];
  const { size, isTouch } = useWindow();
  const isNarrow = size.width < STANDARD.width;
  const [showsScores, setShowsScores] = useState(false);
  const next = isNarrow && chosen ? (showsScores ? 'details' : 'high scores') : undefined;
  const flip = () => setShowsScores(!showsScores);
  if (!chosen)
    return <WordsScreen title="Statistics" text={instead || 'Finish a game, and its figures appear here.'} />;
  return (
    <Screen
      title="Statistics"
      bindings={[...bind(LIST_KEYS, list), ...bind(STATISTICS_KEYS, { next, flip })]}
    >
      {({ width, height }) => {
        const half = isNarrow ? (showsScores ? 0 : width) : Math.ceil(width / 2);
        const top = Math.min(
          Math.max(4, height - DETAIL_HEIGHT),
          Math.max(players.length * (isTouch ? FINGER_ROWS : 1) + 4, Math.floor(height / 3)),
        );
        return (
          <Column>
            <PlayersPanel players={players} list={list} size={{ width, height: top }} />
            <Row>
              {half > 0 && <StagesPanel player={chosen} size={{ width: half, height: height - top }} />}
              {half < width && (
                <HighScoresPanel
                  kind={chosen}
                  scores={found?.highScores[keyOf(chosen)] ?? []}
                  size={{ width: width - half, height: height - top }}
                />
              )}
            </Row>
          </Column>
        );
      }}
    </Screen>
  );
}

import { useState } from 'react';
import { gameNamed } from '../../games/registry';
import { keyOf } from '../../games/variants';
import { type Binding, bind } from '../../kit/input/bindings';
import { Column, Row } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { wrap } from '../../kit/paint/text';
import { Panel } from '../../kit/panel';
import { LIST_KEYS, useList } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { STANDARD, useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { useSavedGames, useService } from '../shell/use-service';
import { ProgressScreen } from './progress-screen';
import { HighScoresPanel, PlayersPanel, StagesPanel } from './statistics-panels';

const DETAIL_HEIGHT = 12;

type Controls = { readonly next: string | undefined; flip(): void; showProgress?(): Promise<void> };

export const STATISTICS_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: 'progress',
    about: 'On a row of your own: see how your play has changed, and whom to play next',
    when: ({ showProgress }) => showProgress !== undefined,
    run: ({ showProgress }) => showProgress?.(),
  },
  {
    keys: ['tab'],
    label: ({ next }) => next,
    isLasting: true,
    about: "In a narrow window: flip between the player's details and the high scores",
    when: ({ next }) => next !== undefined,
    run: ({ flip }) => flip(),
  },
];

const readStatistics = (service: GameService) => service.study.statistics();

export function StatisticsScreen() {
  const service = useService();
  const { open } = useNavigation();
  const { found, instead } = useSavedGames(readStatistics);
  const players = found?.players ?? [];
  const list = useList(players.length);
  const chosen = players[list.index];
  const isNarrow = useWindow().size.width < STANDARD.width;
  const [showsScores, setShowsScores] = useState(false);
  const next = isNarrow && chosen ? (showsScores ? 'details' : 'high scores') : undefined;
  const flip = () => setShowsScores(!showsScores);
  const showProgress =
    chosen?.isOwn && gameNamed(chosen.game).coach
      ? async () => {
          const feed = await service.study.progress(chosen.game, chosen.name, chosen.variant);
          open(<ProgressScreen kind={chosen} name={chosen.name} feed={feed} />);
        }
      : undefined;
  const empty = instead || 'Finish a game, and its figures appear here.';
  return (
    <Screen
      title="Statistics"
      bindings={[...bind(LIST_KEYS, list), ...bind(STATISTICS_KEYS, { next, flip, showProgress })]}
    >
      {({ width, height }) => {
        if (!chosen)
          return <Panel title="Finished games" size={{ width, height }} lines={wrap(empty, width - 4)} />;
        const half = isNarrow ? (showsScores ? 0 : width) : Math.ceil(width / 2);
        const top = Math.min(height - DETAIL_HEIGHT, Math.max(players.length + 4, Math.floor(height / 3)));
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

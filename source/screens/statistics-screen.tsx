import { bind } from '../kit/bindings';
import { Column, Row } from '../kit/lines';
import { Panel } from '../kit/panel';
import { LIST_KEYS, useList } from '../kit/picker';
import { Screen } from '../kit/screen';
import { wrap } from '../kit/text';
import type { GameService } from '../rooms/service';
import { HighScoresPanel, PlayersPanel, StagesPanel } from './statistics-panels';
import { useSavedGames } from './use-service';

const DETAIL_HEIGHT = 12;

const readStatistics = (service: GameService) => service.statistics();

export function StatisticsScreen() {
  const { found, instead } = useSavedGames(readStatistics);
  const players = found?.players ?? [];
  const list = useList(players.length);
  const chosen = players[list.index];
  const empty = instead || 'Finish a game, and its figures appear here.';
  return (
    <Screen title="Statistics" bindings={bind(LIST_KEYS, list)}>
      {({ width, height }) => {
        if (!chosen)
          return <Panel title="Finished games" size={{ width, height }} lines={wrap(empty, width - 4)} />;
        const half = Math.ceil(width / 2);
        const top = Math.min(height - DETAIL_HEIGHT, Math.max(players.length + 4, Math.floor(height / 3)));
        return (
          <Column>
            <PlayersPanel players={players} list={list} size={{ width, height: top }} />
            <Row>
              <StagesPanel player={chosen} size={{ width: half, height: height - top }} />
              <HighScoresPanel
                game={chosen.game}
                scores={found?.highScores[chosen.game] ?? []}
                size={{ width: width - half, height: height - top }}
              />
            </Row>
          </Column>
        );
      }}
    </Screen>
  );
}

import { useMemo } from 'react';
import { bind } from '../kit/bindings';
import { Column, Row } from '../kit/lines';
import { Panel } from '../kit/panel';
import { LIST_KEYS, useList } from '../kit/picker';
import { Screen } from '../kit/screen';
import { playerStatistics, solitaireHighScores } from '../store/statistics';
import { HighScoresPanel, PlayersPanel, StagesPanel } from './statistics-panels';
import { useListing } from './use-listing';

const DETAIL_HEIGHT = 12;

export function StatisticsScreen() {
  const listing = useListing();
  const players = useMemo(() => playerStatistics(listing?.games ?? []), [listing]);
  const highScores = useMemo(() => solitaireHighScores(listing?.games ?? []), [listing]);
  const list = useList(players.length);
  const chosen = players[list.index];
  const empty = listing ? 'Finish a game, and its figures appear here.' : 'Reading the saved games…';
  return (
    <Screen title="Statistics" bindings={bind(LIST_KEYS, list)}>
      {({ width, height }) => {
        if (!chosen) return <Panel title="Finished games" size={{ width, height }} lines={[empty]} />;
        const half = Math.ceil(width / 2);
        const top = Math.min(height - DETAIL_HEIGHT, Math.max(players.length + 4, Math.floor(height / 3)));
        return (
          <Column>
            <PlayersPanel players={players} list={list} size={{ width, height: top }} />
            <Row>
              <StagesPanel player={chosen} size={{ width: half, height: height - top }} />
              <HighScoresPanel scores={highScores} size={{ width: width - half, height: height - top }} />
            </Row>
          </Column>
        );
      }}
    </Screen>
  );
}

import { useMemo } from 'react';
import { useNavigation } from '../kit/navigation';
import { type GameRecord, replayRecord } from '../table/record';
import { screensOf } from './registry';
import { ReplayScreen } from './replay-screen';
import { useVenue } from './venue';

/** A record in its game's review screen, if the game has one. */
export function ReviewOf({ record }: { readonly record: GameRecord }) {
  const { runTask } = useVenue();
  const { open } = useNavigation();
  const { table, steps } = useMemo(() => replayRecord(record), [record]);
  const { Review } = screensOf(record.game);
  const openReplay = (from: number) => open(<ReplayScreen record={record} from={from} />);
  return Review && <Review steps={steps} view={table.view} runTask={runTask} openReplay={openReplay} />;
}

import { useMemo, useState } from 'react';
import { useAnswer } from '../../kit/use-answer';
import { useWindow } from '../../kit/window';
import type { TableClient } from '../../service/contract';

/** Asked once a turn. The last figures stand until the next arrive, so that their column does not flicker. */
export function useWinChances(
  client: TableClient,
  turn: number,
  isPlaying: boolean,
): readonly number[] | undefined {
  const isWanted = useWindow().winChance && isPlaying;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new turn is a new question
  const ask = useMemo(() => (isWanted ? () => client.winChances() : undefined), [client, turn, isWanted]);
  const answer = useAnswer(ask);
  const [latest, setLatest] = useState(answer);
  if (answer && answer !== latest) setLatest(answer);
  return isWanted ? (answer ?? latest) : undefined;
}

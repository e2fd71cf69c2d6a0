import { useEffect, useState } from 'react';
import { indexesWhere } from '../games/arrays';
import { useNavigation } from '../kit/navigation';
import { useChanges, useWindow } from '../kit/window';
import type { Match } from '../table/match';
import { PlayScreen } from './play-screen';

type Props = { readonly first: Match; readonly rematch: (last: Match) => Match };

/** A game at this keyboard. The CPUs move only while it is in sight. */
export function LocalGame({ first, rematch }: Props) {
  const { speed } = useWindow();
  const { back } = useNavigation();
  const [match, setMatch] = useState(first);
  useChanges(match.changes);
  useEffect(() => {
    match.pacer.setSpeed(speed);
    return () => match.pacer.setSpeed(undefined);
  }, [match, speed]);
  return (
    <PlayScreen
      match={match}
      seats={indexesWhere(match.record.seats, ({ cpu }) => !cpu)}
      canHurry
      onRematch={() => setMatch(rematch(match))}
      onLeave={back}
      loss={match.saving.isSaved ? undefined : 'The latest moves are not saved.'}
    />
  );
}

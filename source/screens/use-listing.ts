import { useMemo } from 'react';
import { useAnswer } from '../kit/use-answer';
import { useVenue } from './venue';

/** The saved games, read again each time the screen comes back into sight. */
export function useListing() {
  const venue = useVenue();
  return useAnswer(useMemo(() => () => venue.list(), [venue]));
}

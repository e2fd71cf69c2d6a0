import { createContext, type ReactElement, use } from 'react';
import type { BoardFiles, Choice, Chosen, Game } from '../games/game';
import type { RunTask } from '../games/tasks';
import type { Preferences } from '../store/preferences';
import type { Listing, Summary } from '../store/summary';
import type { GameRecord } from '../table/record';
import type { SeatPlan } from '../table/seats';

/** Where the games are played and kept: this computer, or a host. The screens are the same for both. */
export type Venue = {
  readonly boardFiles: BoardFiles;
  readonly runTask: RunTask;
  readonly preferences: Preferences;
  /** On a host the first seat is the player's own, and other people's seats are left open for them. */
  readonly ownName?: string;
  /** Asked at set-up, after the game's own choices. */
  readonly choices: readonly Choice[];

  list(): Promise<Listing>;
  load(id: string): GameRecord;
  latestUnfinished(): Summary | undefined;
  /** These two return the screen to play on, or throw the reason why not. */
  start(game: Game, seats: readonly SeatPlan[], chosen: Chosen): ReactElement;
  resume(id: string): ReactElement;
};

export const VenueContext = createContext<Venue | undefined>(undefined);

export function useVenue(): Venue {
  const venue = use(VenueContext);
  if (!venue) throw new Error('A screen was drawn without a venue');
  return venue;
}

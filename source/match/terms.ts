// What is settled about a table apart from its game's rules: its pace, its rating and who may see it.

import type { Choice, ChosenOptions } from '../games/game';

type PaceRules = {
  /** Turns are timed, a game starts only with its people there, and a CPU can have the seat of one who goes. */
  readonly needsPresence: boolean;
  readonly allowsTakeBack: boolean;
  readonly keepsChat: boolean;
  /** Its games wait in each player's list, and a player is told of each turn until they have seen it. */
  readonly tellsOfTurns: boolean;
  /** The speed of CPUs while no player is looking. Without one, they wait. */
  readonly unattendedSpeed?: 'instant';
  /** The host's limit on how many such tables one player has. */
  readonly limit: 'max-tables' | 'max-games';
};

export type Pace = 'live' | 'any-time';

export const PACES: Readonly<Record<Pace, PaceRules>> = {
  live: {
    needsPresence: true,
    allowsTakeBack: true,
    keepsChat: false,
    tellsOfTurns: false,
    limit: 'max-tables',
  },
  'any-time': {
    needsPresence: false,
    // The next player has been called by the time that a slip is noticed.
    allowsTakeBack: false,
    keepsChat: true,
    tellsOfTurns: true,
    unattendedSpeed: 'instant',
    limit: 'max-games',
  },
};

export const otherPace = (pace: Pace): Pace => (pace === 'live' ? 'any-time' : 'live');

export type Terms = {
  readonly pace: Pace;
  /** Whether its games are to be rated. Each is only if its seats and rules allow that. */
  readonly isRated: boolean;
  readonly isPrivate: boolean;
};

/** The terms of a table that is one player's own. */
export const OWN_TERMS: Terms = { pace: 'live', isRated: false, isPrivate: true };

export const PACE_CHOICE: Choice = {
  name: 'pace',
  label: 'Pace',
  values: [
    { value: 'live', about: 'Everyone plays now. A CPU can stand in for someone who goes.' },
    { value: 'any-time', about: 'Each takes their turn when they have time, over hours or days.' },
  ],
};

export const RATED_CHOICE: Choice = {
  name: 'rated',
  label: 'Rated',
  values: [
    { value: 'yes', about: 'It counts for the standings, and has no coach or tutor.' },
    { value: 'no', about: 'A game for fun, which does not count for the standings.' },
  ],
};

const LISTING_CHOICE: Choice = {
  name: 'table',
  label: 'Table',
  values: [
    { value: 'public', about: 'Listed in the lobby, for anyone to join or watch.' },
    { value: 'private', about: 'Only those who have its code can join or watch.' },
  ],
};

export const TERM_CHOICES = [PACE_CHOICE, RATED_CHOICE, LISTING_CHOICE];

/** Parts what was chosen on a form or by flags into a table's terms and its game's rules. */
export function parseTerms({ pace, rated, table, ...chosen }: ChosenOptions) {
  const terms: Terms = {
    pace: pace === 'any-time' ? pace : 'live',
    isRated: rated !== 'no',
    isPrivate: table === 'private',
  };
  return { terms, chosen };
}

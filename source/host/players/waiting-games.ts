// What waits for one player on a host: their games, their tables that wait for others, and results not yet seen.

import { ignoreRefusal } from '../../base/refusal';
import { ANY_TIME, paceIn } from '../../match/pace';
import { seatsHeldBy } from '../../room/state';
import type { OwnGame } from '../../service/contract';
import type { Summary } from '../../store/games/summary';
import type { WaitingTable } from '../../store/host-files';
import type { Preferences, Remembered } from '../../store/preferences';
import type { Lobby } from '../lobby/lobby';
import type { HostTables } from '../lobby/tables';
import type { Player } from './roster';

/** Enough for all of a player's games and results, several times over. */
const SEEN_KEPT = 200;

export function ownGameOf(summary: Summary, holder: string): OwnGame {
  const { game, hosting, seats, scores, finished, toMove = -1, winners, playedAt } = summary;
  const [own = 0] = seatsHeldBy(summary, holder);
  const others = [...seats.keys()].filter((seat) => seat !== own);
  return {
    code: hosting?.code ?? '',
    game,
    pace: hosting?.pace ?? 'live',
    stage: finished ? 'finished' : 'playing',
    isMyMove: toMove === own,
    mover: seats[toMove]?.name,
    rivals: others.map((seat) => seats[seat]?.name ?? ''),
    scores: [own, ...others].map((seat) => scores[seat] ?? 0),
    hasWon: winners.includes(own),
    since: playedAt,
  };
}

const invitationOf = ({ code, game, seats, chosen }: WaitingTable, holder: string): OwnGame => ({
  code,
  game,
  pace: paceIn(chosen) ?? 'live',
  stage: 'waiting',
  isMyMove: false,
  rivals: seats.flatMap((seat) => (seat.holder !== holder && seat.name) || []),
  scores: [],
  hasWon: false,
});

/** Those that wait for the player, longest first. Then those that wait for others, and then unseen results. */
export function gamesOf(
  { tables, lobby }: { readonly tables: HostTables; readonly lobby: Lobby },
  { holder, preferences }: Player,
): OwnGame[] {
  const { seen } = preferences.current;
  const playing = tables
    .playableOf(holder)
    .filter(({ game }) => game !== 'pad')
    .map((summary) => ownGameOf(summary, holder));
  const results = tables.games.resultsOf(holder).filter(({ id }) => seen[id] !== 'result');
  return [
    ...playing.filter(({ isMyMove }) => isMyMove),
    ...playing.filter(({ isMyMove }) => !isMyMove),
    ...lobby.waitingTables
      .filter((table) => table.seats.some((seat) => seat.holder === holder))
      .map((table) => invitationOf(table, holder)),
    ...results.map((summary) => ownGameOf(summary, holder)).reverse(),
  ];
}

export const isAnyTimeGame = ({ pace }: OwnGame) => pace === ANY_TIME;

/** Remembers how much of a game a player has seen. A write that fails is logged and tried again. */
export function noteSeen(preferences: Preferences, id: string, seen: Remembered['seen'][string]) {
  const { [id]: before, ...others } = preferences.current.seen;
  const latest = [...Object.entries(others), [id, seen]].slice(-SEEN_KEPT);
  if (before !== seen) preferences.update({ seen: Object.fromEntries(latest) }).catch(ignoreRefusal);
}

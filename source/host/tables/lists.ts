// Every list of tables that a player is shown. Each is a filter over the host's tables.

import { idOf } from '../../match/holders';
import { isRatedGame, ratingOf } from '../../match/rating';
import { paceOf } from '../../match/record';
import { PACES } from '../../match/terms';
import { playersHere } from '../../room/state';
import { holdersOf, isEmptySeat, isInvited, isOut, isPlayer, paceRules, seatFor } from '../../room/table';
import type { ListedTable, OwnGame } from '../../service/contract';
import type { Summary } from '../../store/games/summary';
import type { HostedTable } from './hosted-table';
import type { WithTables } from './tables';
import { hasNews, isPlaying, rowOf } from './waits';

/** The lobby lists this many of other people's abandoned tables, whose players may be right back. */
const ABANDONED_LISTED = 3;
/** And this many of the any-time tables that wait for players with nobody at them. */
const UNATTENDED_LISTED = 20;

export function actionAt({ facts, game }: HostedTable, holder: string): ListedTable['action'] {
  if (isPlayer(facts, holder)) return 'return';
  return !game && seatFor(facts, holder) >= 0 ? 'join' : 'watch';
}

function listingOf(table: HostedTable, viewer: string): ListedTable {
  const { code, facts, game, stage, room } = table;
  const countOf = (windows: readonly { holder: string }[] = []) =>
    new Set(windows.map(({ holder }) => holder)).size;
  const playerCount = countOf(room && playersHere(room.state));
  return {
    code,
    game: facts.game,
    names: facts.seats.flatMap(({ name }) => name ?? []),
    action: actionAt(table, viewer),
    stage,
    isRated: game ? isRatedGame(game) : ratingOf(facts, facts.terms.isRated).isRated,
    freeSeats: facts.seats.filter((seat) => isEmptySeat(seat) && !seat.keptFor).length,
    round: game?.round ?? 0,
    watchers: countOf(room?.state.windows) - playerCount,
    pace: facts.terms.pace,
    isAbandoned: playerCount === 0 && paceRules(facts).needsPresence,
  };
}

/** The player's own tables come first, then those with someone at them, a free seat, more people, and the latest. */
export function lobbyTables({ tables }: WithTables, viewer: string) {
  // The player's own any-time tables, and their invitations, are listed with their games.
  const open = tables.open.filter(({ facts }) =>
    isPlayer(facts, viewer)
      ? paceRules(facts).needsPresence
      : !facts.terms.isPrivate && !isInvited(facts, viewer),
  );
  const isOn = ({ room, facts, stage }: HostedTable) =>
    room && (room.state.windows.length > 0 || (paceRules(facts).needsPresence && stage === 'waiting'));
  const unattended = open.filter((table) => !isOn(table) && actionAt(table, viewer) === 'join');
  const listed = [...unattended.slice(-UNATTENDED_LISTED), ...open.filter(isOn)]
    .map((table) => ({ table: listingOf(table, viewer), people: holdersOf(table.facts).length }))
    .reverse()
    .sort(
      (one, other) =>
        Number(other.table.action === 'return') - Number(one.table.action === 'return') ||
        Number(one.table.isAbandoned) - Number(other.table.isAbandoned) ||
        Math.sign(other.table.freeSeats) - Math.sign(one.table.freeSeats) ||
        other.people - one.people,
    )
    .map(({ table }) => table);
  const abandoned = listed.filter(({ isAbandoned, action }) => isAbandoned && action !== 'return');
  const unlisted = Math.max(0, abandoned.length - ABANDONED_LISTED);
  return { tables: listed.slice(0, listed.length - unlisted), unlisted };
}

/** Those that wait for the player, longest first. Then those with news, latest first, and then the rest. */
export function gamesOf({ tables, roster }: WithTables, holder: string): OwnGame[] {
  const viewer = roster.viewerOf(holder);
  const rows = tables
    .of(holder)
    .flatMap((table) => (!(table.game && tables.isAtMoveLimit(table.game)) && rowOf(table, viewer)) || []);
  const others = rows.filter(({ isMyMove }) => !isMyMove);
  const quiet = (stage: OwnGame['stage']) => others.filter((row) => !hasNews(row) && row.stage === stage);
  return [
    ...rows.filter(({ isMyMove }) => isMyMove),
    ...others.filter(hasNews).reverse(),
    ...quiet('playing'),
    ...quiet('waiting'),
  ];
}

/** The latest live game that this player can go on with. */
export function gameToContinue({ tables, archive }: WithTables, holder: string): Summary | undefined {
  const canGoOn = (game: Summary) =>
    !PACES[paceOf(game)].tellsOfTurns && isPlaying(game, holder) && !tables.isAtMoveLimit(game);
  return tables
    .of(holder)
    .flatMap(({ games }) => games)
    .findLast((game) => canGoOn(game) && !archive.isGone(game.id));
}

/** The live table where someone waits for this player: they are at it, or were until a moment ago. */
export function tableThatWaits(
  { tables, time, options }: WithTables,
  holder: string,
): HostedTable | undefined {
  const own = tables.of(holder).filter(({ facts, game, stage }) => {
    if (!paceRules(facts).needsPresence || !isPlayer(facts, holder) || stage === 'closed') return false;
    return game?.finished
      ? !isOut(facts, holder)
      : !game || (isPlaying(game, holder) && !tables.isAtMoveLimit(game));
  });
  const isAttended = ({ room, stage }: HostedTable) =>
    stage === 'waiting' || room?.state.windows.some((window) => window.holder !== holder);
  // After a restart nobody is back yet, and they have as long to come as they would have had to sit idle.
  const isRecent = ({ facts, game }: HostedTable) =>
    game &&
    time.now() - time.of(game) < 1000 * options.limits['idle-seconds'] &&
    holdersOf(facts).filter((player) => !isOut(facts, player)).length > 1 &&
    !isOut(facts, holder);
  return own.findLast(isAttended) ?? own.findLast((table) => isRecent(table) && !tables.dropIfGone(table));
}

/** By name, the holders of those whom this player has played with, and then of all others whom they can see. */
export function friendsOf(host: WithTables, holder: string): Map<string, string> {
  const { tables, presence, standings, roster } = host;
  const listed = tables.open.filter(({ facts }) => !facts.terms.isPrivate).map(({ facts }) => facts);
  const holders = new Set([
    ...tables
      .of(holder)
      .flatMap(({ games }) => games.filter((game) => isPlayer(game, holder)))
      .reverse()
      .flatMap(holdersOf),
    ...presence.windows.map(({ player }) => player.holder),
    ...listed.flatMap(holdersOf),
    ...standings.holders,
  ]);
  holders.delete(holder);
  return new Map(
    [...holders].flatMap((other) => {
      const name = roster.nameOf(idOf(other));
      return name === undefined ? [] : [[name, other] as const];
    }),
  );
}

// What a table holds for one player: a call on them, messages that they have not read, or a result.

import { idOf } from '../../match/holders';
import { paceOf } from '../../match/record';
import { PACES } from '../../match/terms';
import { isHere } from '../../room/state';
import {
  askersOf,
  holdersOf,
  isEmptySeat,
  isInvited,
  isPlayer,
  isScorepad,
  paceRules,
  seatsHeldBy,
} from '../../room/table';
import type { CallEvent, OwnGame } from '../../service/contract';
import type { Summary } from '../../store/games/summary';
import type { HostedTable } from './hosted-table';

/** Someone who looks at tables, and whom they do not want to hear from. */
type Viewer = { readonly holder: string; hasMuted(id: string): boolean };

/** Something that waits for a player. Its key tells it from the one before. */
export type Call = { readonly event: CallEvent; readonly key: string };

export const turnKey = ({ id, round }: Summary) => `turn ${id}/${round}`;

/** Whether the holder still has moves to make in this game. A scorepad's keeper is not one of its players. */
export const isPlaying = (game: Summary, holder: string) =>
  !game.finished && seatsHeldBy(game, holder).some((seat) => isScorepad(game) || !game.left?.includes(seat));

function callOn({ facts, game, stage, room }: HostedTable, { holder, hasMuted }: Viewer): Call | undefined {
  const isHeard = (other = '') => !hasMuted(idOf(other));
  if (!game) {
    // A live table that is full waits only for those who have dropped.
    const isMissed =
      !facts.seats.some(isEmptySeat) && isPlayer(facts, holder) && room && !isHere(room.state, holder);
    const isCalled = isMissed || (isInvited(facts, holder) && isHeard(facts.opener));
    return stage === 'waiting' && isCalled ? { event: 'invitation', key: 'invitation' } : undefined;
  }
  if (game.finished)
    return askersOf(facts, holder).some(isHeard)
      ? { event: 'rematch', key: `rematch ${game.id}` }
      : undefined;
  const isMover = game.seats[game.toMove ?? -1]?.holder === holder && !isScorepad(game);
  return isMover ? { event: 'turn', key: turnKey(game) } : undefined;
}

/** The call that a player is to be told of, wherever they are. A live turn is told only at its table. */
export function callToTell(table: HostedTable, viewer: Viewer): Call | undefined {
  const call = callOn(table, viewer);
  const isForOthers = paceRules(table.facts).tellsOfTurns && holdersOf(table.facts).length > 1;
  return call?.event !== 'turn' || isForOthers ? call : undefined;
}

/** A request that was taken back is a new one when it is made again. Says whether there was one to forget. */
export function forgetPastRequests(table: HostedTable): boolean {
  const isPast = (holder: string) =>
    table.seenBy(holder).call !== undefined && !callOn(table, { holder, hasMuted: () => false });
  // A turn has a key of its own, and forgetting it would cost a write at every move.
  const holders = table.stage === 'playing' ? [] : table.people.filter(isPast);
  for (const holder of holders) table.note(holder, { call: undefined });
  return holders.length > 0;
}

/** The player's last game at the table, if others played in it and it has ended unseen. */
export function unseenResult(table: HostedTable, holder: string): Summary | undefined {
  const game = table.lastGameOf(holder);
  return game?.finished && holdersOf(game).length > 1 && table.seenBy(holder).result !== game.id
    ? game
    : undefined;
}

function unreadCount(table: HostedTable, { holder, hasMuted }: Viewer): number {
  const { message = 0 } = table.seenBy(holder);
  const authors = table.facts.chat.messages.flatMap(({ id, author }) => (id > message && author?.id) || []);
  return authors.filter((id) => id !== idOf(holder) && !hasMuted(id)).length;
}

function standingIn(game: Summary, holder: string) {
  const { id, seats, scores, finished, toMove = -1, winners, playedAt } = game;
  const [own = 0] = seatsHeldBy(game, holder);
  const others = [...seats.keys()].filter((seat) => seat !== own);
  return {
    id,
    game: game.game,
    pace: paceOf(game),
    stage: finished ? 'finished' : 'playing',
    mover: seats[toMove]?.name,
    rivals: others.map((seat) => seats[seat]?.name ?? ''),
    scores: [own, ...others].map((seat) => scores[seat] ?? 0),
    hasWon: winners.includes(own),
    since: playedAt,
  } as const;
}

/** The table as a row in the player's list, if it has a place there. */
export function rowOf(table: HostedTable, viewer: Viewer): OwnGame | undefined {
  const { code, facts, game, stage } = table;
  const { holder } = viewer;
  if (stage === 'closed' || isScorepad(facts)) return undefined;
  const isSeated = isPlayer(facts, holder) && !facts.removed.includes(holder);
  const event = callOn(table, viewer)?.event;
  const unread = isSeated ? unreadCount(table, viewer) : 0;
  const row = { code, isMyMove: event !== undefined, event, unread };
  if (!game) {
    const rivals = facts.seats.flatMap((seat) => (seat.holder !== holder && seat.name) || []);
    const waiting = { game: facts.game, pace: facts.terms.pace, rivals, scores: [], hasWon: false };
    return isSeated || event ? { ...row, ...waiting, stage: 'waiting' } : undefined;
  }
  const isCurrent = isPlaying(game, holder) || (game.finished && (event || unread > 0));
  const shown = isCurrent ? game : unseenResult(table, holder);
  return shown && { ...row, ...standingIn(shown, holder) };
}

/** Whether there is something in this row that the player has not seen, apart from a move. */
export const hasNews = ({ unread, stage }: OwnGame) => unread > 0 || stage === 'finished';

/** A live game has a place in the lobby's list only with news or a request. Otherwise it is under Continue. */
export const isListed = (row: OwnGame) =>
  PACES[row.pace].tellsOfTurns || hasNews(row) || row.event === 'invitation';

/** Notes that the player has seen the table as it is now, and says whether that changes what waits for them. */
export function noteSeen(table: HostedTable, viewer: Viewer): boolean {
  const { holder } = viewer;
  const { facts, game, room } = table;
  if (!isPlayer(facts, holder) && !isInvited(facts, holder)) return false;
  const before = table.seenBy(holder);
  const seen = {
    message: facts.chat.lastId,
    result: game?.finished ? game.id : before.result,
    call: callToTell(table, viewer)?.key,
  };
  const lines = paceRules(facts).tellsOfTurns ? room?.state.play?.position.view.log.length : undefined;
  if (game && lines !== undefined) table.note(holder, { log: { game: game.id, lines } });
  const isNew =
    seen.message !== (before.message ?? 0) || seen.result !== before.result || seen.call !== before.call;
  if (isNew) table.note(holder, seen);
  return isNew;
}

/** How much of the log an any-time player had read when they last left, if the rest is news to them. */
export function linesSeen(table: HostedTable, holder: string): number | undefined {
  const { facts, game } = table;
  const { log, result } = table.seenBy(holder);
  if (!game || !paceRules(facts).tellsOfTurns || !isPlayer(game, holder) || result === game.id)
    return undefined;
  return log?.game === game.id ? log.lines : 0;
}

import { at } from '../base/arrays';
import { idOf } from '../match/holders';
import { RATED, ratingOf } from '../match/rating';
import type { Chat, NewMessage } from '../room/chat';
import { hasAgreed, isMissed, nextTable, queueHere, voters } from '../room/next-game';
import {
  cpuToMove,
  hasLeft,
  hasStandIn,
  mayTakeBack,
  paceVoters,
  paceWaitsFor,
  seatToMove,
} from '../room/play';
import type { Room } from '../room/room';
import { winsOf } from '../room/series';
import { isAway, isHere, nameOf, ROOM_ACTIONS, type RoomEvent, type RoomState } from '../room/state';
import { isEmptySeat, isPlayer, isScorepad, isSpare, paceRules, seatsHeldBy } from '../room/table';
import type { ChatLine, NextGame, Person, SeatState, TableState } from './contract';

export const REMOVED = 'Whoever opened this table has removed you from it.';

export function stageOf(room: Room): TableState['stage'] {
  if (room.isClosed) return 'closed';
  if (!room.state.play) return 'waiting';
  return seatToMove(room.state) === undefined ? 'finished' : 'playing';
}

function seatState({ snapshot, state }: Room, seat: number, viewer: string): SeatState {
  const plan = at(state.seats, seat);
  const isAwayAnd = (stage: 'inGrace' | 'overdue') =>
    snapshot.matches({ playing: { seats: { [`seat${seat}`]: { away: stage } } } });
  const isLate = snapshot.hasTag('late') && seatToMove(state) === seat && !cpuToMove(state);
  const isInGrace = seatToMove(state) === undefined ? isMissed(state, seat) : !isLate && isAwayAnd('inGrace');
  const keptFor = isEmptySeat(plan) ? plan.keptFor : undefined;
  return {
    name: plan.name,
    cpu: plan.cpu,
    keptFor: keptFor && { name: keptFor.name, hasDeclined: keptFor.hasDeclined ?? false },
    isSpare: !state.play && isSpare(state, plan),
    isMine: seatsHeldBy(state, viewer).includes(seat),
    isAway: isAway(state, seat) && !hasLeft(state, seat),
    isOverdue: isLate || isAwayAnd('overdue'),
    hasStandIn: hasStandIn(state, seat),
    overdueAt: isInGrace ? state.graceEnds[seat] : undefined,
    wins: winsOf(state.series, plan),
  };
}

/** The rating of the game at the table, or of the one that it waits for. */
const ratingAt = (state: RoomState) =>
  state.parts.host && (state.play?.position.isRated ? RATED : ratingOf(state, state.terms.isRated));

function nextGame(state: RoomState, viewer: string): NextGame {
  const { host } = state.parts;
  const table = nextTable(state);
  return {
    proposal: state.next.proposal,
    seats: table.seats.map(({ name, cpu, holder }) => ({
      name,
      cpu,
      isMine: holder === viewer,
      hasAgreed: cpu !== undefined || hasAgreed(state, holder),
    })),
    rating: host && ratingOf(table, table.terms.isRated),
    mayPropose: host !== undefined && !isScorepad(state) && voters(state).includes(viewer),
  };
}

function paceChange(state: RoomState, viewer: string): TableState['paceChange'] {
  const { paceVotes } = state;
  const namesOf = (holders: readonly string[]) => holders.map((holder) => nameOf(state, holder));
  const askedBy = namesOf(paceVoters(state).filter((holder) => paceVotes.includes(holder)));
  return askedBy.length > 0
    ? { askedBy, awaited: namesOf(paceWaitsFor(state)), isMine: paceVotes.includes(viewer) }
    : undefined;
}

/** Those who have a seat, even if they are away from it, and then the watchers. */
export function peopleAt(state: RoomState) {
  const names = new Map<string, string>();
  for (const { holder, name } of [...state.seats, ...state.windows])
    if (holder && name && !state.removed.includes(holder)) names.set(holder, name);
  const doingOf = (holder: string) => {
    if (!isHere(state, holder)) return 'away';
    if (state.next.sittingOut.includes(holder)) return 'sitting out';
    if (isPlayer(state, holder)) return 'has a seat';
    return state.next.queue.includes(holder) ? 'in the queue' : 'watching';
  };
  return [...names].map(([holder, name]) => ({ holder, id: idOf(holder), name, doing: doingOf(holder) }));
}

/** One player's side of a host's chats: what they may say, and whom they hear. */
export interface PlayerChat {
  readonly name: string;
  write(text: string): NewMessage;
  /** It holds at once. The promise is that of remembering it. */
  mute(name: string, isMuted: boolean): Promise<void>;
  sees(people: readonly Record<'id' | 'name' | 'doing', string>[]): Person[];
  hears(chat: Chat): ChatLine[];
}

/** A room as one player may know it. It is built up field by field, so that nothing slips in. */
export function tableState(room: Room, holder: string, chat?: PlayerChat): TableState {
  const { state } = room;
  const {
    parts: { host },
    play,
  } = state;
  const isRemoved = state.removed.includes(holder);
  const stage = isRemoved ? 'closed' : stageOf(room);
  const mayDo = (event: RoomEvent) => stage !== 'closed' && room.snapshot.can(event);
  return {
    stage,
    game: state.game,
    chosen: state.chosen,
    code: host?.code,
    terms: state.terms,
    rating: ratingAt(state),
    ratingChanges: play && stage === 'finished' ? host?.ratingsAfter(play.match.file.id) : undefined,
    warning: play?.position.warning ?? host?.warning(),
    staleDays: host?.limits['stale-days'],
    seats: isRemoved ? [] : state.seats.map((_, seat) => seatState(room, seat, holder)),
    gamesBegun: state.gamesBegun,
    seriesLength: state.series.games,
    position: isRemoved ? undefined : play?.position,
    next: stage === 'finished' ? nextGame(state, holder) : undefined,
    queue: queueHere(state).map((other) => nameOf(state, other)),
    company: chat && {
      people: isRemoved ? [] : chat.sees(peopleAt(state)),
      chat: isRemoved ? [] : chat.hears(state.chat),
      isKept: paceRules(state).keepsChat,
    },
    allowed: ROOM_ACTIONS.filter((type) => mayDo({ type, holder })),
    mayRemove: mayDo({ type: 'remove', holder, target: '' }),
    mayTakeBack: stage !== 'closed' && mayTakeBack(state, holder),
    isOpener: state.opener === holder,
    paceChange: stage === 'playing' ? paceChange(state, holder) : undefined,
    closeReason: isRemoved ? REMOVED : state.closeReason,
  };
}

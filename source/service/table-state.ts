import { at } from '../base/arrays';
import { idOf } from '../match/holders';
import { RATED, ratingOf } from '../match/rating';
import type { Chat, Message } from '../room/chat';
import { hasAgreed, nextSetup, queueHere, voters } from '../room/next-game';
import { cpuToMove, hasLeft, hasStandIn, mayTakeBack, paceVoters, seatToMove } from '../room/play';
import type { Room } from '../room/room';
import { winsOf } from '../room/series';
import {
  isAnyTime,
  isAway,
  isHere,
  isPlayer,
  isScorepad,
  nameOf,
  ROOM_ACTIONS,
  type RoomEvent,
  type RoomState,
  seatsHeldBy,
} from '../room/state';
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
  return {
    name: plan.name,
    cpu: plan.cpu,
    isMine: seatsHeldBy(state, viewer).includes(seat),
    isAway: isAway(state, seat) && !hasLeft(state, seat),
    isOverdue: isLate || isAwayAnd('overdue'),
    hasStandIn: hasStandIn(state, seat),
    overdueAt: !isLate && isAwayAnd('inGrace') ? state.play?.graceEnds[seat] : undefined,
    wins: winsOf(state.series, plan),
  };
}

/** The rating of the game at the table, or of the one that it waits for. */
export const ratingAt = (state: RoomState) =>
  state.parts.hosting && (state.play?.position.isRated ? RATED : ratingOf(state));

function nextGame(state: RoomState, viewer: string): NextGame {
  const { hosting } = state.parts;
  const setup = nextSetup(state);
  return {
    proposal: state.next.proposal,
    seats: setup.seats.map(({ name, cpu, holder }) => ({
      name,
      cpu,
      isMine: holder === viewer,
      hasAgreed: cpu !== undefined || hasAgreed(state, holder),
    })),
    rating: hosting && ratingOf(setup),
    mayPropose: hosting !== undefined && !isScorepad(state) && voters(state).includes(viewer),
  };
}

function paceChange(state: RoomState, viewer: string): TableState['paceChange'] {
  const { paceVotes } = state;
  const namesOf = (hasAsked: boolean) =>
    paceVoters(state)
      .filter((holder) => paceVotes.includes(holder) === hasAsked)
      .map((holder) => nameOf(state, holder));
  const askedBy = namesOf(true);
  return askedBy.length > 0
    ? { askedBy, awaited: namesOf(false), isMine: paceVotes.includes(viewer) }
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
  write(text: string): Message;
  /** It holds at once. The promise is that of remembering it. */
  mute(name: string, isMuted: boolean): Promise<void>;
  sees(people: readonly Record<'id' | 'name' | 'doing', string>[]): Person[];
  hears(chat: Chat): ChatLine[];
}

/** A room as one player may know it. It is built up field by field, so that nothing slips in. */
export function tableState(room: Room, holder: string, chat?: PlayerChat): TableState {
  const { state } = room;
  const isRemoved = state.removed.includes(holder);
  const stage = isRemoved ? 'closed' : stageOf(room);
  const mayDo = (event: RoomEvent) => stage !== 'closed' && room.snapshot.can(event);
  return {
    stage,
    game: state.game,
    chosen: state.chosen,
    hosting: state.parts.hosting,
    rating: ratingAt(state),
    seats: isRemoved ? [] : state.seats.map((_, seat) => seatState(room, seat, holder)),
    gamesBegun: state.gamesBegun,
    seriesLength: state.series.games,
    position: isRemoved ? undefined : state.play?.position,
    next: stage === 'finished' ? nextGame(state, holder) : undefined,
    queue: queueHere(state).map((other) => nameOf(state, other)),
    company: chat && {
      people: isRemoved ? [] : chat.sees(peopleAt(state)),
      chat: isRemoved ? [] : chat.hears(room.chat),
      isKept: isAnyTime(state),
    },
    allowed: ROOM_ACTIONS.filter((type) => mayDo({ type, holder })),
    mayRemove: mayDo({ type: 'remove', holder, target: '' }),
    mayTakeBack: stage !== 'closed' && mayTakeBack(state, holder),
    isOpener: state.opener === holder,
    isAnyTime: isAnyTime(state),
    paceChange: stage === 'playing' ? paceChange(state, holder) : undefined,
    closeReason: isRemoved ? REMOVED : state.closeReason,
  };
}

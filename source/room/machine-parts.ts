import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  or,
  sendTo,
  setup,
  stateIn,
} from 'xstate';
import { at } from '../base/arrays';
import { Refusal } from '../base/refusal';
import type { Leaving } from '../games/leaving';
import type { Match, Position } from '../match/match';
import { moveLimit } from '../match/record';
import { chooseCpuMove } from '../match/running-game';
import { peopleAmong, type SeatPlan } from '../match/seats';
import { withAllKept, withMessage } from './chat';
import {
  hasAgreed,
  hasItsPeople,
  isMissed,
  nextTable,
  queueHere,
  voters,
  withMatchBegun,
  withWishes,
} from './next-game';
import {
  cpuToMove,
  hasLeft,
  hasMovedOn,
  isWaitedFor,
  mayReplace,
  msUntilStale,
  paceWaitsFor,
  pauseMs,
  playAfterExit,
  playOf,
  seatsInPlay,
  seatToMove,
  speedOf,
  staleCheckMs,
  withPlay,
} from './play';
import { seriesAfter, seriesBefore } from './series';
import { isAway, nameOf, type RoomEvent, type RoomInput, type RoomLimits, type RoomState } from './state';
import {
  askersOf,
  isEmptySeat,
  isInvited,
  isPlayer,
  isScorepad,
  isSpare,
  paceRules,
  seatFor,
  seatsHeldBy,
  seatsWithout,
  spareCpu,
} from './table';

/** Past this length, a queue forgets those who are away. */
const LONG_QUEUE = 20;

type Seated = { readonly seat: number };

const holderOf = (event: RoomEvent) => ('holder' in event ? event.holder : '');

const without = <Item>(items: readonly Item[], item: Item) => items.filter((other) => other !== item);

const limitMs = ({ parts }: RoomState, name: keyof RoomLimits) => 1000 * (parts.host?.limits[name] ?? 0);

const cpuMayMove = (state: RoomState) => cpuToMove(state) !== undefined && speedOf(state) !== undefined;

function winnersIn(state: RoomState) {
  const { placing, view } = playOf(state).position;
  return isScorepad(state) ? [] : (placing ?? view).winners.map((seat) => at(state.seats, seat));
}

type Change = (match: Match) => Promise<Position>;

function changeFor(state: RoomState, event: RoomEvent): Change {
  const { standIns } = playOf(state);
  const leave = (seat: number, type: Leaving['type']): Change => {
    const absent = standIns.filter((other) => isAway(state, other));
    return (match) => match.leave(seat, type, absent);
  };
  switch (event.type) {
    case 'noteCoachOn':
      return (match) => match.noteCoachOn(event.seat);
    case 'noteAdviceHeard':
      return (match) => match.noteAdviceHeard();
    case 'resign':
      return leave(resigningSeat(state, event.holder) ?? -1, 'resign');
    case 'endGame':
      return leave(seatToMove(state) ?? -1, 'lapse');
    default: {
      assertEvent(event, 'play');
      const present = [...state.seats.keys()].filter(
        (seat) => !standIns.includes(seat) && !isAway(state, seat),
      );
      return (match) => match.play(event.seat, event.move, standIns.includes(event.seat), present);
    }
  }
}

/** Of several people at one keyboard, it is the one to move who resigns. */
function resigningSeat(state: RoomState, holder: string): number | undefined {
  const own = seatsInPlay(state, holder);
  return own.length === 1 ? own[0] : own.find((seat) => seat === seatToMove(state));
}

/** Whether it is a hosted game with others in it, in which this event's sender is still playing. */
const isFromContestant = (state: RoomState, event: RoomEvent) =>
  state.parts.host !== undefined && state.seats.length > 1 && seatsInPlay(state, holderOf(event)).length > 0;

const withGone = (state: RoomState, holder = '') =>
  withWishes(state, {
    gone: [...without(state.next.gone, holder), holder],
    agreed: without(state.next.agreed, holder),
  });

const hasDeclined = (seat: SeatPlan) => seat.keptFor?.hasDeclined === true;

/** Makes and saves each change to a match. It tells the room what came of that, and when a failed save catches up. */
const keepFile = fromCallback<{ type: 'change'; change: Change }, Match>(
  ({ input: match, receive, sendBack }) => {
    receive(({ change }) =>
      change(match).then(
        (position) => sendBack({ type: 'saved', position }),
        (error: unknown) => sendBack({ type: 'failed', error }),
      ),
    );
    return match.file.changes.subscribe(() => sendBack({ type: 'caughtUp' }));
  },
);

/** What the names in the room's chart mean. */
export const roomSetup = setup({
  types: {
    context: {} as RoomState,
    events: {} as RoomEvent,
    input: {} as RoomInput,
    tags: {} as 'saving' | 'cpuMoving' | 'late',
  },

  guards: {
    hasGame: ({ context }) => context.parts.firstMatch !== undefined,
    isFull: ({ context }) => !context.seats.some(isEmptySeat),
    hasItsPeople: ({ context }) => hasItsPeople(context),
    hasSpareSeat: ({ context }) => context.seats.some((seat) => isSpare(context, seat)),
    hasRival: ({ context }) =>
      context.seats.filter((seat) => seat.holder && !isSpare(context, seat)).length > 1,
    hasDeclinedSeat: ({ context }) => context.seats.some(hasDeclined),
    hasSeatFor: ({ context, event }) => seatFor(context, holderOf(event)) >= 0,
    isDeserted: ({ context }) => context.windows.length + context.dropped.length === 0,
    needsPresence: ({ context }) => paceRules(context).needsPresence,
    cpusNeedPlayers: ({ context }) => paceRules(context).unattendedSpeed === undefined,
    isAttended: ({ context }) => context.windows.length > 0,
    fromOpener: ({ context, event }) => holderOf(event) === context.opener,
    fromPlayer: ({ context, event }) => isPlayer(context, holderOf(event)),
    fromWatcher: ({ context, event }) => !isPlayer(context, holderOf(event)),
    fromInvited: ({ context, event }) => isInvited(context, holderOf(event)),
    fromAsked: ({ context, event }) => askersOf(context, holderOf(event)).length > 0,

    hasNotVoted: ({ context, event }) =>
      !hasAgreed(context, holderOf(event)) ||
      [...context.next.sittingOut, ...context.next.gone].includes(holderOf(event)),
    allAgree: ({ context }) =>
      voters(context).length > 0 && voters(context).every((holder) => hasAgreed(context, holder)),
    fromVoter: ({ context, event }) => !!context.parts.host && voters(context).includes(holderOf(event)),
    fromQueue: ({ context, event }) => context.next.queue.includes(holderOf(event)),
    // A daily game and a scorepad are one player's own.
    mayQueue: ({ context, event }) =>
      !context.play?.position.daily &&
      !isScorepad(context) &&
      !isPlayer(context, holderOf(event)) &&
      !context.next.queue.includes(holderOf(event)),
    // Sitting out makes sense only if someone would get the seat.
    maySitOut: ({ context, event }) =>
      queueHere(context).length > 0 &&
      isPlayer(context, holderOf(event)) &&
      !context.next.sittingOut.includes(holderOf(event)),

    isOver: ({ context }) => seatToMove(context) === undefined,
    atMoveLimit: ({ context }) =>
      playOf(context).match.record.moves.length >= moveLimit(context.parts.host?.limits),
    coachWasOff: ({ context, event }) =>
      'seat' in event && !playOf(context).position.coached.includes(event.seat),
    adviceIsNew: ({ context }) => !playOf(context).match.isAdvised,
    cpuMayMove: ({ context }) => cpuMayMove(context),
    cpuMustWait: ({ context }) => !cpuMayMove(context),
    // With other people at a host's table, one person's hurry would take the CPU's turn from before their eyes.
    mayHurry: ({ context, event }) =>
      cpuToMove(context) !== undefined &&
      isPlayer(context, holderOf(event)) &&
      (!context.parts.host || peopleAmong(context.seats) === 1),

    mayResign: ({ context, event }) => resigningSeat(context, holderOf(event)) !== undefined,
    fromContestant: ({ context, event }) => isFromContestant(context, event),
    fromWaiter: ({ context, event }) =>
      isFromContestant(context, event) &&
      cpuToMove(context) === undefined &&
      !seatsHeldBy(context, holderOf(event)).includes(seatToMove(context) ?? -1),
    allWantOtherPace: ({ context }) => context.paceVotes.length > 0 && paceWaitsFor(context).length === 0,
    isStale: ({ context }) => msUntilStale(context) <= 0,
    isFresh: ({ context }) => msUntilStale(context) > 0,
    turnIsStale: stateIn('#stale'),

    othersWait: ({ context }) => cpuToMove(context) === undefined && isWaitedFor(context),
    nobodyWaits: ({ context }) => !isWaitedFor(context),
    turnIsLate: or([stateIn('#late'), stateIn('#lateAgain')]),
    turnHasTimeLeft: not(stateIn('#lateAgain')),
    turnIsNotForfeited: ({ context: { play } }) => play?.position.view.turn !== play?.forfeitedTurn,
    moverIsBack({ context, event }) {
      const seat = seatToMove(context) ?? -1;
      return isAway(context, seat) && seatsHeldBy(context, holderOf(event)).includes(seat);
    },

    isAway: ({ context }, { seat }: Seated) => isAway(context, seat),
    isHere: ({ context }, { seat }: Seated) => !isAway(context, seat),
    isMissed: ({ context }, { seat }: Seated) => isMissed(context, seat),
    isNotMissed: ({ context }, { seat }: Seated) => !isMissed(context, seat),
    isWaitedFor: ({ context }, { seat }: Seated) => isWaitedFor(context, seat),
    isNotWaitedFor: ({ context }, { seat }: Seated) => !isWaitedFor(context, seat),
    hasLeft: ({ context }, { seat }: Seated) => hasLeft(context, seat),
    isToMove: ({ context }, { seat }: Seated) => seatToMove(context) === seat,
    isNotToMove: ({ context }, { seat }: Seated) => seatToMove(context) !== seat,
    fromHolder: ({ context, event }, { seat }: Seated) =>
      seatsHeldBy(context, holderOf(event)).includes(seat),
    fromRival: ({ context, event }, { seat }: Seated) => mayReplace(context, holderOf(event), seat),
  },

  actions: {
    connect: assign(({ context, event }) => {
      assertEvent(event, 'enter');
      const { id, holder, name } = event;
      const { gone } = context.next;
      return {
        windows: [...context.windows, { id, holder, name }],
        dropped: without(context.dropped, id),
        ...(gone.includes(holder) && withWishes(context, { gone: without(gone, holder) })),
      };
    }),
    disconnect: assign(({ context, event }) => {
      assertEvent(event, 'exit');
      const dropped = [...without(context.dropped, event.id), ...(event.mayReturn ? [event.id] : [])];
      const after = { ...context, dropped, windows: context.windows.filter(({ id }) => id !== event.id) };
      if (after.windows.length === context.windows.length) return { dropped };
      return { ...after, play: playAfterExit(after, event.holder) };
    }),
    say: assign(({ context, event }) => {
      assertEvent(event, 'say');
      return { chat: withMessage(context.chat, { ...event.message, isKept: paceRules(context).keepsChat }) };
    }),
    setSpeed: assign(({ context, event }) => {
      assertEvent(event, 'setSpeed');
      const { id, speed } = event;
      return { windows: context.windows.map((other) => (other.id === id ? { ...other, speed } : other)) };
    }),

    takeSeat: assign(({ context, event }) => {
      const holder = holderOf(event);
      const name = 'name' in event ? event.name : nameOf(context, holder);
      const seat = seatFor(context, holder);
      const keptFor = context.seats[seat]?.keptFor && { name, holder };
      return { seats: context.seats.with(seat, { name, holder, ...(keptFor && { keptFor }) }) };
    }),
    freeSeat: assign(({ context, event }) => ({ seats: seatsWithout(context, holderOf(event)) })),
    openDeclinedSeats: assign(({ context }) => ({
      seats: context.seats.map((seat) => (hasDeclined(seat) ? {} : seat)),
    })),
    seatCpus: assign(({ context }) => ({
      seats: context.seats.map((seat) => (isSpare(context, seat) ? { cpu: spareCpu(context) } : seat)),
    })),
    dropSpareSeats: assign(({ context }) => ({
      seats: context.seats.filter((seat) => !isSpare(context, seat)),
    })),
    remove: assign(({ context, event }) => {
      assertEvent(event, 'remove');
      return {
        ...withWishes(context, { queue: without(context.next.queue, event.target) }),
        removed: [...context.removed, event.target],
        windows: context.windows.filter(({ holder }) => holder !== event.target),
        // A finished game keeps its names.
        seats: context.play ? context.seats : seatsWithout(context, event.target),
      };
    }),

    vote: assign(({ context, event }) =>
      withWishes(context, {
        agreed: [...without(context.next.agreed, holderOf(event)), holderOf(event)],
        gone: without(context.next.gone, holderOf(event)),
        sittingOut: without(context.next.sittingOut, holderOf(event)),
      }),
    ),
    sitOut: assign(({ context, event }) =>
      withWishes(context, { sittingOut: [...context.next.sittingOut, holderOf(event)] }),
    ),
    markSenderGone: assign(({ context, event }) => withGone(context, holderOf(event))),
    markSeatGone: assign(({ context }, { seat }: Seated) => withGone(context, context.seats[seat]?.holder)),
    // The others had agreed to a game with this player, so they are asked again.
    declineRematch: assign(({ context, event }) => ({
      next: { ...withGone(context, holderOf(event)).next, agreed: [], proposal: undefined },
    })),
    joinQueue: assign(({ context, event }) => {
      const queue = context.next.queue.length < LONG_QUEUE ? context.next.queue : queueHere(context);
      return withWishes(context, { queue: [...queue, holderOf(event)] });
    }),
    leaveQueue: assign(({ context, event }) =>
      withWishes(context, { queue: without(context.next.queue, holderOf(event)) }),
    ),
    propose: assign(({ context, event }) => {
      assertEvent(event, 'propose');
      const proposal = { ...event.proposal, by: nameOf(context, event.holder) };
      // The others had agreed to another game, so they are asked again.
      return withWishes(context, { proposal, agreed: [event.holder] });
    }),

    begin: assign(({ context }, match: Match) => withMatchBegun(context, match)),
    countWins: assign(({ context }) => {
      const series = seriesAfter(context.series, playOf(context).match.file.id, winnersIn(context));
      return seatToMove(context) === undefined ? { series } : {};
    }),
    reopenGame: assign(({ context }) => ({
      ...withWishes(context, { agreed: [] }),
      series: seriesBefore(context.series, winnersIn(context).length),
    })),
    save: sendTo('file', ({ context, event }) => ({ type: 'change', change: changeFor(context, event) })),
    /** A second time takes the vote back. */
    voteOnPace: assign(({ context: { paceVotes }, event }) => {
      const holder = holderOf(event);
      return { paceVotes: paceVotes.includes(holder) ? without(paceVotes, holder) : [...paceVotes, holder] };
    }),
    savePace: sendTo('file', { type: 'change', change: (match: Match) => match.changePace() }),
    show: enqueueActions(({ context, enqueue }, position: Position) => {
      enqueue.assign(withPlay(context, { position }));
      if (position.pace !== context.terms.pace) {
        const terms = { ...context.terms, pace: position.pace };
        const chat = paceRules({ terms }).keepsChat ? withAllKept(context.chat) : context.chat;
        enqueue.assign({ terms, chat, paceVotes: [], ...withWishes(context, { gone: [] }) });
      }
      if (hasMovedOn(playOf(context).position.view, position.view)) enqueue.raise({ type: 'newTurn' });
    }),
    showSaveStatus: assign(({ context }) => {
      const { position, match } = playOf(context);
      return withPlay(context, { position: { ...position, warning: undefined, ...match.file.status } });
    }),
    hurry: assign(({ context }) => withPlay(context, { hurriedTurn: playOf(context).position.view.turn })),
    forfeitTurn: assign(({ context }) =>
      withPlay(context, { forfeitedTurn: playOf(context).position.view.turn }),
    ),
    startGrace: assign(({ context }, { seat }: Seated) => {
      const end = context.parts.clock.now() + limitMs(context, 'grace-seconds');
      return { graceEnds: { ...context.graceEnds, [seat]: end } };
    }),
    addStandIn: assign(({ context }, { seat }: Seated) =>
      withPlay(context, { standIns: [...playOf(context).standIns, seat] }),
    ),
    dropStandIn: assign(({ context }, { seat }: Seated) =>
      withPlay(context, { standIns: without(playOf(context).standIns, seat) }),
    ),

    closeFor: assign((_, closeReason: string) => ({ closeReason })),
    closeForOpener: assign(({ context }) => ({
      closeReason: `${at(context.seats, 0).name} has closed this table.`,
    })),
    failToStart: enqueueActions(({ context, enqueue }, error: unknown) => {
      const isRefused = error instanceof Refusal;
      if (!isRefused) enqueue(() => context.parts.onFault(error));
      enqueue.assign({
        closeReason: `The game could not start. ${isRefused ? error.message : ''}`.trim(),
        ...withWishes(context, { agreed: [] }),
      });
    }),
    fail: enqueueActions(({ context, enqueue }, error: unknown) => {
      enqueue(() => context.parts.onFault(error));
      enqueue.assign({
        closeReason: 'Something went wrong at this table. Its game stands as it was last shown.',
      });
    }),
  },

  actors: {
    openMatch: fromPromise(async ({ input: state }: { input: RoomState }) => {
      const { parts, play, next } = state;
      if (parts.firstMatch && !play) return parts.firstMatch;
      return parts.beginMatch(nextTable(state), next.proposal ? undefined : play?.match.record);
    }),
    chooseMove: fromPromise(async ({ input: state }: { input: RoomState }) => ({
      seat: seatToMove(state) ?? -1,
      move: await chooseCpuMove(playOf(state).match.running, cpuToMove(state) ?? '', state.parts.runTask),
    })),
    keepFile,
  },

  delays: {
    pause: ({ context }) => pauseMs(context),
    graceTime: ({ context }) => limitMs(context, 'grace-seconds'),
    turnTime: ({ context }) => limitMs(context, 'turn-seconds'),
    // An any-time table is kept on disk, so its room need not wait for anyone.
    idleTime: ({ context }) => (paceRules(context).needsPresence ? limitMs(context, 'idle-seconds') : 0),
    staleCheck: ({ context }) => staleCheckMs(context),
  },
});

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
import { isLeaving } from '../games/leaving';
import type { AnyMove } from '../games/view';
import type { Match, Position } from '../match/match';
import { moveLimit } from '../match/record';
import { chooseCpuMove } from '../match/running-game';
import { peopleAmong } from '../match/seats';
import { hasAgreed, nextSetup, voters, withMatchBegun, withWishes } from './next-game';
import {
  cpuToMove,
  hasLeft,
  hasMovedOn,
  isWaitedFor,
  mayReplace,
  msUntilStale,
  paceVoters,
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
import {
  isAnyTime,
  isAway,
  isHere,
  isOpenSeat,
  isPlayer,
  isScorepad,
  nameOf,
  type Play,
  type RoomEvent,
  type RoomInput,
  type RoomLimits,
  type RoomState,
  seatsHeldBy,
  seatsWith,
  seatsWithout,
  spareCpu,
} from './state';

type Seated = { readonly seat: number };

const holderOf = (event: RoomEvent) => ('holder' in event ? event.holder : '');

const without = <Item>(items: readonly Item[], item: Item) => items.filter((other) => other !== item);

const limitMs = ({ parts }: RoomState, name: keyof RoomLimits) => 1000 * (parts.limits?.[name] ?? 0);

const cpuMayMove = (state: RoomState) => cpuToMove(state) !== undefined && speedOf(state) !== undefined;

const winnersIn = (state: RoomState) =>
  isScorepad(state) ? [] : playOf(state).position.view.winners.map((seat) => at(state.seats, seat));

type Change = Extract<RoomEvent, { type: 'play' | 'markCoached' | 'markAdvised' }> | { type: 'changePace' };

async function save(match: Match, change: Change & Pick<Play, 'standIns'>) {
  if (change.type === 'changePace') return match.changePace();
  if (change.type === 'markCoached') return match.markCoached(change.seat);
  if (change.type === 'markAdvised') return match.markAdvised();
  // Only a person resigns, even while a CPU plays their seat.
  const isByStandIn = change.standIns.includes(change.seat) && !isLeaving(change.move as AnyMove);
  return match.play(change.seat, change.move, isByStandIn);
}

const saving = (state: RoomState, change: Change | RoomEvent) => ({
  ...change,
  standIns: playOf(state).standIns,
});

/** Whether it is a hosted game with others in it, in which this event's sender is still playing. */
const isFromContestant = (state: RoomState, event: RoomEvent) =>
  state.parts.hosting !== undefined &&
  state.seats.length > 1 &&
  seatsInPlay(state, holderOf(event)).length > 0;

/** Makes and saves each change to a match. It tells the room what came of that, and when a failed save catches up. */
const keepFile = fromCallback<Parameters<typeof save>[1], Match>(({ input: match, receive, sendBack }) => {
  receive((change) =>
    save(match, change).then(
      (position) => sendBack({ type: 'saved', position }),
      (error: unknown) => sendBack({ type: 'failed', error }),
    ),
  );
  return match.file.changes.subscribe(() => sendBack({ type: 'caughtUp' }));
});

/** What the names in the room's chart mean. */
export const roomSetup = setup({
  types: {
    context: {} as RoomState,
    events: {} as RoomEvent,
    input: {} as RoomInput,
    tags: {} as 'saving' | 'cpuMoving' | 'late',
  },

  guards: {
    isFull: ({ context }) => !context.seats.some(isOpenSeat),
    hasRival: ({ context }) => context.seats.filter(({ holder }) => holder).length > 1,
    isEmpty: ({ context }) => context.windows.length === 0,
    isAnyTime: ({ context }) => isAnyTime(context),
    isLive: ({ context }) => !isAnyTime(context),
    isAttended: ({ context }) => context.windows.length > 0,
    fromOpener: ({ context, event }) => holderOf(event) === context.opener,
    fromPlayer: ({ context, event }) => isPlayer(context, holderOf(event)),
    fromWatcher: ({ context, event }) => !isPlayer(context, holderOf(event)),

    hasNotVoted: ({ context, event }) =>
      !hasAgreed(context, holderOf(event)) || context.next.sittingOut.includes(holderOf(event)),
    allAgree: ({ context }) =>
      voters(context).length > 0 && voters(context).every((holder) => hasAgreed(context, holder)),
    fromVoter: ({ context, event }) => !!context.parts.hosting && voters(context).includes(holderOf(event)),
    fromQueue: ({ context, event }) => context.next.queue.includes(holderOf(event)),
    // A daily game and a scorepad are one player's own.
    mayQueue: ({ context, event }) =>
      !context.daily &&
      !isScorepad(context) &&
      !isPlayer(context, holderOf(event)) &&
      !context.next.queue.includes(holderOf(event)),
    // Sitting out makes sense only if someone would get the seat.
    maySitOut: ({ context, event }) =>
      context.next.queue.length > 0 &&
      isPlayer(context, holderOf(event)) &&
      !context.next.sittingOut.includes(holderOf(event)),

    isOver: ({ context }) => seatToMove(context) === undefined,
    atMoveLimit: ({ context }) =>
      playOf(context).match.record.moves.length >= moveLimit(context.parts.limits),
    isUncoached: ({ context, event }) =>
      'seat' in event && !playOf(context).position.coached.includes(event.seat),
    isUnadvised: ({ context }) => !playOf(context).match.isAdvised,
    cpuMayMove: ({ context }) => cpuMayMove(context),
    cpuMustWait: ({ context }) => !cpuMayMove(context),
    // With other people at a host's table, one person's hurry would take the CPU's turn from before their eyes.
    mayHurry: ({ context, event }) =>
      cpuToMove(context) !== undefined &&
      isPlayer(context, holderOf(event)) &&
      (!context.parts.hosting || peopleAmong(context.seats) === 1),

    fromContestant: ({ context, event }) => isFromContestant(context, event),
    fromWaiter: ({ context, event }) =>
      isFromContestant(context, event) &&
      cpuToMove(context) === undefined &&
      !seatsHeldBy(context, holderOf(event)).includes(seatToMove(context) ?? -1),
    allWantOtherPace: ({ context }) =>
      context.paceVotes.length > 0 &&
      paceVoters(context).every((holder) => context.paceVotes.includes(holder)),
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
      return { windows: [...context.windows, { id: event.id, holder: event.holder, name: event.name }] };
    }),
    disconnect: assign(({ context, event }) => {
      assertEvent(event, 'exit');
      const after = { ...context, windows: context.windows.filter(({ id }) => id !== event.id) };
      if (after.windows.length === context.windows.length) return {};
      const queue = isHere(after, event.holder)
        ? context.next.queue
        : without(context.next.queue, event.holder);
      return { ...after, ...withWishes(context, { queue }), play: playAfterExit(after, event.holder) };
    }),
    setSpeed: assign(({ context, event }) => {
      assertEvent(event, 'setSpeed');
      const { id, speed } = event;
      return { windows: context.windows.map((other) => (other.id === id ? { ...other, speed } : other)) };
    }),

    takeSeat: assign(({ context, event }) => {
      const holder = holderOf(event);
      return { seats: seatsWith(context, holder, 'name' in event ? event.name : nameOf(context, holder)) };
    }),
    freeSeat: assign(({ context, event }) => ({ seats: seatsWithout(context, holderOf(event)) })),
    seatCpus: assign(({ context }) => ({
      seats: context.seats.map((seat) => (isOpenSeat(seat) ? { cpu: spareCpu(context) } : seat)),
    })),
    dropOpenSeats: assign(({ context }) => ({ seats: context.seats.filter((seat) => !isOpenSeat(seat)) })),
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
        agreed: [...context.next.agreed, holderOf(event)],
        sittingOut: without(context.next.sittingOut, holderOf(event)),
      }),
    ),
    sitOut: assign(({ context, event }) =>
      withWishes(context, { sittingOut: [...context.next.sittingOut, holderOf(event)] }),
    ),
    joinQueue: assign(({ context, event }) =>
      withWishes(context, { queue: [...context.next.queue, holderOf(event)] }),
    ),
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
    save: sendTo('file', ({ context, event }) => saving(context, event)),
    saveResignation: sendTo('file', ({ context, event }) =>
      saving(context, {
        type: 'play',
        seat: at(seatsInPlay(context, holderOf(event)), 0),
        move: { type: 'resign' },
      }),
    ),
    saveLapse: sendTo('file', ({ context }) =>
      saving(context, { type: 'play', seat: seatToMove(context) ?? -1, move: { type: 'lapse' } }),
    ),
    /** A second time takes the vote back. */
    voteOnPace: assign(({ context: { paceVotes }, event }) => {
      const holder = holderOf(event);
      return { paceVotes: paceVotes.includes(holder) ? without(paceVotes, holder) : [...paceVotes, holder] };
    }),
    savePace: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ paceVotes: [] });
      enqueue.sendTo('file', saving(context, { type: 'changePace' }));
    }),
    show: enqueueActions(({ context, enqueue }, position: Position) => {
      enqueue.assign(withPlay(context, { position }));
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
      return withPlay(context, { graceEnds: { ...playOf(context).graceEnds, [seat]: end } });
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
      enqueue.assign({ closeReason: `The game could not start. ${isRefused ? error.message : ''}`.trim() });
    }),
    fail: enqueueActions(({ context, enqueue }, error: unknown) => {
      enqueue(() => context.parts.onFault(error));
      enqueue.assign({
        closeReason: 'Something went wrong at this table. Its game stands as it was last shown.',
      });
    }),
  },

  actors: {
    openMatch: fromPromise(async ({ input: state }: { input: RoomState }) =>
      state.parts.openMatch(nextSetup(state), state.play?.match, state.next.proposal !== undefined),
    ),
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
    idleTime: ({ context }) => (isAnyTime(context) ? 0 : limitMs(context, 'idle-seconds')),
    staleCheck: ({ context }) => staleCheckMs(context),
  },
});

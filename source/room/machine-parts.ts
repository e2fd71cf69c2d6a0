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
import type { Match, Position } from '../match/match';
import { moveLimit } from '../match/record';
import { chooseCpuMove } from '../match/running-game';
import { peopleAmong } from '../match/seats';
import { hasAgreed, nextSetup, voters, withMatchBegun, withWishes } from './next-game';
import {
  cpuToMove,
  hasMovedOn,
  isWaitedFor,
  mayReplace,
  paceOf,
  pauseMs,
  playAfterExit,
  playOf,
  seatToMove,
  withPlay,
} from './play';
import { seriesAfter } from './series';
import {
  isAway,
  isHere,
  isOpenSeat,
  isPlayer,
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

const cpuMayMove = (state: RoomState) => cpuToMove(state) !== undefined && paceOf(state) !== undefined;

type Change = RoomEvent & Pick<Play, 'standIns'>;

async function save(match: Match, change: Change) {
  assertEvent(change, ['play', 'markCoached']);
  if (change.type === 'markCoached') return match.markCoached(change.seat);
  return match.play(change.seat, change.move, change.standIns.includes(change.seat));
}

/** Makes and saves each change to a match. It tells the room what came of that, and when a failed save catches up. */
const keepFile = fromCallback<Change, Match>(({ input: match, receive, sendBack }) => {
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
    // A daily game is one player's own.
    mayQueue: ({ context, event }) =>
      !context.daily && !isPlayer(context, holderOf(event)) && !context.next.queue.includes(holderOf(event)),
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
    cpuMayMove: ({ context }) => cpuMayMove(context),
    cpuMustWait: ({ context }) => !cpuMayMove(context),
    // With other people at a host's table, one person's hurry would take the CPU's turn from before their eyes.
    mayHurry: ({ context, event }) =>
      cpuToMove(context) !== undefined &&
      isPlayer(context, holderOf(event)) &&
      (!context.parts.hosting || peopleAmong(context.seats) === 1),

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
      const queue = context.next.queue.filter((holder) => isHere(after, holder));
      return { ...after, ...withWishes(context, { queue }), play: playAfterExit(after, event.holder) };
    }),
    setPace: assign(({ context, event }) => {
      assertEvent(event, 'setPace');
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
    countWins: assign(({ context: { series, seats, play } }) => ({
      series: seriesAfter(series, play?.position.view.winners.map((seat) => at(seats, seat)) ?? []),
    })),
    save: sendTo('file', ({ context, event }) => ({ ...event, standIns: playOf(context).standIns })),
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
    idleTime: ({ context }) => limitMs(context, 'idle-seconds'),
  },
});

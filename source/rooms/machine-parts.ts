import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  or,
  setup,
  stateIn,
} from 'xstate';
import { at } from '../games/arrays';
import { Refusal } from '../games/refusal';
import { chooseCpuMove } from '../table/cpu-move';
import type { Match, Position } from '../table/match';
import * as room from './state';
import { matchOf, type RoomEvent, type RoomSetup, type RoomState } from './state';

type Seated = { readonly seat: number };

const holderOf = (event: RoomEvent) => ('holder' in event ? event.holder : '');

const seconds = (limit = 0) => 1000 * limit;

/** What the names in the room's chart mean. */
export const roomSetup = setup({
  types: {
    context: {} as RoomState,
    events: {} as RoomEvent,
    input: {} as RoomSetup,
    tags: {} as 'saving' | 'cpuMoving' | 'late',
  },

  guards: {
    isFull: ({ context }) => !context.seats.some(room.isOpenSeat),
    isEmpty: ({ context }) => context.connections.length === 0,
    isAttended: ({ context }) => context.connections.length > 0,
    fromOpener: ({ context, event }) => room.seatsHeldBy(context, holderOf(event)).includes(0),
    fromPlayer: ({ context, event }) => room.isPlayer(context, holderOf(event)),
    hasNotVoted: ({ context, event }) =>
      room.isPlayer(context, holderOf(event)) && !context.votes.includes(holderOf(event)),
    allAgree({ context }) {
      const players = room.playersHere(context);
      return players.length > 0 && players.every(({ holder }) => context.votes.includes(holder));
    },

    isOver: ({ context }) => room.seatToMove(context) === undefined,
    atMoveLimit: ({ context }) =>
      matchOf(context).record.moves.length >= (context.limits?.['max-moves'] ?? Infinity),
    isUncoached: ({ context, event }) => 'seat' in event && !context.position?.coached.includes(event.seat),
    cpuMayMove: ({ context }) => room.cpuToMove(context) !== undefined && room.paceOf(context) !== undefined,
    cpuMustWait: ({ context }) => room.cpuToMove(context) === undefined || room.paceOf(context) === undefined,
    // One person's hurry would take the CPU's turn from before the others' eyes.
    mayHurry: ({ context, event }) =>
      room.cpuToMove(context) !== undefined &&
      room.isPlayer(context, holderOf(event)) &&
      (!context.hosting || room.peopleCount(context) === 1),

    othersWait: ({ context }) =>
      context.limits !== undefined && room.peopleCount(context) > 1 && room.cpuToMove(context) === undefined,
    turnIsLate: or([stateIn('#late'), stateIn('#lateAgain')]),
    turnHasTimeLeft: not(stateIn('#lateAgain')),
    turnIsNotForfeited: ({ context }) => context.position?.view.turn !== context.forfeitedTurn,
    moverIsBack({ context, event }) {
      const seat = room.seatToMove(context) ?? -1;
      return room.isAway(context, seat) && room.seatsHeldBy(context, holderOf(event)).includes(seat);
    },

    isAway: ({ context }, { seat }: Seated) => room.isAway(context, seat),
    isHere: ({ context }, { seat }: Seated) => !room.isAway(context, seat),
    isToMove: ({ context }, { seat }: Seated) => room.seatToMove(context) === seat,
    isNotToMove: ({ context }, { seat }: Seated) => room.seatToMove(context) !== seat,
    fromHolder: ({ context, event }, { seat }: Seated) =>
      room.seatsHeldBy(context, holderOf(event)).includes(seat),
    fromRival: ({ context, event }, { seat }: Seated) =>
      room
        .seatsHeldBy(context, holderOf(event))
        .some((own) => own !== seat && !context.standIns.includes(own)),
  },

  actions: {
    connect: assign(({ context, event }) => {
      assertEvent(event, 'enter');
      return { connections: [...context.connections, { id: event.id, holder: event.holder }] };
    }),
    disconnect: assign(({ context, event }) => {
      assertEvent(event, 'exit');
      return { connections: context.connections.filter(({ id }) => id !== event.id) };
    }),
    setPace: assign(({ context, event }) => {
      assertEvent(event, 'setPace');
      const { id, speed } = event;
      return {
        connections: context.connections.map((other) => (other.id === id ? { ...other, speed } : other)),
      };
    }),

    takeSeat: assign(({ context, event }) => {
      assertEvent(event, 'sit');
      return { seats: room.seatsWith(context, event.holder, event.name) };
    }),
    freeSeat: assign(({ context, event }) => ({ seats: room.seatsWithout(context, holderOf(event)) })),
    seatCpus: assign(({ context }) => ({ seats: room.seatsFilledWithCpus(context) })),
    vote: assign(({ context, event }) => ({ votes: [...context.votes, holderOf(event)] })),

    begin: assign(({ context }, match: Match) => ({
      match,
      position: match.position,
      seats: match.record.seats,
      gamesBegun: context.gamesBegun + 1,
      votes: [],
      hurriedTurn: undefined,
      forfeitedTurn: undefined,
    })),
    show: enqueueActions(({ context, enqueue }, position: Position) => {
      enqueue.assign({ position });
      if (position.view.turn !== context.position?.view.turn) enqueue.raise({ type: 'newTurn' });
    }),
    showSaveStatus: assign(({ context: { match, position } }) => ({
      position: position && { ...position, warning: undefined, ...match?.file.status },
    })),
    hurry: assign(({ context }) => ({ hurriedTurn: context.position?.view.turn })),

    forfeitTurn: assign(({ context }) => ({ forfeitedTurn: context.position?.view.turn })),
    addStandIn: assign(({ context }, { seat }: Seated) => ({ standIns: [...context.standIns, seat] })),
    dropStandIn: assign(({ context }, { seat }: Seated) => ({
      standIns: context.standIns.filter((other) => other !== seat),
    })),

    closeFor: assign((_, closeReason: string) => ({ closeReason })),
    closeForOpener: assign(({ context }) => ({
      closeReason: `${at(context.seats, 0).name} has closed this table.`,
    })),
    failToStart: enqueueActions(({ context, enqueue }, error: unknown) => {
      const isRefused = error instanceof Refusal;
      if (!isRefused) enqueue(() => context.onFault(error));
      enqueue.assign({ closeReason: `The game could not start. ${isRefused ? error.message : ''}`.trim() });
    }),
    fail: enqueueActions(({ context, enqueue }, error: unknown) => {
      enqueue(() => context.onFault(error));
      enqueue.assign({
        closeReason: 'Something went wrong at this table. Its game stands as it was last shown.',
      });
    }),
  },

  actors: {
    openMatch: fromPromise(async ({ input: state }: { input: RoomState }) =>
      state.match ? state.openMatch(room.seatsForRematch(state), state.match) : state.openMatch(state.seats),
    ),
    chooseMove: fromPromise(async ({ input: state }: { input: RoomState }) => ({
      seat: room.seatToMove(state) ?? -1,
      move: await chooseCpuMove(matchOf(state).table, room.cpuToMove(state) ?? '', state.runTask),
    })),
    save: fromPromise(async ({ input: { match, event } }: { input: { match: Match; event: RoomEvent } }) => {
      assertEvent(event, ['play', 'markCoached']);
      return event.type === 'play' ? match.play(event.seat, event.move) : match.markCoached(event.seat);
    }),
    watchFile: fromCallback<RoomEvent, Match>(({ input: match, sendBack }) =>
      match.file.changes.subscribe(() => sendBack({ type: 'caughtUp' })),
    ),
  },

  delays: {
    pause: ({ context }) => room.pauseMs(context),
    graceTime: ({ context }) => seconds(context.limits?.['grace-seconds']),
    turnTime: ({ context }) => seconds(context.limits?.['turn-seconds']),
    idleTime: ({ context }) => seconds(context.limits?.['idle-seconds']),
  },
});

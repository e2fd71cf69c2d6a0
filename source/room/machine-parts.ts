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
import { MAX_MOVES } from '../match/record';
import { chooseCpuMove } from '../match/running-game';
import { chatWith } from './chat';
import { hasAgreed, nextMatch, voters } from './next-game';
import { seriesAfter, seriesFor } from './series';
import * as room from './state';
import { matchOf, type RoomEvent, type RoomSetup, type RoomState } from './state';

type Seated = { readonly seat: number };

const holderOf = (event: RoomEvent) => ('holder' in event ? event.holder : '');

const without = (holders: readonly string[], holder: string) => holders.filter((other) => other !== holder);

const seconds = (limit = 0) => 1000 * limit;

type Request = RoomEvent & Pick<RoomState, 'standIns'>;

async function save(match: Match, request: Request) {
  assertEvent(request, ['play', 'markCoached']);
  if (request.type === 'markCoached') return match.markCoached(request.seat);
  return match.play(request.seat, request.move, request.standIns.includes(request.seat));
}

/**
 * Makes and saves each change to a match, and tells the room what came of it. It lasts for the whole game,
 * because starting an actor for each move took longer than the move.
 */
export const keepFile = fromCallback<Request, Match>(({ input: match, receive, sendBack }) => {
  receive((request) =>
    save(match, request).then(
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
    input: {} as RoomSetup & Pick<RoomState, 'now'>,
    tags: {} as 'saving' | 'cpuMoving' | 'late',
  },

  guards: {
    isFull: ({ context }) => !context.seats.some(room.isOpenSeat),
    isEmpty: ({ context }) => context.connections.length === 0,
    isAttended: ({ context }) => context.connections.length > 0,
    fromOpener: ({ context, event }) => holderOf(event) === context.opener,
    fromPlayer: ({ context, event }) => room.isPlayer(context, holderOf(event)),
    hasNotVoted: ({ context, event }) =>
      !hasAgreed(context, holderOf(event)) || context.sittingOut.includes(holderOf(event)),
    allAgree({ context }) {
      const holders = voters(context);
      return holders.length > 0 && holders.every((holder) => context.votes.includes(holder));
    },
    fromVoter: ({ context, event }) => !!context.hosting && voters(context).includes(holderOf(event)),
    fromWatcher: ({ context, event }) => !room.isPlayer(context, holderOf(event)),
    fromQueue: ({ context, event }) => context.queue.includes(holderOf(event)),
    // A daily game is one player's own.
    mayQueue: ({ context, event }) =>
      !context.daily && !room.isPlayer(context, holderOf(event)) && !context.queue.includes(holderOf(event)),
    // Only for the sake of someone who would get the seat.
    maySitOut: ({ context, event }) =>
      context.queue.length > 0 &&
      room.isPlayer(context, holderOf(event)) &&
      !context.sittingOut.includes(holderOf(event)),

    isOver: ({ context }) => room.seatToMove(context) === undefined,
    atMoveLimit: ({ context }) =>
      matchOf(context).record.moves.length >= Math.min(context.limits?.['max-moves'] ?? MAX_MOVES, MAX_MOVES),
    isUncoached: ({ context, event }) => 'seat' in event && !context.position?.coached.includes(event.seat),
    cpuMayMove: ({ context }) => room.cpuToMove(context) !== undefined && room.paceOf(context) !== undefined,
    cpuMustWait: ({ context }) => room.cpuToMove(context) === undefined || room.paceOf(context) === undefined,
    // One person's hurry would take the CPU's turn from before the others' eyes.
    mayHurry: ({ context, event }) =>
      room.cpuToMove(context) !== undefined &&
      room.isPlayer(context, holderOf(event)) &&
      (!context.hosting || room.peopleCount(context) === 1),

    othersWait: ({ context }) =>
      room.cpuToMove(context) === undefined && room.isWaitedFor(context, room.seatToMove(context) ?? -1),
    nobodyWaits: ({ context }) => !room.isWaitedFor(context, room.seatToMove(context) ?? -1),
    turnIsLate: or([stateIn('#late'), stateIn('#lateAgain')]),
    turnHasTimeLeft: not(stateIn('#lateAgain')),
    turnIsNotForfeited: ({ context }) => context.position?.view.turn !== context.forfeitedTurn,
    moverIsBack({ context, event }) {
      const seat = room.seatToMove(context) ?? -1;
      return room.isAway(context, seat) && room.seatsHeldBy(context, holderOf(event)).includes(seat);
    },

    someoneIsAway: ({ context }) => context.seats.some((_, seat) => room.isAway(context, seat)),
    isAway: ({ context }, { seat }: Seated) => room.isAway(context, seat),
    isHere: ({ context }, { seat }: Seated) => !room.isAway(context, seat),
    isWaitedFor: ({ context }, { seat }: Seated) => room.isWaitedFor(context, seat),
    isNotWaitedFor: ({ context }, { seat }: Seated) => !room.isWaitedFor(context, seat),
    isToMove: ({ context }, { seat }: Seated) => room.seatToMove(context) === seat,
    isNotToMove: ({ context }, { seat }: Seated) => room.seatToMove(context) !== seat,
    fromHolder: ({ context, event }, { seat }: Seated) =>
      room.seatsHeldBy(context, holderOf(event)).includes(seat),
    fromRival: ({ context, event }, { seat }: Seated) => room.mayReplace(context, holderOf(event), seat),
  },

  actions: {
    connect: assign(({ context, event }) => {
      assertEvent(event, 'enter');
      const { id, holder, name } = event;
      return { connections: [...context.connections, { id, holder, name }] };
    }),
    disconnect: assign(({ context, event }) => {
      assertEvent(event, 'exit');
      const connections = context.connections.filter(({ id }) => id !== event.id);
      const after = { ...context, connections };
      const gone = context.connections.find(({ id }) => id === event.id);
      return {
        connections,
        queue: context.queue.filter((holder) => room.isHere(after, holder)),
        stayers: gone ? room.stayersAfter(after, gone.holder) : context.stayers,
      };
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
    takeOpenSeat: assign(({ context, event }) => ({
      seats: room.seatsWith(context, holderOf(event), room.nameOf(context, holderOf(event))),
    })),
    freeSeat: assign(({ context, event }) => ({ seats: room.seatsWithout(context, holderOf(event)) })),
    seatCpus: assign(({ context }) => ({ seats: room.seatsFilledWithCpus(context) })),
    remove: assign(({ context, event }) => {
      assertEvent(event, 'remove');
      return {
        removed: [...context.removed, event.target],
        connections: context.connections.filter(({ holder }) => holder !== event.target),
        queue: without(context.queue, event.target),
        // A finished game keeps its names.
        seats: context.match ? context.seats : room.seatsWithout(context, event.target),
      };
    }),
    say: assign(({ context, event }) => {
      assertEvent(event, 'say');
      return { chat: chatWith(context.chat, event.message) };
    }),

    vote: assign(({ context, event }) => ({
      votes: [...context.votes, holderOf(event)],
      sittingOut: without(context.sittingOut, holderOf(event)),
    })),
    sitOut: assign(({ context, event }) => ({ sittingOut: [...context.sittingOut, holderOf(event)] })),
    joinQueue: assign(({ context, event }) => ({ queue: [...context.queue, holderOf(event)] })),
    leaveQueue: assign(({ context, event }) => ({ queue: without(context.queue, holderOf(event)) })),
    propose: assign(({ context, event }) => {
      assertEvent(event, 'propose');
      // What the others agreed to was another game.
      return {
        proposal: { ...event.proposal, by: room.nameOf(context, event.holder) },
        votes: [event.holder],
      };
    }),

    begin: assign(({ context }, match: Match) => {
      const { game, seats } = match.record;
      const isSeated = (holder?: string) => seats.some((seat) => holder && seat.holder === holder);
      return {
        match,
        game,
        seats,
        position: match.position,
        daily: match.position.daily,
        chosen: (context.proposal ?? context).chosen,
        stayers: {},
        gamesBegun: context.gamesBegun + 1,
        series: seriesFor(seats, context.series),
        opener: [context.opener, ...[...context.seats, ...seats].map(({ holder }) => holder)].find(isSeated),
        queue: context.queue.filter((holder) => !isSeated(holder)),
        ...{
          votes: [],
          sittingOut: [],
          proposal: undefined,
          hurriedTurn: undefined,
          forfeitedTurn: undefined,
        },
      };
    }),
    countWins: assign(({ context: { series, seats, position } }) => ({
      series: seriesAfter(series, position?.view.winners.map((seat) => at(seats, seat)) ?? []),
    })),
    save: sendTo('file', ({ context, event }) => ({ ...event, standIns: context.standIns })),
    show: enqueueActions(({ context, enqueue }, position: Position) => {
      enqueue.assign({ position });
      if (position.view.turn !== context.position?.view.turn) enqueue.raise({ type: 'newTurn' });
    }),
    showSaveStatus: assign(({ context: { match, position } }) => ({
      position: position && { ...position, warning: undefined, ...match?.file.status },
    })),
    hurry: assign(({ context }) => ({ hurriedTurn: context.position?.view.turn })),

    forfeitTurn: assign(({ context }) => ({ forfeitedTurn: context.position?.view.turn })),
    startGrace: assign(({ context: { graceEnds, now, limits } }, { seat }: Seated) => ({
      graceEnds: { ...graceEnds, [seat]: now() + seconds(limits?.['grace-seconds']) },
    })),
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
      state.openMatch(nextMatch(state)),
    ),
    chooseMove: fromPromise(async ({ input: state }: { input: RoomState }) => ({
      seat: room.seatToMove(state) ?? -1,
      move: await chooseCpuMove(matchOf(state).table, room.cpuToMove(state) ?? '', state.runTask),
    })),
    keepFile,
  },

  delays: {
    pause: ({ context }) => room.pauseMs(context),
    graceTime: ({ context }) => seconds(context.limits?.['grace-seconds']),
    turnTime: ({ context }) => seconds(context.limits?.['turn-seconds']),
    idleTime: ({ context }) => seconds(context.limits?.['idle-seconds']),
  },
});

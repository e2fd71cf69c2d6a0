import { and, not, or, raise, type SnapshotFrom } from 'xstate';
import { range } from '../base/arrays';
import { allGames } from '../games/registry';
import { roomSetup } from './machine-parts';
import { playOf } from './play';
import type { RoomState } from './state';

/** The region of the room's chart that follows one seat. A CPU's seat is always present. */
function seatChart(seat: number) {
  const params = { seat };
  const own = <Name extends string>(type: Name) => ({ type, params });
  const id = `seat${seat}`;
  const pauseIfNobodyWaits = { guard: own('isNotWaitedFor'), target: 'paused' };
  return roomSetup.createStateConfig({
    id,
    initial: 'present',
    states: {
      present: {
        always: { guard: own('isAway'), target: 'away' },
        on: {
          bringInCpu: {
            guard: and([own('fromRival'), own('isToMove'), 'turnIsLate']),
            target: 'stoodIn.idle',
            // Otherwise the player could take the turn back and sit on it again.
            actions: 'forfeitTurn',
          },
        },
      },
      away: {
        always: { guard: own('isHere'), target: 'present' },
        on: {
          bringInCpu: { guard: and([own('fromRival'), own('isToMove'), 'turnIsLate']), target: 'stoodIn' },
        },
        initial: 'paused',
        states: {
          paused: { always: { guard: own('isWaitedFor'), target: 'inGrace' } },
          inGrace: { entry: own('startGrace'), always: pauseIfNobodyWaits, after: { graceTime: 'overdue' } },
          overdue: {
            always: pauseIfNobodyWaits,
            on: { bringInCpu: { guard: own('fromRival'), target: `#${id}.stoodIn` } },
          },
        },
      },
      stoodIn: {
        entry: own('addStandIn'),
        exit: own('dropStandIn'),
        always: { guard: or([not('needsPresence'), own('hasLeft')]), target: 'present' },
        initial: 'absent',
        states: {
          absent: { entry: own('markSeatGone'), always: { guard: own('isHere'), target: 'returning' } },
          idle: {
            always: { guard: own('isAway'), target: 'absent' },
            on: { reclaim: { guard: own('fromHolder'), target: 'returning' } },
          },
          returning: {
            always: [
              { guard: own('isNotToMove'), target: `#${id}.present` },
              // Once the extra time is up, going away and coming back does not win the turn back either.
              { guard: and(['turnIsNotForfeited', 'turnHasTimeLeft']), target: `#${id}.present` },
            ],
          },
        },
      },
    },
  });
}

/** Before and between games, a live table keeps the seat of someone who drops for the grace time. */
function absenceChart(seat: number) {
  const own = <Name extends string>(type: Name) => ({ type, params: { seat } });
  return roomSetup.createStateConfig({
    initial: 'unmissed',
    states: {
      unmissed: { always: { guard: own('isMissed'), target: 'inGrace' } },
      inGrace: {
        entry: own('startGrace'),
        always: { guard: own('isNotMissed'), target: 'unmissed' },
        after: { graceTime: { target: 'unmissed', actions: own('markSeatGone') } },
      },
    },
  });
}

const MOST_SEATS = Math.max(...allGames.map(({ seatLimits }) => seatLimits.max));

const forEachSeat = <Chart>(chartOf: (seat: number) => Chart) =>
  ({
    type: 'parallel',
    states: Object.fromEntries(range(MOST_SEATS).map((seat) => [`seat${seat}`, chartOf(seat)])),
  }) as const;

const closeFor = (reason: string) =>
  ({ target: '#closed', actions: { type: 'closeFor', params: reason } }) as const;

const sleepIfDeserted = { guard: 'isDeserted', target: '#asleep' } as const;

const errorOf = ({ event }: { event: { error: unknown } }) => event.error;

const fail = {
  target: '#closed',
  actions: { type: 'fail', params: errorOf },
} as const;

const file = {
  id: 'file',
  src: 'keepFile',
  input: ({ context }: { context: RoomState }) => playOf(context).match,
} as const;

const savingUntil = (target: string) =>
  roomSetup.createStateConfig({
    tags: 'saving',
    on: { saved: { target, actions: { type: 'show', params: ({ event }) => event.position } }, failed: fail },
  });

/** People's moves and CPUs' moves, each saved before it is shown. */
const moves = roomSetup.createStateConfig({
  initial: 'ready',
  on: {
    play: { target: '.saving', actions: 'save' },
    noteCoachOn: { guard: 'coachWasOff', target: '.saving', actions: 'save' },
    noteAdviceHeard: { guard: 'adviceIsNew', target: '.saving', actions: 'save' },
    hurry: { guard: 'mayHurry', target: '.ready', actions: 'hurry' },
    resign: { guard: 'mayResign', target: '.saving', actions: 'save' },
    endGame: { guard: and(['fromWaiter', 'turnIsStale']), target: '.saving', actions: 'save' },
    changePace: { guard: 'fromContestant', target: '.ready', actions: 'voteOnPace' },
  },
  states: {
    ready: {
      always: [
        { guard: 'isOver', target: '#finished' },
        { guard: 'atMoveLimit', ...closeFor('This game has reached the limit on moves.') },
        { guard: 'allWantOtherPace', target: 'saving', actions: 'savePace' },
        { guard: 'cpuMayMove', target: 'pausing' },
        // Only here does an empty any-time table sleep, so its CPUs first take their turns.
        sleepIfDeserted,
      ],
    },
    pausing: {
      tags: 'cpuMoving',
      always: { guard: 'cpuMustWait', target: 'ready' },
      after: { pause: 'thinking' },
    },
    thinking: {
      tags: 'cpuMoving',
      always: { guard: 'cpuMustWait', target: 'ready' },
      invoke: {
        src: 'chooseMove',
        input: ({ context }) => context,
        onDone: { actions: raise(({ event }) => ({ type: 'play', ...event.output })) },
        onError: fail,
      },
    },
    saving: savingUntil('ready'),
  },
});

const stopIfNobodyWaits = { guard: 'nobodyWaits', target: 'untimed' } as const;

/** How long the person to move has kept the others waiting. At a live table, coming back earns extra time, once a turn. */
const turn = roomSetup.createStateConfig({
  initial: 'untimed',
  on: { newTurn: '.untimed' },
  states: {
    untimed: {
      always: [
        { guard: not('needsPresence'), target: 'anyTime' },
        { guard: 'othersWait', target: 'inTime' },
      ],
    },
    inTime: { always: stopIfNobodyWaits, after: { turnTime: 'late' } },
    late: {
      id: 'late',
      always: stopIfNobodyWaits,
      tags: 'late',
      on: { enter: { guard: 'moverIsBack', target: 'extraTime', actions: 'connect' } },
    },
    extraTime: { always: stopIfNobodyWaits, after: { graceTime: 'lateAgain' } },
    lateAgain: { id: 'lateAgain', tags: 'late', always: stopIfNobodyWaits },
    anyTime: {
      always: [
        { guard: 'needsPresence', target: 'untimed' },
        { guard: 'isStale', target: 'stale' },
      ],
      after: { staleCheck: 'untimed' },
    },
    stale: { id: 'stale', always: { guard: 'isFresh', target: 'untimed' } },
  },
});

/** Until the first game: people come, and the opener decides how long to wait for them. */
const waiting = roomSetup.createStateConfig({
  always: { guard: or(['hasGame', and(['isFull', 'hasItsPeople'])]), target: 'starting' },
  on: {
    sit: { guard: 'hasSeatFor', actions: 'takeSeat' },
    queue: { guard: and(['fromWatcher', not('fromInvited'), 'hasSeatFor']), actions: 'takeSeat' },
    accept: { guard: 'fromInvited', actions: 'takeSeat' },
    decline: { guard: 'fromInvited', actions: 'freeSeat' },
    remove: { guard: 'fromOpener', actions: 'remove' },
    stand: { guard: 'needsPresence', actions: raise(({ event }) => ({ ...event, type: 'withdraw' })) },
    withdraw: [
      { guard: 'fromOpener', target: 'closed', actions: 'closeForOpener' },
      { guard: 'fromPlayer', actions: 'freeSeat' },
    ],
    openSeats: { guard: and(['fromOpener', 'hasDeclinedSeat']), actions: 'openDeclinedSeats' },
    fillWithCpus: { guard: and(['fromOpener', 'hasSpareSeat']), actions: 'seatCpus' },
    startNow: { guard: and(['fromOpener', 'hasSpareSeat', 'hasRival']), actions: 'dropSpareSeats' },
  },
  type: 'parallel',
  states: {
    absences: forEachSeat(absenceChart),
    room: {
      initial: 'empty',
      states: {
        empty: {
          always: { guard: 'isAttended', target: 'attended' },
          after: {
            idleTime: [
              { guard: 'needsPresence', ...closeFor('This table closed, as nobody was at it.') },
              { target: '#asleep' },
            ],
          },
        },
        attended: { always: { guard: 'isDeserted', target: 'empty' } },
      },
    },
  },
});

/** The result, which a take-back can reopen, and the vote on the next game. */
const outcome = roomSetup.createStateConfig({
  initial: 'result',
  states: {
    result: {
      entry: 'countWins',
      always: [
        { guard: not('isOver'), target: '#playing' },
        sleepIfDeserted,
        { guard: and(['allAgree', 'hasItsPeople']), target: '#starting' },
      ],
      on: { play: { target: 'amending', actions: ['reopenGame', 'save'] } },
    },
    amending: savingUntil('result'),
  },
});

export const roomMachine = roomSetup.createMachine({
  id: 'room',
  context: ({ input }) => ({ ...input, windows: [], dropped: [], graceEnds: {}, gamesBegun: 0 }),
  on: {
    enter: { actions: 'connect' },
    exit: { actions: 'disconnect' },
    setSpeed: { actions: 'setSpeed' },
    say: { actions: 'say' },
    stand: [
      { guard: and(['fromPlayer', 'needsPresence']), actions: 'markSenderGone' },
      { guard: and(['fromQueue', 'needsPresence']), actions: 'leaveQueue' },
    ],
    unqueue: { guard: 'fromQueue', actions: 'leaveQueue' },
    caughtUp: { actions: 'showSaveStatus' },
    sleep: {
      target: '.asleep',
      actions: { type: 'closeFor', params: ({ event }: { event: { reason: string } }) => event.reason },
    },
  },
  initial: 'waiting',
  states: {
    waiting,
    starting: {
      id: 'starting',
      tags: 'saving',
      invoke: {
        src: 'openMatch',
        input: ({ context }) => context,
        onDone: { target: 'playing', actions: { type: 'begin', params: ({ event }) => event.output } },
        onError: { target: 'closed', actions: { type: 'failToStart', params: errorOf } },
      },
    },
    playing: {
      id: 'playing',
      type: 'parallel',
      invoke: file,
      always: { ...sleepIfDeserted, guard: and(['isDeserted', 'cpusNeedPlayers']) },
      on: { queue: { guard: 'mayQueue', actions: 'joinQueue' } },
      states: { moves, turn, seats: forEachSeat(seatChart) },
    },
    finished: {
      id: 'finished',
      type: 'parallel',
      invoke: file,
      on: {
        rematch: { guard: 'hasNotVoted', actions: 'vote' },
        decline: { guard: and(['fromAsked', not('needsPresence')]), actions: 'declineRematch' },
        propose: { guard: 'fromVoter', actions: 'propose' },
        queue: { guard: 'mayQueue', actions: 'joinQueue' },
        sitOut: { guard: 'maySitOut', actions: 'sitOut' },
        remove: { guard: 'fromOpener', actions: 'remove' },
      },
      states: { outcome, absences: forEachSeat(absenceChart) },
    },
    /** The table is stored, and wakes when someone comes. */
    asleep: { id: 'asleep', type: 'final' },
    /** A table that closes before its first game is gone for good. */
    closed: { id: 'closed', type: 'final' },
  },
});

export type RoomSnapshot = SnapshotFrom<typeof roomMachine>;

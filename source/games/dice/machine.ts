import { assertEvent, assign, or, type SnapshotFrom, setup } from 'xstate';
import { endsGame, isLeaving, type Leaving } from '../leaving';
import type { Deal } from '../view';
import { ALL_PLACES } from './die';
import type { DiceMove, DiceOptions, RealEvent } from './moves';
import { type DiceState, isOnStreak, isSolitaire, nextSeatOfRound, openingState } from './state';
import * as steps from './steps';

export const diceMachine = setup({
  types: {
    context: {} as DiceState,
    events: {} as DiceMove | Leaving | RealEvent,
    input: {} as Deal<DiceOptions>,
  },
  guards: {
    isSolitaire: ({ context }) => isSolitaire(context),
    isReal: ({ context }) => context.options.isReal === true,
    mayTakeBack: ({ context }) => context.beforeScore !== undefined,
    isTied: ({ context }) => context.starters.length > 1,
    hasDiceToRoll: ({ context }) => context.kept.length < ALL_PLACES.length,
    hasRollsLeft: ({ context }) => context.rollsLeft > 0,
    isOnStreak: ({ context }) => isOnStreak(context),
    roundGoesOn: ({ context }) => nextSeatOfRound(context) !== undefined,
    solitaireIsDone: ({ context }) => isSolitaire(context) && context.out.length > 0,
    everyoneIsOut: ({ context }) => context.out.length === context.players.length,
    endsGame: ({ context, event }) => isLeaving(event) && endsGame(context.players, event),
    moverLeaves: ({ context, event }) => isLeaving(event) && event.seat === context.seat,
  },
  actions: {
    leave: assign(({ context, event }) => {
      assertEvent(event, ['resign', 'lapse']);
      return steps.leave(context, event);
    }),
    rollForStart: assign(({ context }) => steps.rollForStart(context)),
    openRound: assign(({ context }) => steps.openRound(context)),
    openTurn: assign(({ context }) => steps.openTurn(context)),
    rollDice: assign(({ context }) => steps.rollDice(context)),
    keepDice: assign(({ event }) => {
      assertEvent(event, 'keep');
      return { kept: event.places };
    }),
    scoreDice: assign(({ context }) => steps.scoreDice(context)),
    noteScore: assign(({ context }) => steps.noteScore(context)),
    takeBack: assign(({ context }) => steps.takeBack(context)),
    enterScore: assign(({ context, event }) => {
      assertEvent(event, 'enter');
      return steps.enterScore(context, event.score, event.dice);
    }),
    join: assign(({ context, event }) => {
      assertEvent(event, 'join');
      return steps.join(context, event.name);
    }),
    passDice: assign(({ context }) => steps.passDice(context)),
    payForMisses: assign(({ context }) => steps.payForMisses(context)),
    closeRound: assign(({ context }) => steps.closeRound(context)),
    announceWinner: assign(({ context }) => steps.announceWinner(context)),
  },
}).createMachine({
  id: 'dice',
  context: ({ input }) => openingState(input),
  on: {
    resign: [
      { guard: 'endsGame', target: '.gameOver', actions: 'leave' },
      { guard: 'moverLeaves', target: '.nextPlayer', actions: 'leave' },
      { actions: 'leave' },
    ],
    lapse: { target: '.gameOver', actions: 'leave' },
    takeBack: { guard: 'mayTakeBack', target: '.keeping', actions: 'takeBack' },
  },
  initial: 'seating',
  states: {
    seating: {
      always: [{ guard: or(['isSolitaire', 'isReal']), target: 'newRound' }, { target: 'rollOff' }],
    },
    rollOff: {
      entry: 'rollForStart',
      always: [{ guard: 'isTied', target: 'rollOff', reenter: true }, { target: 'newRound' }],
    },
    newRound: { entry: 'openRound', always: 'awaitingRoll' },
    awaitingRoll: {
      entry: 'openTurn',
      on: {
        roll: 'rolling',
        enter: { target: 'nextPlayer', actions: 'enterScore' },
        join: { actions: 'join' },
        stop: 'gameOver',
      },
    },
    rolling: {
      entry: 'rollDice',
      always: [{ guard: 'hasRollsLeft', target: 'keeping' }, { target: 'scoring' }],
    },
    keeping: {
      on: {
        keep: { actions: 'keepDice' },
        roll: { guard: 'hasDiceToRoll', target: 'rolling' },
        score: { target: 'scoring', actions: 'noteScore' },
      },
    },
    scoring: { entry: 'scoreDice', always: 'nextPlayer' },
    nextPlayer: {
      always: [
        { guard: 'isOnStreak', target: 'awaitingRoll' },
        { guard: 'roundGoesOn', target: 'awaitingRoll', actions: 'passDice' },
        { guard: 'solitaireIsDone', target: 'endOfRound', actions: 'payForMisses' },
        { target: 'endOfRound' },
      ],
    },
    endOfRound: {
      entry: 'closeRound',
      always: [{ guard: 'everyoneIsOut', target: 'gameOver' }, { target: 'newRound' }],
    },
    gameOver: { entry: 'announceWinner' },
  },
});

export type DiceSnapshot = SnapshotFrom<typeof diceMachine>;

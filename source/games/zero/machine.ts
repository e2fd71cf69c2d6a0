import { assertEvent, assign, type SnapshotFrom, setup } from 'xstate';
import { at } from '../../base/arrays';
import { endsGame, isLeaving, type Leaving } from '../leaving';
import type { Deal } from '../view';
import { PICKS_A_TURN } from './bonus';
import type { ZeroMove, ZeroOptions } from './moves';
import { openingState, type ZeroState } from './state';
import * as steps from './steps';

export const zeroMachine = setup({
  types: { context: {} as ZeroState, events: {} as ZeroMove | Leaving, input: {} as Deal<ZeroOptions> },
  guards: {
    hasSpecial: ({ context }) => at(context.players, context.seat).special === undefined,
    hasPicksLeft: ({ context }) => context.picks.length < PICKS_A_TURN && context.board.view.left > 0,
    isDecided: ({ context }) => steps.isDecided(context),
    roundGoesOn: ({ context }) => steps.roundGoesOn(context),
    endsGame: ({ context, event }) => isLeaving(event) && endsGame(context.players, event),
    moverLeaves: ({ context, event }) => isLeaving(event) && event.seat === context.seat,
  },
  actions: {
    leave: assign(({ context, event }) => {
      assertEvent(event, ['resign', 'lapse']);
      return steps.leave(context, event);
    }),
    openRound: assign(({ context }) => steps.openRound(context)),
    openTurn: assign(({ context }) => steps.openTurn(context)),
    revealPick: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return steps.revealPick(context, event.at);
    }),
    scorePicks: assign(({ context }) => steps.scorePicks(context)),
    playSpecial: assign(({ context, event }) => {
      assertEvent(event, 'special');
      return steps.playSpecial(context, event.special, event.aim);
    }),
    passTurn: assign(({ context }) => steps.passTurn(context)),
    closeRound: assign(({ context }) => steps.closeRound(context)),
    announceWinner: assign(({ context }) => steps.announceWinner(context)),
  },
}).createMachine({
  id: 'zero',
  context: ({ input }) => openingState(input),
  on: {
    resign: [
      { guard: 'endsGame', target: '.gameOver', actions: 'leave' },
      { guard: 'moverLeaves', target: '.nextPlayer', actions: 'leave' },
      { actions: 'leave' },
    ],
    lapse: { target: '.gameOver', actions: 'leave' },
  },
  initial: 'newRound',
  states: {
    newRound: { entry: 'openRound', always: 'choosing' },
    choosing: {
      entry: 'openTurn',
      on: { pick: 'revealing', special: { guard: 'hasSpecial', target: 'special' } },
    },
    selecting: { on: { pick: 'revealing' } },
    revealing: {
      entry: 'revealPick',
      always: [{ guard: 'hasPicksLeft', target: 'selecting' }, { target: 'bonus' }],
    },
    bonus: { entry: 'scorePicks', always: 'nextPlayer' },
    special: { entry: 'playSpecial', always: 'nextPlayer' },
    nextPlayer: {
      always: [
        { guard: 'isDecided', target: 'gameOver', actions: 'closeRound' },
        { guard: 'roundGoesOn', target: 'choosing', actions: 'passTurn' },
        { target: 'newRound', actions: 'closeRound' },
      ],
    },
    gameOver: { type: 'final', entry: 'announceWinner' },
  },
});

export type ZeroSnapshot = SnapshotFrom<typeof zeroMachine>;

// The scorepad for Phase 10 Dice at a real table. Its record has every entry, correction and undo, so nothing is lost.

import { assign, type SnapshotFrom, setup } from 'xstate';
import { Refusal } from '../../../base/refusal';
import { oneOf } from '../../../base/words';
import type { Game } from '../../game';
import { isLeaving, type Leaving } from '../../leaving';
import { type Deal, type GameView, outcome } from '../../view';
import { dice, endingChoice } from '../game';
import { ENDINGS } from '../moves';
import { fivePhaseBonus } from '../scorecard';
import { checkPeople, type PadMove, type PadOptions, padMove, padOptions } from './moves';
import { blankSheet, checkChange, type Sheet, sheetAfter, stopped, type Written } from './sheet';

/** The sheet, and all that it was before. */
type Pad = {
  readonly sheet: Sheet;
  readonly before?: Pad;
  readonly isCorrection?: boolean;
  readonly news?: string;
};

function padAfter(pad: Pad, move: PadMove | Leaving): Pad {
  if (isLeaving(move)) return { sheet: stopped(pad.sheet), before: pad };
  if (move.type === 'takeBack') {
    const { sheet, before, isCorrection } = pad.before ?? pad;
    const undone = `${pad.isCorrection ? 'the change of ' : ''}${pad.sheet.change}`;
    return { sheet, before, isCorrection, news: `Undone: ${undone}` };
  }
  const sheet = sheetAfter(pad.sheet, move);
  const isCorrection = move.type === 'correct';
  return { sheet, before: pad, isCorrection, news: isCorrection ? `Changed ${sheet.change}` : undefined };
}

const padMachine = setup({
  types: { context: {} as Pad, events: {} as PadMove | Leaving, input: {} as Deal<PadOptions> },
}).createMachine({
  id: 'pad',
  context: ({ input }) => ({ sheet: blankSheet(input.options) }),
  on: { '*': { actions: assign(({ context, event }) => padAfter(context, event)) } },
});

/** Its `toMove` is the scorekeeper. The player whose turn it is, is the card's. */
export type PadView = GameView & Written & { readonly news?: string };

function padView({ context: { sheet, before, news } }: SnapshotFrom<typeof padMachine>): PadView {
  const { options, lines, card } = sheet;
  return {
    options,
    lines,
    card,
    news,
    players: card.players,
    toMove: card.toMove === undefined ? undefined : 0,
    round: card.round,
    turn: lines.length,
    winners: card.winners,
    race: [],
    log: [],
    takeBackSeat: before && 0,
    keeperSeat: 0,
  };
}

/** A line for each player, and no columns, which a chat app would not keep straight. */
export function cardLines({ card: { players } }: PadView): string[] {
  const lines = players.map((player) => {
    const { name, score, scores, finishBonus, penalty, left } = player;
    const bonus = fivePhaseBonus(player) + finishBonus;
    const parts = [
      scores.join(' '),
      bonus && `bonus ${bonus}`,
      penalty && `misses -${penalty}`,
      left && 'left early',
    ];
    return `${name} ${score}: ${parts.filter(Boolean).join(', ') || 'no phase made'}`;
  });
  return [`${dice.title}: ${outcome(players)}`, ...lines];
}

export const pad: Game<PadOptions, PadMove, PadView> = {
  id: 'pad',
  title: 'Real dice',
  tagline: 'Keep the score of Phase 10 Dice at a real table, for up to eight.',
  isScorepad: true,
  seatLimits: { min: 1, max: 1 },
  standardCpus: [],
  cpus: [],
  tasks: [],
  commands: [],
  stages: dice.stages,

  machine: padMachine,
  optionsSchema: padOptions,
  moveSchema: padMove,

  choices: () => [endingChoice(['streak', 'final-turn', 'everyone'])],
  options: ({ ending = 'streak', players = '' }) => ({
    ending: oneOf('The ending', ending, ENDINGS),
    players: checkPeople(players.split(',')),
  }),
  rematch: ({ options }) => options,
  view: padView,
  refusal(view, move) {
    if (move.type === 'takeBack')
      return view.takeBackSeat === undefined ? 'There is nothing to undo.' : undefined;
    try {
      return void checkChange(view, move);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  },
  isMinor: () => false,
  attempts: ({ card }, seat) => dice.attempts(card, seat),
  winChances: async ({ card }, runTask) => (await dice.winChances?.(card, runTask)) ?? [],
  cardLines,
};

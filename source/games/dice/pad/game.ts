// The scorepad for Phase 10 Dice at a real table. Its record has every entry, correction and undo, so nothing is lost.

import { assign, type SnapshotFrom, setup } from 'xstate';
import { Refusal } from '../../../base/refusal';
import { oneOf } from '../../../base/words';
import type { Game } from '../../game';
import { isLeaving, type Leaving } from '../../leaving';
import { type AnyMove, type Deal, type GameView, outcome } from '../../view';
import { dice, endingChoice } from '../game';
import { ENDINGS } from '../moves';
import { fivePhaseBonus } from '../scorecard';
import { correction, renaming } from './corrections';
import { checkPeople, type PadMove, type PadOptions, padMove, padOptions } from './moves';
import { blankSheet, newLine, type Sheet, stopped, type Written, withLine } from './sheet';

/** The sheet, all that it was before, and what it was until the latest undo. */
type Pad = {
  readonly sheet: Sheet;
  readonly before?: Pad;
  readonly undone?: Pad;
  readonly isCorrection?: boolean;
  readonly news?: string;
};

/** Checks a move, and returns what it does to the sheet. */
function changeFor(written: Written, move: Exclude<PadMove, { type: 'takeBack' | 'redo' }>) {
  if (move.type === 'correct') return correction(written, move.line, move.score);
  if (move.type === 'rename') return renaming(written, move.player, move.name);
  const line = newLine(written, move);
  return (sheet: Sheet) => withLine(sheet, line);
}

const lastChange = ({ isCorrection, sheet }: Pad) => `${isCorrection ? 'the change of ' : ''}${sheet.change}`;

function padAfter(pad: Pad, move: PadMove | Leaving): Pad {
  if (isLeaving(move)) return { sheet: stopped(pad.sheet), before: pad };
  if (move.type === 'takeBack')
    return { ...(pad.before ?? pad), undone: pad, news: `Undone: ${lastChange(pad)}` };
  if (move.type === 'redo')
    return { ...(pad.undone ?? pad), news: `Redone: ${lastChange(pad.undone ?? pad)}` };
  const sheet = changeFor(pad.sheet, move)(pad.sheet);
  const isCorrection = move.type === 'correct' || move.type === 'rename';
  const isTurn = move.type === 'enter' || move.type === 'enterDice';
  const news = isTurn ? undefined : `${isCorrection ? 'Changed' : 'Noted:'} ${sheet.change}`;
  return { sheet, before: pad, isCorrection, news };
}

/** Those who were there at the end play the next game, under the names that they had then. */
function rematch({ options, moves = [] }: Deal<PadOptions> & { readonly moves?: readonly AnyMove[] }) {
  const { sheet } = (moves as PadMove[]).reduce(padAfter, { sheet: blankSheet(options) });
  return { ...options, players: sheet.card.players.flatMap(({ name, left }) => (left ? [] : name)) };
}

const padMachine = setup({
  types: { context: {} as { pad: Pad }, events: {} as PadMove | Leaving, input: {} as Deal<PadOptions> },
}).createMachine({
  id: 'pad',
  context: ({ input }) => ({ pad: { sheet: blankSheet(input.options) } }),
  on: { '*': { actions: assign({ pad: ({ context, event }) => padAfter(context.pad, event) }) } },
});

/** Its `toMove` is the scorekeeper. The player whose turn it is, is the card's. */
export type PadView = GameView & Written & { readonly news?: string; readonly mayRedo: boolean };

function padView({ context }: SnapshotFrom<typeof padMachine>): PadView {
  const { sheet, before, undone, news } = context.pad;
  const { options, lines, card } = sheet;
  return {
    options,
    lines,
    card,
    news,
    mayRedo: undone !== undefined,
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
  rematch,
  view: padView,
  refusal(view, move) {
    if (move.type === 'takeBack')
      return view.takeBackSeat === undefined ? 'There is nothing to undo.' : undefined;
    if (move.type === 'redo') return view.mayRedo ? undefined : 'There is nothing to redo.';
    try {
      return void changeFor(view, move);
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

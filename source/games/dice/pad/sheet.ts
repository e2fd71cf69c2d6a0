// What is written on the scorepad. Each line is an event of the dice game's own statechart, which keeps all the rules.

import { initialTransition, transition } from 'xstate';
import { at } from '../../../base/arrays';
import { Refusal } from '../../../base/refusal';
import { listed } from '../../../base/words';
import { type Die, parseHand } from '../die';
import { type DiceSnapshot, diceMachine } from '../machine';
import type { RealEvent } from '../moves';
import { phaseOf } from '../scorecard';
import { arrange, possibleScores } from '../scoring';
import { type DiceView, diceView, playerInFocus } from '../view';
import { checkPeople, type PadMove, type PadOptions } from './moves';

/** Eight slow players take about 160. */
const MAX_LINES = 400;

export type TurnLine = Extract<RealEvent, { type: 'enter' }> &
  Readonly<Record<'seat' | 'round' | 'phase', number>>;

export type Line =
  | TurnLine
  | Extract<RealEvent, { type: 'join' | 'stop' }>
  | { readonly type: 'resign'; readonly seat: number };

/** All that the next move depends on. */
export type Written = {
  readonly options: PadOptions;
  readonly lines: readonly Line[];
  readonly card: DiceView;
};

export type Sheet = Written & {
  readonly table: DiceSnapshot;
  /** The latest change in words, as in "Ann's 41 in round 3". */
  readonly change: string;
};

/** A move that writes one more line. */
export type Entry = Extract<PadMove, { type: 'enter' | 'enterDice' | 'join' | 'leave' }>;

export function blankSheet(options: PadOptions): Sheet {
  const [table] = initialTransition(diceMachine, {
    seats: options.players.map((name) => ({ name })),
    options: { ending: options.ending, coachAllowed: true, isReal: true },
    seed: '',
  });
  return { options, lines: [], table, card: diceView(table), change: '' };
}

const scoreWord = (score: number) => (score > 0 ? String(score) : 'miss');

export function lineText({ players }: DiceView, line: Line): string {
  if (line.type === 'join') return `${line.name}'s joining`;
  if (line.type === 'stop') return 'the early end';
  const { name } = at(players, line.seat);
  return line.type === 'resign'
    ? `${name}'s leaving`
    : `${name}'s ${scoreWord(line.score)} in round ${line.round}`;
}

export function withLine(sheet: Sheet, line: Line): Sheet {
  const [table] = transition(diceMachine, sheet.table, line);
  const card = diceView(table);
  return { ...sheet, lines: [...sheet.lines, line], table, card, change: lineText(card, line) };
}

export const isPossible = (phase: number, score: number) =>
  score === 0 || possibleScores(phase).includes(score);

export function checkScore(phase: number, score: number) {
  if (isPossible(phase, score)) return;
  const scores = possibleScores(phase);
  const gap = Math.min(...scores.map((other) => Math.abs(other - score)));
  const nearest = scores.filter((other) => Math.abs(other - score) === gap);
  throw new Refusal(`Phase ${phase} cannot give ${score}. The nearest is ${listed(nearest, 'or')}.`);
}

export const turnAt = (card: DiceView, score: number, dice?: readonly Die[]): TurnLine => ({
  type: 'enter',
  seat: card.toMove ?? 0,
  round: card.round,
  phase: phaseOf(playerInFocus(card)),
  score,
  dice,
});

/** Why this line has no place here, if it has none. */
export function misplacement({ toMove, isEnding, out }: DiceView, line: Line): string | undefined {
  if (toMove === undefined) return 'The game is over';
  if (line.type === 'stop') return undefined;
  if (line.type === 'join') return isEnding ? 'It is too late to join: someone has finished' : undefined;
  if (line.type === 'resign')
    return out.includes(line.seat) ? 'They have no turn left to give up' : undefined;
  return line.seat === toMove ? undefined : "It is someone else's turn";
}

function lineFor({ card }: Written, move: Entry): Line {
  const { phase } = turnAt(card, 0);
  switch (move.type) {
    case 'enter':
      checkScore(phase, move.score);
      return turnAt(card, move.score);
    case 'enterDice': {
      const dice = parseHand(move.dice, phase);
      return turnAt(card, arrange(dice, phase).score, dice);
    }
    case 'join':
      return {
        type: 'join',
        name: checkPeople([...card.players.map(({ name }) => name), move.name]).at(-1) ?? '',
      };
    case 'leave':
      if (!card.players[move.player] || card.players.length < 2) throw new Refusal('Nobody would be left.');
      return { type: 'resign', seat: move.player };
  }
}

export function newLine(written: Written, move: Entry): Line {
  if (written.card.toMove === undefined) throw new Refusal('The game is over.');
  if (written.lines.length >= MAX_LINES) throw new Refusal(`The card is full: it takes ${MAX_LINES} turns.`);
  const line = lineFor(written, move);
  const fault = misplacement(written.card, line);
  if (fault) throw new Refusal(`${fault}.`);
  return line;
}

/** The table stops before the end, and the scores stand as they are. */
export const stopped = (sheet: Sheet) => withLine(sheet, { type: 'stop' });

// Changes to what is on the scorepad already: a turn's score, or a name.

import { at, GrowingList } from '../../../base/arrays';
import { Refusal } from '../../../base/refusal';
import { plural } from '../../../base/words';
import { diceMachine } from '../machine';
import { LAST_PHASE } from '../phases';
import { type DicePlayer, newPlayer, phaseOf, totalOf, withMiss, withPhaseMade } from '../scorecard';
import { arrange } from '../scoring';
import type { DiceState } from '../state';
import { diceView } from '../view';
import { checkPeople } from './moves';
import {
  blankSheet,
  checkScore,
  isPossible,
  type Line,
  lineText,
  misplacement,
  type Sheet,
  type TurnLine,
  turnAt,
  type Written,
  withLine,
} from './sheet';

const isTurn = (line: Line) => line.type === 'enter';

/** Why a turn cannot be of this phase, if it cannot. */
function misfit({ card }: Written, line: TurnLine, phase: number): string[] {
  const fits = line.dice ? arrange(line.dice, phase).score === line.score : isPossible(phase, line.score);
  return fits ? [] : [`${lineText(card, line)} would not fit phase ${phase}`];
}

/** It names only the first, so that the whole message fits on a phone. */
function refuseFor([first, ...others]: readonly string[]) {
  const more = others.length > 0 ? `, and ${others.length} more would be wrong` : '';
  if (first) throw new Refusal(`Not changed: ${first}${more}. Correct or undo that first.`);
}

/** Sends every line through the statechart anew. */
export function rewritten(written: Written, lines: readonly Line[]): Sheet {
  const faults: string[] = [];
  let sheet = blankSheet(written.options);
  for (const [place, line] of lines.entries()) {
    if (misplacement(sheet.card, line)) {
      const rest = lines.length - place - 1;
      const where = sheet.card.toMove === undefined ? 'after the end' : 'out of turn';
      const later = rest > 0 ? `, with ${plural(rest, 'later entry', 'later entries')},` : '';
      faults.push(`${lineText(written.card, line)}${later} would come ${where}`);
      break;
    }
    const next = isTurn(line) ? turnAt(sheet.card, line.score, line.dice) : line;
    if (isTurn(line) && isTurn(next)) faults.push(...misfit(written, line, next.phase));
    sheet = withLine(sheet, next);
  }
  refuseFor(faults);
  return sheet;
}

/** One player's card, added up anew. A miss in place of a score, or the reverse, moves their later turns to other phases. */
function recounted(written: Written, given: readonly Line[], seat: number) {
  const { name, finishBonus } = at(written.card.players, seat);
  const faults: string[] = [];
  const turns = [...written.card.turns];
  let player = newPlayer(name);
  let turn = -1;
  const lines = given.map((line) => {
    if (isTurn(line)) turn++;
    if (!isTurn(line) || line.seat !== seat) return line;
    const { score } = line;
    const [phase, before] = [phaseOf(player), totalOf(player)];
    faults.push(...misfit(written, line, phase));
    player = score > 0 ? withPhaseMade(player, score, finishBonus > 0) : withMiss(player);
    turns[turn] = { seat, phase, made: score > 0, score, bonus: totalOf(player) - before - score };
    return phase === line.phase ? line : { ...line, phase };
  });
  return { lines, turns, player, faults };
}

/** The scorepad shows neither the log nor the race, so those are dropped and not put right. */
function patched(sheet: Sheet, seat: number, player: Partial<DicePlayer>, more?: Partial<DiceState>): Sheet {
  const { value, context } = sheet.table;
  const players = context.players.with(seat, { ...at(context.players, seat), ...player });
  const table = diceMachine.resolveState({
    value,
    context: { ...context, players, log: new GrowingList(), race: new GrowingList(), ...more },
  });
  return { ...sheet, table, card: diceView(table) };
}

/**
 * Checks a correction, and returns how to make it. Mostly it cannot change whose turn follows whose, and then only
 * that player's card is added up anew. With the statechart for each, 200 of them would take 20 s to open.
 */
export function correction(written: Written, index: number, score: number): (sheet: Sheet) => Sheet {
  const { card } = written;
  const old = written.lines[index];
  if (old?.type !== 'enter') throw new Refusal('There is no such turn.');
  checkScore(old.phase, score);
  const change = `${lineText(card, old)} to ${score > 0 ? score : 'a miss'}`;
  const given = written.lines.with(index, { ...old, score, dice: undefined });
  const { lines, turns, player, faults } = recounted(written, given, old.seat);
  const isNearEnd =
    card.isEnding || [player, at(card.players, old.seat)].some((one) => phaseOf(one) === LAST_PHASE);
  if (isNearEnd && score > 0 !== old.score > 0) {
    const sheet = rewritten(written, given);
    return () => ({ ...sheet, change });
  }
  refuseFor(faults);
  const { scores, misses } = player;
  return (sheet) => ({
    ...patched(sheet, old.seat, { scores, misses }, { turns: new GrowingList(turns) }),
    lines,
    change,
  });
}

/** Checks a new name, and returns how to give it. It is as if the player had had it from the start. */
export function renaming({ card, options }: Written, seat: number, given: string): (sheet: Sheet) => Sheet {
  const names = card.players.map(({ name }) => name);
  const old = names[seat];
  if (old === undefined) throw new Refusal('There is no such player.');
  const name = at(checkPeople(names.with(seat, given)), seat);
  return (sheet) => ({
    ...patched(sheet, seat, { name }),
    options: { ...options, players: options.players.map((other) => (other === old ? name : other)) },
    lines: sheet.lines.map((line) => (line.type === 'join' && line.name === old ? { ...line, name } : line)),
    change: `${old}'s name to ${name}`,
  });
}

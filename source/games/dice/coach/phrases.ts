// The coach's words. Every figure and claim in them is read from the solver's outlooks.

import { capitalized, listed, percent } from '../../../base/words';
import { amountText, type Judgement, WIN_WORTH, WORTH_TELLING } from '../../coach';
import { ALL_PLACES, type Die, diceAt, diceText, WILD } from '../die';
import { COLOR_PHASE } from '../phases';
import { BONUS_PHASE, MISS_COST } from '../scorecard';
import { isSolitaire } from '../state';
import type { DiceView } from '../view';
import type { Option } from './advice';
import { solitaireAverage, totalThatMatters } from './best-play';
import type { Goal } from './goals';
import type { JudgedKeep } from './judge';
import type { Outlook } from './solver/outlooks';

/** A choice is always named by what is kept, as "reroll 5" could mean a face or a count. */
export function keepPhrase(dice: readonly Die[], places: readonly number[], phase: number): string {
  if (places.length === ALL_PLACES.length) return 'score now';
  return `keep ${diceText(diceAt(dice, places), phase) || 'nothing'}`;
}

/** The chance to win, read from an outlook whose goal is the win. */
export const winPercent = ({ value }: Outlook) => percent(value / WIN_WORTH);

export const luckLegend = (view: DiceView) =>
  'Luck is what the rolls gave beyond expectation. Loss is what the choices gave up' +
  (isSolitaire(view) && view.toMove === undefined
    ? `. Score = ${solitaireAverage().toFixed(1)} + luck - loss.`
    : `, with bonuses counted, and at the end a win worth ${WIN_WORTH}.`);

/** What a goal counts besides this turn's points, if anything. */
export function countedBy(goal: Goal): string | undefined {
  if (goal.kind === 'solitaire') return 'the whole game';
  if (goal.kind === 'win') return goal.isOutOfPatience ? 'a win without more misses' : 'the chance to win';
  const mayEarnBonus =
    goal.kind === 'table' &&
    goal.phase <= BONUS_PHASE &&
    (goal.phase === 1 || totalThatMatters(goal.phase, goal.total) > 0);
  return mayEarnBonus ? 'the bonus too' : undefined;
}

/** What the keep hopes for. In phase 8 that is more of its color. */
function drawClause(dice: readonly Die[], { places, drawsTo = [] }: Option, phase: number): string[] {
  const kept = diceAt(dice, places);
  const faceWords = (face: number) => {
    const article = kept.some((die) => die.face === face) ? 'another' : face === 8 ? 'an' : 'a';
    return `${article} ${face === WILD ? 'wild' : face}`;
  };
  const color = phase === COLOR_PHASE && kept.length < ALL_PLACES.length && kept[0]?.color;
  const hope = color ? `more ${color}` : listed(drawsTo.map(faceWords), 'or');
  return hope ? [`hopes for ${hope}`] : [];
}

function chanceClause(best: Outlook, other = best): string {
  const [own, theirs] = [percent(best.chance), percent(other.chance)];
  if (own === '0%') return 'misses on purpose';
  const made = own === '100%' ? 'makes the phase for sure' : `makes the phase ${own} of the time`;
  if (own === theirs) return made;
  if (best.chance > other.chance) return `${made} (not ${theirs})`;
  return best.chance >= 0.5 ? `still ${made}` : made.replace('phase', 'phase only');
}

/** Leaving out a part of the gain that is this large would set the reason at odds with the cost beside it. */
const LARGE_PART = 10;

/** Where the gain comes from: this turn's points, what the goal counts besides, or both. */
function gainClause(goal: Goal, best: Outlook, other: Outlook, than: string): string {
  const points = best.points - other.points;
  const gain = best.value - other.value;
  const scores = `scores ${amountText(points)} more${than}`;
  if (points >= gain / 2 && gain - points < LARGE_PART) return scores;
  if (goal.kind !== 'solitaire')
    return points >= LARGE_PART
      ? `${scores} (${amountText(gain)} with the bonus)`
      : `is worth ${amountText(gain - points)} more toward the five-phase bonus${than}`;
  const retry = best.chance < other.chance && points < 0 ? `, as a miss buys a new try for ${MISS_COST}` : '';
  return `is worth ${amountText(gain)} more over the whole game${than}${retry}`;
}

const gerund = (phrase: string) => phrase.replace('keep', 'keeping').replace('score', 'scoring');

type Comparison = Pick<JudgedKeep, 'dice' | 'best'> & {
  /** Without it, the sentence only says what the best keep brings. */
  readonly chosen?: Outlook;
  readonly isSureLoss?: boolean;
  /** The dice of `chosen`, if the player did not choose it, and so has to be told what it is. */
  readonly rival?: readonly number[];
};

function meritClauses(goal: Goal, { dice, best, chosen, isSureLoss, rival }: Comparison): string[] {
  const other = chosen && (isSureLoss || best.value - chosen.value >= WORTH_TELLING) ? chosen : undefined;
  if (goal.kind === 'win') {
    const against = other && (isSureLoss ? 'a sure loss' : winPercent(other));
    const note = against === winPercent(best) ? ' (a little more often)' : against ? ` (not ${against})` : '';
    return [
      ...(best.chance === 0 ? [chanceClause(best)] : []),
      `wins the game ${winPercent(best)} of the time${note}`,
    ];
  }
  const points =
    best.places.length === ALL_PLACES.length ? best.points : `${best.points.toFixed(1)} on average`;
  const average = best.chance > 0 ? [`scores ${points}`] : [];
  const than = rival ? ` than ${gerund(keepPhrase(dice, rival, goal.phase))}` : '';
  return [chanceClause(best, other), ...(other ? [gainClause(goal, best, other, than)] : average)];
}

/** One sentence on why the best keep is best, as in "Keeping 10 10 W hopes for another 10, still makes…". */
export function reasonFor(goal: Goal, comparison: Comparison): string {
  const { dice, best } = comparison;
  const subject = capitalized(gerund(keepPhrase(dice, best.places, goal.phase)));
  const clauses = [...drawClause(dice, best, goal.phase), ...meritClauses(goal, comparison)];
  const last = clauses.pop();
  return `${subject} ${clauses.map((clause) => `${clause}, `).join('')}${clauses.length > 0 ? 'and ' : ''}${last}.`;
}

export function judgementOf(goal: Goal, choice: JudgedKeep): Judgement {
  const { dice, chosen, best, cost, isEstimate, isSureLoss } = choice;
  return {
    cost,
    isEstimate,
    isSureLoss,
    chosen: keepPhrase(dice, chosen.places, goal.phase),
    best: keepPhrase(dice, best.places, goal.phase),
    why: reasonFor(goal, choice),
  };
}

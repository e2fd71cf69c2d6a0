// The coach's words. Every figure and claim in them is read from the solver's outlooks, or from the scorer.

import { at, sum } from '../../../base/arrays';
import { capitalized, listed, percent } from '../../../base/words';
import { amountText, type Judgement, WIN_WORTH, WORTH_TELLING } from '../../coach';
import { ALL_PLACES, type Die, diceAt, diceText, faceText } from '../die';
import { COLOR_PHASE, phaseNumbered } from '../phases';
import { BONUS, BONUS_PHASE, BONUS_TARGET, MISS_COST } from '../scorecard';
import { isSolitaire } from '../state';
import type { DiceView } from '../view';
import type { JudgedKeep } from './advice';
import { solitaireAverage, totalThatMatters } from './best-play';
import type { Goal } from './goals';
import { type Needs, needsOf, outsOf } from './needs';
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

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** As in "a 7", "a 7 or a W" and "any of 7, 8 or W". */
function anyOf(dice: readonly Die[]): string {
  const faces = dice.map(faceText);
  if (faces.length > 2) return `any of ${listed(faces, 'or')}`;
  return faces.map((face) => `${face === '8' ? 'an' : 'a'} ${face}`).join(' or ');
}

/** In phase 5: the dice that would lift the score to what the bonus needs, if it is not there yet. */
function bonusClause(goal: Goal, { score, draws }: Needs): string | undefined {
  const needed = goal.phase === BONUS_PHASE && 'total' in goal ? BONUS_TARGET - goal.total : 0;
  const enough = draws.filter((draw) => draw.score >= needed);
  if (needed <= score || enough.length === 0) return undefined;
  const verb = enough.every((draw) => draw.score === needed) ? 'gives' : 'reaches';
  return `${anyOf(enough.map(({ die }) => die))} ${verb} the ${needed} that the bonus needs`;
}

function madeAlready(goal: Goal, needs: Needs): string {
  const better = needs.draws.filter(({ score }) => score > needs.score);
  const [lowest] = better;
  if (!lowest) return `Made already, for ${needs.score}`;
  const { face, color } = lowest.die;
  const gain = better.every(({ score }) => score === lowest.score) ? lowest.score - needs.score : 'to it';
  const dice = color
    ? `any ${color} ${face === 1 ? 'but a wild' : `from ${face} up`}`
    : anyOf(better.map(({ die }) => die));
  return `Made already, and ${bonusClause(goal, needs) ?? `${dice} would add ${gain}`}`;
}

function oneShort(goal: Goal, needs: Needs): string {
  const outs = outsOf(needs);
  const color = outs[0]?.color;
  if (color) return `One more ${color} makes it`;
  const bonus = bonusClause(goal, needs);
  const dice =
    outs.length === needs.draws.length ? 'any die' : `${outs.length === 1 ? 'only ' : ''}${anyOf(outs)}`;
  const making = `${dice} makes it`;
  return capitalized(bonus ? `${making}, and ${bonus}` : making);
}

function furtherShort({ phase }: Goal, { byGroup, draws }: Needs): string {
  const { groups } = phaseNumbered(phase);
  const [first, second] = groups
    .map(({ kind, size }, group) => ({ kind, size, count: at(COUNTS, at(byGroup, group)) }))
    .toSorted((one, other) => COUNTS.indexOf(one.count) - COUNTS.indexOf(other.count));
  if (!first || phase === COLOR_PHASE) return `It needs ${first?.count} more ${draws[0]?.die.color}`;
  if (!second) return `The run needs ${first.count} more`;
  // Any pair is a set of 2, so only the large set's being done is worth telling.
  if (
    first.kind === second.kind &&
    first.size !== second.size &&
    (first.size < second.size || first.count !== 'no')
  )
    return `It needs ${COUNTS[sum(byGroup)]} more dice`;
  const nameOf = ({ kind, size }: typeof first) =>
    `the ${kind}${first.kind === second.kind ? ` of ${size}` : ''}`;
  const areTwins = nameOf(first) === nameOf(second);
  if (areTwins && first.count === second.count) return `Each set needs ${first.count} more`;
  const [one, other] = areTwins ? ['One set', 'the other'] : [capitalized(nameOf(first)), nameOf(second)];
  return first.count === 'no'
    ? `${one} is done; ${other} needs ${second.count} more`
    : `${one} needs ${first.count} more, and ${other} ${second.count}`;
}

/** What a keep needs, as a player would say it across the table. If it names dice, it names all that would do. */
export function needSentence(goal: Goal, dice: readonly Die[], places: readonly number[]): string {
  const needs = needsOf(dice, places, goal.phase);
  if (places.length === ALL_PLACES.length)
    return needs.score > 0 ? `It is made, for ${needs.score}` : 'Miss on purpose';
  if (places.length === 0) return 'All ten are rolled anew';
  if (needs.short === null) return 'That misses on purpose';
  return (needs.short === 0 ? madeAlready : needs.short === 1 ? oneShort : furtherShort)(goal, needs);
}

type Comparison = Pick<JudgedKeep, 'dice' | 'best'> & {
  /** Without it, the sentence only says what the best keep brings. */
  readonly chosen?: Outlook;
  readonly isSureLoss?: boolean;
  /** Whether `chosen` is only the dice as they lie, because the player has not chosen yet. */
  readonly isUnchosen?: boolean;
};

const AIMS_HIGHER = `It aims high, as a new try costs only ${MISS_COST}`;

/** The mean score of the turns that make the phase. */
const whenMade = ({ points, chance }: Outlook) => (chance > 0 ? points / chance : 0);

/** Of all that the best keep gains on the other, the part that weighs most. `against` words the other's figure. */
function gainSentence(
  goal: Goal,
  best: Outlook,
  other: Outlook,
  against: (figure: string) => string,
): string {
  const compared = (words: string, figureOf: (outlook: Outlook) => string, rest: string) =>
    figureOf(best) !== figureOf(other) && `It ${words} ${figureOf(best)} ${rest}${against(figureOf(other))}`;
  const points = best.points - other.points;
  const beyond = best.value - other.value - points;
  const byChance = (best.chance - other.chance) * whenMade(best);
  const chance = byChance > 0 && compared('makes the phase', (one) => percent(one.chance), 'of the time');
  const scores = points > 0 && compared('scores', (one) => one.points.toFixed(1), 'on average');
  const isBonusTurn = goal.kind === 'table' && goal.phase === BONUS_PHASE && beyond > points;
  const isGamble =
    goal.kind === 'solitaire' &&
    best.chance < other.chance &&
    (best.chance === 0 || whenMade(best) > whenMade(other));
  const reasons = [
    isBonusTurn &&
      compared('earns the bonus', (one) => percent((one.value - one.points) / BONUS), 'of the time'),
    byChance >= points / 2 && chance,
    scores && (goal.kind === 'table' && beyond > points ? `${scores}, which helps the bonus` : scores),
    isGamble && AIMS_HIGHER,
    goal.kind === 'table' &&
      goal.phase <= BONUS_PHASE &&
      beyond > 0 &&
      'It does more for the five-phase bonus',
  ];
  const whole = goal.kind === 'solitaire' ? ' over the whole game' : '';
  return (
    reasons.find((reason) => reason !== false) ??
    `It is worth ${amountText(best.value - other.value)} more${whole}`
  );
}

function meritSentence(goal: Goal, { best, chosen, isSureLoss, isUnchosen }: Comparison): string | undefined {
  const other = chosen && (isSureLoss || best.value - chosen.value >= WORTH_TELLING) ? chosen : undefined;
  const against = (figure: string) => `, against ${figure}${isUnchosen ? ' if you score now' : ''}`;
  if (goal.kind === 'win') {
    const theirs = other && (isSureLoss ? 'a sure loss' : winPercent(other));
    const note =
      theirs === winPercent(best) ? ', which is a little more often' : theirs ? against(theirs) : '';
    return `It wins the game ${winPercent(best)} of the time${note}`;
  }
  if (other) return gainSentence(goal, best, other, against);
  return goal.kind === 'solitaire' && best.isGamble ? AIMS_HIGHER : undefined;
}

const sentences = (...all: (string | false | undefined)[]) =>
  all.flatMap((one) => (one ? `${one}.` : [])).join(' ');

/** What the best keep needs, and the one reason that weighs most against the other. It does not name the keep. */
export const reasonFor = (
  goal: Goal,
  comparison: Comparison,
  need = needSentence(goal, comparison.dice, comparison.best.places),
) => sentences(need, meritSentence(goal, comparison));

/** For where neither the keep nor its figures stand beside the reason. */
export function adviceFor(goal: Goal, comparison: Comparison): string {
  const { dice, best } = comparison;
  const chance = percent(best.chance);
  return sentences(
    capitalized(keepPhrase(dice, best.places, goal.phase)),
    needSentence(goal, dice, best.places),
    meritSentence(goal, comparison) ??
      (chance !== '0%' && chance !== '100%' && `It makes the phase ${chance} of the time`),
  );
}

export function judgementOf(goal: Goal, choice: JudgedKeep): Judgement {
  const { dice, chosen, best, cost, isEstimate, isSureLoss } = choice;
  return {
    cost,
    isEstimate,
    isSureLoss,
    chosen: keepPhrase(dice, chosen.places, goal.phase),
    best: keepPhrase(dice, best.places, goal.phase),
    why: adviceFor(goal, choice),
  };
}

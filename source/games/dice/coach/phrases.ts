import { percent } from '../../../base/words';
import { type Judgement, WIN_WORTH, WORTH_TELLING } from '../../coach';
import { ALL_PLACES, type Die, diceAt, diceText } from '../die';
import { BONUS_PHASE } from '../scorecard';
import { isSolitaire } from '../state';
import type { DiceView } from '../view';
import { solitaireAverage, totalThatMatters } from './best-play';
import type { Goal } from './goals';
import type { JudgedKeep } from './judge';
import type { Outlook } from './solver/outlooks';

const FEW = 3;

export function keepPhrase(dice: readonly Die[], places: readonly number[], phase: number): string {
  if (places.length === ALL_PLACES.length) return 'score now';
  if (places.length === 0) return 'reroll all';
  const others = dice.filter((_, place) => !places.includes(place));
  // A long keep is easier told by what it leaves out.
  return others.length <= FEW
    ? `reroll ${diceText(others, phase)}`
    : `keep ${diceText(diceAt(dice, places), phase)}`;
}

export const outlookPhrase = ({ chance, points }: Outlook) =>
  `${percent(chance)} to make it, ${points.toFixed(1)} points on average`;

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

/** Why the best keep is best, where this turn's figures speak against it. */
function reasonFor(goal: Goal, { best, chosen }: JudgedKeep): string {
  if (goal.kind === 'solitaire' && best.points < chosen.points)
    return ' Alone, a retry (-5) beats a low score.';
  const counted = countedBy(goal);
  return counted ? ` The cost counts ${counted}.` : '';
}

function whyPoints(goal: Goal, choice: JudgedKeep): string {
  const { chosen, best, cost } = choice;
  const yours = `${percent(chosen.chance)} and ${chosen.points.toFixed(1)}`;
  const against = cost >= WORTH_TELLING ? `, against ${yours}.${reasonFor(goal, choice)}` : '.';
  return `${percent(best.chance)} to make it and ${best.points.toFixed(1)} points${against}`;
}

function whyWin({ chosen, best, cost, isSureLoss }: JudgedKeep): string {
  const yours = isSureLoss ? 'a sure loss' : winPercent(chosen);
  const against = cost >= WORTH_TELLING ? `, against ${yours}. The cost counts a win as ${WIN_WORTH}.` : '.';
  return `${winPercent(best)} to win${percent(best.chance) === '0%' ? ' by a miss on purpose' : ''}${against}`;
}

export type DiceJudgement = Judgement & Pick<JudgedKeep, 'isSureLoss'>;

export function judgementOf(goal: Goal, choice: JudgedKeep): DiceJudgement {
  const { dice, chosen, best, cost, isEstimate, isSureLoss } = choice;
  return {
    cost,
    isEstimate,
    isSureLoss,
    chosen: keepPhrase(dice, chosen.places, goal.phase),
    best: keepPhrase(dice, best.places, goal.phase),
    why: goal.kind === 'win' ? whyWin(choice) : whyPoints(goal, choice),
  };
}

import { mean } from '../base/arrays';
import { signed } from '../base/words';
import type { Decision, Judgement, Review, ReviewedPlayer } from './coach';

type Scale = readonly (readonly [from: number, word: string])[];

/** A choice, by the points that it costs. */
export const COSTS = { inaccuracy: 0.5, mistake: 2, blunder: 6 };

/** Where the win itself is counted, it is worth about a good turn, so that such costs can stand beside the others. */
export const WIN_WORTH = 50;

/** The tutor speaks up past this. */
export const TUTOR_COST = 3;

/** Anything cheaper would be told as costing 0.0. */
export const WORTH_TELLING = 0.05;

const CHOICE_SCALE: Scale = [
  [0, 'best'],
  [WORTH_TELLING, 'good'],
  ...Object.entries(COSTS).map(([word, from]) => [from, word] as const),
];

/** A game, by its mean loss for a choice. */
const GAME_SCALE: Scale = [
  [0, 'flawless'],
  [WORTH_TELLING, 'expert'],
  [0.5, 'strong'],
  [1.2, 'fair'],
  [2.5, 'casual'],
];

const wordOn = (scale: Scale, figure: number) => scale.findLast(([from]) => figure >= from)?.[1] ?? '';

export const choiceGrade = ({ cost }: Pick<Judgement, 'cost'>) => wordOn(CHOICE_SCALE, cost);

export const playGrade = (lossPerChoice: number) => wordOn(GAME_SCALE, lossPerChoice);

const told = (scale: Scale) =>
  scale
    .slice(2)
    .map(([from, word]) => `${word} from ${from}`)
    .join(', ');

export const CHOICE_SCALE_TEXT = told(CHOICE_SCALE);
export const GAME_SCALE_TEXT = `expert, then ${told(GAME_SCALE)}`;

export const isRight = ({ cost }: Pick<Judgement, 'cost'>) => cost < COSTS.inaccuracy;

export const decisionsOf = ({ decisions }: Review, seat: number) =>
  decisions.filter((decision) => decision.seat === seat);

/** A player is not graded on what a stand-in did. */
export const ownDecisionsOf = (review: Review, seat: number) =>
  decisionsOf(review, seat).filter(({ standIn }) => !standIn);

/** Costliest first. */
export const mistakesAmong = (decisions: readonly Decision[]) =>
  decisions.filter(({ cost }) => cost >= WORTH_TELLING).sort((one, other) => other.cost - one.cost);

export function gameGrade(review: Review, seat: number): string {
  const costs = ownDecisionsOf(review, seat).map(({ cost }) => cost);
  return costs.length > 0 ? playGrade(mean(costs)) : 'ungraded';
}

/** The share of a player's choices that were right. */
export const accuracyOf = (review: Review, seat: number) =>
  mean(ownDecisionsOf(review, seat).map((decision) => Number(isRight(decision))));

export const luckLine = ({ name, score, luck, loss }: ReviewedPlayer) =>
  `${name}: score ${score}, luck ${signed(luck)}, loss ${loss.toFixed(1)}`;

export const costText = ({ cost, isEstimate }: Judgement) =>
  `${isEstimate ? 'about ' : ''}${cost.toFixed(1)}`;

/** A judgement in words, with its figures. */
export function verdictText(judgement: Judgement): string {
  const { chosen, best, why } = judgement;
  const grade = choiceGrade(judgement);
  if (grade === 'best') return `Best: ${chosen}, for ${why}`;
  return `${grade.replace(/^./, (letter) => letter.toUpperCase())}, cost ${costText(judgement)}. Best: ${best}, for ${why}`;
}

import { mean } from '../base/arrays';
import type { RunTask } from '../base/tasks';
import { capitalized, signed } from '../base/words';
import type { AnyMove, GameView, Step } from './view';

/** The move that the coach advises. Each game's advice adds figures of its own. */
export type Advice<Move = AnyMove> = { readonly move: Move };

/** What the coach makes of one choice. */
export type Judgement = {
  /** The points that the choice gave up against the best one. */
  readonly cost: number;
  readonly isEstimate: boolean;
  /** What was played and what was best, in a few words each. */
  readonly chosen: string;
  readonly best: string;
  /** A sentence on what the best choice brings, and why it beats the one that was made. */
  readonly why: string;
  /** Whether it gives up the last chance to win. */
  readonly isSureLoss?: boolean;
};

export type Decision = Judgement & {
  readonly seat: number;
  readonly round: number;
  /** Which of the coach's `topics` it belongs to. */
  readonly topic: number;
  /** How many moves had been made when the player committed to this choice. */
  readonly position: number;
  /** The decision in words, in a few lines. */
  readonly lines: readonly string[];
  /** A few words on where the game stood, to go with a picture of the choice. */
  readonly situation?: string;
  /** Whether a CPU made it for the seat's player. */
  readonly standIn?: boolean;
  /** Whether the coach or the tutor was heard on it. */
  readonly isAdvised?: boolean;
  /** The game's own fields for `tenfold review --json`. */
  readonly fields: object;
};

type ReviewedPlayer = {
  readonly name: string;
  readonly score: number;
  /** The points that chance gave beyond what was to be expected. */
  readonly luck: number;
  /** The points that their choices gave up against the coach's. */
  readonly loss: number;
};

export type Review = {
  readonly players: readonly ReviewedPlayer[];
  /** Says what luck and loss mean in this game. */
  readonly legend: string;
  /** Whether its choices matter too little for a player to be graded by them. */
  readonly isMostlyLuck?: boolean;
  /** Every choice, in the order of play. */
  readonly decisions: readonly Decision[];
};

/** The moves of one turn. Each has the number of moves that were made before it. */
export type PlayedTurn<Move = AnyMove, View = GameView> = readonly (Step<Move, View> & {
  readonly position: number;
})[];

/** One turn's part of a review. */
export type TurnReview = Pick<ReviewedPlayer, 'luck' | 'loss'> & Pick<Review, 'decisions'>;

/** Positions to study, outside any game. */
export interface Practice<Move = AnyMove, View = GameView> {
  /** A position on this topic where the obvious choice is wrong. The seed decides which. */
  deal(topic: number, seed: string, runTask: RunTask): Promise<View>;
  /** The position after a minor move, which only sets the choice up. */
  after(view: View, move: Move): View;
}

/** Like a CPU, a coach is given what the players see, and nothing else of the game. */
export interface Coach<Move = AnyMove, View = GameView> {
  /** The parts of the game that a player's losses are told apart by. */
  readonly topics: readonly string[];
  readonly practice?: Practice<Move, View>;
  isAllowed(view: View): boolean;
  /** Advises the seat that is to move. Like `judge`, it gives nothing if that seat has no choice to make. */
  advise(view: View, runTask: RunTask): Promise<Advice<Move> | undefined>;
  judge(view: View, move: Move, runTask: RunTask): Promise<Judgement | undefined>;
  reviewTurn(turn: PlayedTurn<Move, View>, runTask: RunTask): Promise<TurnReview>;
  /** How to read the review of a game that has come to this position. */
  reviewNotes(last: View): Pick<Review, 'legend' | 'isMostlyLuck'>;
}

type Scale = readonly (readonly [from: number, word: string])[];

/** The cost in points from which a choice gets each grade. */
export const COSTS = { inaccuracy: 0.5, mistake: 2, blunder: 6 };

/** Where the win itself is counted, it is worth about a good turn, so that such costs can stand beside the others. */
export const WIN_WORTH = 50;

/** The tutor objects to a choice that costs more points than this. */
export const TUTOR_COST = 3;

export const tutorObjectsTo = ({ cost, isSureLoss = false }: Judgement) => cost > TUTOR_COST || isSureLoss;

/** A difference in points, for a sentence. Only a small one has a decimal. */
export const amountText = (points: number) => Math.abs(points).toFixed(Math.abs(points) < 1.95 ? 1 : 0);

/** A smaller cost than this would be written as 0.0, so it is not mentioned. */
export const WORTH_TELLING = 0.05;

const CHOICE_SCALE: Scale = [
  [0, 'best'],
  [WORTH_TELLING, 'good'],
  ...Object.entries(COSTS).map(([word, from]) => [from, word] as const),
];

/** Grades a whole game by the mean cost of its choices. */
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

/** The decisions that cost something, costliest first. */
export const mistakesAmong = (decisions: readonly Decision[]) =>
  decisions.filter(({ cost }) => cost >= WORTH_TELLING).sort((one, other) => other.cost - one.cost);

export const UNGRADED = 'ungraded';
const FEWEST_GRADED = 4;

export function gameGrade(review: Review, seat: number): string {
  const costs = ownDecisionsOf(review, seat).map(({ cost }) => cost);
  return costs.length >= FEWEST_GRADED && !review.isMostlyLuck ? playGrade(mean(costs)) : UNGRADED;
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
  const grade = choiceGrade(judgement);
  const cost = grade === 'best' ? '' : `, cost ${costText(judgement)}`;
  return `${capitalized(grade)}${cost}. ${judgement.why}`;
}

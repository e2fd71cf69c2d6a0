import { COSTS, type Judgement, WIN_WORTH, WORTH_TELLING } from '../../coach';
import { spaceAt } from '../board';
import { movePhrase, type ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { aimedAt, bestOf } from './aims';
import { analyze } from './outlook';
import { pointsReason, raceReason } from './phrases';

type Question = { readonly view: ZeroView; readonly move: ZeroMove };

export type Verdict = Judgement & {
  /** The points to expect of the turn with the best move of this kind, a pick or a special, and with this one. */
  readonly bestPoints: number;
  readonly points: number;
  /** The part of the cost that comes of playing the special too early or too late. */
  readonly timingCost: number;
};

/** Rounding leaves numbers that are ruled out a smaller chance than this. */
const NO_CHANCE = 1e-9;

/** However slim the chance was, giving up all or nearly all of it must not be graded as right. */
function costOfChance(best: number, chance: number): number {
  const isGivenUp = best > NO_CHANCE && chance < best / 100;
  return Math.max(isGivenUp ? COSTS.inaccuracy : 0, WIN_WORTH * (best - chance));
}

export function judgeMove({ view, move }: Question): Verdict {
  const { outlook, pointsFrom, chanceOf } = analyze(view);
  const { now = 0, later } = outlook.timing;
  const isPick = move.type === 'pick';
  const points = isPick
    ? pointsFrom(spaceAt(view.board.size, move.at))
    : aimedAt(view.board, outlook.means, move.special, move.aim).points;
  const bestPoints = Math.max(points, (isPick ? outlook.pick : bestOf(outlook.specials)).points);
  const isMistimed = move.type !== outlook.move.type;
  const verdict = {
    points,
    bestPoints,
    isEstimate: true,
    chosen: movePhrase(move),
    best: movePhrase(outlook.move),
  };

  if (chanceOf) {
    const [chance, bestChance] = [chanceOf(move), chanceOf(outlook.move)];
    const cost = costOfChance(bestChance, chance);
    const other = cost < WORTH_TELLING ? bestChance : chance < NO_CHANCE ? 0 : chance;
    return {
      ...verdict,
      cost,
      timingCost: isMistimed ? cost : 0,
      why: raceReason(view, outlook.move, bestChance, other),
    };
  }

  const timingCost = isMistimed ? WIN_WORTH * Math.max(0, isPick ? now - later : later - now) : 0;
  const cost = bestPoints - points + timingCost;
  const [own, other] = isPick ? [later, now] : [now, later];
  return {
    ...verdict,
    cost,
    timingCost,
    why: isMistimed
      ? raceReason(view, outlook.move, other, Math.min(own, other))
      : pointsReason(view, outlook, move, points),
  };
}

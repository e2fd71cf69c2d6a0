import type { Judgement } from '../../coach';
import { WIN_WORTH, WORTH_TELLING } from '../../grades';
import { percent } from '../../words';
import { spaceAt } from '../board';
import type { ZeroMove } from '../moves';
import { specialNamed } from '../specials/registry';
import type { ZeroView } from '../view';
import { bestOf, pointsAt } from './aims';
import type { Means } from './estimates';
import { analyze } from './outlook';
import { movePhrase } from './phrases';

export type Question = { readonly view: ZeroView; readonly move: ZeroMove };

export type Verdict = Judgement & {
  /** The points to expect of the turn with the best move of this kind, a pick or a special, and with this one. */
  readonly bestPoints: number;
  readonly points: number;
  /** The part of the cost that comes of playing the special too early or too late. */
  readonly timingCost: number;
};

function pointsOfSpecial(
  { board }: Pick<ZeroView, 'board'>,
  { special: name, aim }: ZeroMove & { type: 'special' },
  means: Means,
): number {
  const special = specialNamed(name);
  if (special.aims.length > 0) return pointsAt(means, special.preview(board, aim));
  return (special.meanCount(board) * board.sum) / board.left;
}

export function judgeMove({ view, move }: Question): Verdict {
  const { outlook, pointsFrom } = analyze(view);
  const { now = 0, later } = outlook.timing;
  const isPick = move.type === 'pick';
  const points = isPick
    ? pointsFrom(spaceAt(view.board.size, move.at))
    : pointsOfSpecial(view, move, outlook.means);
  const bestPoints = Math.max(points, (isPick ? outlook.pick : bestOf(outlook.specials)).points);
  const isMistimed = move.type !== outlook.move.type;
  const timingCost = isMistimed ? WIN_WORTH * Math.max(0, isPick ? now - later : later - now) : 0;
  const cost = bestPoints - points + timingCost;
  const [own, other] = isPick ? [later, now] : [now, later];
  return {
    ...{ cost, timingCost, points, bestPoints },
    isEstimate: true,
    chosen: movePhrase(move),
    best: movePhrase(outlook.move),
    why: isMistimed
      ? `about ${percent(other)} to win, against ${percent(own)}.`
      : `about ${bestPoints.toFixed(1)} points this turn${cost >= WORTH_TELLING ? `, against ${points.toFixed(1)}` : ''}.`,
  };
}

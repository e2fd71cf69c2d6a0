import { percent } from '../../../base/words';
import { pointOf } from '../board';
import { bestOf } from '../coach/aims';
import type { ZeroAdvice } from '../coach/outlook';
import { aimPhrase, movePhrase } from '../coach/phrases';
import { specialNamed } from '../specials/registry';
import { playerToMove, type ZeroView } from '../view';

/** One way to play this turn, at its best. */
export type Way = {
  readonly title: string;
  readonly where: string;
  readonly points: number;
  readonly isAdvised: boolean;
};

/** Without clues one aim is as good as another, so only the best special is told. */
export function waysOf({ board, picks }: ZeroView, { move, pick, specials }: ZeroAdvice): Way[] {
  const told = board.clues || specials.length === 0 ? specials : [bestOf(specials)];
  return [
    {
      title: 'Picks',
      where: board.clues
        ? `${picks.length > 0 ? 'next' : 'from'} ${aimPhrase([pointOf(board.size, pick.space)])}`
        : 'anywhere',
      points: pick.points,
      isAdvised: move.type === 'pick',
    },
    ...told.map(({ special, aim, points }) => ({
      title: specialNamed(special).title,
      where: aimPhrase(aim),
      points,
      isAdvised: move.type === 'special' && move.special === special,
    })),
  ];
}

export const chanceText = ({ timing: { now, later } }: ZeroAdvice) =>
  now === undefined
    ? `About ${percent(later)} to win.`
    : `To win: special now ${percent(now)}, later ${percent(later)}`;

const whatMatters = (view: ZeroView) =>
  playerToMove(view)?.special ? 'Only luck is left.' : "Only the special's timing matters.";

/** What there is to say of a board without clues. */
export const honestText = (view: ZeroView) => `All spaces are alike. ${whatMatters(view)}`;

/** For a window with no room for the panel: up to two lines, the more important first. */
export function briefAdvice(view: ZeroView, outlook: ZeroAdvice): string[] {
  if (!view.board.clues) return [chanceText(outlook), whatMatters(view)];
  const { move, timing } = outlook;
  const chance = move.type === 'special' ? (timing.now ?? 0) : timing.later;
  const ways = waysOf(view, outlook);
  return [
    `Best: ${movePhrase(move)}. About ${percent(chance)} to win.`,
    ...(ways.length > 1 ? [ways.map(({ title, points }) => `${title} ${Math.round(points)}`).join(' ')] : []),
  ];
}

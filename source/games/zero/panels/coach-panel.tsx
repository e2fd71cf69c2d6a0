import { at } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { left, spread, wrap } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { WaitingCoach } from '../../panels/coaching';
import { pointOf, spaceAt } from '../board';
import { bestOf } from '../coach/aims';
import type { ZeroAdvice } from '../coach/outlook';
import { aimPhrase, movePhrase } from '../moves';
import { specialNamed } from '../specials/registry';
import { playerToMove, type ZeroView } from '../view';
import type { ZeroControls } from './controls';
import { SHADE_MARKS, shadingOf } from './tile-art';

/** One way to play this turn, at its best. */
type TurnPlan = {
  readonly title: string;
  readonly where: string;
  readonly points: number;
  readonly isAdvised: boolean;
};

/** Without clues one aim is as good as another, so only the best special is told. */
function plansOf({ board, picks }: ZeroView, { move, pick, specials }: ZeroAdvice): TurnPlan[] {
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

const chanceText = ({ timing: { now, later } }: ZeroAdvice) =>
  now === undefined
    ? `About ${percent(later)} to win.`
    : `To win: special now ${percent(now)}, later ${percent(later)}`;

const whatMatters = (view: ZeroView) =>
  playerToMove(view)?.special ? 'Only luck is left.' : "Only the special's timing matters.";

/** What there is to say of a board without clues. */
const noCluesText = (view: ZeroView) => `All spaces are alike. ${whatMatters(view)}`;

/** The advice in up to two lines, the more important first, for a window with no room for the panel. */
export function briefAdvice(view: ZeroView, outlook: ZeroAdvice): string[] {
  if (!view.board.clues) return [chanceText(outlook), whatMatters(view)];
  const { move, timing } = outlook;
  const chance = move.type === 'special' ? (timing.now ?? 0) : timing.later;
  const plans = plansOf(view, outlook);
  return [
    `Best: ${movePhrase(move)}. About ${percent(chance)} to win.`,
    ...(plans.length > 1
      ? [plans.map(({ title, points }) => `${title} ${Math.round(points)}`).join(' ')]
      : []),
  ];
}

const scaleOf = (theme: Theme) =>
  theme.shades?.map(({ edge }) => edge('██')).join('') ?? SHADE_MARKS.map((mark) => mark[1]).join('');

export function CoachPanel({ controls, size }: { readonly controls: ZeroControls; readonly size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const { view, cursor, coach } = controls;
  const { outlook } = coach;
  if (!outlook)
    return <WaitingCoach text={coach.isAsked ? 'Thinking…' : 'It speaks on your turn.'} size={size} />;

  const plans = plansOf(view, outlook);
  const row = ({ title, where, points, isAdvised }: TurnPlan) =>
    (isAdvised ? theme.good : theme.plain)(
      spread(
        `${isAdvised ? '★' : ' '} ${left(title, width < 30 ? title.length + 1 : 10)}${where}`,
        points.toFixed(1),
        width,
      ),
    );
  const shading = shadingOf(outlook.means);
  const atCursor = at(outlook.means, spaceAt(view.board.size, cursor));
  const cursorText = atCursor > 0 ? `${aimPhrase([cursor])} holds about ${atCursor.toFixed(1)}.` : '';
  const remark = view.board.clues ? cursorText : noCluesText(view);
  const chance = chanceText(outlook);
  const needed = [...plans.map(row), chance.length > width ? chance.replace('special ', '') : chance];
  const remarks = wrap(remark, width).map(theme.muted);
  const lines =
    needed.length > height
      ? briefAdvice(view, outlook).flatMap((line) => wrap(line, width))
      : [...needed, ...(needed.length + remarks.length <= height ? remarks : [])];
  const spoken = () => [
    ...plans.map(
      ({ title, where, points, isAdvised }) =>
        `Coach${isAdvised ? ', best' : ''}: ${`${title} ${where}`.trim()}, about ${points.toFixed(1)} points`,
    ),
    `Coach: ${chance}`,
    remark,
  ];
  return (
    <Panel
      title="Coach: estimated points"
      size={size}
      lines={lines}
      footnote={
        shading && `${shading.lowest.toFixed(1)} ${scaleOf(theme)} ${theme.muted(shading.highest.toFixed(1))}`
      }
      spoken={spoken}
    />
  );
}

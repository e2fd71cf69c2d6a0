import { at } from '../../../base/arrays';
import { left, spread, wrap, wrapWithin } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { WaitingCoach } from '../../panels/coaching';
import { pointOf, spaceAt } from '../board';
import { bestOf } from '../coach/aims';
import type { ZeroAdvice } from '../coach/outlook';
import { reasonFor } from '../coach/phrases';
import { aimPhrase } from '../moves';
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

/** What there is to say of a board without clues. */
const noCluesText = (view: ZeroView) =>
  `All spaces are alike. ${playerToMove(view)?.special ? 'Only luck is left.' : "Only the special's timing matters."}`;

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
        `${isAdvised ? '★' : ' '} ${left(title, width < 34 ? title.length + 1 : 10)}${where}`,
        `${Math.round(points)} pts`,
        width,
      ),
    );
  const shading = shadingOf(outlook.means);
  const atCursor = at(outlook.means, spaceAt(view.board.size, cursor));
  const cursorText = atCursor > 0 ? `${aimPhrase([cursor])} holds about ${atCursor.toFixed(1)}.` : '';
  const remark = view.board.clues ? cursorText : noCluesText(view);
  const reason = reasonFor(view, outlook);
  const reasonLines = wrapWithin(reason, width, height).map(theme.good);
  // The reason names the best plan, so the others are the first to go.
  const rows = plans.length + reasonLines.length <= height ? plans.map(row) : [];
  const remarks = wrap(remark, width).map(theme.muted);
  const lines = [
    ...rows,
    ...reasonLines,
    ...(rows.length + reasonLines.length + remarks.length <= height ? remarks : []),
  ];
  const spoken = () => [
    ...plans.map(
      ({ title, where, points, isAdvised }) =>
        `Coach${isAdvised ? ', best' : ''}: ${`${title} ${where}`.trim()}, about ${points.toFixed(1)} points`,
    ),
    reason,
    remark,
  ];
  return (
    <Panel
      title="Coach: all estimates"
      size={size}
      lines={lines}
      footnote={
        shading && `${shading.lowest.toFixed(1)} ${scaleOf(theme)} ${theme.muted(shading.highest.toFixed(1))}`
      }
      spoken={spoken}
    />
  );
}

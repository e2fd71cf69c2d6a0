import { at } from '../../../base/arrays';
import { left, spread, wrap } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { spaceAt } from '../board';
import { aimPhrase } from '../coach/phrases';
import { briefAdvice, chanceText, honestText, type Way, waysOf } from './coach-text';
import type { ZeroControls } from './controls';
import { SHADE_MARKS, shadingOf } from './tile-art';

const scaleOf = (theme: Theme) =>
  theme.shades?.map(({ edge }) => edge('██')).join('') ?? SHADE_MARKS.map((mark) => mark[1]).join('');

export function CoachPanel({ controls, size }: { readonly controls: ZeroControls; readonly size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const { view, cursor, coach } = controls;
  const { outlook } = coach;
  if (!outlook) {
    const waiting = coach.isAsked ? 'Thinking…' : 'It speaks on your turn.';
    return (
      <Panel title="Coach" size={size} lines={[theme.muted(waiting)]} spoken={() => ['The coach is on']} />
    );
  }

  const ways = waysOf(view, outlook);
  const row = ({ title, where, points, isAdvised }: Way) =>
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
  const remark = view.board.clues ? cursorText : honestText(view);
  const chance = chanceText(outlook);
  const needed = [...ways.map(row), chance.length > width ? chance.replace('special ', '') : chance];
  const remarks = wrap(remark, width).map(theme.muted);
  const lines =
    needed.length > height
      ? briefAdvice(view, outlook).flatMap((line) => wrap(line, width))
      : [...needed, ...(needed.length + remarks.length <= height ? remarks : [])];
  const spoken = () => [
    ...ways.map(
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

import { signed } from '../../base/words';
import type { Decision, Review } from '../../games/coach';
import { CHOICE_SCALE_TEXT, choiceGrade, GAME_SCALE_TEXT, gameGrade, luckLine } from '../../games/grades';
import { left, right, shortName, wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { type List, pickerLines, pickerMouse, placeIn } from '../../kit/picker';
import { type Size, useWindow } from '../../kit/window';

export const SCALES = [
  ['A choice', `By its cost in points: good, then ${CHOICE_SCALE_TEXT}.`],
  ['A game', `By the mean cost of a choice: ${GAME_SCALE_TEXT}.`],
] as const;

export function LuckPanel({ review, seat, size }: { review: Review | undefined; seat: number; size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const nameWidth = Math.min(22, width - 29);
  const row = (name: string, score: string | number, luck: string, loss: string, grade: string) =>
    `${left(shortName(name, nameWidth), nameWidth)}${right(score, 6)}${right(luck, 7)}${right(loss, 7)} ${grade}`;
  if (!review)
    return <Panel title="Luck and skill" size={size} lines={['Going over every move…']} spoken={() => []} />;
  const lines = [
    theme.muted(row('', 'Score', 'Luck', 'Loss', 'Play')),
    ...review.players.map(({ name, score, luck, loss }, other) =>
      row(
        name,
        score,
        (luck < 0 ? theme.bad : theme.good)(signed(luck)),
        loss.toFixed(1),
        (other === seat ? theme.heading : theme.plain)(gameGrade(review, other)),
      ),
    ),
    ...wrap(review.legend, width).map(theme.muted),
  ];
  const spoken = () =>
    review.players.map((player, other) => `${luckLine(player)}: ${gameGrade(review, other)} play`);
  return (
    <Panel title="Luck and skill" size={size} lines={lines} footnote="? has the scales" spoken={spoken} />
  );
}

type Props = {
  readonly name: string;
  readonly mistakes: readonly Decision[] | undefined;
  readonly list: List;
  readonly size: Size;
};

export function MistakesPanel({ name, mistakes, list, size }: Props) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const isNarrow = width < 70;
  const chosen = mistakes?.[list.index];
  const lineOf = (decision: Decision) =>
    `${right(`${decision.isEstimate ? '~' : ''}${decision.cost.toFixed(1)}`, 5)} ${left(choiceGrade(decision), 10)} ` +
    `${left(`round ${decision.round}`, 9)}${decision.standIn ? theme.warn('stand-in ') : ''}${isNarrow ? '' : `${decision.chosen} ${theme.muted(`→ ${decision.best}`)}`}`;
  // A rule, and three lines that may each be wrapped.
  const room = { width, height: Math.max(1, height - (isNarrow ? 6 : 4)) };
  const detail = chosen?.lines ?? [mistakes ? 'No choice gave up any points.' : ''];
  return (
    <Panel
      title={`Costliest choices: ${name}`}
      size={size}
      lines={[
        ...pickerLines(mistakes ?? [], list.index, room, theme, lineOf),
        ...(chosen ? [theme.muted('─'.repeat(width))] : []),
        ...detail.flatMap((line) => wrap(line, width)),
      ]}
      footnote={placeIn(list)}
      isActive
      {...pickerMouse(list, room.height)}
      spoken={() => [[chosen ? choiceGrade(chosen) : name, ...detail].join('. ')]}
    />
  );
}

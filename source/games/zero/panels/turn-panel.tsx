import { Box } from 'ink';
import { useState } from 'react';
import { Column, Lines } from '../../../kit/lines';
import { Menu } from '../../../kit/menu';
import { clip, wrap, wrapWithin } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { ribbon } from '../../panels/ribbon';
import { outcome } from '../../view';
import { SPECIAL_NAMES, specialNamed } from '../specials/registry';
import { isFeat } from '../view';
import { cluesAt } from './clue-text';
import { briefAdvice } from './coach-text';
import type { ZeroControls } from './controls';
import { aimText, pickText, turnNews } from './turn-text';

type Props = { readonly controls: ZeroControls; readonly size: Size };

const MENU_HEIGHT = 5;

/** With no room of its own, it rises over the foot of the board. */
export function SpecialsMenu({ controls, size }: Props) {
  const [highlighted, setHighlighted] = useState<string>();
  const items = SPECIAL_NAMES.filter((name) => !specialNamed(name).isForCpus).map((id) => {
    const { title, about } = specialNamed(id);
    return { id, label: `${title}: ${about}`, choose: () => controls.chooseSpecial(id) };
  });
  const height = Math.max(MENU_HEIGHT, size.height);
  return (
    <Column {...size}>
      <Box position="absolute" marginTop={size.height - height}>
        <Panel title="Your one special" size={{ ...size, height }} lines={[]} isActive />
        <Box position="absolute" marginLeft={1} marginTop={1}>
          <Menu
            items={items}
            highlighted={items.find(({ id }) => id === highlighted) ?? items[0]}
            onHighlight={setHighlighted}
            width={size.width - 2}
          />
        </Box>
      </Box>
    </Column>
  );
}

type TurnProps = Props & {
  readonly closing: string;
  /** Whether the coach has no panel of its own, and speaks here. */
  readonly hostsCoach: boolean;
};

/** What to do now, and what the last turn brought. A small window has it without a border. */
export function TurnPanel({ controls, size, closing, hostsCoach }: TurnProps) {
  const { theme } = useWindow();
  const { shown, isMine, aim, cursor, typed, reveal, coach } = controls;
  const hasBorder = size.height >= MENU_HEIGHT;
  const { width, height } = hasBorder ? inside(size) : { width: size.width - 2, height: size.height };

  const isOver = shown.toMove === undefined;
  const [task, hint] = isOver
    ? [outcome(shown.players), closing]
    : aim
      ? aimText(aim, shown.board, cursor, coach.means)
      : pickText(controls);
  const last = shown.picks.length === 0 && !aim ? shown.turns.at(-1) : undefined;
  const news = last && turnNews(shown, last, width);
  const advice = hostsCoach && coach.outlook && !aim && !typed ? briefAdvice(shown, coach.outlook) : [];
  // The advice comes before the news, and before a task that the footer tells as well.
  const room = height - advice.length;
  const lines = [
    ...(news && room > 1
      ? [isFeat(last) ? ribbon(news, width, theme, reveal.shine) : theme.muted(news)]
      : []),
    ...(typed
      ? [`Row,column: ${theme.strong(typed)}█`]
      : wrap(task, width).map(isMine || isOver ? theme.heading : theme.plain)),
  ];
  const rest = wrapWithin(hint, width, Math.max(isOver ? 1 : 0, room - lines.length));
  const clues = isMine && !aim ? cluesAt(shown.board, cursor) : [];
  const fitting = [
    ...lines.slice(0, Math.max(shown.picks.length > 0 ? 1 : 0, room - rest.length)),
    ...advice.map(theme.good),
    ...rest.map(isOver ? theme.strong : theme.muted),
    ...(clues.join(' ').length <= width ? [clues.join(' ')] : clues),
  ];
  if (!hasBorder)
    return (
      <Lines width={size.width} lines={fitting.slice(0, height).map((line) => ` ${clip(line, width)}`)} />
    );
  return (
    <Panel
      title={isOver ? 'Game over' : 'This turn'}
      size={size}
      lines={fitting}
      spoken={() => ((isMine && controls.takesEnter) || isOver ? [task, hint] : [])}
    />
  );
}

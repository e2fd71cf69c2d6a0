import { at, range } from '../../../base/arrays';
import { plural } from '../../../base/words';
import { useSight } from '../../../kit/input/sight';
import { beside, blankLines, center, shortName, spread, widthOf } from '../../../kit/paint/text';
import { seatHue, type Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Cell, type Size, useWindow, type Window } from '../../../kit/window';
import { withAnswers } from '../../panels/game-screen';
import { ribbon } from '../../panels/ribbon';
import { ROLLS_A_TURN } from '../die';
import { phaseOf } from '../scorecard';
import { playerInFocus } from '../view';
import type { DiceControls } from './controls';
import { type DieLook, type DieSize, dieArt, groupLook } from './die-art';
import {
  earlierTurns,
  hintOn,
  leftOverTitle,
  phaseTitle,
  positionKey,
  promptsOn,
  spokenDice,
  touchHintOn,
  turnNews,
  verdictOn,
} from './turn-text';

/** The dice in one row of ten, or in several. */
export type Tray = { readonly die: DieSize; readonly perRow: number; readonly textLines: number };

type Slot = DieLook & { readonly label: string };

function rollOffSlots({ shown }: DiceControls, width: number): Slot[] {
  return shown.rollOff.map((die, seat) => ({
    die,
    hue: seatHue(seat),
    isKept: seat === shown.toMove,
    label: shortName(at(shown.players, seat).name, width - 1),
  }));
}

/** The ten dice in the order that they are shown. */
function diceSlots(controls: DiceControls, { theme }: Window): Slot[] {
  const { shown, tumbling, order, cursor, isMine, isByFace } = controls;
  const { phase, arrangement } = controls.onShow;
  const isScored = !shown.isKeeping && !tumbling && shown.dice.length > 0;
  return order.map((place, index) => {
    const die = (tumbling ?? shown.dice)[place];
    const look = tumbling ? { die } : groupLook(arrangement, phase, place, die);
    const isChoosing = shown.isKeeping && !tumbling;
    const key = isChoosing && !isByFace ? positionKey(place) : '';
    const pointer = isChoosing && isMine && index === cursor && !controls.isTouch ? theme.heading('▲') : '';
    return {
      ...look,
      isKept: isScored ? look.group !== undefined : shown.kept.includes(place),
      isSpare: isScored && !look.group,
      label: pointer + key,
    };
  });
}

/** The rows of dice, each with its labels under it, and which die is at a spot in them. */
function trayLines(controls: DiceControls, tray: Tray, width: number, window: Window) {
  const { shown, tumbling } = controls;
  const { die: size, perRow } = tray;
  const isRollOff = !tumbling && shown.dice.length === 0 && shown.rollOff.length > 0;
  const slotWidth = isRollOff ? Math.min(22, Math.floor(width / shown.rollOff.length)) : size.width;
  const gap = isRollOff ? 0 : size.gap;
  const slots = isRollOff ? rollOffSlots(controls, slotWidth) : diceSlots(controls, window);

  const rows = range(Math.ceil(slots.length / perRow)).map((row) =>
    slots.slice(row * perRow, (row + 1) * perRow),
  );
  const marginOf = (count: number) => Math.max(0, Math.floor((width - count * (slotWidth + gap) + gap) / 2));
  const lines = rows.flatMap((row) => {
    const margin = ' '.repeat(marginOf(row.length));
    const space = ' '.repeat(gap);
    const dice = row.map((slot) => {
      const art = dieArt(slot, size, window);
      return isRollOff ? art.map((line) => center(line, slotWidth)) : art;
    });
    const labels = row.map(({ label }) => center(label, slotWidth)).join(space);
    return [...beside(dice, space), labels].map((line) => margin + line);
  });
  const indexAt = ({ x, y }: Cell) => {
    const row = Math.floor(y / (size.height + 1));
    const count = rows[row]?.length ?? 0;
    const column = Math.floor((x - marginOf(count)) / (slotWidth + gap));
    return column >= 0 && column < count ? row * perRow + column : undefined;
  };
  return { lines, indexAt };
}

type Props = {
  readonly controls: DiceControls;
  readonly tray: Tray;
  readonly size: Size;
  readonly closing: string;
};

function whileChoosing({ controls, tray }: Props, width: number, theme: Theme): string[] {
  const { shown, isMine, isByFace, takesEnter, isTouch } = controls;
  const { arrangement } = controls.onShow;
  const verdict = (arrangement.made ? theme.good : theme.plain)(verdictOn(shown.dice, arrangement));
  const hint =
    isMine && !controls.isLesson
      ? theme.muted(isTouch ? touchHintOn(arrangement) : hintOn(shown, controls.onShow, isByFace, takesEnter))
      : '';
  const question =
    controls.question && theme.alert(center(withAnswers(controls.question.text, controls), width));
  return tray.textLines > 1 ? [verdict, question ?? hint] : [question ?? spread(verdict, hint, width)];
}

function betweenTurns({ controls, closing }: Props, width: number, theme: Theme): string[] {
  const { shown, isMine, takesEnter, shine, isCheered } = controls;
  const last = shown.turns.at(-1);
  const opening =
    shown.rollOff.length > 0
      ? `${at(shown.players, shown.starter).name} won the roll-off`
      : 'Ten phases to go';
  const news = last?.made
    ? ribbon(turnNews(shown, last), width, theme, isCheered ? shine : undefined)
    : center(last ? theme.bad(turnNews(shown, last)) : opening, width);
  const prompts = promptsOn(shown, isMine && takesEnter, closing, controls.isTouch);
  const prompt = prompts.find((text) => widthOf(text) <= width) ?? prompts.at(-1) ?? '';
  return [news, center(theme.heading(prompt), width)];
}

export function DicePanel(props: Props) {
  const { controls, tray, size, closing } = props;
  const { shown, tumbling, isMine, isChoosing, isByFace, order, cursor, question, takesEnter } = controls;
  const window = useWindow();
  const { theme } = window;
  const { width, height } = inside(size);
  const { lines: dice, indexAt } = trayLines(controls, tray, width, window);
  useSight('layout', isMine ? [tumbling !== undefined, tray.perRow, tray.die.width, size.height].join() : '');
  controls.perRow.current = tray.perRow;
  const text = tumbling
    ? [theme.muted('Rolling…')]
    : (shown.isKeeping ? whileChoosing : betweenTurns)(props, width, theme);
  // Between turns the news takes the last line of labels, unless that is needed to name the players.
  const spare = height - dice.length - text.length;
  const hasLabels = dice.at(-1)?.trim() !== '';
  const lines =
    spare >= 0
      ? [...blankLines(spare / 2), ...dice, ...blankLines(Math.ceil(spare / 2)), ...text]
      : hasLabels
        ? [...dice, ...text.slice(-spare)]
        : [...dice.slice(0, spare), ...text];

  // The title goes with the dice under it, which stay on the table until the next roll.
  const last = shown.turns.at(-1);
  const isLeftOver = last && !tumbling && !shown.isKeeping && shown.dice.length > 0;
  const title = isLeftOver
    ? leftOverTitle(shown, last, width - 2)
    : phaseTitle(phaseOf(playerInFocus(shown)));
  const pips = '●'.repeat(shown.rollsLeft).padEnd(ROLLS_A_TURN, '○');
  const past = spare < 0 && hasLabels && last ? turnNews(shown, last) : earlierTurns(shown);
  const spoken = () => {
    if (!isMine) return [];
    if (!shown.isKeeping)
      return takesEnter ? promptsOn(shown, isMine, closing, controls.isTouch).slice(0, 1) : [];
    return [
      ...spokenDice(shown, order, cursor, isByFace),
      question ? withAnswers(question.text, controls) : '',
    ];
  };
  return (
    <Panel
      title={title}
      size={size}
      lines={lines}
      footnote={tumbling ? '' : shown.isKeeping ? `${pips} ${plural(shown.rollsLeft, 'roll')} left` : past}
      isActive={isMine}
      spoken={spoken}
      onClick={({ x, y }) => {
        // The dice that are seen while they tumble are not the ones that would be kept.
        if (!isMine || tumbling) return undefined;
        if (!isChoosing) return 'enter';
        const index = indexAt({ x, y: y - Math.floor(Math.max(0, spare) / 2) });
        if (index === undefined) return undefined;
        controls.moveCursor(index);
        return 'space';
      }}
    />
  );
}

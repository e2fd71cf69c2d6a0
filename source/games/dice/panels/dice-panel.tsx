import { plural } from '../../../base/words';
import { blankLines, center, spread, widthOf } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { ribbon } from '../../panels/ribbon';
import { ROLLS_A_TURN } from '../die';
import { phaseOf } from '../scorecard';
import { playerInFocus } from '../view';
import type { DiceControls } from './controls';
import { type Tray, trayLines } from './tray';
import {
  arrangementOnTable,
  earlierTurns,
  hintOn,
  phaseTitle,
  promptsOn,
  spokenDice,
  turnNews,
  verdictOn,
} from './turn-text';

type Props = {
  readonly controls: DiceControls;
  readonly tray: Tray;
  readonly size: Size;
  readonly closing: string;
};

function whileChoosing({ controls, tray }: Props, width: number, theme: Theme): string[] {
  const { shown, isMine, isByFace, takesEnter } = controls;
  const verdict = (arrangementOnTable(shown).arrangement.made ? theme.good : theme.plain)(verdictOn(shown));
  const hint = isMine && !controls.isGuided ? theme.muted(hintOn(shown, isByFace, takesEnter)) : '';
  const question = controls.question && theme.alert(center(`${controls.question.text} y/n`, width));
  return tray.textLines > 1 ? [verdict, question ?? hint] : [question ?? spread(verdict, hint, width)];
}

function betweenTurns({ controls, closing }: Props, width: number, theme: Theme): string[] {
  const { shown, isMine, takesEnter, shine } = controls;
  const last = shown.turns.at(-1);
  const opening =
    shown.rollOff.length > 0 ? `${playerInFocus(shown).name} won the roll-off` : 'Ten phases to go';
  const news = last?.made
    ? ribbon(turnNews(shown, last), width, theme, shine)
    : center(last ? theme.bad(turnNews(shown, last)) : opening, width);
  const prompts = promptsOn(shown, isMine && takesEnter, closing);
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
  const text = tumbling
    ? [theme.muted('Rolling…')]
    : (shown.isKeeping ? whileChoosing : betweenTurns)(props, width, theme);
  // Between turns the news takes the last line of labels, unless that is needed to name colors or players.
  const spare = height - dice.length - text.length;
  const hasLabels = dice.at(-1)?.trim() !== '';
  const lines =
    spare >= 0
      ? [...blankLines(spare / 2), ...dice, ...blankLines(Math.ceil(spare / 2)), ...text]
      : hasLabels
        ? [...dice, ...text.slice(-spare)]
        : [...dice.slice(0, spare), ...text];

  // The title goes with the dice under it, which stay on the table until the next roll.
  const title = phaseTitle(tumbling ? phaseOf(playerInFocus(shown)) : arrangementOnTable(shown).phase);
  const last = shown.turns.at(-1);
  const pips = '●'.repeat(shown.rollsLeft).padEnd(ROLLS_A_TURN, '○');
  const past = spare < 0 && hasLabels && last ? turnNews(shown, last) : earlierTurns(shown);
  const spoken = () => {
    if (!isMine) return [];
    if (!shown.isKeeping) return takesEnter ? promptsOn(shown, isMine, closing).slice(0, 1) : [];
    return [...spokenDice(shown, order, cursor, isByFace), question ? `${question.text} Press y or n` : ''];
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

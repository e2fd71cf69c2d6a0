import { inside, Panel } from '../../../kit/panel';
import { beside, blankLines, center, shortName, spread } from '../../../kit/text';
import { type Size, useWindow, type Window } from '../../../kit/window';
import { at } from '../../arrays';
import { plural } from '../../words';
import { ALL_PLACES, type Die, HIGH_DICE, ROLLS_A_TURN } from '../die';
import { phaseNumbered } from '../phases';
import { phaseOf } from '../scorecard';
import { type DiceView, playerInFocus } from '../view';
import { type DieSize, dieArt } from './die-art';
import { arrangementOnTable, groupLetter, keyOf, spokenDie, turnText } from './turn-text';

/** Two rows of dice with their labels, two lines of text, and the border. */
export const dicePanelHeight = (die: DieSize) => 2 * (die.height + 1) + 4 + (die.scale ? 1 : 0);

type Props = {
  readonly view: DiceView;
  readonly size: Size;
  readonly dieSize: DieSize;
  readonly isMine: boolean;
  readonly cursor: number;
  /** What the dice show while they tumble. */
  readonly tumbling?: readonly Die[];
};

function dieBlocks({ view, dieSize, isMine, cursor, tumbling }: Props, window: Window): string[][] {
  const { theme } = window;
  const block = (die: Die | undefined, isKept: boolean, label: string, width = dieSize.width) =>
    [...dieArt(die, isKept, dieSize, window), label].map((line) => center(line, width));
  if (!tumbling && view.dice.length === 0 && view.rollOff.length > 0) {
    const width = Math.floor(dieSize.width * 1.6);
    const nameOf = (seat: number) => shortName(at(view.players, seat).name, width);
    return view.rollOff.map((die, seat) => block(die, seat === view.toMove, nameOf(seat), width));
  }
  const { made, groups } = arrangementOnTable(view).arrangement;
  return ALL_PLACES.map((place) => {
    const group = made && !tumbling ? groups.findIndex((places) => places.includes(place)) : -1;
    const label = [view.isKeeping ? keyOf(place) : '', groupLetter(group)].filter(Boolean).join(' ');
    const isAtCursor = isMine && view.isKeeping && place === cursor;
    const painted = isAtCursor ? theme.cursor(`[${label}]`) : (group < 0 ? theme.muted : theme.strong)(label);
    return block((tumbling ?? view.dice)[place], view.kept.includes(place), painted);
  });
}

export function DicePanel(props: Props) {
  const { view, size, dieSize, isMine, cursor, tumbling } = props;
  const window = useWindow();
  const { theme } = window;
  const { width } = inside(size);
  const blocks = dieBlocks(props, window);
  const gap = ' '.repeat(dieSize.gap);
  const rows = [blocks.slice(0, HIGH_DICE), blocks.slice(HIGH_DICE)].flatMap((row) =>
    row.length > 0 ? beside(row, gap).map((line) => center(line, width)) : blankLines(dieSize.height + 1),
  );

  const { verdict, tone, detail } = turnText(view, isMine);
  const rollsLeft = plural(view.rollsLeft, 'roll');
  const pips = view.isKeeping ? '●'.repeat(view.rollsLeft).padEnd(ROLLS_A_TURN, '○') : '';
  const text = tumbling
    ? [theme.muted('Rolling…')]
    : [
        pips ? spread(theme[tone](verdict), theme.muted(pips), width) : theme[tone](verdict),
        (view.isKeeping ? theme.muted : theme.heading)(detail),
      ];
  const phase = phaseOf(playerInFocus(view));
  const title = `Phase ${phase}: ${phaseNumbered(phase).description}`;
  const spokenDice = () => [
    ...view.dice.map((die, place) => spokenDie(die, place, view.kept.includes(place))),
    `Cursor on die ${keyOf(cursor)}`,
    `${verdict}, ${rollsLeft} left`,
  ];
  return (
    <Panel
      title={title}
      size={size}
      lines={[...rows, ...blankLines(dieSize.scale ? 1 : 0), ...text]}
      footnote={view.isKeeping ? `${rollsLeft} left` : ''}
      isActive={isMine}
      spoken={() => (isMine ? [title, ...(view.isKeeping ? spokenDice() : []), detail] : [])}
    />
  );
}

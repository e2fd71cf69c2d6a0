import { at, range } from '../../../base/arrays';
import { bigCharacter, bigText } from '../../../kit/paint/big-text';
import { beside, blankLines, center, shortName, widthOf } from '../../../kit/paint/text';
import type { Cell, Size, Window } from '../../../kit/window';
import { ALL_PLACES, type Die, HIGH_DICE } from '../die';
import { faceText } from '../notation';
import { COLOR_PHASE, phaseNumbered } from '../phases';
import type { DiceControls } from './controls';
import { arrangementOnTable, positionKey } from './turn-text';

export type DieSize = Size & { readonly gap: number; readonly scale?: 1 | 2 };

export const SMALLEST_DIE: DieSize = { width: 7, height: 3, gap: 0 };

/** Largest first. */
export const DIE_SIZES: readonly DieSize[] = [
  { width: 19, height: 9, gap: 2, scale: 2 },
  { width: 17, height: 7, gap: 1, scale: 2 },
  { width: 14, height: 7, gap: 1, scale: 2 },
  { width: 11, height: 5, gap: 1, scale: 1 },
  { width: 9, height: 5, gap: 0, scale: 1 },
  { width: 7, height: 5, gap: 0, scale: 1 },
  SMALLEST_DIE,
];

/** From this width on, a die has the name of its color on its lower edge. */
export const NAMES_ITS_COLOR = 11;

const LOOSE = [...'╭─╮│╰╯'];
const KEPT = [...'┏━┓┃┗┛'];

export type DieLook = {
  readonly die?: Die;
  readonly isKept?: boolean;
  /** Left over from a turn that has been scored. */
  readonly isSpare?: boolean;
  /** The part of the phase that it makes, for its upper edge. */
  readonly group?: string;
};

function faceLines(face: string, { width, scale }: DieSize, ascii: boolean): readonly string[] {
  // Half blocks have no likeness in ASCII.
  if (!scale || (scale === 1 && ascii)) return [face];
  const wide = bigText(face, scale);
  return widthOf(wide[0] ?? '') <= width - 4 ? wide : bigCharacter(face, scale);
}

/** A face stands alone on its die. A kept die is solid and heavy-edged, so that it shows without color. */
export function dieArt(
  { die, isKept, isSpare, group = '' }: DieLook,
  size: DieSize,
  { theme, ascii }: Window,
): string[] {
  const [topLeft, edge = '', topRight, side, bottomLeft, bottomRight] = isKept ? KEPT : LOOSE;
  const width = size.width - 2;
  const face = faceLines(die ? faceText(die) : '?', size, ascii);
  const padding = blankLines((size.height - 2 - face.length) / 2);
  const rule = (label: string) => center(label, width).replaceAll(' ', edge);
  const lines = [
    `${topLeft}${rule(group)}${topRight}`,
    ...[...padding, ...face, ...padding].map((line) => `${side}${center(line, width)}${side}`),
    `${bottomLeft}${rule(size.width >= NAMES_ITS_COLOR ? (die?.color ?? '') : '')}${bottomRight}`,
  ];
  return lines.map(die?.color && !isSpare ? (isKept ? theme.fill : theme.ink)[die.color] : theme.muted);
}

/** The dice in one row of ten, or in rows of six and four. */
export type Tray = { readonly die: DieSize; readonly perRow: number; readonly textLines: number };

type Slot = DieLook & { readonly label: string };

function rollOffSlots({ shown }: DiceControls, width: number): Slot[] {
  return shown.rollOff.map((die, seat) => ({
    die,
    isKept: seat === shown.toMove,
    label: shortName(at(shown.players, seat).name, width - 1),
  }));
}

/** The ten dice in the order that they are shown. */
function diceSlots(controls: DiceControls, { die: size }: Tray, { theme }: Window): Slot[] {
  const { shown, tumbling, order, cursor, isMine, isByFace } = controls;
  const { phase, arrangement } = arrangementOnTable(shown);
  const isScored = !shown.isKeeping && !tumbling && shown.dice.length > 0;
  return order.map((place, index) => {
    const die = (tumbling ?? shown.dice)[place];
    const group =
      arrangement.made && !tumbling ? arrangement.groups.findIndex((places) => places.includes(place)) : -1;
    const kind = phaseNumbered(phase).groups[group]?.kind;
    const isChoosing = shown.isKeeping && !tumbling;
    const key = isChoosing && !isByFace ? positionKey(place) : '';
    // In phase 8 the color is spelled out, so that nobody has to tell it by sight.
    const color =
      phase === COLOR_PHASE && !tumbling && size.width < NAMES_ITS_COLOR ? (die?.color ?? '') : '';
    const pointer = isChoosing && isMine && index === cursor ? theme.heading('▲') : '';
    return {
      die,
      isKept: isScored ? group >= 0 : shown.kept.includes(place),
      isSpare: isScored && group < 0,
      group: kind === 'color' ? '★' : kind,
      label: pointer + (key && color ? `${key} ${color.slice(0, 3)}` : key || color),
    };
  });
}

/** The rows of dice, each with its labels under it, and which die is at a spot in them. */
export function trayLines(controls: DiceControls, tray: Tray, width: number, window: Window) {
  const { shown, tumbling } = controls;
  const { die: size, perRow } = tray;
  const isRollOff = !tumbling && shown.dice.length === 0 && shown.rollOff.length > 0;
  const slotWidth = isRollOff ? Math.min(22, Math.floor(width / shown.rollOff.length)) : size.width;
  const gap = isRollOff ? 0 : size.gap;
  const slots = isRollOff ? rollOffSlots(controls, slotWidth) : diceSlots(controls, tray, window);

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

/** Where the cursor goes from a die. Up and down go between the first six and the four that may stand under them. */
export function indexAfter(index: number, step: number, isSideways: boolean): number {
  const count = ALL_PLACES.length;
  if (isSideways) return (index + step + count) % count;
  return index < HIGH_DICE ? Math.min(count - 1, Math.max(HIGH_DICE, index + 5)) : index - 5;
}

import { at, range } from '../../../base/arrays';
import { beside, center, shortName } from '../../../kit/paint/text';
import type { Cell, Window } from '../../../kit/window';
import { ALL_PLACES, HIGH_DICE } from '../die';
import { COLOR_PHASE, phaseNumbered } from '../phases';
import type { DiceControls } from './controls';
import { type DieLook, dieArt, NAMES_ITS_COLOR } from './die-art';
import type { Tray } from './layout';
import { arrangementOnTable, positionKey } from './turn-text';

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

// A keep beside the best one, for the review.

import { foundIn } from '../../../base/arrays';
import { beside, center, left, right } from '../../../kit/paint/text';
import type { Size, Window } from '../../../kit/window';
import type { Decision } from '../../coach';
import { type Die, diceAt, dieText, faceText, parseHand, sortedPlaces } from '../die';
import { COLOR_PHASE } from '../phases';
import { dieArt, SMALLEST_DIE } from './die-art';

type Fields = { readonly phase: number } & Record<'dice' | 'keep' | 'best', readonly string[]>;

const LABEL_WIDTH = 5;
const LEGEND = ' + keep, - reroll';
/** With a line of marks between them. */
const TWO_ROWS_OF_DICE = 2 * SMALLEST_DIE.height + 1;

/** Whether each of the dice is kept. Of equal ones, the first are, so that two keeps differ only where they must. */
function keptAmong(
  dice: readonly Die[],
  keep: readonly string[],
  phase: number,
  textOf: (die: Die) => string,
) {
  const kept = keep.length > 0 ? parseHand(keep.join(' '), phase) : [];
  return foundIn(kept.map(textOf), dice.map(textOf));
}

export function drawChoice({ fields }: Decision, { width, height }: Size, window: Window): string[] {
  const { theme } = window;
  const { phase, dice: written, keep, best } = fields as Fields;
  const rolled = parseHand(written.join(' '), phase);
  const dice = diceAt(rolled, sortedPlaces(rolled, phase));
  const textOf = phase === COLOR_PHASE ? dieText : faceText;
  const [own = [], advised = []] = [keep, best].map((some) => keptAmong(dice, some, phase, textOf));
  const isLarge = height >= TWO_ROWS_OF_DICE && width >= LABEL_WIDTH + dice.length * SMALLEST_DIE.width;
  const cell = isLarge ? SMALLEST_DIE.width : Math.min(5, Math.floor((width - LABEL_WIDTH) / dice.length));

  const art = (die: Die, isKept = false, hue: 'teal' | 'purple') => {
    if (isLarge)
      return dieArt(
        { die, isKept, hue: phase === COLOR_PHASE ? die.color : isKept ? hue : undefined },
        SMALLEST_DIE,
        window,
      );
    const color = phase === COLOR_PHASE ? die.color : undefined;
    const text = cell < 4 && theme.surfaces ? faceText(die) : textOf(die);
    // Where there is no color, brackets show what is kept.
    const face =
      isKept && !theme.surfaces && text.length + 2 <= cell
        ? `[${text}]`
        : center(text, Math.max(text.length, cell - 1));
    return [
      left(isKept ? theme.fill[color ?? hue](face) : (color ? theme.ink[color] : theme.muted)(face), cell),
    ];
  };
  const row = (label: string, kept: readonly boolean[], hue: 'teal' | 'purple') =>
    beside(dice.map((die, place) => art(die, kept[place], hue))).map(
      (line, index) => left(index === Number(isLarge) ? label : '', LABEL_WIDTH) + line,
    );
  const marks = dice.map((_, place) => (own[place] === advised[place] ? '' : advised[place] ? '+' : '-'));
  return [
    ...row('Kept', own, 'purple'),
    right('', LABEL_WIDTH) +
      marks.map((mark) => left(center(theme.warn(mark), isLarge ? cell : cell - 1), cell)).join('') +
      (width >= LABEL_WIDTH + dice.length * cell + LEGEND.length ? theme.muted(LEGEND) : ''),
    ...row('Best', advised, 'teal'),
  ];
}

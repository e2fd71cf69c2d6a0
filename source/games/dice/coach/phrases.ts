import { percent } from '../../words';
import type { Die } from '../die';
import { diceAt, diceText } from '../notation';
import { isSolitaire } from '../state';
import type { DiceView } from '../view';
import { solitaireAverage } from './best-play';
import { isScoring } from './judge';
import type { Outlook } from './solver/outlooks';

const FEW = 3;

export function keepPhrase(dice: readonly Die[], places: readonly number[], phase: number): string {
  if (isScoring(places)) return 'score now';
  if (places.length === 0) return 'reroll all';
  const others = dice.filter((_, place) => !places.includes(place));
  // A long keep is easier told by what it leaves out.
  return others.length <= FEW
    ? `reroll ${diceText(others, phase)}`
    : `keep ${diceText(diceAt(dice, places), phase)}`;
}

export const outlookPhrase = ({ chance, points }: Outlook) =>
  `${percent(chance)} to make it, ${points.toFixed(1)} points on average`;

export const luckLegend = (view: DiceView) =>
  'Luck is what the rolls gave beyond expectation. Loss is what the choices gave up.' +
  (isSolitaire(view) && view.toMove === undefined
    ? ` Score = ${solitaireAverage().toFixed(1)} + luck - loss.`
    : '');

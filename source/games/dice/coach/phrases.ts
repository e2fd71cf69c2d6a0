import { percent } from '../../words';
import type { Die } from '../die';
import { diceAt, diceText } from '../notation';
import { isScoring } from './judge';
import type { Outlook } from './solver/outlooks';

export function keepPhrase(dice: readonly Die[], places: readonly number[], phase: number): string {
  if (isScoring(places)) return 'score now';
  return places.length === 0 ? 'reroll all' : `keep ${diceText(diceAt(dice, places), phase)}`;
}

export const outlookPhrase = ({ chance, points }: Outlook) =>
  `${percent(chance)} to make it, ${points.toFixed(1)} points on average`;

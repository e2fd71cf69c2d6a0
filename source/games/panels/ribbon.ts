import { center } from '../../kit/paint/text';
import type { Theme } from '../../kit/paint/theme';
import type { GameView } from '../view';

/** How many frames a ribbon shines for, and how long each lasts. */
export const SHINE = { frames: 6, frameMs: 110 };

/** A person's good turn is cheered, and a CPU's only told. */
export const isCheered = ({ players }: GameView, seat: number) => players[seat]?.cpu === undefined;

/** Good news across a panel. While `shine` counts down, stars spread out from the words. Without it, it is quiet. */
export function ribbon(text: string, width: number, theme: Theme, shine?: number): string {
  if (shine === undefined) return theme.good(center(text, width));
  const stars = shine > 0 ? '★ '.repeat(SHINE.frames + 1 - shine) : '★ ';
  const forms = [`${stars}${text} ${stars.trim()}`, `★ ${text} ★`];
  const paint = shine % 2 === 1 ? theme.alert : (theme.surfaces?.green.strong ?? theme.cursor);
  return paint(center(forms.find((form) => form.length <= width) ?? text, width));
}

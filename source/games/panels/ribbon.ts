import { center } from '../../kit/paint/text';
import type { Theme } from '../../kit/paint/theme';

/** How many frames a ribbon shines for, and how long each lasts. */
export const SHINE = { frames: 6, frameMs: 110 };

/** Good news across a panel. While `shine` counts down, stars spread out from the words. */
export function ribbon(text: string, width: number, theme: Theme, shine = 0): string {
  const stars = shine > 0 ? '★ '.repeat(SHINE.frames + 1 - shine) : '★ ';
  const forms = [`${stars}${text} ${stars.trim()}`, `★ ${text} ★`];
  const paint = shine % 2 === 1 ? theme.alert : (theme.surfaces?.green.strong ?? theme.cursor);
  return paint(center(forms.find((form) => form.length <= width) ?? text, width));
}

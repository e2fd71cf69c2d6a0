import type { Theme } from './theme';
import type { Window } from './window';

type Picture = readonly string[];

const pictures = new WeakMap<Theme, Map<string, Picture>>();

/**
 * Draws a small picture once, for all windows that look alike.
 * @param name has all else that the picture depends on. Nothing is forgotten, so there must be few of them.
 */
export function drawOnce({ theme, ascii }: Window, name: string, draw: () => Picture): Picture {
  const known = pictures.get(theme) ?? new Map<string, Picture>();
  const key = ascii ? `ascii ${name}` : name;
  const found = known.get(key);
  if (found) return found;
  const picture = draw();
  pictures.set(theme, known.set(key, picture));
  return picture;
}

import type { Size, Window } from '../window';
import { bigCharacter, canWriteBig } from './big-text';
import { beside, center, widthOf } from './text';
import { seatHue } from './theme';

/** A title in the four dice colors: the first of its wordings that can be written large, and as large as fits. */
export function bannerLines(wordings: readonly string[], room: Size, { theme, ascii }: Window): string[] {
  const titles = wordings.map((wording) => wording.toUpperCase());
  const drawn = (title: string, scale: 1 | 2) =>
    beside(
      [...title].map((letter, index) => bigCharacter(letter, scale).map(theme.ink[seatHue(index % 4)])),
      ' '.repeat(scale),
    );
  // Half blocks have no likeness in ASCII.
  const candidates = titles
    .filter(canWriteBig)
    .flatMap((title) => [drawn(title, 2), ...(ascii ? [] : [drawn(title, 1)])]);
  const fitting = candidates.find(
    (lines) => lines.length <= room.height && widthOf(lines[0] ?? '') <= room.width,
  );
  const [title = ''] = titles;
  const spaced = [...title].join(' ');
  return (fitting ?? [theme.heading(widthOf(spaced) <= room.width ? spaced : title)]).map((line) =>
    center(line, room.width),
  );
}

import { bigCharacter, canWriteBig } from './big-text';
import { beside, center, widthOf } from './text';
import { seatHue } from './theme';
import type { Size, Window } from './window';

/** A title in the four dice colors, as large as the room allows. */
export function bannerLines(title: string, room: Size, { theme, ascii }: Window): string[] {
  const letters = [...title.toUpperCase()];
  const paint = (index: number) => theme.ink[seatHue(index % 4)];
  const drawn = (scale: 1 | 2) =>
    beside(
      letters.map((letter, index) => bigCharacter(letter, scale).map(paint(index))),
      ' '.repeat(scale),
    );
  // Half blocks have no likeness in ASCII.
  const candidates = canWriteBig(letters.join('')) ? [drawn(2), ...(ascii ? [] : [drawn(1)])] : [];
  const fitting = candidates.find(
    (lines) => lines.length <= room.height && widthOf(lines[0] ?? '') <= room.width,
  );
  return (fitting ?? [theme.heading(letters.join(' '))]).map((line) => center(line, room.width));
}

import { left, shortName, widthOf } from '../../kit/paint/text';
import { seatHue, type Theme } from '../../kit/paint/theme';
import { type GameView, LEFT_WORDS, type Left, type Seat } from '../view';

/** A name that fits, with a CPU's level or a resignation beside it if that fits too. */
export function nameAndLevel({ name, cpu, left }: Seat & { readonly left?: Left }, width = Infinity): string {
  const note = left ? LEFT_WORDS[left] : cpu;
  const forms = note ? [`${name} (${note})`, `${name} ${left ? 'out' : note}`] : [];
  return forms.find((form) => widthOf(form) <= width) ?? shortName(name, width);
}

/** A player's name in their color, with a pointer if they are to move. It fills the width. */
export function nameTag(view: GameView, seat: number, width: number, theme: Theme): string {
  const player = view.players[seat];
  const paint = (seat === view.toMove ? theme.fill : theme.ink)[seatHue(seat)];
  return left(
    player ? (seat === view.toMove ? '▸' : ' ') + paint(nameAndLevel(player, width - 1)) : '',
    width,
  );
}

/** Everyone's total on one line, for windows with no room for the scorecard. */
export function totalsLine(
  view: GameView,
  width: number,
  theme: Theme,
  seats = [...view.players.keys()],
): string {
  const share = Math.floor(width / seats.length);
  return seats
    .map((seat) => {
      const score = String(view.players[seat]?.score);
      const tag = nameTag(view, seat, share - score.length - 1, theme).trimEnd();
      return left(`${tag} ${theme.strong(score)}`, share);
    })
    .join('');
}

import { at, indexesWhere } from '../../base/arrays';
import { listed, plural } from '../../base/words';
import type { Review } from '../../games/coach';
import { gameGrade } from '../../games/grades';
import { type GameView, outcome } from '../../games/view';
import { canWriteBig } from '../../kit/paint/big-text';
import type { TableState } from '../../service/contract';
import type { Statistics } from '../../study/statistics';

/** Whom a result speaks to: the player's own seats, or else the winners. */
export function seatsInFocus({ seats }: TableState, view: GameView): readonly number[] {
  const own = indexesWhere(seats, ({ isMine }) => isMine);
  return own.length > 0 ? own : view.winners;
}

/** From the best wording to the shortest. */
export function bannerWords({ seats }: TableState, { players, winners }: GameView): string[] {
  const winner = at(winners, 0);
  if (players.length === 1) return [plural(at(players, 0).score, 'point'), String(at(players, 0).score)];
  if (winners.length > 1) return ['A tie'];
  if (at(seats, winner).isMine && seats.filter(({ isMine }) => isMine).length === 1) return ['You win!'];
  const named = `${at(players, winner).name} wins`;
  return [...(canWriteBig(named.toUpperCase()) ? [named] : []), 'Game over'];
}

export function headline({ players }: GameView): string {
  const [first = 0, second] = players.map(({ score }) => score).sort((one, other) => other - one);
  if (second === undefined) return `${at(players, 0).name} finished with ${plural(first, 'point')}!`;
  return first > second ? outcome(players).replace(/!$/, `, by ${first - second}!`) : outcome(players);
}

/** Highest first. Equal scores share a place. */
export const standings = ({ players }: GameView) =>
  players
    .map((player, seat) => ({
      ...player,
      seat,
      place: 1 + players.filter(({ score }) => score > player.score).length,
    }))
    .sort((one, other) => one.place - other.place);

/** The statistics already count this game, as each player's latest. */
export function personalBests({ game, seats }: TableState, view: GameView, statistics: Statistics): string[] {
  const own = view.players.filter((_, seat) => at(seats, seat).isMine);
  return own.flatMap(({ name, score }) => {
    const scores = statistics.players.find(
      (player) => player.game === game && player.variant === view.variant && player.name === name,
    )?.scores;
    if (scores?.at(-1) !== score) return [];
    if (scores.length === 1) return own.length === 1 ? `Your first game: ${score} is the score to beat.` : [];
    const best = scores.slice(0, -1).reduce((one, other) => Math.max(one, other));
    if (score > best) return `★ A personal best for ${name}, up from ${best}.`;
    return own.length === 1 ? `Your personal best is ${best}.` : [];
  });
}

export function luckAndSkill(review: Review, seat: number): string {
  const { name, luck, loss } = at(review.players, seat);
  const [gift, cost] = [Math.round(luck), Math.round(loss)];
  const chance = gift === 0 ? 'even luck' : `luck ${gift > 0 ? '+' : ''}${gift}`;
  return `${name}: ${chance}, ${cost > 0 ? `errors -${cost}, ` : ''}${gameGrade(review, seat)} play.`;
}

export const coachedNote = ({ players }: GameView, coached: readonly number[]) =>
  coached.length > 0
    ? [`Coached: ${listed(players.filter((_, seat) => coached.includes(seat)).map(({ name }) => name))}.`]
    : [];

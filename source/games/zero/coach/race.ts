import { at, sum } from '../../arrays';
import { TARGET } from '../bonus';
import type { ZeroView } from '../view';
import { added, type Chances, certainly } from './chances';

/** What a turn may bring, and how many spaces it uses up. */
export type Haul = { readonly points: Chances; readonly spaces: number };

const NEGLIGIBLE = 1e-5;

/** The chance that this seat has the highest score, and at least `least`. A tie counts as half. */
function chanceToLead(scores: readonly Chances[], seat: number, least: number): number {
  const rivals = scores.filter((_, other) => other !== seat);
  const beats = (score: number) =>
    rivals.reduce((all, rival) => all * (sum(rival.slice(0, score)) + (rival[score] ?? 0) / 2), 1);
  return sum(
    at(scores, seat).map((chance, score) => (score >= least && chance > 0 ? chance * beats(score) : 0)),
  );
}

/**
 * The chance that the player to move wins, if each turn from this one on brings what `haulOf` says. Each
 * player's score is followed by itself, less the cases in which the game would have ended.
 */
export function chanceToWin(view: ZeroView, haulOf: (seat: number, turnsTaken: number) => Haul): number {
  const { players, toMove = 0, starter, finishesRound } = view;
  let scores = players.map(({ score }) => certainly(score));
  let { left } = view.board;
  let won = 0;
  for (let turn = 0; left > 0 && scores.every((chances) => sum(chances) > NEGLIGIBLE); turn++) {
    const seat = (toMove + turn) % players.length;
    const { points, spaces } = haulOf(seat, Math.floor(turn / players.length));
    scores = scores.with(seat, added(at(scores, seat), points));
    left -= spaces;
    if (left > 0 && finishesRound && (seat + 1) % players.length !== starter) continue;
    won += chanceToLead(scores, toMove, left > 0 ? TARGET : 0);
    scores = scores.map((chances) => chances.slice(0, TARGET));
  }
  return Math.min(1, won);
}

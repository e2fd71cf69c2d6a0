// The turn on which a game swung to its winner.

import { at, indexesOfHighest } from '../base/arrays';
import type { RunTask } from '../base/tasks';
import { percent } from '../base/words';
import { type GameView, isWonByDefault, wasTakenBack } from '../games/view';
import type { Replayed } from '../match/record';

type Turn = { readonly seat: number; readonly start: GameView; readonly end: GameView };

function turnsOf({ opening, steps }: Replayed): Turn[] {
  const ends = steps.filter(
    ({ before, after }, index) =>
      (after.turn > before.turn || after.toMove === undefined) && !wasTakenBack(steps, index),
  );
  return ends.map(({ seat, after }, index) => ({
    seat,
    start: ends[index - 1]?.after ?? opening,
    end: after,
  }));
}

function told({ seat, start, end }: Turn): string {
  const { name, score } = at(end.players, seat);
  const points = score - at(start.players, seat).score;
  return `It swung in round ${start.round}: ${name}'s ${points > 0 ? points : 'miss'}`;
}

const largestOf = (gains: readonly number[]) => at(indexesOfHighest(gains), 0);

/**
 * It is the turn that did most for the winner, in the round in which they became the favorite for good. If they
 * always were, their best round counts. A game that has no such chances swung when they took the lead for good.
 */
export async function swingOf(
  replayed: Replayed,
  byRound: readonly (readonly number[])[] | undefined,
  runTask: RunTask,
): Promise<string | undefined> {
  const { game, view } = replayed.running;
  const [winner, another] = view.winners;
  if (
    winner === undefined ||
    another !== undefined ||
    view.players.length < 2 ||
    isWonByDefault(view.players)
  )
    return undefined;
  const { name } = at(view.players, winner);
  const turns = turnsOf(replayed);
  if (!byRound || !game.winChances) {
    const leads = ({ players }: GameView) =>
      String(indexesOfHighest(players.map(({ score }) => score))) === String(winner);
    const turn = turns.findLast(({ start, end }) => leads(end) && !leads(start));
    return (
      turn &&
      (turn === turns[0] ? `${name} led from the first turn.` : `${told(turn)} took the lead for good.`)
    );
  }

  const rises = (chances: readonly number[]) =>
    chances.slice(1).map((chance, index) => chance - at(chances, index));
  const behind = byRound.findLastIndex((chances) => largestOf(chances) !== winner);
  const round = 1 + (behind >= 0 ? behind : largestOf(rises(byRound.map((chances) => at(chances, winner)))));
  const within = turns.filter(({ start }) => start.round === round);
  if (within.length === 0) return undefined;
  const chances: number[] = [];
  for (const moment of [at(within, 0).start, ...within.map(({ end }) => end)])
    chances.push(at(await game.winChances(moment, runTask), winner));
  const place = largestOf(rises(chances));
  const [from, to] = [place, place + 1].map((index) => percent(at(chances, index)));
  const turn = at(within, place);
  return `${told(turn)} took ${turn.seat === winner ? 'their' : `${name}'s`} chance from ${from} to ${to}.`;
}

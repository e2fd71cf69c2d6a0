import { positionKey } from '../../source/games/dice/coach/best-play';
import { LAST_PHASE } from '../../source/games/dice/phases';
import { BONUS, BONUS_PHASE, BONUS_TARGET, MISS_COST } from '../../source/games/dice/scorecard';
import { turnOutcomes } from './expert-turns';

const NEGLIGIBLE = 1e-10;

/** The chance of each final score of a solitaire game under best play, as pairs of a score and its chance. */
export function bestScores() {
  const solved = new Map();
  const outcomesAt = (position) => {
    const key = positionKey(position);
    if (!solved.has(key)) solved.set(key, turnOutcomes({ kind: 'solitaire', ...position }));
    return solved.get(key);
  };
  // By the sum toward the bonus, and then by the score so far.
  let games = new Map([[0, new Map([[0, 1]])]]);
  for (let phase = 1; phase <= LAST_PHASE; phase++) {
    const next = new Map();
    for (const [total, scores] of games)
      for (let misses = 0, going = 1; going > NEGLIGIBLE; misses++) {
        const [miss, ...made] = outcomesAt({ phase, total, retry: misses > 0 });
        for (const [index, chance] of made.entries()) {
          const sum = total + index + 1;
          const hasBonus = phase === BONUS_PHASE ? sum >= BONUS_TARGET : phase === LAST_PHASE && misses === 0;
          const gain = index + 1 + (hasBonus ? BONUS : 0) - MISS_COST * misses;
          const key = phase < BONUS_PHASE ? sum : 0;
          if (chance === 0) continue;
          const into = next.get(key) ?? next.set(key, new Map()).get(key);
          for (const [score, share] of scores)
            if (share * going > NEGLIGIBLE)
              into.set(score + gain, (into.get(score + gain) ?? 0) + share * going * chance);
        }
        going *= miss;
      }
    games = next;
  }
  return [...games.get(0)];
}

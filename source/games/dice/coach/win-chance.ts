import { LRUCache } from 'lru-cache';
import { at, range } from '../../../base/arrays';
import { bestScore, LAST_PHASE } from '../phases';
import { BONUS_PHASE, BONUS_TARGET } from '../scorecard';
import { positionKey } from './best-play';
import stored from './expert-turns.json';
import { lowestScore, Race, type Standing, settledBy, survivesMiss, totalWith } from './standing';

/** A turn's outcomes are stored as so many equally likely scores, counted by score. */
export const SHARES = 4096;

/** This many playouts give a standard error of 0.4 percentage points. */
const PLAYOUTS = 4 * SHARES;

/** In a playout, finishes that would lose are passed up only in so many turns, so that it ends. */
const MOST_PASSES = 8;

/** By phase and total. Looking a turn up by its key each time makes the playouts 13 times slower. */
const unpackedTurns = range(LAST_PHASE + 1).map((): Uint8Array[] => []);

/** The equally likely scores of a turn that the expert plays for points, with 0 for a miss. */
function turnsAt(phase: number, total: number): Uint8Array {
  const known = unpackedTurns[phase] ?? [];
  const index = phase > BONUS_PHASE ? 0 : total;
  known[index] ??= unpack(phase, total);
  return known[index];
}

function unpack(phase: number, total: number): Uint8Array {
  const table: Record<string, string | undefined> = stored;
  // A total that no game reaches can be typed, or tried as a score. It is played like the phase's lowest that is stored.
  const lowest = range(BONUS_TARGET).find((other) => `${phase}/${other}` in table);
  const counts = table[positionKey({ phase, total, retry: false })] ?? table[`${phase}/${lowest}`] ?? '';
  return Uint8Array.from(counts.split(' ').flatMap((count, score) => new Array(Number(count)).fill(score)));
}

/**
 * A number below `SHARES` for each turn of each playout, so that two standings meet the same luck. First turns
 * get each number in order, which makes a game's very last turn exact. The rest is MurmurHash3's mixing, a
 * hundred times faster than the game's own streams.
 */
function drawFor(playout: number, turn: number): number {
  if (turn === 0) return playout % SHARES;
  let bits = (playout << 16) | turn;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) % SHARES;
}

const highestTotal = ({ seats }: Race) => seats.reduce((highest, { total }) => Math.max(highest, total), 0);

/** Whether this score would finish behind the leader, where a miss leaves the hope of a better one. */
function isWorthPassingUp(race: Race, score: number): boolean {
  const { mover } = race;
  if (score === 0 || mover.phase < LAST_PHASE || !survivesMiss(race.ending, race.isEnding)) return false;
  const lead = highestTotal(race);
  return totalWith(mover, score) < lead && totalWith(mover, bestScore(LAST_PHASE)) >= lead;
}

function playOut(standing: Standing, playout: number): Race {
  const race = new Race(standing);
  for (let turn = 0, passes = 0; race.playing > 0; turn++) {
    const { phase, total } = race.mover;
    const score = turnsAt(phase, total)[drawFor(playout, turn)] ?? 0;
    const isPassedUp = passes < MOST_PASSES && isWorthPassingUp(race, score);
    if (isPassedUp) passes++;
    race.endTurn(isPassedUp ? 0 : score);
  }
  return race;
}

/**
 * Each seat's chance of winning if all play on much as the expert does. A shared win is split. `playouts` must be
 * a multiple of `SHARES`, or the first turn would get only its lower scores.
 */
export function winChances(standing: Standing, playouts = PLAYOUTS): number[] {
  const wins = standing.seats.map(() => 0);
  for (let playout = 0; playout < playouts; playout++) {
    const race = playOut(standing, playout);
    const highest = highestTotal(race);
    const winners = race.seats.reduce((count, { total }) => count + Number(total === highest), 0);
    race.seats.forEach(({ total }, seat) => {
      if (total === highest) wins[seat] = (wins[seat] ?? 0) + 1 / winners;
    });
  }
  return wins.map((count) => count / playouts);
}

/** Only what is settled counts as certain, since playouts overlook a chance of less than one in `SHARES`. */
function chanceAfter(standing: Standing, score: number): number {
  const settled = settledBy(standing, score);
  if (settled) return Number(settled === 'won');
  const { seats, toMove } = standing;
  const sampled = at(winChances(new Race(standing).endTurn(score), SHARES), toMove);
  // Such a slim chance grows with the score. A miss has none, or the expert would wait for ever for a top score.
  const slimChance = score / bestScore(at(seats, toMove).phase) / SHARES;
  return Math.min(Math.max(sampled, slimChance), 1 - 1 / SHARES);
}

/** The chance to win of the player to move, for each score that the turn may end in, with 0 for a miss. */
export function winChancesByScore(standing: Standing): number[] {
  const { phase } = at(standing.seats, standing.toMove);
  const [lowest, best] = [lowestScore(phase), bestScore(phase)];
  const chances = range(best + 1).fill(0);
  // A higher score is never worse, so those between two equal chances need no playouts.
  const fillBetween = (low: number, high: number) => {
    if (high - low < 2) return;
    const middle = Math.floor((low + high) / 2);
    const [least, most] = [at(chances, low), at(chances, high)];
    chances[middle] = least === most ? most : Math.min(Math.max(chanceAfter(standing, middle), least), most);
    fillBetween(low, middle);
    fillBetween(middle, high);
  };
  chances[best] = chanceAfter(standing, best);
  for (const score of [0, lowest]) chances[score] = Math.min(chanceAfter(standing, score), at(chances, best));
  fillBetween(lowest, best);
  return chances;
}

const known = new LRUCache<string, number[], Standing>({
  max: 10_000,
  memoMethod: (_key, _stale, { context: standing }) => winChances(standing),
});

/** A standing takes 14 ms to play out. Games begin alike, and a review asks again what was asked in play. */
export const knownWinChances = (standing: Standing) =>
  known.memo(JSON.stringify(standing), { context: standing });

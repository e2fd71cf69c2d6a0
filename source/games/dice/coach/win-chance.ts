import { LRUCache } from 'lru-cache';
import { at, indexesOfHighest } from '../../arrays';
import { LAST_PHASE } from '../phases';
import { BONUS, BONUS_PHASE, BONUS_TARGET } from '../scorecard';
import { SHARES } from './expert-turns';
import stored from './expert-turns.json';
import { positionKey } from './positions';
import type { Standing } from './standing';

/** Enough for a standard error of 0.4 points. */
const PLAYOUTS = 16_000;

const turnsByKey = new Map<string, Uint8Array>();
const turnsByPosition: Uint8Array[][] = [];

/** The equally likely scores of the expert's turn, with 0 for a miss. */
function turnsAt(phase: number, total: number): Uint8Array {
  turnsByPosition[phase] ??= [];
  const known = turnsByPosition[phase];
  const index = phase > BONUS_PHASE ? 0 : total;
  known[index] ??= unpacked(phase, total);
  return known[index];
}

function unpacked(phase: number, total: number): Uint8Array {
  const table: Record<string, string | undefined> = stored;
  // A total that no game reaches, as someone may type, is played as if it were out of the bonus's reach.
  const key =
    [positionKey({ phase, total, retry: false }), `${phase}/0`].find((candidate) => table[candidate]) ?? '';
  const counts = (table[key] ?? '').split(' ').map(Number);
  const turns =
    turnsByKey.get(key) ?? Uint8Array.from(counts.flatMap((count, score) => new Array(count).fill(score)));
  turnsByKey.set(key, turns);
  return turns;
}

/** Always the same numbers below `SHARES`, and a hundred times faster than the game's own streams. */
function xorshift(): () => number {
  let state = 2463534242 | 0;
  return () => {
    let next = state ^ (state << 13);
    next ^= next >>> 17;
    state = next ^ (next << 5);
    return (state >>> 8) % SHARES;
  };
}

type Player = { phase: number; total: number; isOut: boolean; isContender: boolean };

function markContenders(players: readonly Player[], finisher: number, starter: number) {
  const placeInRound = (seat: number) => (seat - starter + players.length) % players.length;
  players.forEach((player, seat) => {
    player.isContender = player.phase === LAST_PHASE && placeInRound(seat) > placeInRound(finisher);
  });
}

/** The rules of turn-order.ts, on bare numbers. Returns the final totals. */
function playOut({ seats, ending, starter, toMove }: Standing, draw: () => number): number[] {
  const players = seats.map(({ phase, total, isOut, isContender }) => ({ phase, total, isOut, isContender }));
  let hasEnded = players.some(({ phase }) => phase > LAST_PHASE);
  let playing = players.filter(({ isOut }) => !isOut).length;
  for (let seat = toMove; playing > 0; ) {
    // Not through `at`, which sees every kind of list, and is slow for a loop that runs a million times.
    const player = players[seat] as Player;
    const score = player.isOut ? 0 : (turnsAt(player.phase, player.total)[draw()] ?? 0);
    if (score > 0) {
      player.total += score;
      if (player.phase === BONUS_PHASE && player.total >= BONUS_TARGET) player.total += BONUS;
      if (player.phase === LAST_PHASE && player.isContender) player.total += BONUS;
      player.phase++;
    }
    const hasFinished = player.phase > LAST_PHASE;
    if (hasFinished && !hasEnded) {
      hasEnded = true;
      markContenders(players, seat, starter);
    }
    if (hasEnded && !player.isOut) {
      player.isContender = false;
      player.isOut = hasFinished || ending === 'final-turn' || (ending === 'streak' && score === 0);
      if (player.isOut) playing--;
    }
    if (!(hasEnded && ending === 'streak' && !player.isOut)) seat = (seat + 1) % players.length;
  }
  return players.map(({ total }) => total);
}

/** Each seat's chance of winning if all play on as the expert does. A shared win is split. */
export function winChances(standing: Standing): number[] {
  const draw = xorshift();
  const wins = standing.seats.map(() => 0);
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    const winners = indexesOfHighest(playOut(standing, draw));
    for (const seat of winners) wins[seat] = at(wins, seat) + 1 / winners.length;
  }
  return wins.map((count) => count / PLAYOUTS);
}

const known = new LRUCache<string, number[], Standing>({
  max: 10_000,
  memoMethod: (_key, _stale, { context: standing }) => winChances(standing),
});

/** Games begin alike, and a game's chart asks again what was asked in play. */
export const knownWinChances = (standing: Standing) =>
  known.memo(JSON.stringify(standing), { context: standing });

import { mean, range, sum } from '../base/arrays';
import type { BoardFiles } from '../base/command';
import { runTaskHere } from '../base/tasks';
import type { ChosenOptions, Game } from '../games/game';
import { nextSeed } from '../games/random';
import type { Deal, Seat } from '../games/view';
import { playOut, RunningGame } from './running-game';

export type Interval = readonly [low: number, high: number];

/** This many standard errors give 95% confidence. */
const Z = 1.959964;

function meanInterval(samples: readonly number[]): Interval | null {
  if (samples.length < 2) return null;
  const center = mean(samples);
  const variance = sum(samples.map((sample) => (sample - center) ** 2)) / (samples.length - 1);
  const margin = Z * Math.sqrt(variance / samples.length);
  return [center - margin, center + margin];
}

/** Wilson's interval, which stays sensible for rates near 0 or 1. */
function rateInterval(rate: number, count: number): Interval {
  const spread = (Z * Z) / count;
  const margin = Z * Math.sqrt((rate * (1 - rate) + spread / 4) / count);
  const bound = (sign: number) => (rate + spread / 2 + sign * margin) / (1 + spread);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}

type Plan = { readonly game: Game; readonly seats: readonly Seat[]; readonly chosen: ChosenOptions };

type Run = { games: number; seed: string; boardFiles: BoardFiles; onProgress?: (played: number) => void };

export async function simulate({ game, seats, chosen }: Plan, { games, seed, boardFiles, onProgress }: Run) {
  const tallies = seats.map((seat) => ({ ...seat, wins: 0, scores: [] as number[] }));
  let last: Deal<unknown> | undefined;
  for (const number of range(games, 1)) {
    const gameSeed = nextSeed(seed, `game/${number}`);
    // Each game is a rematch of the last, so that the start goes round where it would in play.
    last = {
      seats,
      seed: gameSeed,
      options: last ? game.rematch(last, gameSeed) : game.options(chosen, gameSeed, boardFiles),
    };
    const running = new RunningGame(game, last);
    await playOut(running, runTaskHere);
    const { players, winners } = running.view;
    tallies.forEach((tally, seat) => {
      tally.scores.push(players[seat]?.score ?? 0);
      if (winners.includes(seat)) tally.wins += 1 / winners.length;
    });
    onProgress?.(number);
  }
  return {
    games,
    players: tallies.map(({ name, cpu, wins, scores }) => ({
      name,
      cpu,
      wins,
      winRate: wins / games,
      winRateInterval: rateInterval(wins / games, games),
      meanScore: mean(scores),
      meanScoreInterval: meanInterval(scores),
    })),
  };
}

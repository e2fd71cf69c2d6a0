import { at, mean } from '../base/arrays';
import { nameKey } from '../base/names';
import type { Attempt } from '../games/game';
import { GAME_IDS, gameNamed } from '../games/registry';
import { keyOf } from '../games/variants';
import type { Seat } from '../games/view';
import type { Summary } from '../store/games/summary';

export type PlayerStatistics = {
  readonly name: string;
  readonly game: string;
  readonly variant?: string;
  readonly target?: number;
  /** Whether it is the one who asks, or someone at their keyboard. */
  readonly isOwn: boolean;
  readonly games: number;
  /** Solitaire has nobody to beat, so it counts toward neither of these. */
  readonly contests: number;
  readonly wins: number;
  readonly best: number;
  readonly mean: number;
  /** Oldest first. */
  readonly scores: readonly number[];
  readonly attempts: readonly Attempt[];
};

export type HighScore = {
  readonly name: string;
  readonly score: number;
  readonly playedAt: string;
  readonly coached: boolean;
  readonly seedChosen: boolean;
};

const HIGH_SCORES = 10;

type Appearance = { readonly summary: Summary; readonly seat: number };

type IsOwn = (seat: Seat) => boolean;

function statisticsOf(appearances: readonly Appearance[], isOwn: IsOwn): PlayerStatistics {
  const latest = at(appearances, 0);
  // A game that was cut short is won or lost, but its score says nothing.
  const whole = appearances.filter(
    ({ summary, seat }) => !summary.cutShortBy && !summary.left?.includes(seat),
  );
  const scores = whole.map(({ summary, seat }) => summary.scores[seat] ?? 0).reverse();
  const contests = appearances.filter(({ summary }) => summary.players.length > 1);
  const attempts: Attempt[] = [];
  for (const { summary, seat } of appearances) {
    summary.attempts[seat]?.forEach(([made, tries], stage) => {
      const [madeBefore, triesBefore] = attempts[stage] ?? [0, 0];
      attempts[stage] = [madeBefore + made, triesBefore + tries];
    });
  }
  const player = at(latest.summary.players, latest.seat);
  return {
    name: player.cpu ? `cpu:${player.cpu}` : player.name,
    isOwn: isOwn(player),
    game: latest.summary.game,
    variant: latest.summary.variant,
    target: latest.summary.target,
    games: appearances.length,
    contests: contests.length,
    wins: contests.filter(({ summary, seat }) => summary.winners.includes(seat)).length,
    best: scores.reduce((one, other) => Math.max(one, other), scores[0] ?? 0),
    mean: scores.length > 0 ? mean(scores) : 0,
    scores,
    attempts,
  };
}

/** A row for each player in each game and variant, people before CPUs. `games` has to be newest first. */
export function playerStatistics(
  games: readonly Summary[],
  isOwn: IsOwn = ({ cpu }) => !cpu,
): PlayerStatistics[] {
  const people = new Map<string, Appearance[]>();
  const cpus = new Map<string, Appearance[]>();
  for (const summary of games.filter(({ finished }) => finished)) {
    summary.players.forEach(({ name, cpu, holder }, seat) => {
      const group = cpu ? cpus : people;
      const key = `${keyOf(summary)} ${cpu ?? holder ?? nameKey(name)}`;
      if (!group.has(key)) group.set(key, []);
      group.get(key)?.push({ summary, seat });
    });
  }
  return [people, cpus].flatMap((group) =>
    [...group.values()]
      .map((appearances) => statisticsOf(appearances, isOwn))
      .sort((one, other) => other.games - one.games),
  );
}

/** Where a game can be played alone, only such games compare. */
export const hasSolitaire = (game: string) =>
  gameNamed(game).seatLimits.min === 1 && !gameNamed(game).isScorepad;

/** People's best scores in one game or variant, named by its `keyOf`. */
export const highScores = (games: readonly Summary[], wanted: string): HighScore[] =>
  games
    .filter(
      (summary) =>
        keyOf(summary) === wanted &&
        summary.finished &&
        !summary.cutShortBy &&
        (summary.players.length === 1 || !hasSolitaire(summary.game)),
    )
    .flatMap((summary) => {
      const { scores, playedAt, coached, seedChosen } = summary;
      return summary.players.flatMap(({ name, cpu }, seat) =>
        cpu ? [] : { name, score: at(scores, seat), playedAt, coached: coached.includes(seat), seedChosen },
      );
    })
    .sort((one, other) => other.score - one.score)
    .slice(0, HIGH_SCORES);

export type Statistics = {
  readonly players: readonly PlayerStatistics[];
  /** Each game and variant has a list, under its `keyOf`. */
  readonly highScores: Readonly<Record<string, readonly HighScore[]>>;
};

export const statisticsOver = (games: readonly Summary[], isOwn: IsOwn): Statistics => ({
  players: playerStatistics(games, isOwn),
  highScores: Object.fromEntries(
    [...new Set([...GAME_IDS, ...games.map(keyOf)])].map((key) => [key, highScores(games, key)]),
  ),
});

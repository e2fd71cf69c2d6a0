import { at, indexesWhere, mean, range, sum } from '../base/arrays';
import { Changes, type Source } from '../base/changes';
import type { Clock } from '../base/clock';
import { letKeysIn } from '../base/clock';
import type { Game } from '../games/game';
import type { Seat } from '../games/view';
import type { Summary } from '../store/games/summary';
import type { SeatNotes } from '../store/study-files';
import type { ReviewedGames } from './reviewed-games';

/** One finished game of a player's. It has notes once it has been reviewed. */
type Outing = { readonly summary: Summary; readonly seat: number; readonly notes?: SeatNotes };

/** A game is won against a CPU by finishing ahead of it, and lost by resigning. */
export type Tally = { readonly won: number; readonly played: number };

export type Progress = {
  readonly games: number;
  readonly reviewed: number;
  /** The loss for a choice that was made without the coach, game by game, oldest first. Where there are many, each stands for several. */
  readonly trend: readonly number[];
  /** The same over the first games and the latest, where there are any. */
  readonly atFirst?: number;
  readonly lately?: number;
  /** That loss in a game, costliest first. */
  readonly topics: readonly { readonly name: string; readonly loss: number }[];
  readonly rivals: readonly { readonly cpu: string; readonly uncoached: Tally; readonly coached: Tally }[];
  /** The CPU to play next, and how the player's latest games against it went. */
  readonly next?: Tally & { readonly cpu: string };
  readonly problem?: string;
};

const TREND_POINTS = 40;
/** How many games "first" and "latest" look at. */
export const RECENT_GAMES = 5;
/** After this many wins in the latest games against a CPU, the next one up is suggested. */
export const WINS_TO_MOVE_UP = 3;

/** A win with so many looks at the coach is still the player's own. */
const FEW_LOOKS = 3;

/** A record that does not say where the coach was heard counts as coached throughout. */
const looksIn = ({ summary, seat }: Outing) =>
  summary.advisedCounts?.[seat] ?? (summary.coached.includes(seat) ? Infinity : 0);

const isCoached = (outing: Outing) => looksIn(outing) > FEW_LOOKS;

const notesOf = (outings: readonly Outing[]) =>
  outings.flatMap((outing) => (outing.notes?.choices && looksIn(outing) < Infinity ? outing.notes : []));

function lossPerChoice(notes: readonly SeatNotes[]): number | undefined {
  if (notes.length === 0) return undefined;
  return sum(notes.map(({ losses }) => sum(losses))) / sum(notes.map(({ choices }) => choices));
}

function trendOf(notes: readonly SeatNotes[]): number[] {
  const points = Math.min(notes.length, TREND_POINTS);
  const startOf = (point: number) => Math.floor((point * notes.length) / points);
  return range(points).map((point) => lossPerChoice(notes.slice(startOf(point), startOf(point + 1))) ?? 0);
}

function tallyOf(outings: readonly Outing[], cpu: string, latest = Infinity): Tally {
  const results = outings
    .filter(({ summary }) => summary.seats.some((seat) => seat.cpu === cpu))
    .slice(0, latest)
    .map(
      ({ summary: { seats, scores, left }, seat }) =>
        !left?.includes(seat) &&
        seats.every((rival, other) => rival.cpu !== cpu || at(scores, other) < at(scores, seat)),
    );
  return { won: results.filter(Boolean).length, played: results.length };
}

/** The rung above the highest that the player has been beating lately. */
function nextOpponent(ladder: readonly string[], uncoached: readonly Outing[]): Progress['next'] {
  const rungs = ladder.map((cpu) => ({ cpu, ...tallyOf(uncoached, cpu, RECENT_GAMES) }));
  return rungs[rungs.findLastIndex(({ won }) => won >= WINS_TO_MOVE_UP) + 1] ?? rungs.at(-1);
}

/** `outings` are of one variant, newest first. */
export function progressOver({ cpus, coach, ladder }: Game, outings: readonly Outing[]): Progress {
  const [coached, uncoached] = [outings.filter(isCoached), outings.filter((outing) => !isCoached(outing))];
  const notes = notesOf(outings).reverse();
  const isOnLadder = outings.every(({ summary }) => summary.variant === ladder?.variant);
  const topics = (notes.length > 0 && coach?.topics) || [];
  return {
    games: outings.length,
    reviewed: outings.filter((outing) => outing.notes).length,
    trend: trendOf(notes),
    atFirst:
      notes.length > RECENT_GAMES
        ? lossPerChoice(notes.slice(0, Math.min(RECENT_GAMES, notes.length - RECENT_GAMES)))
        : undefined,
    lately: lossPerChoice(notes.slice(-RECENT_GAMES)),
    topics: topics
      .map((name, topic) => ({ name, loss: mean(notes.map(({ losses }) => losses[topic] ?? 0)) }))
      .sort((one, other) => other.loss - one.loss),
    rivals: cpus.map(({ kind }) => ({
      cpu: kind,
      uncoached: tallyOf(uncoached, kind),
      coached: tallyOf(coached, kind),
    })),
    next: isOnLadder ? nextOpponent(ladder?.cpus ?? [], uncoached) : undefined,
  };
}

const REDRAW_MS = 500;
const NO_NOTES = { choices: 0, losses: [], mistakes: [] };

type Parts = { readonly clock: Clock; isPlayer(seat: Seat): boolean; onFault(error: unknown): void };

/** A player's progress. While someone is looking, it reviews the games that it lacks, newest first. */
export class ProgressFeed implements Source<Progress> {
  readonly #game: Game;
  readonly #reviewed: ReviewedGames;
  readonly #parts: Parts;
  readonly #outings: readonly Outing[];
  readonly #changes = new Changes();
  #state: Progress;
  #filling = Promise.resolve();

  constructor(game: Game, reviewed: ReviewedGames, parts: Parts) {
    this.#game = game;
    this.#reviewed = reviewed;
    this.#parts = parts;
    this.#outings = reviewed.games.flatMap((summary) =>
      indexesWhere(summary.seats, parts.isPlayer).map((seat) => ({ summary, seat })),
    );
    this.#state = this.#current();
  }

  state() {
    return this.#state;
  }

  subscribe(listener: () => void) {
    this.#filling = this.#filling.then(() => this.#fill()).catch(this.#parts.onFault);
    return this.#changes.subscribe(listener);
  }

  #current(): Progress {
    const { notes } = this.#reviewed;
    const withNotes = (outing: Outing) => {
      const seats = notes.on(outing.summary.id);
      return { ...outing, notes: seats && (seats[outing.seat] ?? NO_NOTES) };
    };
    return { ...progressOver(this.#game, this.#outings.map(withNotes)), problem: notes.problem };
  }

  async #fill() {
    const { clock } = this.#parts;
    const reviewed = this.#reviewed;
    const show = () => {
      this.#state = this.#current();
      this.#changes.announce();
      return clock.elapsed();
    };
    let shownAt = -Infinity;
    for (const { summary } of this.#outings.filter((outing) => !reviewed.notes.on(outing.summary.id))) {
      await letKeysIn();
      if (!this.#changes.hasListeners) break;
      await reviewed.notesOn(summary);
      if (clock.elapsed() - shownAt >= REDRAW_MS) shownAt = show();
    }
    await reviewed.notes.write();
    show();
  }
}

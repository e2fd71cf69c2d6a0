import { range } from '../base/arrays';
import { ignoreRefusal, Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { localTime } from '../base/words';
import type { Game } from '../games/game';
import { Random } from '../games/random';
import { type GameView, viewBefore } from '../games/view';
import type { Summary } from '../store/games/summary';
import { mistakeKey, mistakeOf, type PracticeLog } from '../store/study-files';
import type { ReviewedGames } from './reviewed-games';

type Puzzle = {
  readonly position: GameView;
  /** A position from one of the player's own games has the key of that mistake, and the game's date. */
  readonly mistake?: string;
  readonly playedOn?: string;
};

export type PracticeRound = { readonly puzzles: readonly Puzzle[]; readonly problem?: string };

type OwnSeats = (game: Summary) => readonly number[];

const ROUND_LENGTH = 5;
/** A round does not wait for more reviews than this. The next round goes further back. */
const MAX_REVIEWS = 8;

/** Those that were missed again come first, and then the latest that have not been tried. */
async function* dueMistakes(reviewed: ReviewedGames, log: PracticeLog, ownSeats: OwnSeats) {
  const ids = new Set(reviewed.games.map(({ id }) => id));
  yield* log.missed.map(mistakeOf).filter(({ id }) => ids.has(id));
  let reviews = 0;
  for (const summary of reviewed.games) {
    const seats = ownSeats(summary);
    if (seats.length === 0 || (!reviewed.notes.on(summary.id) && reviews++ >= MAX_REVIEWS)) continue;
    const notes = await reviewed.notesOn(summary);
    const positions = seats.flatMap((seat) => notes[seat]?.mistakes ?? []);
    yield* positions
      .map((position) => ({ id: summary.id, position }))
      .filter((one) => !log.hasTried(mistakeKey(one)));
  }
}

export async function roundOfMistakes(
  reviewed: ReviewedGames,
  log: PracticeLog,
  ownSeats: OwnSeats,
): Promise<PracticeRound> {
  const puzzles: Puzzle[] = [];
  for await (const mistake of dueMistakes(reviewed, log, ownSeats)) {
    const replayed = await reviewed.open(mistake.id).catch(ignoreRefusal);
    if (!replayed?.steps[mistake.position]) continue;
    puzzles.push({
      mistake: mistakeKey(mistake),
      playedOn: localTime(replayed.record.playedAt).slice(0, 10),
      position: viewBefore(replayed.running.game, replayed, mistake.position),
    });
    if (puzzles.length === ROUND_LENGTH) break;
  }
  await reviewed.notes.write();
  return { puzzles, problem: [log.problem, reviewed.notes.problem].filter(Boolean).join(' ') || undefined };
}

/** If no topic is given, each position is on a different one. */
export async function freshRound(
  { title, coach }: Game,
  topic: number | undefined,
  seed: string,
  runTask: RunTask,
): Promise<PracticeRound> {
  if (!coach?.practice) throw new Refusal(`${title} has no practice.`);
  const mixed = new Random(seed, 'topics').sample(range(coach.topics.length), ROUND_LENGTH);
  const puzzles: Puzzle[] = [];
  for (const number of range(ROUND_LENGTH))
    puzzles.push({
      position: await coach.practice.deal(topic ?? mixed[number] ?? 0, `${seed}/${number}`, runTask),
    });
  return { puzzles };
}

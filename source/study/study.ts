import { at } from '../base/arrays';
import type { Source } from '../base/changes';
import type { Clock } from '../base/clock';
import { nameKey } from '../base/names';
import { ignoreRefusal } from '../base/refusal';
import { type RunTask, wakeTask } from '../base/tasks';
import { freshSeed, nextSeed } from '../games/random';
import { gameNamed } from '../games/registry';
import { type Kind, keyOf } from '../games/variants';
import type { AnyMove, GameView, Seat } from '../games/view';
import { KEYBOARD, seatsHeldBy } from '../room/table';
import type { Disk } from '../store/disk';
import type { Listing } from '../store/games/summary';
import { PracticeLog } from '../store/study-files';
import { type OwnGames, readingGames, withoutHolders } from './own-games';
import { type Background, pastGame } from './past-game';
import { freshRound, roundOfMistakes } from './practice';
import { type Progress, ProgressFeed } from './progress';
import { ReviewedGames } from './reviewed-games';
import { statisticsOver } from './statistics';

export type StudyParts = Background & {
  readonly runTask: RunTask;
  readonly clock: Clock;
  readonly disk: Disk;
  /** Where progress and practice are kept. A guest has no such folder. */
  readonly studyFolder: string | undefined;
  readonly seed?: string;
};

/** One player's looking back and getting better: history, statistics, reviews, progress and practice. */
export class Study {
  readonly #games: OwnGames;
  readonly #parts: StudyParts;
  #practiceLog: PracticeLog | undefined;
  #roundsDealt = 0;

  constructor(games: OwnGames, parts: StudyParts) {
    this.#games = games;
    this.#parts = parts;
  }

  async list(): Promise<Listing> {
    const { games, faults } = await this.#games.withHosted(await this.#games.listing());
    return { games: games.map(withoutHolders), faults };
  }

  async statistics() {
    return statisticsOver(await this.#games.all(), (seat) => this.#isOwn(seat));
  }

  async saved(id: string) {
    // The review's thread can start while the game is being read.
    this.#parts.runInBackground(wakeTask, null).catch(ignoreRefusal);
    const games = await readingGames(() => this.#games.among(id));
    return pastGame(await games.read(id), this.#parts, games.holder);
  }

  /** The progress of the player who goes by this name in the statistics. */
  async progress(kind: Kind, name: string): Promise<Source<Progress>> {
    const { clock, onFault } = this.#parts;
    // A key is one player, whatever names it has gone by.
    const isPlayer = (seat: Seat) =>
      this.#isOwn(seat) && (this.#games.holder !== KEYBOARD || nameKey(seat.name) === nameKey(name));
    return new ProgressFeed(gameNamed(kind.game), await this.#reviewed(kind), {
      clock,
      isPlayer,
      onFault,
    });
  }

  /** Of several people at one keyboard, it takes the mistakes of the one with this name, if they sat there. */
  async pastMistakes(game: string, name = '') {
    this.#practiceLog = new PracticeLog(this.#parts.disk, this.#parts.studyFolder);
    return roundOfMistakes(await this.#reviewed({ game }), this.#practiceLog, (summary) => {
      const held = seatsHeldBy(summary, this.#games.holder);
      const named = held.filter((seat) => nameKey(at(summary.seats, seat).name) === nameKey(name));
      return named.length > 0 ? named : held;
    });
  }

  freshPositions(game: string, topic?: number) {
    const { seed = freshSeed(), runInBackground: runTask } = this.#parts;
    return freshRound(gameNamed(game), topic, nextSeed(seed, `practice/${this.#roundsDealt++}`), runTask);
  }

  /** A mistake comes back until it has been answered right. */
  async noteAnswer(mistake: string, isRight: boolean) {
    await this.#practiceLog?.note(mistake, isRight);
  }

  /** Judges a move in a position outside any game. */
  async judge(game: string, view: GameView, move: AnyMove) {
    return gameNamed(game).coach?.judge(view, move, this.#parts.runTask);
  }

  /** Advises on a position outside any game, such as a hand of real dice. */
  async advise(game: string, view: GameView) {
    return gameNamed(game).coach?.advise(view, this.#parts.runTask);
  }

  #isOwn(seat: Seat) {
    return seatsHeldBy({ seats: [seat] }, this.#games.holder).length > 0;
  }

  async #reviewed(kind: Kind) {
    const { disk, studyFolder: folder, runInBackground: runTask } = this.#parts;
    const games = (await this.#games.all()).filter((summary) => keyOf(summary) === keyOf(kind));
    return new ReviewedGames(kind.game, { disk, folder, runTask, games, open: (id) => this.#games.read(id) });
  }
}

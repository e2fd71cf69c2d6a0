import { Changes } from '../base/changes';
import type { Clock } from '../base/clock';
import type { BoardFiles } from '../base/command';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { onlyWhile, type RunTask } from '../base/tasks';
import { cardLines, type DailyCard, dateAt } from '../games/daily';
import type { AnyMove, Choice, Chosen, GameView, Seat } from '../games/game';
import { freshSeed, nextSeed } from '../games/random';
import { gameNamed } from '../games/registry';
import { nameKey } from '../match/names';
import type { GameRecord } from '../match/record';
import { KEYBOARD, seatsHeldBy } from '../room/state';
import type { Disk } from '../store/disk';
import { causeOf } from '../store/faults';
import type { Archive } from '../store/games/archive';
import type { Listing, Summary } from '../store/games/summary';
import { PracticeLog } from '../store/practice-log';
import type { Preferences, Remembered } from '../store/preferences';
import { cardOf, finishedDates, tryOn } from '../study/dailies';
import { type Background, pastGame, reviewOf } from '../study/past-game';
import { freshRound, roundOfMistakes } from '../study/practice';
import { ProgressFeed } from '../study/progress-feed';
import { Study } from '../study/reviewed-games';
import { statisticsOver } from '../study/statistics';
import type { GameService, ServiceState, Setup, TableClient } from './contract';
import { lessonRoom } from './rooms';
import { RoomClient } from './table-client';

export type ServiceParts = {
  readonly archive: Archive;
  readonly boardFiles: BoardFiles;
  readonly preferences: Preferences;
  readonly runTask: RunTask;
  readonly runInBackground: RunTask;
  readonly clock: Clock;
  /** Whose seats are the player's own. */
  readonly holder: string;
  readonly disk: Disk;
  /** Where their progress and practice are kept. A guest has none. */
  readonly studyFolder: string | undefined;
  readonly seed?: string;
};

export const withoutHolders = (summary: Summary): Summary => ({
  ...summary,
  seats: summary.seats.map(({ name, cpu }) => ({ name, cpu })),
});

/** Turns a fault of the disk into a refusal, which names no path. */
export async function readingGames<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`The saved games cannot be read: ${causeOf(error)}.`);
  }
}

/** What is the same at this computer and on a host: preferences, set-up and looking back. */
export abstract class BaseService implements GameService {
  protected readonly changes = new Changes();
  protected isClosed = false;
  /** The table that this window is at, or was at last. */
  protected client: RoomClient | undefined;
  readonly #runEvenIfClosed: RunTask;
  readonly #parts: ServiceParts & Background;
  #practiceLog: PracticeLog | undefined;
  #roundsDealt = 0;
  #lastCard: Promise<DailyCard | undefined> | undefined;

  constructor(parts: ServiceParts) {
    const whileOpen = (runTask: RunTask) => onlyWhile(() => !this.isClosed, runTask);
    this.#runEvenIfClosed = parts.runInBackground;
    this.#parts = {
      ...parts,
      runTask: whileOpen(parts.runTask),
      runInBackground: whileOpen(parts.runInBackground),
      // Work that was dropped with its window is no fault.
      onFault: (error) => (this.isClosed && error instanceof Refusal) || this.onFault(error),
    };
  }

  abstract state(): ServiceState;
  abstract create(setup: Setup): Promise<TableClient>;
  abstract resume(id: string): Promise<TableClient>;
  abstract daily(): Promise<TableClient>;
  /** The part of the archive that this player may see. */
  protected abstract ownPart(archive: Archive): Promise<Listing>;
  protected abstract isOwn(game: Pick<GameRecord, 'seats'>): boolean;
  protected abstract onFault(error: unknown): void;

  subscribe(listener: () => void) {
    return this.changes.subscribe(listener);
  }

  preferences() {
    return this.#parts.preferences.current;
  }

  /** What was wrong with the file of the player's preferences, to be told once. */
  get problem(): string | undefined {
    return this.#parts.preferences.file.problem;
  }

  remember(change: Partial<Remembered>) {
    return this.#parts.preferences.update(change);
  }

  choices(game: string): readonly Choice[] {
    return gameNamed(game).choices(this.#parts.boardFiles);
  }

  async check(game: string, chosen: Chosen) {
    gameNamed(game).options(chosen, '', this.#parts.boardFiles);
  }

  async lesson(game: string, variant?: string) {
    return new RoomClient(this.lessonRoom(game, variant), { holder: KEYBOARD }).ready();
  }

  async list() {
    const { games, faults } = await this.#listing();
    return { games: games.map(withoutHolders), faults };
  }

  async statistics() {
    return statisticsOver(await this.ownGames(), (seat) => this.#isOwnSeat(seat));
  }

  async saved(id: string) {
    return pastGame(await this.read(id), this.#parts, this.#parts.holder);
  }

  dailyCard(date?: string) {
    const card = this.#workOutCard(date);
    this.#lastCard = card.catch(() => undefined);
    return card;
  }

  /** The card of a daily game that has just ended or was last shown, to be left on the terminal to copy. */
  async partingLines(): Promise<string[]> {
    const { stage, position, seats } = this.client?.state() ?? {};
    const date = stage === 'finished' && seats?.[0]?.isMine ? position?.daily : undefined;
    const shown = await this.#lastCard;
    const card = date && date !== shown?.date ? await this.dailyCard(date).catch(ignoreRefusal) : shown;
    return card ? cardLines(card) : [];
  }

  async #workOutCard(date: string | undefined) {
    const games = await this.ownGames();
    const today = dateAt(this.#parts.clock.now());
    const latest = [...finishedDates(games)]
      .filter((other) => other <= today)
      .sort()
      .at(-1);
    const game = tryOn(date ?? latest ?? '', games);
    if (!game?.finished) throw new Refusal('Finish a daily game first, and it will have a card.');
    return cardOf(game, await reviewOf(await this.read(game.id), this.#runEvenIfClosed), games);
  }

  async progress(game: string, name: string, variant?: string) {
    const { clock, holder, onFault } = this.#parts;
    // A key is one player, whatever names it has gone by.
    const isPlayer = (seat: Seat) =>
      this.#isOwnSeat(seat) && (holder !== KEYBOARD || nameKey(seat.name) === nameKey(name));
    return new ProgressFeed(gameNamed(game), await this.#study(game, variant), { clock, isPlayer, onFault });
  }

  async pastMistakes(game: string) {
    this.#practiceLog = new PracticeLog(this.#parts.disk, this.#parts.studyFolder);
    return roundOfMistakes(await this.#study(game), this.#practiceLog, this.#parts.holder);
  }

  freshPositions(game: string, topic?: number) {
    const { seed = freshSeed(), runInBackground: runTask } = this.#parts;
    return freshRound(gameNamed(game), topic, nextSeed(seed, `practice/${this.#roundsDealt++}`), runTask);
  }

  async noteAnswer(mistake: string, isRight: boolean) {
    await this.#practiceLog?.note(mistake, isRight);
  }

  async judge(game: string, view: GameView, move: AnyMove) {
    return gameNamed(game).coach?.judge(view, move, this.#parts.runTask);
  }

  protected lessonRoom(game: string, variant: string | undefined) {
    return lessonRoom(gameNamed(game), variant, this.#parts);
  }

  protected async read(id: string) {
    const opened = await readingGames(() => this.#parts.archive.read(id));
    if (!this.isOwn(opened.record)) throw new Refusal('That game is not yours.');
    return opened;
  }

  protected async ownGames() {
    return (await this.#listing()).games;
  }

  /** Lets the start go round from one game of a variant to the next. A chosen seed gives the same game each time. */
  protected async withGamesBefore(id: string, chosen: Chosen): Promise<Chosen> {
    const game = gameNamed(id);
    const variant = game.variantOf?.(game.options(chosen, '', this.#parts.boardFiles));
    if (variant === undefined || this.#parts.seed !== undefined) return chosen;
    const games = (await this.ownGames().catch(ignoreRefusal)) ?? [];
    const before = games.filter((summary) => summary.game === id && summary.variant === variant);
    return { ...chosen, gamesBefore: String(before.length) };
  }

  #isOwnSeat(seat: Seat) {
    return seatsHeldBy({ seats: [seat] }, this.#parts.holder).length > 0;
  }

  async #study(game: string, variant?: string) {
    const { disk, studyFolder: folder, runInBackground: runTask } = this.#parts;
    const games = (await this.ownGames()).filter((summary) => summary.variant === variant);
    return new Study(game, { disk, folder, runTask, games, open: (id) => this.read(id) });
  }

  #listing() {
    return readingGames(() => this.ownPart(this.#parts.archive));
  }
}

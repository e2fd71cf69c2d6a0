import { Changes } from '../base/changes';
import type { BoardFiles } from '../base/command';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { onlyWhile, type RunTask } from '../base/tasks';
import { cardLines, type DailyCard } from '../games/daily';
import type { Choice, ChosenOptions } from '../games/game';
import { gameNamed } from '../games/registry';
import type { Setup } from '../match/seats';
import { KEYBOARD } from '../room/table';
import type { Archive } from '../store/games/archive';
import type { Preferences, Remembered } from '../store/preferences';
import { dailyCard } from '../study/dailies';
import { OwnGames } from '../study/own-games';
import { Study, type StudyParts } from '../study/study';
import type { GameService, ServiceState, TableClient } from './contract';
import { RoomClient } from './room-client';
import { lessonMatch, ownRoom } from './rooms';

type ServiceParts = StudyParts & {
  readonly archive: Archive;
  /** At home: the games of this data folder's host. */
  readonly hosted?: Archive;
  readonly boardFiles: BoardFiles;
  readonly preferences: Preferences;
  /** Whose seats are the player's own. */
  readonly holder: string;
  /** Where others can play the same daily game. */
  playAt?(): string;
};

/** What a window's service does in the same way at this computer and on a host. */
export abstract class BaseService implements GameService {
  readonly study: Study;
  protected readonly games: OwnGames;
  protected readonly changes = new Changes();
  /** A task that is run through these parts is dropped once the window has closed. */
  protected readonly parts: ServiceParts;
  protected isClosed = false;
  /** The table that this window is at, or was at last. */
  protected client: RoomClient | undefined;
  readonly #runEvenIfClosed: RunTask;
  #lastCard: Promise<DailyCard | undefined> | undefined;

  constructor(parts: ServiceParts) {
    const whileOpen = (runTask: RunTask) => onlyWhile(() => !this.isClosed, runTask);
    this.#runEvenIfClosed = parts.runInBackground;
    this.parts = {
      ...parts,
      runTask: whileOpen(parts.runTask),
      runInBackground: whileOpen(parts.runInBackground),
      // Work that was dropped with its window is no fault.
      onFault: (error) => (this.isClosed && error instanceof Refusal) || parts.onFault(error),
    };
    this.games = new OwnGames(parts.archive, parts.holder, parts.hosted);
    this.study = new Study(this.games, this.parts);
  }

  abstract state(): ServiceState;
  abstract create(setup: Setup): Promise<TableClient>;
  abstract resume(id: string): Promise<TableClient>;
  abstract rename(name: string): Promise<void>;
  abstract daily(): Promise<TableClient>;

  subscribe(listener: () => void) {
    return this.changes.subscribe(listener);
  }

  preferences() {
    return this.parts.preferences.current;
  }

  ownName() {
    const { name, setups } = this.preferences();
    return name ?? Object.values(setups).find((setup) => setup?.chairs[0]?.name)?.chairs[0]?.name;
  }

  /** What was wrong with the file of the player's preferences, to be told once. */
  get problem(): string | undefined {
    return this.parts.preferences.file.problem;
  }

  remember(change: Partial<Remembered>) {
    return this.parts.preferences.update(change);
  }

  choices(game: string): readonly Choice[] {
    return gameNamed(game).choices(this.parts.boardFiles);
  }

  async check(game: string, chosen: ChosenOptions) {
    gameNamed(game).options(chosen, '', this.parts.boardFiles);
  }

  async lesson(game: string, variant?: string) {
    const match = await lessonMatch(game, variant, this.ownName(), this.parts);
    return new RoomClient(ownRoom(match, this.parts), { holder: KEYBOARD }).ready();
  }

  dailyCard(date?: string) {
    const card = dailyCard(this.games, date, this.parts.clock.now(), this.#runEvenIfClosed).then((found) => ({
      ...found,
      playAt: this.parts.playAt?.(),
    }));
    this.#lastCard = card.catch(() => undefined);
    return card;
  }

  /** The card of a game that has just ended, or the daily card that was last shown, to be left on the terminal to copy. */
  async partingLines(ascii: boolean): Promise<string[]> {
    const { stage, position, seats, game } = this.client?.state() ?? {};
    const own = game && position && stage === 'finished' && gameNamed(game).cardLines?.(position.view);
    if (own) return own;
    const date = stage === 'finished' && seats?.[0]?.isMine ? position?.daily : undefined;
    const shown = await this.#lastCard;
    const card = date && date !== shown?.date ? await this.dailyCard(date).catch(ignoreRefusal) : shown;
    return card ? cardLines(card, ascii) : [];
  }

  /** Lets the start go round from one game of a variant to the next. A chosen seed gives the same game each time. */
  protected async gamesBefore({ game: id, chosen }: Setup): Promise<number | undefined> {
    const game = gameNamed(id);
    const variant = game.variantOf?.(game.options(chosen, '', this.parts.boardFiles));
    if (variant === undefined || this.parts.seed !== undefined) return undefined;
    const games = (await this.games.all().catch(ignoreRefusal)) ?? [];
    return games.filter((summary) => summary.game === id && summary.variant === variant).length;
  }
}

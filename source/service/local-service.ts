import type { Clock } from '../base/clock';
import type { BoardFiles } from '../base/command';
import { checkName } from '../base/names';
import { Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { dateAt } from '../games/daily';
import { type Match, stampBy } from '../match/match';
import { dailyRecord, type GameRecord, newRecord } from '../match/record';
import { DEFAULT_NAME, type Setup } from '../match/seats';
import { KEYBOARD } from '../room/table';
import type { Belongings } from '../store/copy';
import type { Disk } from '../store/disk';
import { describeError } from '../store/faults';
import { Archive } from '../store/games/archive';
import { Preferences } from '../store/preferences';
import { PracticeLog } from '../store/study-files';
import { tryOn } from '../study/dailies';
import { readingGames, withoutHolders } from '../study/own-games';
import { BaseService } from './base-service';
import type { ServiceState } from './contract';
import { RoomClient } from './room-client';
import { newMatch, ownRoom, resumedMatch } from './rooms';

type LocalOptions = {
  readonly folder: string;
  readonly disk: Disk;
  readonly boardFiles: BoardFiles;
  readonly clock: Clock;
  readonly runTask: RunTask;
  readonly seed?: string;
  /** Where others can play the same daily game. */
  playAt?(): string;
};

/** Play at this computer. Each game is a room with one connection, which holds every person's seat. */
export class LocalService extends BaseService {
  readonly #faults: unknown[];
  #state: ServiceState = {};
  /** Whoever has gone back to the menu has seen Continue, and may since have played with friends. */
  #isAtTable = false;

  constructor(options: LocalOptions) {
    const { folder, disk, runTask } = options;
    const faults: unknown[] = [];
    super({
      ...options,
      // One player waits for one thing at a time, and one thread lets a review use what the coach has solved.
      runInBackground: runTask,
      archive: new Archive(folder, disk),
      hosted: new Archive(disk.storage.join(folder, 'host'), disk),
      preferences: new Preferences(disk, disk.storage.join(folder, 'preferences.json')),
      holder: KEYBOARD,
      studyFolder: folder,
      onFault: (error) => faults.push(error),
    });
    this.#faults = faults;
  }

  state() {
    return this.#state;
  }

  /** All that a copy carries. */
  get belongings(): Belongings {
    const { archive, preferences, disk, studyFolder } = this.parts;
    return { archive, preferences, practice: new PracticeLog(disk, studyFolder) };
  }

  /** The set-ups that have the player's old name follow. */
  rename(given: string) {
    const [name, old] = [checkName(given), this.ownName()];
    const follow = (chair: { kind: string; name?: string }) =>
      old && chair.name === old ? { ...chair, name } : chair;
    const setups = Object.entries(this.preferences().setups).map(([game, setup]) => [
      game,
      setup && { ...setup, chairs: setup.chairs.map(follow) },
    ]);
    return this.remember({ name, setups: Object.fromEntries(setups) });
  }

  /** Looks up the game to continue. The menu needs this done before it is first drawn. */
  async findUnfinished() {
    try {
      const unfinished = await readingGames(() => this.parts.archive.latestUnfinished());
      this.#state = { unfinished: unfinished && withoutHolders(unfinished) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#state = { problem: error.message };
    }
    this.changes.announce();
  }

  async create(setup: Setup) {
    const { boardFiles, clock, seed } = this.parts;
    const gamesBefore = await this.gamesBefore(setup);
    return this.#begin(newRecord({ ...setup, gamesBefore }, boardFiles, clock.now(), seed));
  }

  async resume(id: string) {
    if (await readingGames(() => this.games.isWithFriends(id)))
      throw new Refusal('That is a game with friends. To go on, choose Play with friends in the menu.');
    const opened = await readingGames(() => this.parts.archive.open(id));
    return this.#enter(await resumedMatch(opened, stampBy(this.parts.clock)));
  }

  async daily() {
    const { clock } = this.parts;
    const tried = tryOn(dateAt(clock.now()), await this.games.all());
    if (tried) return this.resume(tried.id);
    const name = this.ownName() ?? DEFAULT_NAME;
    return this.#begin(dailyRecord({ name }, clock.now()));
  }

  /** Finishes every write, and returns the last words for the player, and whether a game came to harm. */
  async close(ascii = false): Promise<{ lines: string[]; hasFailed: boolean }> {
    const isUnfinished = this.#isAtTable && this.client?.state().stage === 'playing';
    this.isClosed = true;
    this.client?.disconnect();
    const card = await this.partingLines(ascii);
    const unsaved = await this.parts.disk.close();
    this.parts.archive.tidy();
    const isSaved = this.parts.archive.unsaved().length === 0;
    const lines = [
      ...card,
      ...this.#faults.map((error) => `A table failed: ${describeError(error)}`),
      ...unsaved.map((what) => `Could not save ${what}.`),
      ...(isUnfinished && isSaved ? ['Your game is saved. To go on, start again and choose Continue.'] : []),
    ];
    return { lines, hasFailed: !isSaved || this.#faults.length > 0 };
  }

  async #begin(record: GameRecord) {
    return this.#enter(await newMatch(record, this.parts.archive, stampBy(this.parts.clock)));
  }

  #enter(match: Match) {
    const room = ownRoom(match, this.parts, this.parts.archive);
    const onLeave = () => {
      this.#isAtTable = false;
      return this.findUnfinished();
    };
    this.#isAtTable = true;
    this.client = new RoomClient(room, { holder: KEYBOARD, onLeave });
    return this.client.ready();
  }
}

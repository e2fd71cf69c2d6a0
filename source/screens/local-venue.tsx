import path from 'node:path';
import type { BoardFiles, Chosen, Game } from '../games/game';
import type { RunTask } from '../games/tasks';
import { Archive } from '../store/archive';
import { Preferences } from '../store/preferences';
import type { SaveFile } from '../store/save-file';
import { Match } from '../table/match';
import type { Pacing } from '../table/pacer';
import { type GameRecord, newRecord, rematchOf } from '../table/record';
import { type SeatPlan, seatPlayers } from '../table/seats';
import { LocalGame } from './local-game';
import type { Venue } from './venue';

type Options = Pacing & { readonly folder: string; readonly boardFiles: BoardFiles; readonly seed?: string };

/** Play at this computer, kept in its data folder. */
export class LocalVenue implements Venue {
  readonly boardFiles: BoardFiles;
  readonly runTask: RunTask;
  readonly preferences: Preferences;
  readonly archive: Archive;
  readonly choices = [];
  readonly #options: Options;
  /** The latest match, after any that are still trying to save. */
  #matches: { readonly match: Match; readonly slot: SaveFile }[] = [];

  constructor(options: Options) {
    this.#options = options;
    this.boardFiles = options.boardFiles;
    this.runTask = options.runTask;
    this.preferences = new Preferences(path.join(options.folder, 'preferences.json'));
    this.archive = new Archive(options.folder);
  }

  list() {
    return this.archive.list();
  }

  load(id: string) {
    return this.archive.open(id).record;
  }

  latestUnfinished() {
    return this.archive.latestUnfinished();
  }

  start(game: Game, plans: readonly SeatPlan[], chosen: Chosen) {
    const { clock, seed } = this.#options;
    const plan = { game, seats: seatPlayers(game, plans), chosen };
    return this.#screenFor(this.#begin(newRecord(plan, this.boardFiles, clock.now(), seed)));
  }

  resume(id: string) {
    // The file is behind a game that could not be saved.
    const unsaved = this.#unsaved().find(({ slot }) => slot.id === id);
    if (unsaved) return this.#screenFor(unsaved.match);
    const { record, slot } = this.archive.open(id);
    return this.#screenFor(this.#open(record, slot));
  }

  /** Returns a last word for the player, if there is one to say. */
  close(): string | undefined {
    for (const { match } of this.#matches) match.close();
    if (this.#unsaved().length > 0) return 'The latest moves could not be saved.';
    const isUnfinished = this.#matches.at(-1)?.match.table.view.toMove !== undefined;
    return isUnfinished ? 'Your game is saved. To go on: tenfold resume' : undefined;
  }

  #unsaved() {
    return this.#matches.filter(({ match }) => !match.saving.isSaved);
  }

  #open(record: GameRecord, slot: SaveFile): Match {
    const match = new Match(record, slot, this.#options);
    this.#matches = [...this.#unsaved(), { match, slot }];
    return match;
  }

  #begin(record: GameRecord): Match {
    const match = this.#open(record, this.archive.newSlot());
    match.save();
    return match;
  }

  #screenFor(match: Match) {
    const rematch = (last: Match) => this.#begin(rematchOf(last.record, this.#options.clock.now()));
    return <LocalGame first={match} rematch={rematch} />;
  }
}

import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { ignoreRefusal } from '../../base/refusal';
import type { Match, Position } from '../../match/match';
import { isRatedGame } from '../../match/rating';
import { paceOf } from '../../match/record';
import type { Room } from '../../room/room';
import { holdersOf, isPlayer, newTable, type Table } from '../../room/table';
import { type Disk, inBlocks } from '../../store/disk';
import { ignoreFileFault, recover } from '../../store/faults';
import { resultOf, type Summary, summarize } from '../../store/games/summary';
import { openTableFile, type Seen, type StoredTable, tableFileOf } from '../../store/table-files';

/** A table as it is read from the host's folder, or as it begins. */
export type TableContent = {
  readonly code: string;
  readonly facts: Table;
  /** The host's own time when it was opened, or when it closed. */
  readonly time: number;
  readonly games?: readonly Summary[];
  readonly seen?: StoredTable['seen'];
  readonly closeReason?: string;
  /** Why its file could not be read. Such a file is never written over. */
  readonly fault?: string;
};

const FACTS = [
  'game',
  'seats',
  'chosen',
  'gamesBefore',
  'terms',
  'opener',
  'removed',
  'series',
  'next',
  'paceVotes',
  'chat',
] as const satisfies (keyof Table)[];

const factsOf = (table: Table) => Object.fromEntries(FACTS.map((name) => [name, table[name]])) as Table;

/** The table that a record tells of. It knows none of the choices that the game was set up with. */
export const tableOf = (game: Summary): Table =>
  newTable(
    { ...game, chosen: {} },
    { pace: paceOf(game), isRated: isRatedGame(game), isPrivate: game.hosting?.isPrivate ?? true },
  );

const summaryOf = ({ file, record, running }: Match) =>
  summarize(file.id, record, resultOf(record, running.view));

/** One table of a host, with its games and what each player has seen of it. It keeps its own file up to date. */
export class HostedTable {
  readonly code: string;
  facts: Table;
  time: number;
  /** The first game comes first. */
  games: readonly Summary[];
  closeReason: string | undefined;
  /** It has one while it is awake. */
  room: Room | undefined;
  readonly #folder: string;
  readonly #disk: Disk;
  readonly #fault: string | undefined;
  #seen: StoredTable['seen'];
  #position: Position | undefined;
  /** It is held only while it is needed, as most of a host's tables are asleep. */
  #file: ReturnType<typeof openTableFile> | undefined;

  constructor(folder: string, disk: Disk, content: TableContent) {
    this.#folder = folder;
    this.#disk = disk;
    this.code = content.code;
    this.facts = content.facts;
    this.time = content.time;
    this.games = content.games ?? [];
    this.closeReason = content.closeReason;
    this.#seen = content.seen ?? {};
    this.#fault = content.fault;
  }

  /** The game that is being played, or that was played last. */
  get game(): Summary | undefined {
    return this.games.at(-1);
  }

  get stage() {
    if (this.closeReason !== undefined) return 'closed';
    return !this.game ? 'waiting' : this.game.finished ? 'finished' : 'playing';
  }

  /** The holders who have a seat at it, have one kept for them, or have played at it. */
  get people(): string[] {
    const invited = this.facts.seats.flatMap(({ keptFor }) => keptFor?.holder ?? []);
    return [...new Set([...invited, ...[this.facts, ...this.games].flatMap(holdersOf)])];
  }

  get warning(): string | undefined {
    const cause = this.#fault ?? this.#file?.cause;
    return cause && `Table ${this.code} is not saved: ${cause}. A restart of the host would set it back.`;
  }

  lastGameOf(holder: string): Summary | undefined {
    return this.games.findLast((game) => isPlayer(game, holder));
  }

  seenBy(holder: string): Seen {
    return this.#seen[holder] ?? {};
  }

  /** It holds at once, and is stored with the next save. */
  note(holder: string, seen: Seen) {
    this.#seen = { ...this.#seen, [holder]: { ...this.#seen[holder], ...seen } };
  }

  /** Takes over what has changed in its room, and says whether there is anything to save. */
  follow({ state, isClosed }: Room): boolean {
    const { play } = state;
    const before = this.game;
    // A room can fall asleep while a move is being saved, and then never shows it.
    if (play && (isClosed || play.position !== this.#position)) {
      const game = summaryOf(play.match);
      this.games = [...this.games.filter(({ id }) => id !== game.id), game];
    }
    this.#position = play?.position;
    if (FACTS.every((name) => state[name] === this.facts[name])) return before?.id !== this.game?.id;
    this.facts = factsOf(state);
    return true;
  }

  /** A message that is not kept stays in memory only while it waits for one of the players. */
  fallAsleep() {
    const { chat } = this.facts;
    const read = Math.min(...holdersOf(this.facts).map((holder) => this.seenBy(holder).message ?? 0));
    const messages = chat.messages.filter(({ id, isKept, author }) => author && (isKept || id > read));
    this.facts = { ...this.facts, chat: { ...chat, messages } };
    this.room = undefined;
    this.#position = undefined;
  }

  /** Resolves when the table is on disk, or `warning` says that it is not. A write that fails is tried again. */
  async save() {
    if (this.#fault) return;
    const file = this.#file ?? this.#openFile();
    const text = JSON.stringify(this.#stored());
    const stored: StoredTable = JSON.parse(text);
    if (!isDeepStrictEqual(stored, file.content)) {
      const before = file.content.version ? JSON.stringify(file.content) : '';
      this.#disk.bytesAdded += inBlocks(Buffer.byteLength(text)) - inBlocks(Buffer.byteLength(before));
      await file.update(() => stored).catch(ignoreRefusal);
    }
    if (!this.room && !file.isBehind && this.#file === file) this.#file = undefined;
  }

  deleteFile() {
    recover(() => fs.rmSync(tableFileOf(this.#folder, this.code), { force: true }), ignoreFileFault);
  }

  #openFile() {
    this.#file = openTableFile(this.#folder, this.#disk, this.code);
    // Its windows show the warning, and stop showing it.
    this.#file.changes?.subscribe(() => this.room?.changes.announce());
    return this.#file;
  }

  #stored(): StoredTable {
    const { chat, ...facts } = this.facts;
    const messages = this.closeReason === undefined ? chat.messages : [];
    return {
      version: 2,
      time: this.time,
      closeReason: this.closeReason,
      ...facts,
      games: this.games.map(({ id }) => id),
      chat: messages.flatMap(({ id, text, author, isKept }) =>
        isKept && author ? { id, text, author } : [],
      ),
      seen: this.#seen,
    } as StoredTable;
  }
}

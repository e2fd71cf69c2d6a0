import { randomInt } from 'node:crypto';
import { range } from '../../base/arrays';
import { Changes } from '../../base/changes';
import { gameNamed } from '../../games/registry';
import type { Match } from '../../match/match';
import { ratingOf } from '../../match/rating';
import {
  dailyDateOf,
  type GameRecord,
  moveLimit,
  newRecord,
  recordedPace,
  rematchOf,
} from '../../match/record';
import { seatPlayers } from '../../match/seats';
import { type Keep, Room } from '../../room/room';
import type { RoomHost } from '../../room/state';
import { holdersOf, NO_WISHES, paceRules, type Table } from '../../room/table';
import { newMatch, resumedMatch } from '../../service/rooms';
import { describeError, recover } from '../../store/faults';
import { type Summary, scoreLine } from '../../store/games/summary';
import type { HostParts } from '../parts';
import { HostedTable, type TableContent, tableOf } from './hosted-table';
import { forgetPastRequests, unseenResult } from './waits';

/** No vowels, so that no code is a word, and no letters that sound or look like others. */
const CODE_LETTERS = 'BCDFGHJKLMPQRSTVWXZ';
const CODE_LENGTH = 5;

const differ = (one: readonly unknown[], other: readonly unknown[]) =>
  one.some((part, index) => part !== other[index]);

export type WithTables = HostParts & { readonly tables: Tables };

/** Owns a host's tables. It wakes one for whoever comes to it, and follows it until it sleeps again. */
export class Tables {
  /** Announces any change that the lobby's list of tables shows. */
  readonly changes = new Changes();
  /** Is told when what a table holds for its people has changed. */
  onChange: (table: HostedTable) => void = () => {};
  readonly #host: HostParts;
  readonly #byCode = new Map<string, HostedTable>();
  readonly #byHolder = new Map<string, Set<HostedTable>>();
  readonly #open = new Set<HostedTable>();

  constructor(host: HostParts) {
    this.#host = host;
  }

  get all(): HostedTable[] {
    return [...this.#byCode.values()];
  }

  /** Those that are awake or wait for players, the oldest first. */
  get open(): HostedTable[] {
    return [...this.#open];
  }

  get rooms(): Room[] {
    return this.open.flatMap(({ room }) => room ?? []);
  }

  /** Every table that this holder has had anything to do with, the longest untouched first. */
  of(holder: string): HostedTable[] {
    const timeOf = ({ game, time }: HostedTable) => (game ? this.#host.time.of(game) : time);
    return [...(this.#byHolder.get(holder) ?? [])].sort((one, other) => timeOf(one) - timeOf(other));
  }

  withCode(typed: string): HostedTable | undefined {
    const table = this.#byCode.get(typed.trim().toUpperCase());
    return table && !this.dropIfGone(table) ? table : undefined;
  }

  isAtMoveLimit({ finished, moveCount }: Summary): boolean {
    return !finished && moveCount >= moveLimit(this.#host.options.limits);
  }

  /** Takes up the stored tables, and wakes those that go on by themselves, as when a CPU is to move. */
  start(contents: readonly TableContent[]) {
    for (const table of contents.map((content) => this.#add(content))) {
      const { facts, game, stage } = table;
      const { needsPresence, unattendedSpeed } = paceRules(facts);
      const isCpusMove = game?.seats[game.toMove ?? -1]?.cpu && !this.isAtMoveLimit(game);
      const isFull = facts.seats.every(({ name, cpu }) => name ?? cpu);
      if (stage === 'waiting' ? needsPresence || isFull : unattendedSpeed && isCpusMove)
        recover(
          () => this.wake(table),
          (error) => void this.#host.options.log(describeError(error)),
        );
    }
  }

  /** Opens a table. With `record`, its first game is that one. */
  create(facts: Table, record?: GameRecord): HostedTable {
    const table = this.#add({ code: this.#newCode(), facts, time: this.#host.time.now() });
    this.wake(table, record && this.#begin(table.code, facts, record));
    return table;
  }

  /** The table's room. It sleeps again unless it is entered at once. */
  wake(table: HostedTable, match?: Promise<Match>): Room {
    if (table.room) return table.room;
    const { options, archive, time, standings } = this.#host;
    const { code, game } = table;
    const firstMatch = match ?? (game && resumedMatch(archive.open(game.id), time.stamp));
    const host: RoomHost = {
      code,
      limits: options.limits,
      warning: () => table.warning,
      msSinceMove: (record) => time.now() - time.of(record),
      ratingsAfter: (id) => standings.changesBy(id),
    };
    const { clock, runTask, runInBackground, log } = options;
    const onFault = (error: unknown) => log(`table ${code} failed: ${describeError(error)}`);
    const beginMatch = (facts: Table, last?: GameRecord) => this.#beginNext(code, facts, last);
    const parts = { host, clock, runTask, runInBackground, firstMatch, beginMatch, onFault };
    return new Room({ ...table.facts, parts }, this.#follower(table));
  }

  /** The table of this game. One that its table has left behind moves to a new table, so that its link lasts. */
  withGame(table: HostedTable, game: Summary): HostedTable {
    if (game.id === table.game?.id) return table;
    const { archive, time } = this.#host;
    const file = archive.open(game.id);
    const hosting = { ...game.hosting, code: this.#newCode(), isPrivate: true };
    const games = [{ ...game, hosting }];
    const facts = { ...tableOf({ ...game, hosting }), next: { ...NO_WISHES, gone: holdersOf(game) } };
    const own = this.#add({ code: hosting.code, facts, games, time: time.now() });
    const unseen = holdersOf(game).filter((holder) => unseenResult(table, holder) === game);
    table.games = table.games.filter((other) => other !== game);
    for (const holder of holdersOf(game)) {
      if (!unseen.includes(holder)) own.note(holder, { result: game.id });
      if (table.seenBy(holder).result === game.id)
        table.note(holder, { result: table.lastGameOf(holder)?.id });
    }
    const moved = resumedMatch(file, time.stamp).then(async (match) => {
      await match.save({ hosting });
      await table.save();
      return match;
    });
    this.wake(own, moved);
    return own;
  }

  /** Tells a table's people that what it holds for them has changed. */
  announce(table: HostedTable) {
    this.onChange(table);
    for (const holder of table.people) this.#host.roster.announceTo(holder);
  }

  /** Forgets the games of a sleeping table whose records have been deleted, and says whether none is left. */
  dropIfGone(table: HostedTable): boolean {
    const { archive } = this.#host;
    if (table.room || !table.game || !archive.isGone(table.game.id)) return false;
    table.games = table.games.filter(({ id }) => !archive.isGone(id));
    const [game] = table.games.slice(-1);
    if (game) table.facts = { ...tableOf(game), removed: table.facts.removed, chat: table.facts.chat };
    else {
      this.#byCode.delete(table.code);
      for (const holder of table.people) this.#byHolder.get(holder)?.delete(table);
    }
    return !game;
  }

  shutDown() {
    for (const room of this.rooms) room.send({ type: 'sleep', reason: 'The host is shutting down.' });
  }

  #add(content: TableContent): HostedTable {
    const table = new HostedTable(this.#host.options.folder, this.#host.disk, content);
    this.#byCode.set(table.code, table);
    this.#index(table);
    return table;
  }

  #index(table: HostedTable) {
    for (const holder of table.people)
      this.#byHolder.set(holder, (this.#byHolder.get(holder) ?? new Set()).add(table));
    if (table.room || table.stage === 'waiting') this.#open.add(table);
    else this.#open.delete(table);
  }

  #newCode(): string {
    const code = range(CODE_LENGTH)
      .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
      .join('');
    return this.#byCode.has(code) ? this.#newCode() : code;
  }

  /** Follows a room through its events. Whatever has changed is saved before anyone hears of it. */
  #follower(table: HostedTable): Keep {
    let shown: readonly unknown[] = [];
    let listed: readonly unknown[] = [];
    const tell = ({ state }: Room) => {
      const { facts, game, stage, room } = table;
      const inLobby = [room, stage, facts.seats, facts.terms, state.windows.length];
      const inLists = [...inLobby, facts, game?.toMove, game?.round, game?.left?.length];
      if (!facts.terms.isPrivate) inLobby.push(game?.round);
      const [isListChanged, isLobbyChanged] = [differ(inLists, shown), differ(inLobby, listed)];
      [shown, listed] = [inLists, inLobby];
      if (isListChanged) this.announce(table);
      if (isLobbyChanged) this.changes.announce();
    };
    return (room) => {
      const isWaking = table.room === undefined;
      table.room = room;
      if (isWaking) this.#index(table);
      if (!room.isClosed && room.snapshot.hasTag('saving')) return undefined;
      const wasPlaying = table.stage === 'playing';
      const hasChanged = table.follow(room);
      if (wasPlaying && table.game?.finished) this.#countEnd(table.code, table.game);
      if (room.isClosed) this.#close(table, room);
      const hasForgotten = !room.isClosed && forgetPastRequests(table);
      if (!hasChanged && !hasForgotten && !isWaking && !room.isClosed)
        return void (room.isSaving || tell(room));
      this.#index(table);
      return table.save().then(() => tell(room));
    };
  }

  #countEnd(code: string, game: Summary) {
    this.#host.standings.count(game);
    this.#host.options.log(`${gameNamed(game.game).title} ended at table ${code}: ${scoreLine(game)}`);
  }

  #close(table: HostedTable, { snapshot, state }: Room) {
    if (!table.game && !snapshot.matches('asleep')) {
      table.closeReason = state.closeReason ?? 'Something went wrong at this table.';
      table.time = this.#host.time.now();
    }
    table.fallAsleep();
  }

  /** Begins a rematch of `last`, or without it a new game. */
  async #beginNext(code: string, facts: Table, last: GameRecord | undefined) {
    const { boardFiles, clock } = this.#host.options;
    this.#host.diskUse.checkRoomForGame();
    const record = last
      ? rematchOf({ ...last, seats: seatPlayers(gameNamed(facts.game), facts.seats) }, clock.now())
      : newRecord(facts, boardFiles, clock.now());
    return this.#begin(code, facts, record);
  }

  #begin(code: string, facts: Table, record: GameRecord) {
    const { options, archive, time } = this.#host;
    const { isPrivate, isRated, pace } = facts.terms;
    const names = record.seats.map(({ name }) => name).join(', ');
    options.log(`${dailyDateOf(record) ? 'the daily game' : gameNamed(record.game).title} began: ${names}`);
    const hosting = { code, isPrivate, isRated: ratingOf(facts, isRated).isRated, pace: recordedPace(pace) };
    return newMatch({ ...record, hosting }, archive, time.stamp);
  }
}

import type { Changes } from '../base/changes';
import { checkDistinct } from '../base/names';
import { Refusal } from '../base/refusal';
import { quoted } from '../base/words';
import { dateAt } from '../games/daily';
import { ratingOf } from '../match/rating';
import { dailyRecord } from '../match/record';
import { peopleAmong, type SeatPlan, type Setup } from '../match/seats';
import { OWN_TERMS, parseTerms, TERM_CHOICES } from '../match/terms';
import type { Room } from '../room/room';
import { playersHere } from '../room/state';
import { isPlayer, isScorepad, KEYBOARD, newTable, paceRules } from '../room/table';
import { BaseService } from '../service/base-service';
import type { HostService, ServiceState, TableState, TalkCommand } from '../service/contract';
import { type ClientOptions, RoomClient } from '../service/room-client';
import { lessonMatch, ownRoom } from '../service/rooms';
import { describeError } from '../store/faults';
import type { Summary } from '../store/games/summary';
import { tryOn } from '../study/dailies';
import { readingGames } from '../study/own-games';
import type { Host } from './host';
import { LobbyView } from './lobby-view';
import { Identity } from './players/identity';
import type { OpenWindow } from './players/presence';
import type { Player } from './players/roster';
import { Admission } from './tables/admission';
import type { HostedTable } from './tables/hosted-table';
import { actionAt, friendsOf, gamesOf, gameToContinue, tableThatWaits } from './tables/lists';
import { isListed, linesSeen, noteSeen } from './tables/waits';
import { type Attention, WindowAlerts } from './window-alerts';

/** What a host needs of the window that a service is for. */
type WindowLink = Pick<OpenWindow, 'disconnect'> &
  Attention & {
    /** Tells of the table that the window has gone to, or that it has left it. */
    onMove(code: string | undefined): void;
  };

/** One window's service on a host. It takes the window from the lobby to one table at a time. */
export class HostedService extends BaseService implements HostService {
  readonly host: HostService = this;
  readonly turns: WindowAlerts;
  identity: Identity;
  readonly #host: Host;
  readonly #player: Player;
  readonly #link: WindowLink;
  readonly #window: OpenWindow;
  readonly #lobby: LobbyView;
  readonly #admission: Admission;
  /** The table that the window is at. */
  #table: HostedTable | undefined;

  constructor(host: Host, player: Player, link: WindowLink) {
    const { preferences, holder, studyFolder } = player;
    const { options, archive, disk } = host;
    const onFault = (error: unknown) =>
      options.log(`a lesson or a review of ${player.name} failed: ${describeError(error)}`);
    const playAt = () => host.access.addresses.web ?? `${host.access.addresses.ssh} daily`;
    super({ ...options, archive, disk, preferences, holder, studyFolder, onFault, playAt });
    this.#host = host;
    this.#player = player;
    this.#link = link;
    this.turns = new WindowAlerts(host, player, link);
    this.identity = new Identity(host, player);
    this.#window = { player, disconnect: link.disconnect };
    host.presence.add(this.#window);
    this.#lobby = new LobbyView(host, player, this.changes);
    this.#admission = new Admission(host, player, this.games);
  }

  state(): ServiceState {
    return this.#lobby.state;
  }

  override get problem() {
    const { fault } = this.#player.preferences.file;
    return fault && `The file of your settings: ${fault}`;
  }

  send(command: TalkCommand) {
    return this.#lobby.send(command);
  }

  async standings() {
    return this.#lobby.standings();
  }

  override ownName() {
    return this.#player.name;
  }

  async rename(name: string) {
    const saving = this.#player.rename(name);
    const { holder } = this.#player;
    const { tables } = this.#host;
    for (const table of tables
      .of(holder)
      .filter(({ stage, facts }) => stage === 'waiting' && isPlayer(facts, holder)))
      tables.wake(table).send({ type: 'sit', holder, name: this.#player.name });
    this.#host.presence.changes.announce();
    this.#lobby.refresh();
    await saving;
  }

  invitationTo(code?: string) {
    return this.#host.access.invitationTo(code);
  }

  /** What to tell a player who goes: which of their tables are not saved, and a guest's way back to their seat. */
  get goodbyeLines(): string[] {
    const { wayBack } = this.#lobby;
    const { holder } = this.#player;
    return [
      ...this.#host.tables
        .of(holder)
        .flatMap(({ warning, facts }) => (isPlayer(facts, holder) && warning) || []),
      ...(wayBack && this.#host.seatOf(holder) ? [`To return to your seat: ${wayBack}`] : []),
    ];
  }

  /** Whether the window is of use with no key pressed: it shows a scorepad, or can tell of a turn. */
  get isKeepingWatch(): boolean {
    return (this.#table !== undefined && isScorepad(this.#table.facts)) || this.ownGames().some(isListed);
  }

  /** All of the player's games, at either pace. */
  ownGames() {
    return gamesOf(this.#host, this.#player.holder);
  }

  friends() {
    return [...friendsOf(this.#host, this.#player.holder).keys()];
  }

  override choices(game: string) {
    return [...super.choices(game), ...TERM_CHOICES];
  }

  rating(setup: Setup) {
    const { terms, chosen } = parseTerms(setup.chosen);
    const seats = this.#seatsOf(setup);
    return peopleAmong(seats) > 1 ? ratingOf({ ...setup, seats, chosen }, terms.isRated) : undefined;
  }

  async create(given: Setup) {
    const { terms: wanted, chosen } = parseTerms(given.chosen);
    const setup = { game: given.game, seats: this.#seatsOf(given), chosen };
    this.#admission.checkSetup(setup);
    const kept = setup.seats.flatMap(({ keptFor }) => keptFor ?? []);
    checkDistinct(kept.map(({ name }) => name));
    const stranger = kept.find(({ holder }) => !holder);
    if (stranger) throw new Refusal(`You know nobody called ${quoted(stranger.name)} on this host.`);
    const gamesBefore = await this.gamesBefore(setup);
    // A table against CPUs is live, and does not turn into a rated one when a watcher takes a seat.
    const isPrivate = wanted.isPrivate || isScorepad(setup);
    const terms = peopleAmong(setup.seats) > 1 ? wanted : { ...OWN_TERMS, isPrivate };
    this.#host.diskUse.checkRoomForGame();
    this.#admission.checkLimit(terms.pace);
    return this.#enter(this.#host.tables.create(newTable({ ...setup, gamesBefore }, terms)));
  }

  async resume(id: string) {
    const { tables } = this.#host;
    const { holder } = this.#player;
    const isWanted = (game: Summary) => game.id === id && isPlayer(game, holder);
    const table = tables.of(holder).find(({ games }) => games.some(isWanted));
    const game = table?.games.find(isWanted);
    if (table && game && game === table.game) return this.join(table.code);
    if (table && game) return readingGames(() => this.#enter(tables.withGame(table, game)));
    // Only a game that cannot be resumed is read here, to learn why not.
    await this.games.read(id);
    throw new Refusal('That game has no table on this host.');
  }

  async daily() {
    const { name, holder, isGuest } = this.#player;
    const { tables, diskUse, options } = this.#host;
    if (isGuest)
      throw new Refusal('The daily game needs an SSH key or a browser, so that each player has one try.');
    const date = dateAt(options.clock.now());
    const seed = await readingGames(() => this.#host.dailySeed(date));
    // Another window may be beginning it, so nothing waits between the last look and the game's beginning.
    const isBeginning = ({ game, room }: HostedTable) => !game && room?.isSaving;
    for (let busy = tables.of(holder).find(isBeginning); busy; busy = tables.of(holder).find(isBeginning))
      await busy.room?.after('isSaving');
    const tried = tryOn(
      date,
      tables
        .of(holder)
        .flatMap(({ games }) => games)
        .filter((game) => isPlayer(game, holder))
        .reverse(),
    );
    if (tried) return this.resume(tried.id);
    diskUse.checkRoomForGame();
    this.#admission.checkLimit(OWN_TERMS.pace);
    const record = dailyRecord({ name, holder }, options.clock.now(), date, seed);
    return this.#enter(tables.create(newTable({ ...record, chosen: {} }, OWN_TERMS), record));
  }

  override async lesson(game: string, variant?: string) {
    const match = await lessonMatch(game, variant, this.ownName(), this.parts);
    return this.#connect(ownRoom(match, this.parts), { holder: KEYBOARD }).ready();
  }

  join(code: string) {
    return this.#goTo(code, () => true);
  }

  watch(code: string) {
    return this.#goTo(code, () => false);
  }

  visit(code: string) {
    const { holder } = this.#player;
    const isKept = ({ facts }: HostedTable) => facts.seats.some(({ keptFor }) => keptFor?.holder === holder);
    return this.#goTo(code, (table) => actionAt(table, holder) === 'join' && !isKept(table));
  }

  async returnToSeat(isAsked = false) {
    const { holder } = this.#player;
    const table = tableThatWaits(this.#host, holder);
    if (table) return this.join(table.code);
    const game = isAsked ? gameToContinue(this.#host, holder) : undefined;
    return game && this.resume(game.id);
  }

  /** The player has pressed a key or tapped, so they have seen the table that the window is at. */
  noteKey() {
    const table = this.#table;
    if (!table || !noteSeen(table, this.#host.roster.viewerOf(this.#player.holder))) return;
    void table.save();
    this.#host.tables.announce(table);
  }

  /** The window has lost its connection, and may come back. To everyone else it has gone. */
  stepAway() {
    this.client?.stepAway();
    void this.#table?.save();
    this.#host.presence.remove(this.#window);
  }

  /** @param window has the login of the new connection */
  comeBack(window: Omit<OpenWindow, 'room'>) {
    const { presence } = this.#host;
    const wasAway = !presence.windows.includes(this.#window);
    this.identity = new Identity(this.#host, window.player);
    presence.add(Object.assign(this.#window, window));
    if (wasAway) this.client?.comeBack();
  }

  /** The window is gone. Its seat waits for the player. */
  close() {
    this.isClosed = true;
    this.#lobby.close();
    this.turns.close();
    this.client?.disconnect();
    this.#leaveTable();
    this.#host.presence.remove(this.#window);
  }

  /** The first seat is the player's own. Other people's are left open, or kept for a friend. */
  #seatsOf({ seats }: Setup): SeatPlan[] {
    const { name, holder } = this.#player;
    const others = seats.slice(1).map(({ cpu, keptFor }) => {
      if (!keptFor) return cpu ? { cpu } : {};
      return { keptFor: { name: keptFor.name, holder: friendsOf(this.#host, holder).get(keptFor.name) } };
    });
    return [{ name, holder }, ...others];
  }

  async #goTo(code: string, wantsSeat: (table: HostedTable) => boolean) {
    const { name, holder } = this.#player;
    await this.#admission.checkDaily(code);
    const table = this.#admission.tableFor(code);
    const { facts, stage, room } = table;
    const action = actionAt(table, holder);
    const sits = action !== 'return' && wantsSeat(table);
    if (sits && action === 'watch') throw new Refusal('That table is full. You can watch it.');
    const isUnattended = paceRules(facts).needsPresence && !(room && playersHere(room.state).length > 0);
    if (sits || (action === 'return' && stage !== 'finished' && isUnattended))
      this.#admission.checkLimit(facts.terms.pace, table);
    if (sits) this.#host.diskUse.checkRoomForGame();
    return readingGames(() => {
      if (sits) this.#host.tables.wake(table).send({ type: 'sit', holder, name });
      return this.#enter(table);
    });
  }

  async #enter(table: HostedTable) {
    const { holder } = this.#player;
    const options: ClientOptions = {
      holder,
      chat: this.#lobby.chat,
      check: (command) => this.#admission.checkCommand(table, command),
      onChange: (state, screens) => this.#onTableChange(state, screens),
      onAct: () => this.#table === table && this.noteKey(),
      linesSeen: () => linesSeen(table, holder),
    };
    const client = await this.#connect(this.#host.tables.wake(table), options, table).ready();
    this.turns.followTable(client.state());
    return client;
  }

  /** A window is at one table at a time, and leaves it when it closes. */
  #connect(room: Room, options: ClientOptions, table?: HostedTable) {
    const onLeave = () => {
      if (this.client === client) this.#move();
      // Only a game with a card is needed later. Any other would just hold its replay in memory.
      const hasCard = room.state.play?.position.daily || isScorepad(room.state);
      if (this.client === client && !hasCard) this.client = undefined;
      this.#lobby.refresh();
    };
    const before = this.client;
    const client = new RoomClient(room, { ...options, onLeave });
    // The new window is there first, so that coming to the same table again does not empty it.
    before?.disconnect();
    this.client = client;
    this.#move(room, table);
    if (this.isClosed) this.close();
    else if (!this.#host.presence.windows.includes(this.#window)) client.stepAway();
    return client;
  }

  #move(room?: Room, table?: HostedTable) {
    this.#leaveTable();
    this.#table = table;
    this.turns.followTable(undefined);
    this.#host.presence.move(this.#window, room);
    this.#link.onMove(table?.code);
  }

  /** How much of the log was read is stored only now, or each move would be written twice. */
  #leaveTable() {
    void this.#table?.save();
    this.#table = undefined;
  }

  #onTableChange(state: TableState, screens: Changes) {
    if (state.seats.some(({ isMine }) => isMine)) screens.announce();
    else this.#host.redraws.add(screens);
    this.turns.followTable(state);
  }
}

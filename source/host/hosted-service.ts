import type { Changes } from '../base/changes';
import { Refusal } from '../base/refusal';
import { dateAt } from '../games/daily';
import type { Choice } from '../games/game';
import { idOf } from '../match/holders';
import { PACE_CHOICE, paceIn } from '../match/pace';
import { RATED_CHOICE, ratingOf } from '../match/rating';
import { peopleAmong, type Setup } from '../match/seats';
import type { Room } from '../room/room';
import { isAnyTime, isHere, isPlayer, isScorepad, KEYBOARD, playersHere } from '../room/state';
import { BaseService } from '../service/base-service';
import type { HostService, ListedTable, ServiceState, TableState, TalkCommand } from '../service/contract';
import { type ClientOptions, RoomClient } from '../service/room-client';
import { lessonRoom } from '../service/rooms';
import { stageOf } from '../service/table-state';
import { describeError } from '../store/faults';
import type { Summary } from '../store/games/summary';
import { tryOn } from '../study/dailies';
import { readingGames } from '../study/own-games';
import type { Host } from './host';
import { Admission } from './lobby/admission';
import { actionAt, isLiveGame, LobbyView } from './lobby/lobby-view';
import type { OpenWindow } from './players/presence';
import type { Player } from './players/roster';
import { gamesOf, noteSeen } from './players/waiting-games';
import { type Attention, WindowAlerts } from './window-alerts';

const LISTING: Choice = {
  name: 'table',
  label: 'Table',
  values: [
    { value: 'public', about: 'Listed in the lobby, for anyone to join or watch.' },
    { value: 'private', about: 'Only those who have its code can join or watch.' },
  ],
};

/** What a host needs of the window that a service is for. */
type WindowLink = Pick<OpenWindow, 'disconnect'> &
  Attention & {
    /** Tells of the table that the window has gone to, or that it has left it. */
    onMove(code: string | undefined): void;
  };

/** One window's service on a host. It takes the window from the lobby to one table at a time. */
export class HostedService extends BaseService implements HostService {
  readonly turns: WindowAlerts;
  readonly #host: Host;
  readonly #player: Player;
  readonly #link: WindowLink;
  readonly #window: OpenWindow;
  readonly #lobby: LobbyView;
  readonly #admission: Admission;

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
    this.#window = { player, disconnect: link.disconnect, tellOfTurn: (game) => this.turns.tellOfTurn(game) };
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
    for (const room of this.#admission.seatedRooms)
      room.send({ type: 'sit', holder: this.#player.holder, name: this.#player.name });
    this.#host.presence.changes.announce();
    this.#lobby.refresh();
    await saving;
  }

  invitationTo(code?: string) {
    return this.#host.access.invitationTo(code);
  }

  async deviceLink() {
    if (this.#player.isGuest) throw new Refusal('A guest cannot be carried to another device.');
    return this.#host.access.newDeviceLink(this.#player.holder);
  }

  /** What to tell a guest who goes while a seat waits for them. */
  get wayBackLines(): string[] {
    const { wayBack } = this.#lobby;
    return wayBack && this.#host.seatOf(this.#player.holder) ? [`To return to your seat: ${wayBack}`] : [];
  }

  /** All of the player's games, at either pace. */
  ownGames() {
    return gamesOf(this.#host, this.#player);
  }

  override choices(game: string) {
    return [...super.choices(game), PACE_CHOICE, RATED_CHOICE, LISTING];
  }

  rating({ game, seats, chosen }: Setup) {
    const own = { holder: this.#player.holder };
    return peopleAmong(seats) > 1 ? ratingOf({ game, seats: seats.with(0, own), chosen }) : undefined;
  }

  async create(setup: Setup) {
    const { name, holder } = this.#player;
    const { game } = setup;
    this.#admission.checkSetup(setup);
    await this.#host.diskUse.checkRoomForGame();
    const seats = [{ name, holder }, ...setup.seats.slice(1).map(({ cpu }) => (cpu ? { cpu } : {}))];
    // A table against CPUs is live, and does not turn into a rated one when a watcher takes a seat.
    const chosen = await this.withGamesBefore(
      game,
      peopleAmong(seats) > 1 ? setup.chosen : { ...setup.chosen, rated: 'no', pace: undefined },
    );
    this.#admission.checkLimit(paceIn(chosen) !== undefined);
    return this.#enter(
      this.#host.tables.open({
        game,
        seats,
        chosen,
        isPrivate: chosen.table === 'private' || isScorepad(setup),
      }),
    );
  }

  async resume(id: string) {
    const own = this.#unfinished((summary) => summary.id === id);
    // Only a game that cannot be resumed is read here, to learn why not.
    const { hosting } = own ?? (await this.games.read(id)).record;
    return this.join(hosting?.code ?? '');
  }

  async daily() {
    const { name, holder, isGuest } = this.#player;
    const { tables, diskUse, options } = this.#host;
    if (isGuest)
      throw new Refusal('The daily game needs an SSH key or a browser, so that each player has one try.');
    const date = dateAt(options.clock.now());
    const seed = await readingGames(() => this.#host.dailySeed(date));
    const games = await this.games.all();
    if (!tryOn(date, games)) await diskUse.checkRoomForGame();
    // Another window may have begun it meanwhile, so this is asked last, with no wait before the game begins.
    const tried = this.#unfinished((game) => game.daily === date) ?? tryOn(date, games);
    if (tried && !tried.finished) return this.resume(tried.id);
    this.#admission.checkLimit(false);
    return readingGames(() =>
      this.#enter(tried ? tables.reopen(tried) : tables.beginDaily({ name, holder }, date, seed)),
    );
  }

  override async lesson(game: string, variant?: string) {
    return this.#connect(lessonRoom(game, variant, this.ownName(), this.parts), { holder: KEYBOARD }).ready();
  }

  join(code: string) {
    return this.#goTo(code, () => true);
  }

  watch(code: string) {
    return this.#goTo(code, (action) => action === 'return');
  }

  visit(code: string) {
    return this.#goTo(code, (action) => action !== 'watch');
  }

  async returnToSeat() {
    const open = this.#admission.seatedRooms.findLast(({ state }) => !isAnyTime(state))?.state.parts.hosting
      ?.code;
    const code =
      open ??
      this.#host.tables.betweenGames(this.#player.holder) ??
      this.#unfinished(isLiveGame)?.hosting?.code;
    return code === undefined ? undefined : this.join(code);
  }

  /** The window is gone. Its seat waits for the player. */
  close() {
    this.isClosed = true;
    this.#lobby.close();
    this.turns.close();
    this.#noteSeen();
    this.#host.presence.remove(this.#window);
    this.#host.turns.noteLeaving(this.#player.holder);
    this.client?.disconnect();
  }

  #unfinished(test?: (summary: Summary) => boolean) {
    return this.#host.tables.latestUnfinished(this.#player.holder, test);
  }

  async #goTo(code: string, wantsSeat: (action: ListedTable['action']) => boolean) {
    const { name, holder } = this.#player;
    await this.#admission.checkDaily(code);
    return readingGames(() => {
      const room = this.#host.tables.find(code, holder);
      const action = actionAt(room.state, holder);
      this.#admission.checkNotRemoved(room);
      if (!wantsSeat(action)) return this.#enter(room);
      if (action === 'watch') throw new Refusal('That table is full. You can watch it.');
      // A room that has just been reopened knows its pace only from the record.
      const saved = this.#host.tables.games.withCode(room.state.parts.hosting?.code ?? '');
      const isSlow = saved ? !isLiveGame(saved) : isAnyTime(room.state);
      if (action === 'join' || (playersHere(room.state).length === 0 && !isSlow && !saved?.finished))
        this.#admission.checkLimit(isSlow, room);
      if (action === 'join') room.send({ type: 'sit', holder, name });
      return this.#enter(room);
    });
  }

  async #enter(room: Room) {
    const client = this.#connect(room, {
      holder: this.#player.holder,
      chat: this.#lobby.chat,
      check: async (command) => {
        await this.#admission.checkCommand(room, command);
        if (command.type === 'rematch' || command.type === 'propose') this.#askOthers(room);
      },
      onChange: (state, screens) => this.#onTableChange(state, screens),
      linesSeen: () => this.#linesSeen(room),
    });
    await client.ready();
    this.turns.followTable(client.state());
    this.#host.turns.noteVisit(this.#player.holder, room.state.parts.hosting?.code ?? '');
    if (stageOf(room) === 'finished') this.#noteSeen();
    // A code that has been shown has to outlive a restart.
    await this.#host.lobby.saved;
    return client;
  }

  /** A window is at one table at a time, and leaves it when it closes. */
  #connect(room: Room, options: ClientOptions) {
    const onLeave = () => {
      if (this.client === client) this.#move(undefined);
      // Only a game with a card is needed later. Any other would just hold its replay in memory.
      if (this.client === client && !room.state.daily && !isScorepad(room.state)) this.client = undefined;
      this.#lobby.refresh();
    };
    this.client?.disconnect();
    const client = new RoomClient(room, { ...options, onLeave });
    this.client = client;
    this.#move(room);
    if (this.isClosed) this.close();
    return client;
  }

  #move(room: Room | undefined) {
    this.#noteSeen();
    this.turns.followTable(undefined);
    this.#host.presence.move(this.#window, room);
    this.#link.onMove(room?.state.parts.hosting?.code);
  }

  /** The id of the any-time game in this room, if the player has a seat in it. */
  #anyTimeGameIn(room: Room | undefined): string | undefined {
    const isOwn = room && isAnyTime(room.state) && isPlayer(room.state, this.#player.holder);
    return isOwn ? room.state.play?.match.file.id : undefined;
  }

  #linesSeen(room: Room): number | undefined {
    const id = this.#anyTimeGameIn(room);
    const seen = id === undefined ? undefined : (this.#player.preferences.current.seen[id] ?? 0);
    return seen === 'result' ? undefined : seen;
  }

  #noteSeen() {
    const { room } = this.#window;
    const id = this.#anyTimeGameIn(room);
    const view = room?.state.play?.position.view;
    if (id === undefined || !view) return;
    noteSeen(this.#player.preferences, id, view.toMove === undefined ? 'result' : view.log.length);
    this.#player.changes.announce();
  }

  /** The wish for another any-time game puts the last one's result back on the lists of those who are away. */
  #askOthers(room: Room) {
    const { roster } = this.#host;
    const id = this.#anyTimeGameIn(room);
    const { seats, play } = room.state;
    if (id === undefined || stageOf(room) !== 'finished') return;
    for (const { holder } of seats) {
      if (!holder || isHere(room.state, holder)) continue;
      const preferences = roster.preferencesOf(idOf(holder));
      if (preferences?.current.seen[id] !== 'result') continue;
      noteSeen(preferences, id, play?.position.view.log.length ?? 0);
      roster.changesOf(idOf(holder))?.announce();
    }
  }

  #onTableChange(state: TableState, screens: Changes) {
    if (state.seats.some(({ isMine }) => isMine)) screens.announce();
    else this.#host.redraws.add(screens);
    this.turns.followTable(state);
    if (state.stage === 'finished') this.#noteSeen();
  }
}

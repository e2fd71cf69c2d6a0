import { range } from '../base/arrays';
import type { Changes } from '../base/changes';
import { Refusal } from '../base/refusal';
import { plural } from '../base/words';
import { dateAt, dayBefore } from '../games/daily';
import type { Choice } from '../games/game';
import { gameNamed } from '../games/registry';
import { idOf, networkOf } from '../match/holders';
import { RATED_CHOICE, ratingOf } from '../match/rating';
import { type SeatPlan, seatPlayers } from '../match/seats';
import type { Room } from '../room/room';
import { isHere, KEYBOARD, playersHere, type RoomState } from '../room/state';
import { BaseService, readingGames } from '../service/base-service';
import type {
  HostService,
  ServiceState,
  Setup,
  TableCommand,
  TableState,
  TalkCommand,
} from '../service/contract';
import { type ClientOptions, RoomClient } from '../service/table-client';
import { REMOVED, stageOf } from '../service/table-state';
import { describeError } from '../store/faults';
import type { Archive } from '../store/games/archive';
import type { Summary } from '../store/games/summary';
import { finishedDates, tryOn } from '../study/dailies';
import type { Host } from './host';
import { LobbyView } from './lobby/lobby-view';
import { actionAt } from './lobby/table-list';
import { Talker } from './players/chat';
import type { Visit } from './players/presence';
import type { Player } from './players/roster';

const LISTING: Choice = {
  name: 'table',
  label: 'Table',
  values: [
    { value: 'public', about: 'Listed in the lobby, for anyone to join or watch.' },
    { value: 'private', about: 'Only those who have its code can join or watch.' },
  ],
};

const hasFriends = (seats: readonly SeatPlan[]) => seats.filter(({ cpu }) => !cpu).length > 1;

type Link = Pick<Visit, 'disconnect'> & { readonly sshCommand: string; ringBell(): void };

/** One window's view of a host. It shows a player only their own games. */
export class HostedService extends BaseService implements HostService {
  readonly #host: Host;
  readonly #player: Player;
  readonly #talker: Talker;
  readonly #link: Link;
  readonly #visit: Visit;
  readonly #lobby: LobbyView;
  #rungTurn = '';

  constructor(host: Host, player: Player, link: Link) {
    const { preferences, holder, studyFolder } = player;
    super({ ...host.options, archive: host.archive, disk: host.disk, preferences, holder, studyFolder });
    this.#host = host;
    this.#player = player;
    this.#talker = new Talker(player, host.roster);
    this.#link = link;
    this.#visit = { player, disconnect: link.disconnect };
    host.presence.add(this.#visit);
    this.#lobby = new LobbyView({
      host,
      player,
      talker: this.#talker,
      sshCommand: link.sshCommand,
      screens: this.changes,
    });
  }

  state(): ServiceState {
    return this.#lobby.state;
  }

  override choices(game: string) {
    return [...super.choices(game), RATED_CHOICE, LISTING];
  }

  rating({ game, seats, chosen }: Setup) {
    const own = { holder: this.#player.holder };
    return hasFriends(seats) ? ratingOf({ game, seats: seats.with(0, own), chosen }) : undefined;
  }

  async create({ game, seats: plans, chosen: given }: Setup) {
    const { name, holder } = this.#player;
    this.#checkSetup({ game, seats: plans, chosen: given });
    await this.#host.checkRoomOnDisk();
    const seats = [{ name, holder }, ...plans.slice(1).map(({ cpu }) => (cpu ? { cpu } : {}))];
    // A table against CPUs does not turn into a rated one when a watcher takes a seat.
    const chosen = await this.withGamesBefore(game, hasFriends(seats) ? given : { ...given, rated: 'no' });
    this.#checkTableLimit();
    return this.#enter(
      this.#host.tables.open({ game, seats, chosen, isPrivate: chosen.table === 'private' }),
    );
  }

  async resume(id: string) {
    const own = this.#unfinished((summary) => summary.id === id);
    // Only a game that cannot be resumed is read here, to learn why not.
    const { hosting } = own ?? (await this.read(id)).record;
    return this.join(hosting?.code ?? '');
  }

  async daily() {
    const { name, holder, isGuest } = this.#player;
    const host = this.#host;
    if (isGuest) throw new Refusal('The daily game needs an SSH key, so that each player has one try.');
    const date = dateAt(host.options.clock.now());
    const seed = await readingGames(() => host.dailySeed(date));
    const games = await this.ownGames();
    if (!tryOn(date, games)) await host.checkRoomOnDisk();
    // Asked last, with no wait before the game begins, as another window may have begun it meanwhile.
    const tried = this.#unfinished((game) => game.daily === date) ?? tryOn(date, games);
    if (tried && !tried.finished) return this.resume(tried.id);
    this.#checkTableLimit();
    return readingGames(() =>
      this.#enter(tried ? host.tables.reopen(tried) : host.tables.beginDaily({ name, holder }, date, seed)),
    );
  }

  override async lesson(game: string, variant?: string) {
    return this.#connect(this.lessonRoom(game, variant), { holder: KEYBOARD }).ready();
  }

  join(code: string) {
    return this.#withRoom(code, (room) => this.#sitAt(room));
  }

  watch(code: string) {
    return this.#withRoom(code, (room) =>
      this.#actionAt(room) === 'return' ? this.#sitAt(room) : this.#enter(room),
    );
  }

  visit(code: string) {
    return this.#withRoom(code, (room) =>
      this.#actionAt(room) === 'watch' ? this.#enter(room) : this.#sitAt(room),
    );
  }

  async returnToSeat() {
    const live = this.#seatedRooms().at(-1)?.snapshot.context;
    const code = (live ?? this.#unfinished())?.hosting?.code;
    return code === undefined ? undefined : this.join(code);
  }

  async rename(name: string) {
    const saving = this.#player.rename(name);
    for (const room of this.#seatedRooms())
      room.send({ type: 'sit', holder: this.#player.holder, name: this.#player.name });
    this.#host.presence.changes.announce();
    this.#lobby.refresh();
    await saving;
  }

  async send(command: TalkCommand) {
    const saving =
      command.type === 'say'
        ? this.#host.lobby.say(this.#talker.write(command.text))
        : this.#talker.mute(command.name, command.isMuted);
    this.#lobby.refresh();
    await saving;
  }

  async standings() {
    const { standings, roster, options } = this.#host;
    const today = dateAt(options.clock.now());
    return standings.rankings([today, dayBefore(today)], this.#player.holder, (holder) =>
      roster.nameOf(idOf(holder)),
    );
  }

  /** The window is gone. A key's seat waits for it, but a guest cannot come back. */
  close() {
    this.isClosed = true;
    this.#lobby.close();
    this.#host.presence.remove(this.#visit);
    if (this.#player.isGuest) void this.client?.leave();
    else this.client?.disconnect();
  }

  protected async ownPart(archive: Archive) {
    return { games: (await archive.list((game) => this.isOwn(game))).games, faults: [] };
  }

  protected isOwn({ seats }: Pick<RoomState, 'seats'>) {
    return seats.some(({ holder }) => holder === this.#player.holder);
  }

  protected onFault(error: unknown) {
    this.#host.options.log(`a lesson or a review of ${this.#player.name} failed: ${describeError(error)}`);
  }

  #unfinished(test?: (summary: Summary) => boolean) {
    return this.#host.tables.latestUnfinished(this.#player.holder, test);
  }

  #actionAt({ snapshot }: Room) {
    return actionAt(snapshot.context, this.#player.holder);
  }

  #seatedRooms(): Room[] {
    const isUnderWay = (room: Room) => ['waiting', 'playing'].includes(stageOf(room.snapshot));
    return this.#host.lobby.rooms.filter((room) => this.#actionAt(room) === 'return' && isUnderWay(room));
  }

  /** A game that could never start is refused now, before anyone waits for it. */
  #checkSetup({ game, seats, chosen }: Setup) {
    seatPlayers(
      gameNamed(game),
      seats.map(({ cpu }, seat) => ({ cpu, name: `seat ${seat}` })),
    );
    gameNamed(game).options(chosen, '', this.#host.options.boardFiles);
  }

  async #checkCommand(room: Room, command: TableCommand) {
    if (command.type === 'queue') this.#checkTableLimit(room);
    if (command.type === 'rematch' || command.type === 'propose') await this.#host.checkRoomOnDisk();
    if (command.type !== 'propose') return;
    const { game, chosen, cpus } = command.proposal;
    const { min, max } = gameNamed(game).seatLimits;
    const seats = range(Math.max(min, Math.min(cpus.length, max))).map((seat) => ({ cpu: cpus[seat] }));
    this.#checkSetup({ game, chosen, seats });
  }

  #checkTableLimit(except?: Room) {
    const limit = this.#host.options.limits['max-tables'];
    // A game that they have left is not held against them, even if others keep it open.
    const isHeld = (room: Room) =>
      stageOf(room.snapshot) === 'waiting' || isHere(room.snapshot.context, this.#player.holder);
    if (this.#seatedRooms().filter((room) => room !== except && isHeld(room)).length >= limit)
      throw new Refusal(`You already sit at ${plural(limit, 'table')}, the most that this host allows.`);
  }

  async #withRoom(code: string, enter: (room: Room) => Promise<RoomClient>) {
    const daily = this.#host.tables.dailyAt(code);
    if (daily && !this.isOwn(daily) && !finishedDates(await this.ownGames()).has(daily.date))
      throw new Refusal(`That is the daily game of ${daily.date}. Finish it yourself before you watch it.`);
    return readingGames(() => {
      const room = this.#host.tables.find(code);
      const { context } = room.snapshot;
      if (context.removed.some((holder) => this.#isSameAs(holder, context))) throw new Refusal(REMOVED);
      return enter(room);
    });
  }

  /** A guest who is new to a table cannot be told from another player at the same address. */
  #isSameAs(holder: string, table: RoomState): boolean {
    const { roster } = this.#host;
    const address = roster.lastLoginOf(idOf(holder))?.address;
    const isBackAsGuest =
      address !== undefined && networkOf(address) === roster.guestAddressOf(this.#player.id);
    return holder === this.#player.holder || (isBackAsGuest && !this.isOwn(table));
  }

  #sitAt(room: Room) {
    const { name, holder } = this.#player;
    const action = this.#actionAt(room);
    if (action === 'watch') throw new Refusal('That table is full. You can watch it.');
    if (action === 'join' || playersHere(room.snapshot.context).length === 0) this.#checkTableLimit(room);
    if (action === 'join') room.send({ type: 'sit', holder, name });
    return this.#enter(room);
  }

  async #enter(room: Room) {
    const client = this.#connect(room, {
      holder: this.#player.holder,
      talker: this.#talker,
      check: (command) => this.#checkCommand(room, command),
      onChange: (state, screens) => this.#onTableChange(state, screens),
    });
    await client.ready();
    // A code that has been shown has to outlive a restart.
    await this.#host.lobby.saved;
    return client;
  }

  /** A window is at one table at a time, and leaves it when it closes. */
  #connect(room: Room, options: ClientOptions) {
    const { presence } = this.#host;
    const onLeave = () => {
      if (this.client === client) presence.move(this.#visit, undefined);
      this.#lobby.refresh();
    };
    this.client?.disconnect();
    const client = new RoomClient(room, { ...options, onLeave });
    this.client = client;
    presence.move(this.#visit, room);
    if (this.isClosed) this.close();
    return client;
  }

  #onTableChange({ seats, position, gamesBegun, hosting }: TableState, screens: Changes) {
    if (seats.some(({ isMine }) => isMine)) screens.announce();
    else this.#host.redraws.add(screens);

    // From here and not from a screen, so that it is heard while the help is open.
    const turn = `${hosting?.code}/${gamesBegun}/${position?.view.turn}`;
    const mover = seats[position?.view.toMove ?? -1];
    if (turn !== this.#rungTurn && mover?.isMine && !mover.hasStandIn && seats.length > 1)
      this.#link.ringBell();
    this.#rungTurn = turn;
  }
}

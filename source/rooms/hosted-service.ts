import { dateAt } from '../games/daily';
import type { Choice } from '../games/game';
import { Refusal } from '../games/refusal';
import { gameNamed } from '../games/registry';
import { plural } from '../games/words';
import type { Changes } from '../kit/changes';
import { describeError } from '../store/faults';
import type { Listing } from '../store/summary';
import { seatPlayers } from '../table/seats';
import { BaseService, readingGames, withoutHolders } from './base-service';
import { finishedDates, tryOn } from './dailies';
import type { Host } from './host';
import type { Room } from './room';
import { RoomClient } from './room-client';
import type { Player } from './roster';
import type { HostService, ListedTable, ServiceState, Setup, TableState } from './service';
import { isHere, isOpenSeat, playersHere, type RoomState, seatsHeldBy } from './state';
import { stageOf } from './table-state';

const LISTING: Choice = {
  name: 'table',
  label: 'Table',
  values: [
    { value: 'public', about: 'Listed in the lobby, for anyone to join or watch.' },
    { value: 'private', about: 'Only those who have its code can join or watch.' },
  ],
};

const isUnderWay = (room: Room) => ['waiting', 'playing'].includes(stageOf(room.snapshot));

type Link = { readonly sshCommand: string; ringBell(): void };

/** One window's view of a host. It shows a player only their own games. */
export class HostedService extends BaseService implements HostService {
  readonly #host: Host;
  readonly #player: Player;
  readonly #link: Link;
  readonly #unsubscribe: () => void;
  #state: ServiceState | undefined;
  #client: RoomClient | undefined;
  #rungTurn = '';
  #isClosed = false;

  constructor(host: Host, player: Player, link: Link) {
    const { preferences, holder, studyFolder } = player;
    super({ ...host.options, archive: host.archive, disk: host.disk, preferences, holder, studyFolder });
    this.#host = host;
    this.#player = player;
    this.#link = link;
    this.#unsubscribe = host.lobby.changes.subscribe(() => {
      this.#state = undefined;
      host.redraws.add(this.changes);
    });
  }

  state(): ServiceState {
    this.#state ??= this.#currentState();
    return this.#state;
  }

  override choices(game: string) {
    return [...super.choices(game), LISTING];
  }

  async create({ game, seats: plans, chosen }: Setup) {
    const { name, holder } = this.#player;
    // A table that could never start is refused now, before anyone waits at it.
    seatPlayers(
      gameNamed(game),
      plans.map(({ cpu }, seat) => ({ cpu, name: `seat ${seat}` })),
    );
    await this.check(game, chosen);
    this.#checkTableLimit();
    const seats = [{ name, holder }, ...plans.slice(1).map(({ cpu }) => (cpu ? { cpu } : {}))];
    return this.#enter(this.#host.openRoom({ game, seats, chosen, isPrivate: chosen.table === 'private' }));
  }

  async resume(id: string) {
    const own = this.#host.latestUnfinished((summary) => summary.id === id && this.isOwn(summary));
    // Only a game that cannot be resumed is read here, to learn why not.
    const { hosting } = own ?? (await this.open(id)).record;
    return this.join(hosting?.code ?? '');
  }

  async daily() {
    const { name, holder, isGuest } = this.#player;
    const host = this.#host;
    if (isGuest) throw new Refusal('The daily game needs an SSH key, so that each player has one try.');
    const secret = await readingGames(() => host.dailySecret());
    const date = dateAt(host.options.clock.now());
    const games = await this.ownGames();
    // Asked last, with no wait before the game begins, as another window may have begun it meanwhile.
    const tried =
      host.latestUnfinished((game) => game.daily === date && this.isOwn(game)) ?? tryOn(date, games);
    if (tried && !tried.finished) return this.resume(tried.id);
    this.#checkTableLimit();
    return readingGames(() =>
      this.#enter(tried ? host.reopen(tried) : host.beginDaily({ name, holder }, secret)),
    );
  }

  override async lesson(game: string) {
    return this.#keep(await super.lesson(game));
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
    this.#refresh();
    await saving;
  }

  /** The window is gone. A key's seat waits for it, but a guest cannot come back. */
  close() {
    this.#isClosed = true;
    this.#unsubscribe();
    if (this.#player.isGuest && !this.#client?.hasOtherWindow) void this.#client?.leave();
    else this.#client?.disconnect();
  }

  protected ownPart({ games }: Listing) {
    return { games: games.filter((summary) => this.isOwn(summary)), faults: [] };
  }

  protected isOwn({ seats }: Pick<RoomState, 'seats'>) {
    return seats.some(({ holder }) => holder === this.#player.holder);
  }

  protected onFault(error: unknown) {
    this.#host.options.log(`a lesson or a review of ${this.#player.name} failed: ${describeError(error)}`);
  }

  #currentState(): ServiceState {
    const { name, isGuest } = this.#player;
    const unfinished = this.#unfinished();
    const tables = this.#host.lobby.rooms.filter(isUnderWay).flatMap((room): ListedTable[] => {
      const { game, seats, hosting } = room.snapshot.context;
      const action = this.#actionAt(room);
      if (!hosting || (hosting.isPrivate && action !== 'return')) return [];
      return [{ code: hosting.code, game, names: seats.flatMap((seat) => seat.name ?? []), action }];
    });
    tables.sort((one, other) => one.action.localeCompare(other.action));
    return {
      unfinished: unfinished && withoutHolders(unfinished),
      host: { ownName: name, isGuest, sshCommand: this.#link.sshCommand, tables },
    };
  }

  #refresh() {
    this.#state = undefined;
    this.changes.announce();
  }

  #unfinished() {
    return this.#host.latestUnfinished((summary) => this.isOwn(summary));
  }

  #actionAt({ snapshot: { context } }: Room): ListedTable['action'] {
    if (seatsHeldBy(context, this.#player.holder).length > 0) return 'return';
    return context.seats.some(isOpenSeat) ? 'join' : 'watch';
  }

  #seatedRooms(): Room[] {
    return this.#host.lobby.rooms.filter((room) => isUnderWay(room) && this.#actionAt(room) === 'return');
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
    const daily = this.#host.dailyAt(code);
    if (daily && !this.isOwn(daily) && !finishedDates(await this.ownGames()).has(daily.date))
      throw new Refusal(`That is the daily game of ${daily.date}. Finish it yourself before you watch it.`);
    return readingGames(() => enter(this.#host.findRoom(code)));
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
    const client = new RoomClient(room, {
      holder: this.#player.holder,
      onChange: (state, screens) => this.#onTableChange(state, screens),
      onLeave: () => this.#refresh(),
    });
    await this.#keep(client).ready();
    // A code that has been shown has to outlive a restart.
    await this.#host.lobby.saved;
    return client;
  }

  /** A window is at one table at a time, and leaves it when it closes. */
  #keep(client: RoomClient) {
    this.#client?.disconnect();
    this.#client = client;
    if (this.#isClosed) this.close();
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

import { range } from '../../base/arrays';
import { Refusal } from '../../base/refusal';
import { plural } from '../../base/words';
import { gameNamed } from '../../games/registry';
import { idOf } from '../../match/holders';
import { type Setup, seatPlayers } from '../../match/seats';
import { seatsInPlay } from '../../room/play';
import type { Room } from '../../room/room';
import { isAnyTime, isHere, isPlayer } from '../../room/state';
import type { TableCommand } from '../../service/contract';
import { REMOVED, stageOf } from '../../service/table-state';
import { finishedDates } from '../../study/dailies';
import type { OwnGames } from '../../study/own-games';
import type { Host } from '../host';
import type { Player } from '../players/roster';
import { gamesOf, isAnyTimeGame } from '../players/waiting-games';

/** The host's rules on which tables one player may open, sit at or watch. Each check refuses with the reason. */
export class Admission {
  readonly #host: Host;
  readonly #player: Player;
  readonly #games: OwnGames;

  constructor(host: Host, player: Player, games: OwnGames) {
    this.#host = host;
    this.#player = player;
    this.#games = games;
  }

  /** The rooms where the player has a seat, and that wait or play. */
  get seatedRooms(): Room[] {
    const isUnderWay = (room: Room) => ['waiting', 'playing'].includes(stageOf(room));
    return this.#host.lobby.rooms.filter(
      (room) => seatsInPlay(room.state, this.#player.holder).length > 0 && isUnderWay(room),
    );
  }

  /** A game that could never start is refused now, before anyone waits for it. */
  checkSetup({ game, seats, chosen }: Setup) {
    seatPlayers(
      gameNamed(game),
      seats.map(({ cpu }, seat) => ({ cpu, name: `seat ${seat}` })),
    );
    gameNamed(game).options(chosen, '', this.#host.options.boardFiles);
  }

  async checkCommand(room: Room, command: TableCommand) {
    const { state } = room;
    const isAdjourning =
      command.type === 'changePace' && !isAnyTime(state) && !state.paceVotes.includes(this.#player.holder);
    if (command.type === 'queue') this.checkLimit(isAnyTime(state), room);
    if (isAdjourning || (isAnyTime(state) && ['rematch', 'propose'].includes(command.type)))
      this.checkLimit(true, room);
    if (command.type === 'rematch' || command.type === 'propose') await this.#host.diskUse.checkRoomForGame();
    if (command.type !== 'propose') return;
    const { game, chosen, cpus } = command.proposal;
    const { min, max } = gameNamed(game).seatLimits;
    const seats = range(Math.max(min, Math.min(cpus.length, max))).map((seat) => ({ cpu: cpus[seat] }));
    this.checkSetup({ game, chosen, seats });
  }

  /** Refuses one more table of this pace. */
  checkLimit(isForAnyTime: boolean, except?: Room) {
    if (!isForAnyTime) return this.#checkLiveTables(except);
    const limit = this.#host.options.limits['max-games'];
    const games = gamesOf(this.#host, this.#player).filter(
      (game) =>
        isAnyTimeGame(game) && game.stage !== 'finished' && game.code !== except?.state.parts.hosting?.code,
    );
    if (games.length >= limit)
      throw new Refusal(
        `You already have ${plural(limit, 'any-time game')}, the most that this host allows.`,
      );
  }

  #checkLiveTables(except?: Room) {
    const limit = this.#host.options.limits['max-tables'];
    // A game that they have left is not held against them, even if others keep it open.
    const isHeld = (room: Room) => stageOf(room) === 'waiting' || isHere(room.state, this.#player.holder);
    if (
      this.seatedRooms.filter((room) => room !== except && !isAnyTime(room.state) && isHeld(room)).length >=
      limit
    )
      throw new Refusal(`You already sit at ${plural(limit, 'table')}, the most that this host allows.`);
  }

  /** Watching someone's daily game would give its dice away. */
  async checkDaily(code: string) {
    const daily = this.#host.tables.dailyAt(code);
    if (daily && !this.#games.has(daily) && !finishedDates(await this.#games.all()).has(daily.date))
      throw new Refusal(`That is the daily game of ${daily.date}. Finish it yourself before you watch it.`);
  }

  /** A guest who is new to a table cannot be told from a removed player at the same address. */
  checkNotRemoved({ state }: Room) {
    const { roster } = this.#host;
    const { id, holder } = this.#player;
    const address = isPlayer(state, holder) ? undefined : roster.guestAddressOf(id);
    const isSame = (removed: string) =>
      removed === holder || (address !== undefined && roster.addressOf(idOf(removed)) === address);
    if (state.removed.some(isSame)) throw new Refusal(REMOVED);
  }
}

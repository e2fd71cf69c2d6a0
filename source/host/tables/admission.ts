import { range } from '../../base/arrays';
import { DAY_MS } from '../../base/clock';
import { Refusal } from '../../base/refusal';
import { plural, quoted } from '../../base/words';
import { gameNamed } from '../../games/registry';
import { idOf } from '../../match/holders';
import { type Setup, seatPlayers } from '../../match/seats';
import { otherPace, PACES, type Pace } from '../../match/terms';
import { isHere } from '../../room/state';
import { isPlayer, paceRules } from '../../room/table';
import type { TableCommand } from '../../service/contract';
import { REMOVED } from '../../service/table-state';
import { finishedDates } from '../../study/dailies';
import type { OwnGames } from '../../study/own-games';
import type { Player } from '../players/roster';
import type { HostedTable } from './hosted-table';
import type { WithTables } from './tables';
import { isPlaying } from './waits';

/** A game's link leads anyone to its result for this long, and after that only its players. */
const RESULT_OPEN_MS = 7 * DAY_MS;

const AT_THE_LIMIT = {
  'max-tables': (limit: number) => `You already sit at ${plural(limit, 'table')}`,
  'max-games': (limit: number) => `You already have ${plural(limit, 'any-time game')}`,
};

/** The host's rules on which tables one player may open, sit at or watch. Each check refuses with the reason. */
export class Admission {
  readonly #host: WithTables;
  readonly #player: Player;
  readonly #games: OwnGames;

  constructor(host: WithTables, player: Player, games: OwnGames) {
    this.#host = host;
    this.#player = player;
    this.#games = games;
  }

  /** A game that could never start is refused now, before anyone waits for it. */
  checkSetup({ game, seats, chosen }: Setup) {
    seatPlayers(
      gameNamed(game),
      seats.map(({ cpu }, seat) => ({ cpu, name: `seat ${seat}` })),
    );
    gameNamed(game).options(chosen, '', this.#host.options.boardFiles);
  }

  checkCommand(table: HostedTable, command: TableCommand) {
    const { terms, paceVotes } = table.facts;
    const { needsPresence } = paceRules(table.facts);
    const asksForGame = command.type === 'rematch' || command.type === 'propose';
    const takesSeat = command.type === 'queue' || command.type === 'accept';
    const adjourns =
      command.type === 'changePace' && needsPresence && !paceVotes.includes(this.#player.holder);
    if (takesSeat || (asksForGame && !needsPresence)) this.checkLimit(terms.pace, table);
    if (adjourns) this.checkLimit(otherPace(terms.pace), table);
    if (asksForGame || (takesSeat && !table.game)) this.#host.diskUse.checkRoomForGame();
    if (command.type !== 'propose') return;
    const { game, chosen, cpus } = command.proposal;
    const { min, max } = gameNamed(game).seatLimits;
    const seats = range(Math.max(min, Math.min(cpus.length, max))).map((seat) => ({ cpu: cpus[seat] }));
    this.checkSetup({ game, chosen, seats });
  }

  /** Refuses one more table of this pace. */
  checkLimit(pace: Pace, except?: HostedTable) {
    const { tables, options } = this.#host;
    const { holder } = this.#player;
    const { limit, needsPresence } = PACES[pace];
    const isHeld = ({ facts, game, stage, room }: HostedTable) => {
      if (!game) return stage === 'waiting' && isPlayer(facts, holder);
      // A live game that they have left is not held against them, even if others keep it open.
      const isLeft = needsPresence && !(room && isHere(room.state, holder));
      return isPlaying(game, holder) && !isLeft && !tables.isAtMoveLimit(game);
    };
    const held = tables
      .of(holder)
      .filter((table) => table !== except && table.facts.terms.pace === pace && isHeld(table));
    if (held.length >= options.limits[limit])
      throw new Refusal(`${AT_THE_LIMIT[limit](options.limits[limit])}, the most that this host allows.`);
  }

  /** Watching someone's daily game would give its dice away. */
  async checkDaily(code: string) {
    const game = this.#host.tables.withCode(code)?.game;
    if (game?.daily && !this.#games.has(game) && !finishedDates(await this.#games.all()).has(game.daily))
      throw new Refusal(`That is the daily game of ${game.daily}. Finish it yourself before you watch it.`);
  }

  /** The table with this code, if the player may go to it. */
  tableFor(code: string): HostedTable {
    const { tables, time } = this.#host;
    const { holder } = this.#player;
    const table = tables.withCode(code);
    if (!table) throw new Refusal(`There is no table with the code ${quoted(code)}.`);
    const { game, room, closeReason } = table;
    if (closeReason !== undefined) throw new Refusal(closeReason);
    if (this.#isRemoved(table)) {
      table.note(holder, { result: table.lastGameOf(holder)?.id });
      void table.save().then(() => tables.announce(table));
      throw new Refusal(REMOVED);
    }
    if (game && tables.isAtMoveLimit(game))
      throw new Refusal("That game has reached the host's limit on moves.");
    if (game?.finished && !room && !table.lastGameOf(holder) && time.now() - time.of(game) > RESULT_OPEN_MS)
      throw new Refusal(`The game at table ${table.code} is over, and its players have left.`);
    return table;
  }

  /** A guest who is new to a table cannot be told from a removed player at the same address. */
  #isRemoved({ facts }: HostedTable): boolean {
    const { roster } = this.#host;
    const { id, holder } = this.#player;
    const address = isPlayer(facts, holder) ? undefined : roster.guestAddressOf(id);
    return facts.removed.some(
      (removed) =>
        removed === holder || (address !== undefined && roster.addressOf(idOf(removed)) === address),
    );
  }
}

import { Changes, type Source } from '../base/changes';
import { listed } from '../base/words';
import { gameNamed } from '../games/registry';
import type { OwnGame, TableState, Turns } from '../service/contract';
import type { Host } from './host';
import type { Player } from './players/roster';
import { gamesOf, isAnyTimeGame } from './players/waiting-games';

/** How a window gets its player's attention. Their setting decides which of these have any effect. */
export type Attention = {
  ringBell(): void;
  notify(text: string): void;
  /** Undefined when nothing waits. */
  setTitle(title: string | undefined): void;
};

/** Tells one window that it is its player's move, wherever in it they are. */
export class WindowAlerts implements Source<Turns> {
  readonly close: () => void;
  readonly #host: Host;
  readonly #player: Player;
  readonly #attention: Attention;
  readonly #changes = new Changes();
  #turns: Turns = { codes: [] };
  /** The table that the window is at. */
  #table: { readonly code?: string; readonly turn: string; readonly isAwaited: boolean } | undefined;

  constructor(host: Host, player: Player, attention: Attention) {
    this.#host = host;
    this.#player = player;
    this.#attention = attention;
    this.close = player.changes.subscribe(() => this.refresh());
  }

  state() {
    return this.#turns;
  }

  subscribe(listener: () => void) {
    return this.#changes.subscribe(listener);
  }

  refresh() {
    const waiting = gamesOf(this.#host, this.#player).filter((game) => game.isMyMove && isAnyTimeGame(game));
    const codes = waiting.map(({ code }) => code);
    if (codes.join() !== this.#turns.codes.join()) this.#change({ codes });
    this.#showTitle();
  }

  /** It has become the player's move in this game, which may not be the one that the window is at. */
  tellOfTurn(game: OwnGame) {
    const text = `Your move against ${listed(game.rivals)} in ${gameNamed(game.game).title}.`;
    const isHere = game.code === this.#table?.code;
    if (!isHere || isAnyTimeGame(game)) this.#attention.notify(text);
    if (isHere) return;
    this.#attention.ringBell();
    this.#change({ news: { text } });
  }

  /** The bell rings from here and not from a screen, so that it is heard while the help is open. */
  followTable(state: TableState | undefined) {
    const { seats = [], position, gamesBegun, hosting } = state ?? {};
    const turn = `${hosting?.code}/${gamesBegun}/${position?.view.turn}`;
    const mover = seats[position?.view.toMove ?? -1];
    const isMine = mover?.isMine === true && !mover.hasStandIn;
    if (isMine && seats.length > 1 && turn !== this.#table?.turn) this.#attention.ringBell();
    const isAwaited = isMine && seats.some(({ cpu, isMine }) => !cpu && !isMine);
    this.#table = state && { code: hosting?.code, turn, isAwaited };
    this.#showTitle();
  }

  #showTitle() {
    const { size } = new Set([...this.#turns.codes, ...(this.#table?.isAwaited ? [this.#table.code] : [])]);
    this.#attention.setTitle(size === 0 ? undefined : `Your move${size > 1 ? ` (${size})` : ''} - Tenfold`);
  }

  #change(change: Partial<Turns>) {
    this.#turns = { ...this.#turns, ...change };
    this.#changes.announce();
  }
}

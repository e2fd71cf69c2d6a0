import { Changes, type Source } from '../base/changes';
import { listed } from '../base/words';
import { gameNamed } from '../games/registry';
import { OWNER } from '../match/holders';
import { PACES } from '../match/terms';
import { holdersOf } from '../room/table';
import type { OwnGame, TableState, Turns } from '../service/contract';
import type { Host } from './host';
import type { Player } from './players/roster';
import { gamesOf } from './tables/lists';
import { isListed } from './tables/waits';

/** How a window gets its player's attention. Their setting decides which of these have any effect. */
export type Attention = {
  ringBell(): void;
  notify(text: string): void;
  /** Undefined when nothing waits. */
  setTitle(title: string | undefined): void;
};

function sentenceOf({ event, rivals, game }: OwnGame): string {
  const { title } = gameNamed(game);
  if (event === 'invitation') return `A seat waits for you at ${title} with ${listed(rivals)}.`;
  if (event === 'rematch') return `You are asked for a rematch with ${listed(rivals)}.`;
  return `Your move against ${listed(rivals)} in ${title}.`;
}

const BACK_IN_REACH = 'The network is back, and friends can reach this computer again.';

const keyOf = ({ code, event }: OwnGame) => `${code} ${event}`;

/** Tells one window what waits for its player, wherever in it they are. */
export class WindowAlerts implements Source<Turns> {
  readonly close: () => void;
  readonly #host: Host;
  readonly #player: Player;
  readonly #attention: Attention;
  readonly #changes = new Changes();
  #turns: Turns = { codes: [] };
  /** What was the player's move at the last look. */
  #calls: readonly OwnGame[] = [];
  #addressWarning: string | undefined;
  /** The table that the window is at. */
  #table: { readonly code?: string; readonly turn: string; readonly isAwaited: boolean } | undefined;

  constructor(host: Host, player: Player, attention: Attention) {
    this.#host = host;
    this.#player = player;
    this.#attention = attention;
    this.#calls = this.#currentCalls();
    const unsubscribes = [
      player.changes.subscribe(() => this.refresh()),
      host.claims.changes.subscribe(() => this.#followClaims()),
      host.access.changes.subscribe(() => this.#followAddress()),
    ];
    this.close = () => {
      for (const unsubscribe of unsubscribes) unsubscribe();
    };
  }

  state() {
    return this.#turns;
  }

  subscribe(listener: () => void) {
    return this.#changes.subscribe(listener);
  }

  refresh() {
    const known = this.#calls.map(keyOf);
    this.#calls = this.#currentCalls();
    const codes = this.#calls.filter(isListed).map(({ code }) => code);
    if (codes.join() !== this.#turns.codes.join()) this.#change({ codes });
    this.#showTitle();
    this.#followClaims();
    for (const call of this.#calls) if (!known.includes(keyOf(call))) this.#tell(call);
  }

  /** The bell rings from here and not from a screen, so that it is heard while the help is open. */
  followTable(state: TableState | undefined) {
    const { seats = [], position, gamesBegun, code } = state ?? {};
    const turn = `${code}/${gamesBegun}/${position?.view.turn}`;
    const mover = seats[position?.view.toMove ?? -1];
    const isMine = mover?.isMine === true && !mover.hasStandIn;
    if (isMine && seats.length > 1 && turn !== this.#table?.turn) this.#attention.ringBell();
    const isAwaited = isMine && seats.some(({ cpu, isMine }) => !cpu && !isMine);
    this.#table = state && { code, turn, isAwaited };
    this.#showTitle();
  }

  #followClaims() {
    const { id = '', code } = this.#host.claims.waitingFor(this.#player) ?? {};
    const name = this.#host.roster.nameOf(id);
    const claim = code && name ? { name, code, isMine: id === this.#player.id } : undefined;
    if (claim?.code === this.#turns.claim?.code) return;
    if (claim) this.#attention.ringBell();
    this.#change({ claim });
  }

  #followAddress() {
    const { warning } = this.#host.access.addresses;
    const text = warning ?? (this.#addressWarning && BACK_IN_REACH);
    this.#addressWarning = warning;
    if (text && this.#player.holder === OWNER) this.#change({ news: { text } });
  }

  #currentCalls() {
    return gamesOf(this.#host, this.#player.holder).filter(({ isMyMove }) => isMyMove);
  }

  /** It has become the player's move at this table, which may not be the one that the window is at. */
  #tell(call: OwnGame) {
    const { facts } = this.#host.tables.withCode(call.code) ?? {};
    if (call.event === 'turn' && (!facts || holdersOf(facts).length < 2)) return;
    const text = sentenceOf(call);
    const isHere = call.code === this.#table?.code;
    if (!isHere || PACES[call.pace].tellsOfTurns) this.#attention.notify(text);
    if (isHere) return;
    this.#attention.ringBell();
    this.#change({ news: { text } });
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

import { type Cancel, type Clock, tokenBucket } from '../base/clock';
import type { PageInput } from '../base/page';
import { Refusal } from '../base/refusal';
import type { Abilities, Settings } from '../base/settings';
import { traceTicket } from '../base/ticket';
import { columns, plural } from '../base/words';
import type { Host } from '../host/host';
import { HostedService } from '../host/hosted-service';
import type { Player } from '../host/players/roster';
import { newSecret } from '../host/players/secrets';
import type { Attention } from '../host/window-alerts';
import { type Size, STANDARD } from '../kit/window';
import { rivalsOf, standingOf, stateOf } from '../screens/lobby/game-text';
import { LobbyScreen } from '../screens/lobby/lobby-screen';
import { PadSetupScreen } from '../screens/setup/pad-setup-screen';
import { App } from '../screens/shell/app';
import { InvitationScreen } from '../screens/table/link-screen';
import { TableScreen } from '../screens/table/table-screen';
import { wayBackNote } from '../screens/table/table-text';
import type { OwnGame } from '../service/contract';
import { describeError } from '../store/faults';
import { abilitiesOf, type Environment, needsAscii, startingSettings } from '../terminal/abilities';
import type { InputEvent } from '../terminal/input/sequences';
import type { Output } from '../terminal/output/display';
import { Terminal } from '../terminal/terminal';
import { type Opening, openingFor, type WindowCommand } from './command';
import type { Limits, Load } from './limits';

/** What a transport knows of one window, and how it reaches it. */
export type WindowTransport = {
  readonly command: WindowCommand;
  /** Undefined if the other end has no terminal. */
  readonly size: Size | undefined;
  readonly environment: Environment;
  /** Given if the other end is the page in a browser. */
  readonly page?: Abilities['page'];
  /** The id of a session that the page had before, which it gets back if that is still there. */
  readonly resumes?: string;
  readonly output: Output;
  /** Called as the first screen is drawn. From then on the session takes bytes. */
  onShow(): void;
  /** Called once, after the terminal has been restored. */
  close(goodbye: Goodbye): void;
};

export type Goodbye = {
  /** Lines to leave on the terminal, such as a daily card. */
  readonly lines: readonly string[];
  /** Why the session ended, unless the player ended it. */
  readonly reason?: string;
  readonly status: number;
  /** Whether it goes on over another connection. */
  readonly hasMoved?: boolean;
};

export type SessionParts = {
  readonly host: Host;
  readonly limits: Limits;
  readonly load: Load;
  readonly player: Player;
  readonly waiting: Record<'add' | 'keep' | 'remove', (session: Session) => void>;
  /** Whether the host has connections to spare. */
  hasRoom(): boolean;
  /** Ends the player's whole connection. */
  disconnect(reason: string): void;
};

const FAULT = 'Something went wrong on this screen. You can connect again and go on.';
const NEW_LINK = 'New address: your friends need this link';
const BUSY = 'This host is as busy as it can be without slowing its games down. Try again in a few minutes.';
/** A window that is being dragged is drawn when it has rested this long. */
const RESIZE_MS = 50;
const ID_LENGTH = 20;

/** One person's window on a host, whatever carries it: a terminal with the dashboard on it, and nothing else. */
export class Session {
  readonly id = newSecret(ID_LENGTH);
  /** The code of the table that the window is at. */
  table: string | undefined;
  readonly #parts: SessionParts;
  #transport: WindowTransport;
  readonly #clock: Clock;
  #size: Size | undefined;
  #service: HostedService | undefined;
  #terminal: Terminal | undefined;
  #cancelIdle: Cancel | undefined;
  #cancelResize: Cancel | undefined;
  #flags: Partial<Settings> = {};
  #isWaiting = false;
  #hasEnded = false;

  constructor(parts: SessionParts, transport: WindowTransport) {
    this.#parts = parts;
    this.#transport = transport;
    this.#clock = parts.host.options.clock;
    this.#size = transport.size;
    parts.player.stay();
    this.#start().catch((error) =>
      error instanceof Refusal ? this.end(error.message, 2) : this.#fail(error),
    );
  }

  get holder(): string {
    return this.#parts.player.holder;
  }

  get isInterrupted(): boolean {
    return this.#terminal?.isInterrupted ?? false;
  }

  type(bytes: Buffer | string) {
    if (this.#hasEnded || !this.#terminal) return;
    this.#watchForIdling();
    this.#terminal.keyboard.type(bytes);
  }

  /** @param onAnswered is called once it has had its effect */
  takeFromPage(input: PageInput, onAnswered: () => void) {
    if (this.#hasEnded || !this.#terminal) return;
    this.#watchForIdling();
    const { keyboard, display } = this.#terminal;
    keyboard.fromPage(input, () => display.whenSent(onAnswered));
  }

  /** A page's connection has gone. Its screens wait for another, for up to the idle time. */
  detach() {
    if (this.#hasEnded || !this.#terminal) return this.end();
    this.#transport = { ...this.#transport, close() {} };
    this.#isWaiting = true;
    this.#terminal.detach();
    this.#service?.stepAway();
    this.#watchForIdling();
    this.#parts.waiting.keep(this);
  }

  /** Goes on over this connection. If it still had another, that is told. */
  attach(transport: WindowTransport, { player, disconnect }: Pick<SessionParts, 'player' | 'disconnect'>) {
    const before = this.#transport;
    if (!this.#isWaiting) this.#terminal?.detach();
    this.#transport = transport;
    this.#isWaiting = false;
    before.close({ lines: [], status: 0, hasMoved: true });
    this.#service?.comeBack({ player, disconnect });
    this.#cancelResize?.();
    this.#terminal?.attach(transport.output, transport.size ?? STANDARD);
    this.#watchForIdling();
    transport.onShow();
  }

  resize(size: Size) {
    if (!this.#size || this.#hasEnded) return;
    this.#size = size;
    this.#cancelResize?.();
    this.#cancelResize = this.#clock.after(RESIZE_MS, () => this.#terminal?.resize(size));
  }

  /** Ends the session and says why. There is no reason if the other end has gone. */
  end(reason?: string, status = reason ? 1 : 0) {
    if (this.#stop()) this.#transport.close({ lines: this.#service?.goodbyeLines ?? [], reason, status });
  }

  /** Only a player who leaves by choice waits for a daily card to be worked out. */
  async #quit() {
    if (!this.#stop()) return;
    const ascii = needsAscii(
      this.#parts.player.preferences.current,
      this.#transport.environment,
      this.#flags,
    );
    const lines = await this.#service?.partingLines(ascii).catch((error) => this.#fail(error));
    this.#transport.close({ lines: [...(lines ?? []), ...(this.#service?.goodbyeLines ?? [])], status: 0 });
  }

  /** Restores the terminal. False if that has been done before. */
  #stop(): boolean {
    if (this.#hasEnded) return false;
    this.#hasEnded = true;
    this.#cancelIdle?.();
    this.#cancelResize?.();
    this.#terminal?.end();
    this.#service?.close();
    this.#parts.waiting.remove(this);
    this.#parts.player.leave();
    return true;
  }

  async #start() {
    const { host, load, limits, player, disconnect } = this.#parts;
    const { goal, settings = {} } = this.#transport.command;
    // Someone whom a table is waiting for is no newcomer.
    if (load.percent > limits['max-load'] && !host.seatOf(player.holder)) throw new Refusal(BUSY);
    // A refused login is not counted, or a storm of them would make the host look quiet.
    load.count('logins');
    const attention: Attention = {
      ringBell: () => this.#terminal?.display.bell(),
      notify: (text) => this.#terminal?.display.notify(text),
      setTitle: (title) => this.#terminal?.display.setTitle(title),
    };
    const onMove = (table: string | undefined) => {
      this.table = table;
      this.#tellPlace();
    };
    this.#service = new HostedService(host, player, { ...attention, onMove, disconnect });
    this.#flags = settings;
    if (goal.type === 'card') return this.#service.dailyCard().then(() => this.#quit());
    if (goal.type === 'list') return this.#printGames(this.#service.ownGames(), goal.isJson);
    if (!this.#size)
      throw new Refusal(`Tenfold needs a terminal. Connect with: ${host.access.addresses.ssh}`);
    const opening = await openingFor(goal, this.#service);
    if (!this.#hasEnded) this.#show(this.#service, opening, this.#size);
  }

  #printGames(games: readonly OwnGame[], isJson: boolean) {
    const now = this.#clock.now();
    const rows = games.map((game) => [
      game.code,
      game.game,
      game.pace,
      stateOf(game),
      rivalsOf(game),
      standingOf(game, now),
    ]);
    const text = isJson ? JSON.stringify(games) : columns(rows) || 'You have no game going.';
    if (this.#stop()) this.#transport.close({ lines: text.split('\n'), status: 0 });
  }

  #show(service: HostedService, { table, pad, message = service.problem }: Opening, size: Size) {
    const flags = this.#flags;
    const { limits } = this.#parts;
    const { output, environment, page, command } = this.#transport;
    const { wayBack } = service.state().host ?? {};
    const lobby = <LobbyScreen service={service} />;
    const over = table ? <TableScreen client={table} /> : pad && <PadSetupScreen given={pad} />;
    const link = command.newLink && <InvitationScreen title={NEW_LINK} {...command.newLink} />;
    const opening = [lobby, ...(over ? [over] : []), ...(link ? [link] : [])];
    const settings = startingSettings(service.preferences(), environment, flags);
    this.#terminal = new Terminal({
      output,
      size,
      maxSize: { width: limits['max-columns'], height: limits['max-rows'] },
      clock: this.#clock,
      abilities: { ...abilitiesOf(environment, flags), page },
      mode: settings,
      admit: this.#rateLimit(),
      app: (device) => (
        <App device={device} service={service} settings={settings} opening={opening} message={message} />
      ),
      onEnd: (failure) => (failure ? this.#fail(failure.error) : this.#quit()),
    });
    this.#watchForIdling();
    this.#transport.onShow();
    if (page) this.#parts.waiting.add(this);
    this.#tellPlace();
    // This stays on the terminal's first screen, whatever becomes of the connection.
    if (wayBack) output.write(`${wayBackNote(wayBack)}\r\n`);
    this.#terminal.start();
    service.turns.refresh();
  }

  #tellPlace() {
    const { host, player } = this.#parts;
    const ticket = [this.table, traceTicket(host.access.traceOf(player.id))].filter(Boolean).join('-');
    this.#terminal?.display.tellPage({ session: this.id, ticket, isAtTable: this.table !== undefined });
  }

  /** A paste counts as one key. A wheel can spin faster than anyone types, so its excess is just dropped. */
  #rateLimit() {
    const { limits, load } = this.#parts;
    const mayType = tokenBucket(limits['input-rate'], this.#clock);
    const mayScroll = tokenBucket(limits['input-rate'], this.#clock);
    return ({ type }: InputEvent) => {
      load.count('keys');
      this.#service?.noteKey();
      if (type === 'wheel') return mayScroll(1);
      if (!mayType(1)) this.end('Disconnected: keys came faster than this host allows.');
      return !this.#hasEnded;
    };
  }

  #watchForIdling() {
    const seconds = this.#parts.limits['idle-seconds'];
    this.#cancelIdle?.();
    this.#cancelIdle = this.#clock.after(seconds * 1000, () => {
      if (!this.#isWaiting && this.#service?.isKeepingWatch && this.#parts.hasRoom())
        return this.#watchForIdling();
      const time = seconds % 60 === 0 ? plural(seconds / 60, 'minute') : plural(seconds, 'second');
      this.end(`Disconnected: idle for ${time}.`);
    });
  }

  #fail(error: unknown) {
    this.#parts.host.options.log(`a screen of ${this.#parts.player.name} failed: ${describeError(error)}`);
    this.end(FAULT);
  }
}

import type { Socket } from 'node:net';
import type { ServerChannel, Session as SshSession } from 'ssh2';
import { type Cancel, tokenBucket } from '../base/clock';
import { Refusal } from '../base/refusal';
import { plural } from '../base/words';
import { HostedService } from '../host/hosted-service';
import type { Player } from '../host/players/roster';
import { type Size, STANDARD } from '../kit/window';
import { LobbyScreen } from '../screens/lobby/lobby-screen';
import { App } from '../screens/shell/app';
import { TableScreen } from '../screens/table/table-screen';
import { outputTo } from '../ssh/channel-output';
import type { ServerParts } from '../ssh/server-parts';
import { describeError } from '../store/faults';
import { abilitiesOf, startingSettings, VARIABLES } from '../terminal/abilities';
import type { InputEvent } from '../terminal/input/sequences';
import { Terminal } from '../terminal/terminal';
import { type Opening, openingFor, parseRemoteCommand, type RemoteCommand } from './remote-command';

export type SessionOptions = {
  readonly server: ServerParts;
  readonly player: Player;
  readonly socket: Socket;
  /** If given, the session is only told this. */
  readonly refusal: string | undefined;
  /** Ends the whole connection. */
  disconnect(reason: string): void;
  onStart(): void;
  onEnd(): void;
};

const FAULT = 'Something went wrong on this screen. With a key, you can connect again and go on.';
const BUSY = 'This host is as busy as it can be without slowing its games down. Try again in a few minutes.';
/** A window that is being dragged is drawn when it has rested this long. */
const RESIZE_MS = 50;

const sizeOf = ({ cols, rows }: { cols: number; rows: number }): Size => ({
  width: cols || STANDARD.width,
  height: rows || STANDARD.height,
});

/** One SSH session: a terminal with the dashboard on it, and nothing else. */
export class Session {
  readonly #options: SessionOptions;
  #size: Size | undefined;
  readonly #environment: Record<string, string> = {};
  #channel: ServerChannel | undefined;
  #service: HostedService | undefined;
  #terminal: Terminal | undefined;
  #cancelIdle: Cancel | undefined;
  #cancelResize: Cancel | undefined;
  #hasEnded = false;

  // ssh2 refuses whatever has no listener here: SFTP, agent, X11 and signals.
  constructor(session: SshSession, options: SessionOptions) {
    this.#options = options;
    session.on('pty', (accept, _, request) => {
      this.#size = sizeOf(request);
      if ('term' in request) this.#environment.TERM = String(request.term);
      accept?.();
    });
    session.on('env', (accept, reject, { key, val }) => {
      if (!VARIABLES.includes(key)) return reject?.();
      this.#environment[key] = val;
      accept?.();
    });
    session.on('window-change', (_accept, _reject, request) => this.#resize(sizeOf(request)));
    session.on('shell', (accept) => this.#start(accept(), ''));
    session.on('exec', (accept, _, { command }) => this.#start(accept(), command));

    session.on('close', () => this.end());
  }

  get isShowing(): boolean {
    return this.#terminal !== undefined;
  }

  /** Restores the player's terminal, and then says why if there is a reason. */
  end(reason?: string, status = reason ? 1 : 0) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#cancelIdle?.();
    this.#cancelResize?.();
    this.#terminal?.end();
    this.#service?.close();
    this.#sayGoodbye(reason, status).catch((error) => this.#fail(error));
    this.#options.onEnd();
  }

  async #sayGoodbye(reason: string | undefined, status: number) {
    const channel = this.#channel;
    // Someone who is being sent away is not kept waiting for a card.
    const lines = channel?.writable && !reason ? await this.#service?.partingLines() : [];
    if (!channel?.writable) return;
    for (const line of lines ?? []) channel.write(line + (this.#size ? '\r\n' : '\n'));
    if (reason) (this.#size ? channel : channel.stderr).write(`${reason}\r\n`);
    channel.exit(status);
    channel.end();
  }

  async #start(channel: ServerChannel | undefined, command: string) {
    if (!channel) return;
    this.#channel = channel.on('error', () => this.end());
    const { refusal, server, player, disconnect } = this.#options;
    const { sshCommand } = server;
    try {
      if (this.#hasEnded) return;
      if (refusal) throw new Refusal(refusal);
      this.#checkLoad();
      const ringBell = () => this.#terminal?.display.bell();
      this.#service = new HostedService(server.host, player, { sshCommand, ringBell, disconnect });
      const remote = parseRemoteCommand(command);
      if (remote.wantsCard) {
        await this.#service.dailyCard();
        return this.end();
      }
      if (!this.#size) throw new Refusal(`Tenfold needs a terminal. Connect with: ${sshCommand}`);
      const opening = await openingFor(remote, this.#service);
      if (!this.#hasEnded) this.#show(channel, this.#service, { ...opening, ...remote }, this.#size);
    } catch (error) {
      if (error instanceof Refusal) this.end(error.message, 2);
      else this.#fail(error);
    }
  }

  /** Someone whom a table is waiting for is no newcomer. */
  #checkLoad() {
    const { server, player } = this.#options;
    const { load, limits, host } = server;
    if (load.percent > limits['max-load'] && !host.hasSeatFor(player.holder)) throw new Refusal(BUSY);
    // Only now: refused logins count as play, so a storm of them cannot make the host look quiet.
    load.count('logins');
  }

  #show(
    channel: ServerChannel,
    service: HostedService,
    { table, message, settings: flags }: Opening & RemoteCommand,
    size: Size,
  ) {
    const { server, socket } = this.#options;
    const lobby = <LobbyScreen service={service} />;
    const opening = table ? [lobby, <TableScreen key="table" client={table} />] : [lobby];
    const settings = startingSettings(service.preferences(), this.#environment, flags);
    const terminal = new Terminal({
      output: outputTo(channel, socket),
      size,
      maxSize: { width: server.limits['max-columns'], height: server.limits['max-rows'] },
      clock: server.clock,
      abilities: abilitiesOf(this.#environment, flags),
      mode: settings,
      admit: this.#rateLimit(),
      app: (device) => (
        <App
          device={device}
          service={service}
          settings={settings}
          opening={opening}
          message={message ?? service.problem}
        />
      ),
      onEnd: (failure) => (failure ? this.#fail(failure.error) : this.end()),
    });
    this.#terminal = terminal;

    channel.on('data', (bytes: Buffer) => {
      if (this.#hasEnded) return;
      this.#watchForIdling();
      terminal.keyboard.type(bytes);
    });
    this.#watchForIdling();
    this.#options.onStart();
    terminal.start();
  }

  /** A paste counts as one key. A wheel can spin faster than anyone types, so its excess is just dropped. */
  #rateLimit() {
    const { limits, clock, load } = this.#options.server;
    const mayType = tokenBucket(limits['input-rate'], clock);
    const mayScroll = tokenBucket(limits['input-rate'], clock);
    return ({ type }: InputEvent) => {
      load.count('keys');
      if (type === 'wheel') return mayScroll(1);
      if (!mayType(1)) this.end('Disconnected: keys came faster than this host allows.');
      return !this.#hasEnded;
    };
  }

  #resize(size: Size) {
    if (!this.#size) return;
    this.#size = size;
    this.#cancelResize?.();
    this.#cancelResize = this.#options.server.clock.after(RESIZE_MS, () => this.#terminal?.resize(size));
  }

  #watchForIdling() {
    const { clock, limits } = this.#options.server;
    const seconds = limits['idle-seconds'];
    this.#cancelIdle?.();
    this.#cancelIdle = clock.after(seconds * 1000, () =>
      this.end(`Disconnected: idle for ${plural(seconds, 'second')}.`),
    );
  }

  #fail(error: unknown) {
    this.#options.server.log(`a screen of ${this.#options.player.name} failed: ${describeError(error)}`);
    this.end(FAULT);
  }
}

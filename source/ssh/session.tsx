import type { Socket } from 'node:net';
import type { ServerChannel, Session as SshSession } from 'ssh2';
import { Refusal } from '../games/refusal';
import { plural } from '../games/words';
import type { Cancel } from '../kit/clock';
import { type Size, SMALLEST } from '../kit/window';
import { App } from '../screens/app';
import { Terminal } from '../terminal/terminal';
import { describeError, type Host } from './host';
import type { Lobby } from './lobby';
import { openingScreens } from './remote-command';
import type { Visitor } from './roster';
import { tokenBucket } from './token-bucket';
import { Visit } from './visit';

export type Setting = {
  readonly host: Host;
  readonly lobby: Lobby;
  readonly visitor: Visitor;
  readonly socket: Socket;
  /** If given, the session is only told this. */
  readonly refusal: string | undefined;
  onStart(): void;
  onEnd(): void;
};

const FAULT = 'Something went wrong on this screen. With a key, you can connect again and go on.';
/** A window that is being dragged is drawn when it has rested this long. */
const RESIZE_MS = 50;

/** An arrow key is three bytes, and counts as one key. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: such keys start with the escape character
const keysIn = (bytes: Buffer) => bytes.toString().replace(/\x1b[[O]/g, '').length;

const sizeOf = ({ cols, rows }: { cols: number; rows: number }): Size => ({
  width: cols || SMALLEST.width,
  height: rows || SMALLEST.height,
});

/** One SSH session: a terminal with the dashboard on it, and nothing else. */
export class Session {
  readonly #setting: Setting;
  #size: Size | undefined;
  #isColorless = false;
  #wantsSpeech = false;
  #channel: ServerChannel | undefined;
  #visit: Visit | undefined;
  #terminal: Terminal | undefined;
  #cancelIdle: Cancel | undefined;
  #cancelResize: Cancel | undefined;
  #hasEnded = false;

  // ssh2 refuses whatever has no listener here: SFTP, agent, X11 and signals.
  constructor(session: SshSession, setting: Setting) {
    this.#setting = setting;
    session.on('pty', (accept, _, request) => {
      this.#size = sizeOf(request);
      this.#isColorless ||= 'term' in request && request.term === 'dumb';
      accept?.();
    });
    session.on('env', (accept, reject, { key, val }) => {
      if (key === 'NO_COLOR') this.#isColorless ||= val !== '';
      // Someone who cannot see the lobby cannot find the setting in it.
      else if (key === 'TENFOLD_SCREEN_READER') this.#wantsSpeech = val !== '';
      else return reject?.();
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
    this.#visit?.end();
    const channel = this.#channel;
    if (channel?.writable) {
      if (reason) (this.#size ? channel : channel.stderr).write(`${reason}\r\n`);
      channel.exit(status);
      channel.end();
    }
    this.#setting.onEnd();
  }

  #start(channel: ServerChannel | undefined, command: string) {
    if (!channel) return;
    this.#channel = channel.on('error', () => this.end());
    const { refusal, host } = this.#setting;
    try {
      if (refusal) throw new Refusal(refusal);
      if (!this.#size) throw new Refusal(`Tenfold needs a terminal. Connect with: ${host.sshCommand}`);
      this.#show(channel, command, this.#size);
    } catch (error) {
      if (error instanceof Refusal) this.end(error.message, 2);
      else this.#fail(error);
    }
  }

  #show(channel: ServerChannel, command: string, size: Size) {
    const { host, lobby, visitor, socket } = this.#setting;
    const visit = new Visit(visitor, host, lobby, () => this.#terminal?.display.bell());
    this.#visit = visit;
    const opening = openingScreens(command, visit);
    const settings = { ...visitor.preferences.current, ...(this.#wantsSpeech && { screenReader: true }) };
    // A client can claim a huge window for unread data, so the socket has to have drained too.
    const write = (text: string, done = () => {}) =>
      channel.writable &&
      channel.write(text, () => (socket.writableNeedDrain ? socket.once('drain', done) : done()));
    const terminal = new Terminal({
      output: { write },
      size,
      maxSize: { width: host.limits['max-columns'], height: host.limits['max-rows'] },
      clock: host.clock,
      isSpeaking: settings.screenReader,
      app: (device) => (
        <App
          device={device}
          venue={visit}
          settings={settings}
          isColorless={this.#isColorless}
          opening={opening}
        />
      ),
      onEnd: (failure) => (failure ? this.#fail(failure.error) : this.end()),
    });
    this.#terminal = terminal;

    const mayType = tokenBucket(host.limits['input-rate'], host.clock);
    channel.on('data', (bytes: Buffer) => {
      if (this.#hasEnded) return;
      if (!mayType(keysIn(bytes))) return this.end('Disconnected: keys came faster than this host allows.');
      this.#watchForIdling();
      terminal.keyboard.type(bytes);
    });
    this.#watchForIdling();
    this.#setting.onStart();
    terminal.start();
  }

  #resize(size: Size) {
    if (!this.#size) return;
    this.#size = size;
    this.#cancelResize?.();
    this.#cancelResize = this.#setting.host.clock.after(RESIZE_MS, () => this.#terminal?.resize(size));
  }

  #watchForIdling() {
    const { clock, limits } = this.#setting.host;
    const seconds = limits['idle-seconds'];
    this.#cancelIdle?.();
    this.#cancelIdle = clock.after(seconds * 1000, () =>
      this.end(`Disconnected: idle for ${plural(seconds, 'second')}.`),
    );
  }

  #fail(error: unknown) {
    this.#setting.host.log(`a screen of ${this.#setting.visitor.name} failed: ${describeError(error)}`);
    this.end(FAULT);
  }
}

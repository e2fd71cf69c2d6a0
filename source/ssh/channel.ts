import type { Socket } from 'node:net';
import type { ServerChannel, Session as SshSession } from 'ssh2';
import { Refusal } from '../base/refusal';
import { type Size, STANDARD } from '../kit/window';
import type { WindowCommand } from '../session/command';
import type { Connection } from '../session/entrance';
import type { Goodbye, Session } from '../session/session';
import { VARIABLES } from '../terminal/abilities';
import type { Output } from '../terminal/output/display';
import { parseRemoteCommand } from './remote-command';

type ChannelOptions = {
  readonly connection: Connection;
  readonly socket: Socket;
  /** If given, the client is only told this. */
  readonly refusal: string | undefined;
  onShow(): void;
  onEnd(): void;
};

const sizeOf = ({ cols, rows }: { cols: number; rows: number }): Size => ({
  width: cols || STANDARD.width,
  height: rows || STANDARD.height,
});

/** A client can claim a huge window for unread data, so a write is done only once the socket has drained too. */
export const outputTo = (stream: ServerChannel, socket: Socket): Output => ({
  write: (text, done = () => {}) =>
    stream.writable &&
    stream.write(text, () => (socket.writableNeedDrain ? socket.once('drain', done) : done())),
});

/** One of SSH's session channels. It gathers what the client says of its terminal, and then carries a session. */
export class Channel {
  isShowing = false;
  readonly #options: ChannelOptions;
  readonly #environment: Record<string, string> = {};
  #size: Size | undefined;
  #session: Session | undefined;
  #hasEnded = false;

  // ssh2 refuses whatever has no listener here: SFTP, agent, X11 and signals.
  constructor(requests: SshSession, options: ChannelOptions) {
    this.#options = options;
    requests.on('pty', (accept, _, request) => {
      this.#size = sizeOf(request);
      if ('term' in request) this.#environment.TERM = String(request.term);
      accept?.();
    });
    requests.on('env', (accept, reject, { key, val }) => {
      if (!VARIABLES.includes(key)) return reject?.();
      this.#environment[key] = val;
      accept?.();
    });
    requests.on('window-change', (_accept, _reject, request) => {
      this.#size &&= sizeOf(request);
      this.#session?.resize(sizeOf(request));
    });
    requests.on('shell', (accept) => this.#start(accept(), ''));
    requests.on('exec', (accept, _, { command }) => this.#start(accept(), command));
    requests.on('close', () => this.end());
  }

  end(reason?: string) {
    this.#session?.end(reason);
    this.#markEnded();
  }

  #markEnded() {
    if (!this.#hasEnded) this.#options.onEnd();
    this.#hasEnded = true;
  }

  #start(stream: ServerChannel | undefined, typed: string) {
    stream?.on('error', () => this.end());
    if (!stream || this.#hasEnded) return;
    const { connection, socket, refusal } = this.#options;
    const close = (goodbye: Goodbye) => {
      this.#sayGoodbye(stream, goodbye);
      this.#markEnded();
    };
    if (refusal) return close({ lines: [], reason: refusal, status: 2 });
    let command: WindowCommand;
    try {
      command = parseRemoteCommand(typed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return close({ lines: [], reason: error.message, status: 2 });
    }
    this.#session = connection.open({
      command,
      size: this.#size,
      environment: this.#environment,
      output: outputTo(stream, socket),
      onShow: () => {
        this.isShowing = true;
        stream.on('data', (bytes: Buffer) => this.#session?.type(bytes));
        this.#options.onShow();
      },
      close,
    });
  }

  #sayGoodbye(stream: ServerChannel, { lines, reason, status }: Goodbye) {
    if (!stream.writable) return;
    for (const line of lines) stream.write(line + (this.#size ? '\r\n' : '\n'));
    if (reason) (this.#size ? stream : stream.stderr).write(`${reason}\r\n`);
    stream.exit(status);
    stream.end();
  }
}

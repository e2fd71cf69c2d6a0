import { type Instance, render } from 'ink';
import { Component, type ReactElement, type ReactNode } from 'react';
import type { Clock } from '../base/clock';
import type { Abilities } from '../base/settings';
import type { Device, DisplayMode, Size } from '../kit/window';
import { Keyboard, type KeyboardOwner } from './input/keyboard';
import type { InputEvent } from './input/sequences';
import { Display, type Output } from './output/display';

type Props = { readonly onError: (error: unknown) => void; readonly children: ReactNode };

/** Catches a screen's error before Ink does, because Ink would draw its stack and file paths. */
class SafetyNet extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown) {
    this.props.onError(error);
  }

  override render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}

export type TerminalOptions = {
  readonly output: Output;
  readonly size: Size;
  readonly maxSize?: Size;
  readonly clock: Clock;
  readonly abilities: Abilities;
  readonly mode: DisplayMode;
  readonly admit?: KeyboardOwner['admit'];
  readonly app: (device: Device) => ReactElement;
  /** Called once, after the terminal has been restored. */
  readonly onEnd: (failure?: { readonly error: unknown }) => void;
  readonly onSuspend?: () => void;
};

const CTRL_L = '\x0c';
const CTRL_Z = '\x1a';

/** Runs an Ink app on any output and any source of keys: this process's own, or an SSH channel. */
export class Terminal {
  readonly keyboard: Keyboard;
  readonly display: Display;
  /** Whether Ctrl-C has ended it. */
  isInterrupted = false;
  readonly #options: TerminalOptions;
  readonly #device: Omit<Device, 'size'>;
  readonly #stdout = {
    columns: 0,
    rows: 0,
    write: (text: string) => text && this.display.draw(text.split('\n')),
  };
  #ink: Instance | undefined;
  #size: Size;
  #isAway = false;
  #hasEnded = false;

  constructor(options: TerminalOptions) {
    this.#options = options;
    this.#size = options.size;
    this.display = new Display(options.output, options.abilities, options.mode);
    this.keyboard = new Keyboard(options.clock, {
      admit: options.admit,
      interrupt: () => {
        this.isInterrupted = true;
        this.end();
      },
      guard: (event, deliver) => this.#onInput(event, deliver),
    });
    this.#device = {
      clock: options.clock,
      input: this.keyboard,
      abilities: options.abilities,
      setMode: (mode) => this.display.setMode(mode),
      placeCursor: (cursor) => this.display.placeCursor(cursor),
      tellPage: (change) => this.display.tellPage(change),
      say: (sentence) => this.display.say(sentence),
      copy: (text) => this.display.copy(text),
      quit: () => this.end(),
    };
  }

  start() {
    this.display.open();
    this.#render();
  }

  /** Draws everything anew. */
  resize(size: Size) {
    this.#size = size;
    this.display.invalidate();
    this.#render();
  }

  /** Its output has gone. The screens keep their state, and do nothing. */
  detach() {
    this.#isAway = true;
    this.display.pause();
    this.#render();
  }

  attach(output: Output, size: Size) {
    this.#isAway = false;
    this.#size = size;
    this.display.moveTo(output);
    this.#render();
  }

  end(failure?: { readonly error: unknown }) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.keyboard.close();
    this.display.close();
    // React cannot unmount from within its own work, which is where most endings start.
    queueMicrotask(() => this.#ink?.unmount());
    this.#options.onEnd(failure);
  }

  #onInput(event: InputEvent, deliver: () => void) {
    if (this.#hasEnded) return;
    const key = event.type === 'key' && event.sequence;
    try {
      if (key === CTRL_Z) this.#options.onSuspend?.();
      else if (key === CTRL_L) this.resize(this.#size);
      else deliver();
    } catch (error) {
      this.end({ error });
    }
  }

  #render() {
    if (this.#hasEnded) return;
    const { maxSize = this.#size, app } = this.#options;
    const width = Math.max(1, Math.min(this.#size.width, maxSize.width));
    const height = Math.max(1, Math.min(this.#size.height, maxSize.height));
    const isClamped = width < this.#size.width || height < this.#size.height;
    Object.assign(this.#stdout, { columns: width, rows: height });
    const tree = (
      <SafetyNet onError={(error) => this.end({ error })}>
        {app({ ...this.#device, size: { width, height }, isClamped, isAway: this.#isAway })}
      </SafetyNet>
    );
    if (this.#ink) return this.#ink.rerender(tree);
    this.#ink = render(tree, {
      stdin: this.keyboard as unknown as NodeJS.ReadStream,
      stdout: this.#stdout as unknown as NodeJS.WriteStream,
      // In this mode Ink hands over every frame whole and at once, and leaves the terminal to us.
      debug: true,
      interactive: false,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
  }
}

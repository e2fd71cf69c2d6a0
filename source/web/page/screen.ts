// The screen itself: xterm.js, sized to the page, with taps and swipes turned into a mouse's reports.

import { Terminal } from '@xterm/xterm';
import { type PageState, SPEECH_SEQUENCE, STATE_SEQUENCE } from '../../base/page';
import { ESC, eventOf } from '../../terminal/input/sequences';
import { chooseLayout, element, isTouch } from './elements';

/** The width of a character of DejaVu Sans Mono, and the height of its line, as parts of its size. */
const [ADVANCE, LINE] = [1233 / 2048, 1.2];
/** The narrowest window that has room for the 10×10 board with its clues, and the lowest that the host draws. */
const LEAST = { width: 48, height: 19 };
/** With a cell this wide, a space of the board is 30 pixels each way, and a menu's row 45. */
const FINGER_CELL = 7.5;
/** A swipe turns the wheel by one step for so many rows. */
const SWIPE_ROWS = 3;
/** A finger that moves no further than this has tapped. */
const TAP_PIXELS = 12;
const [NOTIFICATION_SEQUENCE, COPY_SEQUENCE] = [9, 52];
const [FOCUS_IN, FOCUS_OUT] = ['\x1b[I', '\x1b[O'];
const [WHEEL_UP, WHEEL_DOWN, WHEEL_LEFT, WHEEL_RIGHT] = [64, 65, 66, 67];
/** How often the letters are made smaller, if a browser draws them wider than was asked for. */
const FIT_TRIES = 8;

type Listeners = {
  onBytes(text: string): void;
  onResize(): void;
  onState(state: PageState): void;
  onSentence(sentence: string): void;
  onNotice(text: string): void;
  onCopy(): void;
  onTap(cell: { readonly x: number; readonly y: number }): void;
};

/** xterm.js writes style sheets, and has no way to give them the nonce that the page's policy asks for. */
function allowStyleSheets() {
  const { nonce } = document.querySelector<HTMLElement>('[nonce]') ?? {};
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => Object.assign(create(tag), tag === 'style' && { nonce });
}

/** A phone fits the board to its width. Larger screens get larger letters, up to a point. */
function cellWidthFor(width: number, height: number): number {
  const [wanted, rows] = isTouch ? [FINGER_CELL, 36] : [9, 45];
  const byHeight = (count: number) => (Math.floor(height / count) / LINE) * ADVANCE;
  return Math.min(
    width / LEAST.width,
    byHeight(LEAST.height),
    Math.max(wanted, Math.min(12, byHeight(rows)), width / 230),
  );
}

export class Screen {
  readonly #terminal: Terminal;
  readonly #listeners: Listeners;
  readonly #place = element('screen');

  constructor(listeners: Listeners) {
    allowStyleSheets();
    this.#listeners = listeners;
    this.#terminal = new Terminal({ fontFamily: 'Tenfold, monospace', scrollback: 0, disableStdin: isTouch });
    const terminal = this.#terminal;
    terminal.open(this.#place);
    // The host drops a click that only raises the window. The focus moving within the page must not count as that.
    terminal.onData((text) => {
      const event = text.startsWith(ESC) ? eventOf(text) : undefined;
      if (event?.type === 'click') listeners.onTap({ x: event.x, y: event.y });
      else if (event?.type !== 'focus') listeners.onBytes(text);
    });
    if (!isTouch) {
      addEventListener('focus', () => listeners.onBytes(FOCUS_IN));
      addEventListener('blur', () => listeners.onBytes(FOCUS_OUT));
    }
    terminal.onBell(() => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(60));
    terminal.onTitleChange((title) => Object.assign(document, { title }));
    terminal.parser.registerOscHandler(NOTIFICATION_SEQUENCE, (text) => {
      listeners.onNotice(text);
      return true;
    });
    terminal.parser.registerOscHandler(COPY_SEQUENCE, () => {
      listeners.onCopy();
      return true;
    });
    // The browser keeps its shortcuts, and Shift-Tab leads out of the screen.
    terminal.attachCustomKeyEventHandler(
      ({ ctrlKey, metaKey, shiftKey, key }) =>
        !ctrlKey && !metaKey && !/^F\d/.test(key) && !(shiftKey && key === 'Tab'),
    );
    this.#listenFor(STATE_SEQUENCE, listeners.onState);
    this.#listenFor(SPEECH_SEQUENCE, listeners.onSentence);
    if (isTouch) this.#readTouches();
    this.fit();
    terminal.onResize(listeners.onResize);
    new ResizeObserver(() => this.fit()).observe(this.#place);
  }

  get size() {
    return { width: this.#terminal.cols, height: this.#terminal.rows };
  }

  write(bytes: Uint8Array | string) {
    this.#terminal.write(bytes);
  }

  /** xterm.js works through its bytes later. This waits for those that it has been given. */
  afterWrites(action: () => void) {
    this.#terminal.write('', action);
  }

  focus() {
    if (!isTouch) this.#terminal.focus();
  }

  /** Takes the page's colors. */
  recolor() {
    const { backgroundColor: background, color: foreground } = getComputedStyle(document.body);
    this.#terminal.options.theme = { background, foreground, cursor: foreground };
  }

  #listenFor<Content>(sequence: number, listener: (content: Content) => void) {
    this.#terminal.parser.registerOscHandler(sequence, (data) => {
      listener(JSON.parse(decodeURIComponent(data)));
      return true;
    });
  }

  /** Where the cells are on the page. */
  #grid() {
    const { left, top, width, height } = (
      this.#place.querySelector('.xterm-screen') ?? this.#place
    ).getBoundingClientRect();
    return { left, top, cellWidth: width / this.#terminal.cols, cellHeight: height / this.#terminal.rows };
  }

  fit() {
    // Some phones shrink the page for their keyboard, which must not redraw the game in what is left.
    if (isTouch && document.activeElement instanceof HTMLInputElement && element('dialog').hidden) return;
    chooseLayout();
    const { clientWidth, clientHeight } = this.#place;
    const cellWidth = cellWidthFor(clientWidth, clientHeight);
    const { options } = this.#terminal;
    // Chromium rounds a font's size down to a sixteenth, which would leave a space just short of its 30 pixels.
    options.fontSize = Math.ceil((16 * cellWidth) / ADVANCE) / 16;
    // WebKit rounds a letter's width to whole pixels, so the cells are measured.
    const columns = () => Math.floor(clientWidth / this.#grid().cellWidth + 0.25);
    for (let tries = 0; columns() < LEAST.width && tries < FIT_TRIES; tries++) options.fontSize *= 0.97;
    this.#terminal.resize(columns(), Math.min(70, Math.floor(clientHeight / this.#grid().cellHeight + 0.01)));
  }

  #cellAt({ clientX, clientY }: PointerEvent) {
    const { left, top, cellWidth, cellHeight } = this.#grid();
    return { x: Math.floor((clientX - left) / cellWidth), y: Math.floor((clientY - top) / cellHeight) };
  }

  #report(button: number, event: PointerEvent) {
    const { x, y } = this.#cellAt(event);
    if (x >= 0) this.#listeners.onBytes(`\x1b[<${button};${x + 1};${y + 1}M`);
  }

  #readTouches() {
    let touch: { readonly start: PointerEvent; x: number; y: number; isTap: boolean } | undefined;
    // The click that follows a tap would take the focus from a field that the tap has opened.
    this.#place.onmousedown = (event) => event.preventDefault();
    this.#place.onpointerdown = (start) => {
      // A second finger means a pinch.
      touch = start.isPrimary ? { start, x: start.clientX, y: start.clientY, isTap: true } : undefined;
    };
    this.#place.onpointermove = ({ clientX, clientY }) => {
      if (!touch) return;
      const step = SWIPE_ROWS * this.#grid().cellHeight;
      touch.isTap &&= Math.hypot(clientX - touch.x, clientY - touch.y) <= TAP_PIXELS;
      for (; Math.abs(clientY - touch.y) >= step; touch.y += step * Math.sign(clientY - touch.y))
        this.#report(clientY > touch.y ? WHEEL_UP : WHEEL_DOWN, touch.start);
      for (; Math.abs(clientX - touch.x) >= step; touch.x += step * Math.sign(clientX - touch.x))
        this.#report(clientX > touch.x ? WHEEL_LEFT : WHEEL_RIGHT, touch.start);
    };
    this.#place.onpointerup = () => {
      if (touch?.isTap) {
        this.#listeners.onTap(this.#cellAt(touch.start));
      }
      touch = undefined;
    };
  }
}

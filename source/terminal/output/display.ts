import { type PageState, SPEECH_SEQUENCE, STATE_SEQUENCE } from '../../base/page';
import { type Abilities, ALERTS, type Settings } from '../../base/settings';
import { printable } from '../../base/words';
import { toPlainAscii } from '../../kit/paint/ascii';
import type { Cell, DisplayMode } from '../../kit/window';
import { moveTo, repaint } from './repaint';

export type Output = { write(text: string, done?: () => void): unknown };

const CLEAR = '\x1b[2J';
const [SHOW_CURSOR, HIDE_CURSOR] = ['\x1b[?25h', '\x1b[?25l'];
const ALTERNATE_SCREEN = [
  `\x1b[?1049h${HIDE_CURSOR}${CLEAR}`,
  `\x1b[0m${CLEAR}\x1b[H${SHOW_CURSOR}\x1b[?1049l`,
];
/** A page keeps its last frame while it reconnects. On the first screen, turning the phone would wrap and shift its rows. */
const PAGE_SCREEN = [ALTERNATE_SCREEN[0] ?? '', ''];
const [SAVE_TITLE, RESTORE_TITLE] = ['\x1b[22;2t', '\x1b[23;2t'];
const BRACKETED_PASTE = ['\x1b[?2004h', '\x1b[?2004l'];
/** Presses and releases alone, in SGR's form, and changes of focus, which tell a click that only raised the window. */
const MOUSE_CLICKS = ['\x1b[?1000h\x1b[?1006h\x1b[?1004h', '\x1b[?1000l\x1b[?1006l\x1b[?1004l'];

/** Wrapping is off only for the length of a write, so that a dropped connection cannot leave it off. */
const unwrapped = (bytes: string) => bytes && `\x1b[?7l${bytes}\x1b[?7h`;

/** It is encoded, so that no text can end the sequence. */
const forPage = (sequence: number, content: unknown) =>
  `\x1b]${sequence};${encodeURIComponent(JSON.stringify(content))}\x07`;

/** xterm.js gives each part of a joined emoji a cell, and the browser draws them as one. So a page gets only the first. */
const JOINED_EMOJI = /\u200d\p{Extended_Pictographic}\ufe0f?|\p{Emoji_Modifier}/gu;

const MAX_UNSENT = 64 * 1024;

/**
 * Shows Ink's frames. One write is in flight at a time and only the newest frame waits, so a slow link
 * skips frames and a stalled one holds no queue. That is why frames are compared here and not in Ink.
 */
export class Display {
  #output: Output;
  readonly #abilities: Abilities;
  #mode: DisplayMode;
  #frame: readonly string[] = [];
  #shown: readonly string[] = [];
  #cursor: Cell | undefined;
  #shownCursor: Cell | undefined;
  #page: PageState = {};
  #shownPage = '';
  #title: string | undefined;
  #shownTitle: string | undefined;
  #unsent = '';
  /** The output that a write is in flight to. */
  #writingTo: Output | undefined;
  #onSent: (() => void) | undefined;
  #isOpen = false;

  constructor(output: Output, abilities: Abilities, mode: DisplayMode) {
    this.#output = output;
    this.#abilities = abilities;
    this.#mode = mode;
  }

  open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#shown = [];
    this.#shownCursor = undefined;
    this.#send(
      this.#switches()
        .map(([on]) => on)
        .join(''),
    );
  }

  /** Sends nothing more, until it is moved to another output. */
  pause() {
    this.#isOpen = false;
  }

  /** Starts over on an output that has been sent nothing yet. */
  moveTo(output: Output) {
    this.pause();
    this.#output = output;
    this.#unsent = '';
    this.#shownPage = '';
    this.#shownTitle = undefined;
    this.open();
  }

  /** Gives the terminal back as it was, without waiting for a write in flight. */
  close() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#output.write(
      this.#unsent +
        this.#titleChange(undefined) +
        this.#switches()
          .map(([, off]) => off)
          .join(''),
    );
    this.#unsent = '';
  }

  setMode(mode: DisplayMode) {
    const isSame = mode.screenReader === this.#mode.screenReader && mode.mouse === this.#mode.mouse;
    if (!isSame) this.close();
    this.#mode = mode;
    if (!isSame) this.open();
  }

  draw(rows: readonly string[]) {
    const shown = this.#abilities.page ? rows.map((row) => row.replace(JOINED_EMOJI, '')) : rows;
    this.#frame = shown.map((row) => this.#encodable(row));
    this.#send('');
  }

  /** Shows the terminal's own cursor, where an input method draws its preview. */
  placeCursor(cursor: Cell | undefined) {
    this.#cursor = cursor;
    this.#send('');
  }

  /** Forgets what is on the screen, for when the terminal may have moved it. */
  invalidate() {
    this.#shown = [];
    if (!this.#mode.screenReader && !this.#unsent.endsWith(CLEAR)) this.#unsent += CLEAR;
  }

  say(sentence: string) {
    this.#send(
      this.#abilities.page ? forPage(SPEECH_SEQUENCE, sentence) : `${this.#encodable(sentence)}\r\n`,
    );
  }

  /** Changes what a browser draws beside the screen. A terminal is told nothing. */
  tellPage(change: PageState) {
    if (!this.#abilities.page) return;
    this.#page = { ...this.#page, ...change };
    this.#send('');
  }

  /** Calls back once all that there is to show has left. A later call takes the place of this one. */
  whenSent(onSent: () => void) {
    this.#onSent = onSent;
    this.#send('');
  }

  bell() {
    if (this.#allows('bell')) this.#send('\x07');
  }

  /** A desktop notification. A terminal that has none passes over it. */
  notify(text: string) {
    if (this.#allows('all') && this.#abilities.hasTitle)
      this.#send(`\x1b]9;${this.#encodable(printable(text))}\x1b\\`);
  }

  /** A terminal that does not let programs write to the clipboard passes over it. */
  copy(text: string) {
    if (this.#abilities.hasTitle || this.#abilities.page)
      this.#send(`\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x1b\\`);
  }

  /** Undefined gives the window its own title back. */
  setTitle(title: string | undefined) {
    if (title === this.#title) return;
    this.#title = title;
    this.#send('');
  }

  #allows(alert: Settings['alerts']): boolean {
    return ALERTS.indexOf(this.#mode.alerts) <= ALERTS.indexOf(alert);
  }

  /** The plain title is for terminals that cannot restore the one that they had. */
  #titleChange(title: string | undefined): string {
    const before = this.#shownTitle;
    if (title === before || !this.#abilities.hasTitle) return '';
    this.#shownTitle = title;
    const set = `\x1b]2;${title ?? 'Tenfold'}\x1b\\`;
    return title === undefined ? set + RESTORE_TITLE : (before === undefined ? SAVE_TITLE : '') + set;
  }

  /** The screen is cleared before it is left, for terminals that have no second one. */
  #switches(): string[][] {
    const { screenReader, mouse } = this.#mode;
    if (screenReader) return this.#abilities.hasControls ? [BRACKETED_PASTE] : [];
    const screen = this.#abilities.page ? PAGE_SCREEN : ALTERNATE_SCREEN;
    return [BRACKETED_PASTE, ...(mouse ? [MOUSE_CLICKS] : []), screen];
  }

  /** In another character set, a byte of UTF-8 may be a control code. */
  #encodable(text: string): string {
    return this.#abilities.hasUnicode ? text : toPlainAscii(text);
  }

  #changes(): string {
    const cells = unwrapped(repaint(this.#shown, this.#frame));
    const [cursor, before] = [this.#cursor, this.#shownCursor];
    this.#shown = this.#frame;
    this.#shownCursor = cursor;
    if (!cursor) return (before ? HIDE_CURSOR : '') + cells;
    return cells || cursor !== before ? cells + moveTo(cursor.y, cursor.x) + (before ? '' : SHOW_CURSOR) : '';
  }

  #pageChanges(): string {
    const state = this.#abilities.page ? forPage(STATE_SEQUENCE, this.#page) : '';
    if (state === this.#shownPage) return '';
    this.#shownPage = state;
    return state;
  }

  #send(text: string) {
    if (!this.#isOpen) return;
    this.#unsent = (this.#unsent + text).slice(-MAX_UNSENT);
    // A page's state says what its frame shows, so the two go out together, once the whole screen has been drawn.
    if (this.#abilities.page) queueMicrotask(() => this.#flush());
    else this.#flush();
  }

  #flush() {
    const output = this.#output;
    if (!this.#isOpen || this.#writingTo === output) return;
    const bytes =
      this.#unsent +
      (this.#mode.screenReader ? '' : this.#changes()) +
      this.#pageChanges() +
      this.#titleChange(this.#allows('title') ? this.#title : undefined);
    this.#unsent = '';
    if (bytes === '') {
      this.#onSent?.();
      this.#onSent = undefined;
      return;
    }
    this.#writingTo = output;
    output.write(bytes, () => {
      if (this.#writingTo === output) this.#writingTo = undefined;
      this.#flush();
    });
  }
}

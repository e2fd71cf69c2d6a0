import { repaint } from './repaint';

export type Output = { write(text: string, done?: () => void): unknown };

const CLEAR = '\x1b[2J';
/** The alternate screen, with no cursor. */
const ENTER = `\x1b[?1049h\x1b[?25l${CLEAR}`;
const LEAVE = '\x1b[0m\x1b[?25h\x1b[?1049l';
/** Wrapping is off only for the length of a write, so that a dropped connection cannot leave it off. */
const unwrapped = (bytes: string) => bytes && `\x1b[?7l${bytes}\x1b[?7h`;

const MAX_UNSENT = 64 * 1024;

/**
 * Shows Ink's frames. One write is in flight at a time and only the newest frame waits, so a slow link
 * skips frames and a stalled one holds no queue. That is why frames are compared here and not in Ink.
 */
export class Display {
  readonly #output: Output;
  #frame: readonly string[] = [];
  #shown: readonly string[] = [];
  #unsent = '';
  #isWriting = false;
  #isOpen = false;
  #isSpeaking: boolean;

  constructor(output: Output, isSpeaking: boolean) {
    this.#output = output;
    this.#isSpeaking = isSpeaking;
  }

  open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#shown = [];
    this.#send(this.#isSpeaking ? '' : ENTER);
  }

  /** Gives the terminal back as it was, without waiting for a write in flight. */
  close() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#output.write(this.#unsent + (this.#isSpeaking ? '' : LEAVE));
    this.#unsent = '';
  }

  setSpeaking(isSpeaking: boolean) {
    if (isSpeaking === this.#isSpeaking) return;
    this.close();
    this.#isSpeaking = isSpeaking;
    this.open();
  }

  draw(frame: string) {
    this.#frame = frame.split('\n');
    this.#send('');
  }

  /** Forgets what is on the screen, for when the terminal may have moved it. */
  invalidate() {
    this.#shown = [];
    if (!this.#isSpeaking && !this.#unsent.endsWith(CLEAR)) this.#unsent += CLEAR;
  }

  say(sentence: string) {
    this.#send(`${sentence}\r\n`);
  }

  bell() {
    this.#send('\x07');
  }

  #send(text: string) {
    if (!this.#isOpen) return;
    this.#unsent = (this.#unsent + text).slice(-MAX_UNSENT);
    if (this.#isWriting) return;
    const bytes = this.#unsent + (this.#isSpeaking ? '' : unwrapped(repaint(this.#shown, this.#frame)));
    this.#unsent = '';
    this.#shown = this.#frame;
    if (bytes === '') return;
    this.#isWriting = true;
    this.#output.write(bytes, () => {
      this.#isWriting = false;
      this.#send('');
    });
  }
}

/// <reference path="./node-ansiparser.d.ts" />
import AnsiParser from 'node-ansiparser';
import type { Cancel, Clock } from '../../base/clock';
import { ESC, eventOf, type Focus, type InputEvent, UNMISTAKABLE_ESC } from './sequences';

export const CTRL_C = '\x03';

const ESC_WAIT_MS = 60;
/** For this long after a start was taken for a key, what looks like the rest of its sequence is joined to it. */
const LATE_TAIL_MS = 2000;
const END_OF_REPLY = new RegExp(`\x07|${ESC}\\\\`);
/**
 * These start a sequence, but are also what Esc, or Alt with a key, sends. Each has the look of its tail,
 * which nobody would type.
 */
const TAILS = new Map<string, RegExp>([
  [ESC, /^[[O]./s],
  [ESC + ESC, /^[[O]./s],
  [`${ESC}[`, /^([A-DHFIO]|<\d|\d+[~^$]|\d+;)/],
  [`${ESC}O`, /^[A-DHFP-S]/],
  [`${ESC}N`, /^[A-DHFP-S]/],
  ...[...']PX^_'].map((opener) => [ESC + opener, END_OF_REPLY] as const),
]);
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];
/** Three raw bytes follow it. */
const OLD_MOUSE_REPORT = `${ESC}[M`;
/** No key and no click is longer. */
const MAX_SEQUENCE = 32;
const MAX_PASTE = 4096;

/** The parser is made for a terminal's output. These stand in where a keyboard's sequences differ from that. */
function asOutput(before: string, character: string): string {
  const start = before.replace(ESC + ESC, ESC);
  // Esc O and Esc N have a tail, like Esc [.
  if (start === ESC && 'ON'.includes(character)) return '[';
  // The Linux console's function keys have two brackets.
  if (start === `${ESC}[` && character === '[') return '';
  // rxvt ends its shifted keys with a dollar sign, which in output is never the end.
  if (character === '$' && /^\[\d+$/.test(start.slice(1))) return '~';
  // Alt goes with any key, and so does the text of a reply.
  const isAlt = start === ESC && character !== ESC && /[\p{Cc} -/]/u.test(character);
  return isAlt || character > '\x9f' ? '~' : character;
}

/**
 * Cuts a terminal's bytes into keys, clicks and pastes. An escape sequence is taken whole or dropped whole,
 * however long a slow link pauses inside it. Only a start that is also a key is decided by time.
 */
export class InputReader {
  readonly #decoder = new TextDecoder();
  readonly #parser = new AnsiParser();
  readonly #clock: Clock;
  readonly #emit: (event: InputEvent | Focus) => void;
  #sequence = '';
  #paste: { text: string; tail: string } | undefined;
  #toSkip = 0;
  #previous = '';
  /** The start that was last taken for a key, until more comes. */
  #lone: { readonly start: string; readonly at: number } | undefined;
  #cancelWait: Cancel | undefined;

  constructor(clock: Clock, emit: (event: InputEvent | Focus) => void) {
    this.#clock = clock;
    this.#emit = emit;
  }

  push(bytes: Uint8Array | string) {
    this.#cancelWait?.();
    const text = typeof bytes === 'string' ? bytes : this.#decoder.decode(bytes, { stream: true });
    // Ctrl-C by itself is the way out of a paste that never ends.
    if (text === CTRL_C) this.#paste = undefined;
    const lone = this.#lone;
    this.#lone = undefined;
    const isLateTail =
      lone && this.#clock.elapsed() - lone.at < LATE_TAIL_MS && TAILS.get(lone.start)?.test(text);
    for (const character of isLateTail ? lone.start + text : text) {
      this.#take(character);
      this.#previous = character;
    }
    // An Esc that interrupts a sequence may be the end of a reply, but with more after it, it is a new start.
    const start = this.#sequence.length > 2 ? this.#sequence.trimStart() : this.#sequence;
    if (TAILS.has(start)) this.#cancelWait = this.#clock.after(ESC_WAIT_MS, () => this.#takeAsKey(start));
  }

  close() {
    this.#cancelWait?.();
  }

  #take(character: string) {
    if (this.#paste) this.#takePasted(this.#paste, character);
    else if (character === CTRL_C) this.#emit({ type: 'key', sequence: character });
    else if (this.#toSkip > 0) this.#toSkip--;
    else if (this.#sequence || character === ESC || /[\x80-\x9f]/.test(character))
      this.#takeInSequence(character);
    else if (character !== '\n') this.#emit({ type: 'key', sequence: character });
    else if (this.#previous !== '\r') this.#emit({ type: 'key', sequence: '\r' });
  }

  #takeInSequence(character: string) {
    const before = this.#sequence;
    // No sequence holds an Enter, so it ends one that was only Alt with a bracket.
    if (character === '\r') return this.#endSequence();
    // Esc starts anew, unless it is the Alt before one. The mark keeps the end of a reply from passing for Esc.
    const start = character === ESC && before !== '' && before !== ESC ? ' ' : before;
    this.#sequence = (start + character).slice(0, MAX_SEQUENCE);
    this.#parser.parse(asOutput(before.trimStart(), character));
    // Only the parser's state is wanted, and a sequence without an end must not fill the memory.
    Object.assign(this.#parser, { osc: '', collected: '', params: [0] });
    if (this.#parser.current_state !== 0) return;

    const sequence = this.#sequence.trimStart();
    this.#endSequence();
    if (sequence.endsWith(PASTE_START)) this.#paste = { text: '', tail: '' };
    else if (sequence.endsWith(OLD_MOUSE_REPORT)) this.#toSkip = 3;
    const event = sequence.startsWith(ESC) && eventOf(sequence);
    if (event) this.#emit(event);
  }

  #takePasted(paste: { text: string; tail: string }, character: string) {
    paste.tail = (paste.tail + character).slice(-PASTE_END.length);
    if (paste.text.length < MAX_PASTE + PASTE_END.length) paste.text += character;
    if (paste.tail !== PASTE_END) return;
    this.#paste = undefined;
    this.#emit({ type: 'paste', text: paste.text.slice(0, -PASTE_END.length) });
  }

  /** Alt with a key means nothing here, so only Esc is passed on. */
  #takeAsKey(start: string) {
    const isEsc = start.endsWith(ESC);
    this.#endSequence();
    this.#lone = { start: isEsc ? ESC : start, at: this.#clock.elapsed() };
    if (isEsc) this.#emit({ type: 'key', sequence: UNMISTAKABLE_ESC });
  }

  #endSequence() {
    this.#sequence = '';
    this.#parser.reset();
  }
}

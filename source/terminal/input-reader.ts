/// <reference path="./node-ansiparser.d.ts" />
import { StringDecoder } from 'node:string_decoder';
import AnsiParser from 'node-ansiparser';
import type { Cancel, Clock } from '../kit/clock';
import { ESC, eventOf, type InputEvent, UNMISTAKABLE_ESC } from './sequences';

export const CTRL_C = '\x03';

const ESC_WAIT_MS = 60;
/** For this long after a lone Esc, what looks like the rest of an arrow key is taken for it. */
const LATE_TAIL_MS = 2000;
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
  // Alt goes with any key, and so does the text of a reply.
  const isAltControl = start === ESC && character !== ESC && /\p{Cc}/u.test(character);
  return isAltControl || character > '\x9f' ? '~' : character;
}

/**
 * Cuts a terminal's bytes into keys, clicks and pastes. An escape sequence is taken whole or dropped whole,
 * however long a slow link pauses inside it. Only a lone Esc is decided by time.
 */
export class InputReader {
  readonly #decoder = new StringDecoder('utf8');
  readonly #parser = new AnsiParser();
  readonly #clock: Clock;
  readonly #emit: (event: InputEvent) => void;
  #sequence = '';
  #paste: { text: string; tail: string } | undefined;
  #toSkip = 0;
  #previous = '';
  #escAt = -Infinity;
  #cancelWait: Cancel | undefined;

  constructor(clock: Clock, emit: (event: InputEvent) => void) {
    this.#clock = clock;
    this.#emit = emit;
  }

  push(bytes: Buffer | string) {
    this.#cancelWait?.();
    const text = this.#decoder.write(bytes);
    // By itself it is someone's way out of a paste that never ends.
    if (text === CTRL_C) this.#paste = undefined;
    const followsEsc = this.#previous === UNMISTAKABLE_ESC && this.#clock.now() - this.#escAt < LATE_TAIL_MS;
    const isLateTail = followsEsc && /^[[O]./s.test(text);
    for (const character of isLateTail ? ESC + text : text) {
      this.#take(character);
      this.#previous = character;
    }
    if ([ESC, ESC + ESC].includes(this.#sequence))
      this.#cancelWait = this.#clock.after(ESC_WAIT_MS, () => this.#takeEsc());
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
    // Only its state is wanted, and a sequence without an end must not fill the memory.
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

  #takeEsc() {
    this.#endSequence();
    this.#previous = UNMISTAKABLE_ESC;
    this.#escAt = this.#clock.now();
    this.#emit({ type: 'key', sequence: UNMISTAKABLE_ESC });
  }

  #endSequence() {
    this.#sequence = '';
    this.#parser.reset();
  }
}

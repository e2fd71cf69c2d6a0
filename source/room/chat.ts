import { Changes } from '../base/changes';
import { HIDDEN_CODES } from '../base/names';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import { characters } from '../kit/paint/text';

/** How many of a chat's messages are held. */
const MESSAGES_KEPT = 50;

export const MAX_MESSAGE_LENGTH = 200;

/** The operator's messages have no author. */
export type Message = {
  readonly id: number;
  readonly text: string;
  /** Whether it was said at an any-time table. No other message is ever written down. */
  readonly isKept?: boolean;
  readonly author?: { readonly id: string; readonly name: string };
};

const ANY_HIDDEN_CODE = new RegExp(HIDDEN_CODES, 'gu');
/** A pile of accents would spill into the lines around it, and one with no letter has no width. */
const STRAY_MARKS = /(?<=\p{M}{4})\p{M}+|(?<=^|\s)\p{M}+/gu;

let messagesMade = 0;

/** Plain text on one line. */
export function newMessage(given: string, author?: Message['author']): Message {
  const isTooLong = given.length > 8 * MAX_MESSAGE_LENGTH || characters(given).length > MAX_MESSAGE_LENGTH;
  if (isTooLong) throw new Refusal(`A message can have at most ${MAX_MESSAGE_LENGTH} characters.`);
  const text = given.replace(STRAY_MARKS, '').replace(/\s+/g, ' ').trim().replace(ANY_HIDDEN_CODE, printable);
  if (text === '') throw new Refusal('There is nothing to say.');
  return { id: ++messagesMade, text, author };
}

/** The latest messages of a table or of the lobby. */
export class Chat {
  readonly changes = new Changes();
  messages: readonly Message[] = [];

  /** Takes up the messages that a table has kept. */
  restore(kept: readonly Omit<Message, 'id'>[]) {
    this.messages = kept.map((message) => ({ ...message, id: ++messagesMade, isKept: true }));
  }

  say(message: Message) {
    this.messages = [...this.messages, message].slice(-MESSAGES_KEPT);
    this.changes.announce();
  }
}

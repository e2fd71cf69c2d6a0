import { HIDDEN_CODES } from '../base/names';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import { characters } from '../kit/paint/text';

/** How many of a chat's messages are held. */
const MESSAGES_KEPT = 50;

export const MAX_MESSAGE_LENGTH = 200;

/** The operator's messages have no author. */
export type Message = {
  /** Counts up within one chat. */
  readonly id: number;
  readonly text: string;
  /** Whether it is stored with an any-time table. No other message is ever written down. */
  readonly isKept?: boolean;
  readonly author?: { readonly id: string; readonly name: string };
};

export type NewMessage = Omit<Message, 'id'>;

const ANY_HIDDEN_CODE = new RegExp(HIDDEN_CODES, 'gu');
/** A pile of accents would spill into the lines around it, and one with no letter has no width. */
const STRAY_MARKS = /(?<=\p{M}{4})\p{M}+|(?<=^|\s)\p{M}+/gu;

/** Plain text on one line. */
export function newMessage(given: string, author?: Message['author']): NewMessage {
  const isTooLong = given.length > 8 * MAX_MESSAGE_LENGTH || characters(given).length > MAX_MESSAGE_LENGTH;
  if (isTooLong) throw new Refusal(`A message can have at most ${MAX_MESSAGE_LENGTH} characters.`);
  const text = given.replace(STRAY_MARKS, '').replace(/\s+/g, ' ').trim().replace(ANY_HIDDEN_CODE, printable);
  if (text === '') throw new Refusal('There is nothing to say.');
  return { text, author };
}

/** The latest messages of a table or of the lobby. */
export type Chat = { readonly messages: readonly Message[]; readonly lastId: number };

export const NO_CHAT: Chat = { messages: [], lastId: 0 };

export const withMessage = ({ messages, lastId }: Chat, message: NewMessage): Chat => ({
  messages: [...messages, { ...message, id: lastId + 1 }].slice(-MESSAGES_KEPT),
  lastId: lastId + 1,
});

export const withAllKept = (chat: Chat): Chat => ({
  ...chat,
  messages: chat.messages.map((message) => ({ ...message, isKept: true })),
});

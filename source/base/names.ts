import { Refusal } from './refusal';
import { quoted } from './words';

export const MAX_NAME_LENGTH = 20;
/** One character can be many code points, but not without end. */
const MAX_CODE_UNITS = 120;

/** Joiners and tags are let through, because emoji and some scripts are spelled with them. */
export const HIDDEN_CODES = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
/** A colon, and whatever may be drawn like one. The visarga is a letter after one of its own script. */
export const COLON =
  /[:\u02d0\u02f8\u0589\u05c3\u0703\u0704\u16ec\u1803\u1809\u205a\u2236\u2592\u29f4\u2a74\ua4fd\ua789\ufe13\ufe30\ufe55\uff1a]|(?<!\p{sc=Devanagari})\u0903|(?<!\p{sc=Gujarati})\u0a83/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const isTooLong = (name: string) =>
  name.length > MAX_NAME_LENGTH &&
  (name.length > MAX_CODE_UNITS || [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH);

/** The name as it will be shown. Every name passes through here, wherever it comes from. */
export function checkName(given: string): string {
  if (HIDDEN_CODES.test(given)) throw new Refusal(`The name ${quoted(given)} contains a control code.`);
  const name = given.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (name.replace(INVISIBLE, '').trim() === '') throw new Refusal('A name cannot be empty.');
  if (/^[\p{M}\p{Cf}]/u.test(name)) throw new Refusal(`The name ${quoted(name)} starts with a stray mark.`);
  if (isTooLong(name)) {
    throw new Refusal(`The name ${quoted(name)} is longer than ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

/** Names with the same key count as equal. */
export const nameKey = (name: string) => name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase();

export function checkDistinct(names: readonly string[]) {
  const keys = names.map(nameKey);
  const twin = names.find((name, seat) => keys.indexOf(nameKey(name)) < seat);
  if (twin) throw new Refusal(`Two players have the same name, ${quoted(twin)}.`);
}

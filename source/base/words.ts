import { Refusal } from './refusal';

export const plural = (count: number, noun: string, many = `${noun}s`) =>
  `${count} ${count === 1 ? noun : many}`;

/** Writes a list as "a, b and c". */
export const listed = (items: readonly (string | number)[], joiner = 'and') =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** For a place at a table, as in "2nd". */
export const ordinal = (place: number) => place + (['st', 'nd', 'rd'][place - 1] ?? 'th');

export const percent = (chance: number) => {
  // Rounding must not promise a certainty that is not one.
  if (chance > 0.995 && chance < 1 - 1e-9) return '>99%';
  if (chance < 0.005 && chance > 1e-12) return '<1%';
  return `${Math.round(chance * 100)}%`;
};

export const signed = (amount: number) => `${amount <= -0.05 ? '-' : '+'}${Math.abs(amount).toFixed(1)}`;

/** Outside text with its control and invisible characters spelled out, so that it stays text. */
export const printable = (text: string) =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (code) => `\\u{${code.codePointAt(0)?.toString(16)}}`);

const QUOTED_LENGTH = 40;

export const quoted = (text: string) =>
  `"${printable(text.slice(0, QUOTED_LENGTH))}${text.length > QUOTED_LENGTH ? '...' : ''}"`;

export function oneOf<T extends string>(what: string, given: string, allowed: readonly T[]): T {
  const found = allowed.find((value) => value === given.toLowerCase());
  if (!found) throw new Refusal(`${what} must be ${listed(allowed, 'or')}, not ${quoted(given)}.`);
  return found;
}

/** Writes a time as `2026-03-14 09:26`, in the local time zone. */
export function localTime(time: string | number): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** Rows of text, padded so that their columns line up. */
export function columns(rows: readonly (readonly string[])[], indent = ''): string {
  const widthAt = (column: number) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthAt(column));
  return rows
    .map(
      (row) =>
        indent +
        row
          .map((cell, column) => cell.padEnd(widths[column] ?? 0))
          .join('  ')
          .trimEnd(),
    )
    .join('\n');
}

// All that the store asks of the place where its files are: a disk, or a browser's database.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../base/refusal';
import { causeOf } from './faults';

export type FileFacts = {
  readonly size: number;
  readonly writtenMs: number;
  /** It is another whenever the file has changed. */
  readonly stamp: string;
};

export type Replacement = {
  readonly file: string;
  readonly content: string;
  /** If given, a file that holds anything else is left alone. `null` expects no file at all. */
  readonly expected?: Uint8Array | string | null;
};

export type Replaced = {
  readonly isReplaced: boolean;
  /** Why the file, though replaced, may not survive a power cut. */
  readonly unflushed?: string;
};

/** A fault is thrown as a refusal, or as an error with a code that `causeOf` knows. */
export interface Storage {
  join(folder: string, name: string): string;
  /** Whether anything has this name, even something that cannot be read. */
  has(file: string): boolean;
  /** Undefined if there is no such file. What is not an ordinary file is a fault. */
  look(file: string): FileFacts | undefined;
  read(file: string): Uint8Array;
  /** A folder that has not been made yet is empty. */
  namesIn(folder: string): string[];
  /** A crash leaves the old file or the new one. */
  replace(replacement: Replacement): Promise<Replaced>;
  rename(file: string, to: string): void;
  /** Clears away what killed processes have left half written. */
  tidy(folder: string): void;
}

export const nameOf = (file: string) => file.split(/[/\\]/).at(-1) ?? '';

export const tooLarge = (maxBytes: number) =>
  new Refusal(`it is larger than the limit of ${maxBytes / 2 ** 20} MB.`);

/** Refuses with the cause, as in "it is a folder, not a file." */
export function readStored(storage: Storage, file: string, maxBytes: number) {
  let bytes: Uint8Array | undefined;
  try {
    if ((storage.look(file)?.size ?? 0) <= maxBytes) bytes = storage.read(file);
  } catch (error) {
    throw new Refusal(`${causeOf(error)}.`);
  }
  if (!bytes) throw tooLarge(maxBytes);
  return { bytes, text: legacyHookDecode(bytes) };
}

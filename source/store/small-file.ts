// The one way to keep a small file, such as the preferences or the bans. It tells a missing file from a damaged,
// an unreadable or a newer one, and never writes over what it could not read.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { hashOf, parseJson } from '../base/json';
import { Refusal } from '../base/refusal';
import { type Disk, Writer } from './disk';
import { causeOf } from './faults';
import { nameOf, type Storage } from './storage';

const MAX_MEGABYTES = 256;

/** How one kind of file is read and written. */
export type Format<Content> = {
  readonly empty: Content;
  parse(text: string): { readonly content: Content } | 'damaged' | 'newer';
  print(content: Content): string;
  /** If given, a damaged file stays where it is and counts as unusable, with this advice. */
  readonly ifDamaged?: string;
};

/** A JSON object with a `version`. Fields that the schema does not know are kept. */
export function jsonFormat<Content extends object>(
  schema: z.ZodMiniType<Content>,
  empty: Content,
  version = 1,
): Format<Content> {
  return {
    empty,
    parse(text) {
      const json = parseJson(text);
      const { data: head } = z.looseObject({ version: z.optional(z.int()) }).safeParse(json);
      if ((head?.version ?? version) > version) return 'newer';
      const { data } = schema.safeParse(json);
      return head && data ? { content: { ...head, ...data } } : 'damaged';
    },
    print: (content) => `${JSON.stringify({ version, ...content }, undefined, 2)}\n`,
  };
}

/** A list under a line with its name, version and checksum. It is believed only whole. */
export function sealedFormat<Item>(name: string, version: number): Format<readonly Item[]> {
  const sealOf = (body: string) => `${name} ${version} ${hashOf(body)}`;
  return {
    empty: [],
    parse(text) {
      const [seal = '', body = ''] = text.split(/\r?\n/);
      if (seal === sealOf(body)) return { content: JSON.parse(body) };
      return Number(seal.split(' ')[1]) > version ? 'newer' : 'damaged';
    },
    print(items) {
      const body = JSON.stringify(items);
      return `${sealOf(body)}\n${body}`;
    },
  };
}

/** Gives a damaged file a name that nothing else has, so that it can still be mended by hand. */
function setAside(storage: Storage, file: string): string {
  let aside = `${file}.damaged`;
  for (let number = 2; storage.has(aside); number++) aside = `${file}.damaged-${number}`;
  storage.rename(file, aside);
  return nameOf(aside);
}

type Change<Content> = (content: Content) => Content;

/**
 * A change holds at once, and is then made to whatever the file holds, so two running copies keep each other's.
 *
 * @example
 * const file = new SmallFile(disk, 'notes.json', jsonFormat(schema, { notes: [] }));
 * await file.update(({ notes }) => ({ notes: [...notes, 'one more'] }));
 */
export class SmallFile<Content> {
  readonly #disk: Disk;
  readonly #file: string | undefined;
  readonly #format: Format<Content>;
  readonly #writer: Writer | undefined;
  /** What the file held when it was last read or written. Undefined while it cannot be used. */
  #stored: { readonly bytes: Uint8Array | string | null; readonly content: Content } | undefined;
  #unwritten: Change<Content>[] = [];
  #content: Content;
  /** What was wrong with the file, as in "it is damaged…". */
  fault: string | undefined;

  /** Without a file, the content lasts only as long as this object. */
  constructor(disk: Disk, file: string | undefined, format: Format<Content>) {
    this.#disk = disk;
    this.#file = file;
    this.#format = format;
    if (file !== undefined) {
      this.#writer = new Writer(disk, nameOf(file), () => this.#write(file));
      try {
        this.#stored = this.#read(file);
      } catch (error) {
        const cause = causeOf(error);
        this.#report(`${error instanceof Refusal ? cause : `it cannot be read: ${cause}`}.`);
      }
    }
    this.#content = this.#stored?.content ?? format.empty;
  }

  get content(): Content {
    return this.#content;
  }

  /** The fault with the file's name, and without its folder. */
  get problem(): string | undefined {
    return this.fault && `${nameOf(this.#file ?? '')}: ${this.fault}`;
  }

  /** False if there is a file that could not be read, and so `content` may lack what it holds. */
  get isRead(): boolean {
    return this.#file === undefined || this.#stored !== undefined;
  }

  get isBehind(): boolean {
    return this.#writer?.isBehind ?? false;
  }

  /** Why the latest change is not saved, if it is not. */
  get cause(): string | undefined {
    return this.#writer?.cause;
  }

  /** Announces when `cause` has changed. */
  get changes() {
    return this.#writer?.changes;
  }

  /** Refuses if the change could not be written yet. It holds all the same, and is tried again. */
  async update(change: Change<Content>) {
    this.#content = change(this.#content);
    if (!this.#writer) return;
    this.#unwritten.push(change);
    await this.#writer.save();
    if (this.#writer.cause) throw new Refusal(`That holds for now, but is not saved: ${this.#writer.cause}.`);
  }

  #read(file: string) {
    const { empty, parse, ifDamaged } = this.#format;
    const { storage } = this.#disk;
    const facts = storage.look(file);
    if (!facts) return { bytes: null, content: empty };
    if (facts.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal(`it is larger than ${MAX_MEGABYTES} MB`);
    const bytes = storage.read(file);
    const found = parse(legacyHookDecode(bytes));
    if (found === 'newer') throw new Refusal('it is from a newer Tenfold, and is left as it is');
    if (found !== 'damaged') return { bytes, content: found.content };
    if (ifDamaged) throw new Refusal(`it is damaged. ${ifDamaged}`);
    this.#report(`it is damaged, and has been set aside as ${setAside(storage, file)}.`);
    return { bytes: null, content: empty };
  }

  #report(fault: string) {
    this.fault = fault;
    this.#disk.log(`${this.#file}: ${fault}`);
  }

  async #write(file: string) {
    const changed = (content: Content) => this.#unwritten.reduce((soFar, change) => change(soFar), content);
    while (this.#unwritten.length > 0) {
      this.#stored ??= this.#read(file);
      const count = this.#unwritten.length;
      const content = changed(this.#stored.content);
      const text = this.#format.print(content);
      const { isReplaced, unflushed } = await this.#disk.replace({
        file,
        content: text,
        expected: this.#stored.bytes,
      });
      // If another copy has written the file meanwhile, it is read again.
      this.#stored = isReplaced ? { bytes: text, content } : undefined;
      if (!isReplaced) continue;
      this.#unwritten = this.#unwritten.slice(count);
      this.#content = changed(content);
      if (unflushed) throw new Refusal(unflushed);
    }
  }
}

// The page's text field. What is typed into it is the page's own, until it is sent.

import { MAX_TEXT_UNITS, type PageField, type PageState } from '../../base/page';
import { element, setLook } from './elements';

/** The way to the screens. It is busy from an input until its answer. */
export type Line = 'clear' | 'busy' | 'down';

type Listeners = {
  onSubmit(text: string, fieldId: number): void;
  onCancel(): void;
  onClosed(): void;
  line(): Line;
};

/** A host that has restarted gives out the same ids again, so a field is known by its session too. */
type HostField = PageField & Pick<PageState, 'session'>;

const isSameField = (one?: HostField, other?: HostField) =>
  one !== undefined && one.id === other?.id && one.session === other.session;

/** What belongs to one of the host's fields. It is stored, so that a reload does not lose it. */
type Draft = HostField & {
  /** The texts that were sent from it, in order. */
  readonly sent: string[];
  readonly text?: string;
};

const STORED = 'tenfold-draft';

/** A browser whose storage is blocked or full throws. Then a draft only does not outlast a reload. */
function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}

export class Field {
  readonly #listeners: Listeners;
  readonly #input = element('text');
  #draft: Draft | undefined;
  /** The last field that went, which another screen may only have covered. */
  #covered: Draft | undefined;
  /** Whether the host has the draft's field open. If its session is gone, the text waits for the same question. */
  #isAsked = false;
  /** Text that the host hands over was typed first, so it goes in front of the page's own. */
  #insertAt = 0;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    this.#input.maxLength = MAX_TEXT_UNITS;
    this.#input.oninput = () => this.#store();
    this.#input.onkeydown = ({ key, isComposing }) =>
      void (key === 'Escape' && !isComposing && listeners.onCancel());
    element('field').onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
  }

  get isOpen(): boolean {
    return !element('field').hidden;
  }

  get isEmpty(): boolean {
    return this.#input.value === '';
  }

  /** @param isFirst whether this is the host's first word after a break or a reload */
  show({ field: given, session }: PageState, isFirst: boolean) {
    const field = given && { ...given, session };
    if (isFirst) this.#recover(field);
    if (!this.#draft && isSameField(field, this.#covered)) this.#takeUp(this.#covered);
    const before = this.#draft;
    const isSame = before !== undefined && isSameField(field, before);
    const isOver = this.#isAsked && !isSame && !isFirst;
    if (isOver) this.#covered = before && { ...before, text: this.#input.value };
    if (isOver || (field && before && field.question !== before.question)) this.#input.value = '';
    if (!field) {
      if (isOver) this.#draft = undefined;
      if (this.#isAsked || isFirst) this.#close();
      return;
    }
    if (!isSame) this.#insertAt = 0;
    if (!isSame || !this.#isAsked) this.open(field.question);
    this.#isAsked = true;
    this.#draft = { ...field, sent: isSame ? before.sent : [] };
    const [first = '', ...later] = field.handed.slice(isSame ? before.handed.length : 0).split('\n');
    this.#insert(first);
    for (const text of later) {
      this.#send(this.#insertAt);
      this.#insert(text);
    }
    this.#store();
  }

  /** It can be opened ahead of the host's word. */
  open(question = '') {
    this.#setOpen(true);
    Object.assign(this.#input, { placeholder: question, ariaLabel: question }).focus();
  }

  /** The host has answered everything, so a field that it has not asked for will not come. */
  closeUnlessAsked() {
    if (!this.#isAsked) this.#close();
  }

  submit() {
    const line = this.#listeners.line();
    // An Enter too many would close the field under the next message.
    if (this.#isAsked && line !== 'down' && !(line === 'busy' && this.isEmpty))
      this.#send(this.#input.value.length);
  }

  /** Takes back what a reload has cleared, and the texts that were lost with a connection. */
  #recover(field: HostField | undefined) {
    if (!this.#draft)
      this.#takeUp(JSON.parse(withStorage((storage) => storage.getItem(STORED)) ?? '{}').draft);
    const draft = this.#draft;
    this.#insertAt = 0;
    if (draft)
      this.#insert(draft.sent.splice((field && isSameField(field, draft) ? field : draft).heard).join(' '));
  }

  #takeUp(draft: Draft | undefined) {
    this.#draft = draft;
    this.#input.value = draft?.text ?? '';
  }

  #insert(text: string) {
    if (text === '') return;
    const at = Math.min(this.#insertAt, this.#input.value.length);
    this.#input.value = this.#input.value.slice(0, at) + text + this.#input.value.slice(at);
    this.#insertAt = at + text.length;
  }

  /** Sends the start of the text. */
  #send(length: number) {
    const text = this.#input.value.slice(0, length);
    this.#input.value = this.#input.value.slice(length);
    this.#insertAt = 0;
    this.#draft?.sent.push(text);
    this.#listeners.onSubmit(text.slice(0, MAX_TEXT_UNITS), this.#draft?.id ?? 0);
    this.#store();
  }

  #close() {
    this.#isAsked = false;
    if (!this.isOpen) return;
    this.#input.blur();
    this.#setOpen(false);
    this.#store();
    this.#listeners.onClosed();
  }

  #setOpen(isOpen: boolean) {
    setLook('typing', isOpen);
    element('field').hidden = !isOpen;
  }

  #store() {
    const draft = this.#draft && { ...this.#draft, text: this.#input.value };
    withStorage((storage) => storage.setItem(STORED, JSON.stringify({ draft })));
  }
}

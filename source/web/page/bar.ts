// What is under the screen: the buttons that apply now, the text field, and copying.

import { type Button, MAX_TEXT_UNITS, type PageState } from '../../base/page';
import { sequenceOf } from '../../terminal/input/sequences';
import { element, isTouch, setLook } from './elements';

/** The second half of a double tap comes within this time and distance. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

type Listeners = {
  onBytes(text: string): void;
  onSubmit(text: string, fieldId: number): void;
  onCopied(): void;
  /** The field has closed, or a button has done its work. */
  onDone(): void;
};

type Action = { readonly label: string; readonly isMain?: boolean; readonly isEarly?: boolean; run(): void };

/** The clipboard's own interface is not there on plain HTTP. This way works everywhere. */
function copy(text: string) {
  const source = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  source.className = 'unseen';
  document.body.append(source);
  source.select();
  const isCopied = document.execCommand('copy');
  source.remove();
  return isCopied;
}

export class Bar {
  readonly #listeners: Listeners;
  readonly #input = element('text');
  #state: PageState = {};
  #lastTap: MouseEvent | undefined;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    this.#input.maxLength = MAX_TEXT_UNITS;
    element('field').onsubmit = (event) => {
      event.preventDefault();
      this.#press('enter');
    };
    this.#input.onkeydown = ({ key, isComposing }) =>
      void (key === 'Escape' && !isComposing && this.#press('esc'));
    document.addEventListener('click', (tap) => {
      this.#lastTap = tap;
    });
    document.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'c' && (ctrlKey || metaKey) && !this.#state.field) this.copy();
    });
  }

  show(state: PageState) {
    const { buttons = [], field, share, screenReader } = state;
    const before = this.#state.field;
    this.#state = state;
    const shown = isTouch || screenReader ? buttons : [];
    const isWay = ({ isAside }: Button) => isAside || field !== undefined;
    const actionOf = ({ key, label, isEarly }: Button) => ({
      label,
      isEarly,
      isMain: key === 'enter' || key === 'y',
      run: () => this.#press(key),
    });
    this.#fill(element('actions'), [
      ...shown.filter((button) => !isWay(button)).map(actionOf),
      ...(share ? this.#sharing(share) : []),
    ]);
    this.#fill(element('ways'), shown.filter(isWay).map(actionOf));

    setLook('typing', field !== undefined);
    element('field').hidden = !field;
    if (field?.id === before?.id) return;
    // What was typed outlasts a broken connection, but not an answer or a cancel.
    // On a slow link, the next text may have been begun before the answer to the last.
    const { value } = this.#input;
    const accepted = field?.accepted ?? value;
    if (before && state.buttons)
      this.#input.value = value.startsWith(accepted) ? value.slice(accepted.length) : '';
    if (!field) return this.#listeners.onDone();
    Object.assign(this.#input, { placeholder: field.question, ariaLabel: field.question }).focus();
  }

  #press(key: string) {
    const { field } = this.#state;
    if (key === 'enter' && field) this.#listeners.onSubmit(this.#input.value, field.id);
    else this.#listeners.onBytes(sequenceOf(key));
  }

  closeEmptyField() {
    if (this.#state.field && this.#input.value === '') this.#press('esc');
  }

  copy() {
    if (this.#state.share && copy(this.#state.share.text)) this.#listeners.onCopied();
    this.#listeners.onDone();
  }

  #sharing({ name, text, isOneButton }: NonNullable<PageState['share']>): Action[] {
    // Closing the list of apps counts as a failure.
    const share = { label: 'share', run: () => void navigator.share({ text }).catch(() => {}) };
    if (isOneButton) return [{ label: name, run: 'share' in navigator ? share.run : () => this.copy() }];
    const label = `copy ${name}${isTouch ? '' : ' (Ctrl-C)'}`;
    return [{ label, run: () => this.copy() }, ...('share' in navigator ? [share] : [])];
  }

  /** A button that stays is the same element, so it keeps a screen reader's focus and a finger that is on it. */
  #fill(row: HTMLElement, actions: readonly Action[]) {
    const old = [...row.querySelectorAll('button')];
    for (const button of old) if (!actions.some(({ label }) => label === button.textContent)) button.remove();
    actions.forEach(({ label, isMain, isEarly = false, run }, place) => {
      const button =
        old.find(({ textContent }) => textContent === label) ??
        Object.assign(document.createElement('button'), { type: 'button', textContent: label });
      button.className = isMain ? 'main' : '';
      // A button that is really disabled would lose a screen reader's focus.
      button.ariaDisabled = String(isEarly);
      button.onclick = (tap) => this.#isSecondTap(tap) || isEarly || run();
      if (row.children[place] !== button) row.insertBefore(button, row.children[place] ?? null);
    });
  }

  /** The second half of a double tap would land on whatever button the first has brought up. */
  #isSecondTap(tap: MouseEvent): boolean {
    const last = this.#lastTap;
    if (!last || tap.detail === 0 || last.target === tap.target) return false;
    return (
      tap.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP.pixels
    );
  }
}

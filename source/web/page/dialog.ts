// A question that takes the whole page, as when the host asks who is there.

import { MAX_TEXT_UNITS, type Question } from '../../base/page';
import { element } from './elements';
import type { TapGuard } from './tap-guard';

const FIELDS = {
  name: { label: 'Your name', autocomplete: 'given-name', autocapitalize: 'words' },
  ticket: { label: 'Link or code', autocomplete: 'off', autocapitalize: 'characters' },
};

/** Enter gives the main answer. */
type Answer = { readonly label: string; readonly isMain?: boolean; run(typed: string): void };

type Asked = Pick<Question, 'text' | 'code' | 'field'> & { readonly answers: readonly Answer[] };

export class Dialog {
  readonly #guard: TapGuard;
  readonly #input = element('name');
  #shown: Asked | undefined;

  constructor(guard: TapGuard) {
    this.#guard = guard;
    this.#input.maxLength = MAX_TEXT_UNITS;
  }

  ask(question: Asked) {
    const { text, code = '', field, answers } = question;
    const before = this.#shown;
    this.#shown = question;
    // A screen reader would say it all again.
    if (code && before?.code === code) return;

    element('message').textContent = text;
    element('code').textContent = code;
    element('name-label').hidden = !field;
    this.#input.disabled = !field;
    if (field !== before?.field) this.#input.value = '';
    if (field) {
      const { label, ...hints } = FIELDS[field];
      element('field-name').textContent = label;
      Object.assign(this.#input, hints);
    }
    const buttons = answers.map((answer) => this.#buttonFor(answer));
    element('answers').replaceChildren(...buttons);
    this.#setOpen(true);
    (field ? this.#input : buttons[0])?.focus();
  }

  close() {
    this.#shown = undefined;
    this.#setOpen(false);
  }

  #buttonFor({ label, isMain, run }: Answer) {
    const since = performance.now();
    const answer = (event: Event) => {
      event.preventDefault();
      this.#input.blur();
      run(this.#input.value);
    };
    const button = Object.assign(document.createElement('button'), { textContent: label });
    if (isMain) element('dialog').onsubmit = answer;
    button.type = isMain ? 'submit' : 'button';
    button.className = isMain ? 'main' : '';
    button.onclick = (click) => {
      if (!this.#guard.allows(click, since)) click.preventDefault();
      else if (!isMain) answer(click);
    };
    return button;
  }

  #setOpen(isOpen: boolean) {
    element('dialog').hidden = !isOpen;
    element('play').inert = isOpen;
  }
}

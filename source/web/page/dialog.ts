// The first page, where the host asks its questions before a browser is in.

import { type Arrival, MAX_TEXT_UNITS, type Question } from '../../base/page';
import { element } from './elements';
import type { TapGuard } from './tap-guard';

/** While the host waits for someone else's word, it is asked again this often. */
const POLL_MS = 1500;

const FIELDS = {
  name: { label: 'Your name', autocomplete: 'given-name', autocapitalize: 'words' },
  ticket: { label: 'Link or code', autocomplete: 'off', autocapitalize: 'characters' },
};

export class Dialog {
  readonly #guard: TapGuard;
  readonly #onAnswer: (arrival: Arrival) => void;
  readonly #input = element('name');
  #shown: Question | undefined;
  #timer: number | undefined;

  constructor(guard: TapGuard, onAnswer: (arrival: Arrival) => void) {
    this.#guard = guard;
    this.#onAnswer = onAnswer;
    this.#input.maxLength = MAX_TEXT_UNITS;
  }

  ask(question: Question) {
    const { text, code = '', field, answers, meanwhile } = question;
    const before = this.#shown;
    this.#shown = question;
    clearTimeout(this.#timer);
    if (meanwhile) this.#timer = window.setTimeout(() => this.#onAnswer(meanwhile), POLL_MS);
    // A screen reader would say it all again.
    if (meanwhile && before?.code === code) return;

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
    const since = performance.now();
    const buttons = answers.map(({ label, arrival }, index) => {
      const isMain = index === 0 && !meanwhile;
      const button = Object.assign(document.createElement('button'), { textContent: label });
      if (isMain) element('dialog').onsubmit = (event) => this.#submit(event, arrival);
      button.type = isMain ? 'submit' : 'button';
      button.className = isMain ? 'main' : '';
      button.onclick = (click) => {
        if (!this.#guard.allows(click, since)) click.preventDefault();
        else if (!isMain) this.#answer(arrival);
      };
      return button;
    });
    element('answers').replaceChildren(...buttons);
    this.#setOpen(true);
    (field ? this.#input : buttons[0])?.focus();
  }

  close() {
    clearTimeout(this.#timer);
    this.#shown = undefined;
    this.#setOpen(false);
  }

  #submit(event: Event, arrival: Arrival) {
    const field = this.#shown?.field;
    event.preventDefault();
    this.#answer(field ? { ...arrival, [field]: this.#input.value } : arrival);
  }

  #answer(arrival: Arrival) {
    clearTimeout(this.#timer);
    this.#input.blur();
    this.#onAnswer(arrival);
  }

  #setOpen(isOpen: boolean) {
    element('dialog').hidden = !isOpen;
    element('play').inert = isOpen;
  }
}

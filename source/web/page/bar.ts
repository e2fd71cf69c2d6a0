// The buttons that apply now, and copying.

import type { Button, PageState } from '../../base/page';
import { element, isTouch } from './elements';
import type { TapGuard } from './tap-guard';

/** A button that has shifted further than this counts as new where it now is. */
const MOVED_PIXELS = 20;

type Listeners = {
  onButton(button: Button): void;
  onCopy(hasWorked: boolean): void;
};

type Action = Pick<Button, 'label' | 'isEarly' | 'takesRepeats'> & { readonly isMain?: boolean; run(): void };

/** The clipboard's own interface is not there on plain HTTP. This way works everywhere, within a tap or a key. */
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
  readonly #guard: TapGuard;
  /** Where each button is, and since when. */
  readonly #places = new WeakMap<
    Element,
    { readonly x: number; readonly y: number; readonly since: number }
  >();
  #share: PageState['share'];

  constructor(guard: TapGuard, listeners: Listeners) {
    this.#guard = guard;
    this.#listeners = listeners;
    document.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'c' && (ctrlKey || metaKey)) this.copy();
    });
  }

  show({ buttons = [], field, share, screenReader }: PageState) {
    this.#share = share;
    const shown = isTouch || screenReader ? buttons : [];
    const isWay = ({ isAside }: Button) => isAside || field !== undefined;
    const actionOf = (button: Button) => ({
      ...button,
      isMain: button.key === 'enter' || button.key === 'y',
      run: () => this.#listeners.onButton(button),
    });
    this.#fill(element('actions'), [
      ...shown.filter((button) => !isWay(button)).map(actionOf),
      ...(share ? this.#sharing(share) : []),
    ]);
    this.#fill(element('ways'), shown.filter(isWay).map(actionOf));
    for (const button of element('bar').querySelectorAll('button')) this.#notePlace(button);
  }

  copy() {
    if (this.#share) this.#listeners.onCopy(copy(this.#share.text));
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
    actions.forEach(({ label, isMain, isEarly = false, takesRepeats, run }, place) => {
      const button =
        old.find(({ textContent }) => textContent === label) ??
        Object.assign(document.createElement('button'), { type: 'button', textContent: label });
      button.className = isMain ? 'main' : '';
      // A button that is really disabled would lose a screen reader's focus.
      button.setAttribute('aria-disabled', String(isEarly));
      button.onclick = (click) => {
        if (!isEarly && this.#guard.allows(click, this.#places.get(button)?.since ?? 0, takesRepeats)) run();
      };
      if (row.children[place] !== button) row.insertBefore(button, row.children[place] ?? null);
    });
  }

  #notePlace(button: HTMLElement) {
    const { offsetLeft, offsetWidth, offsetTop: y } = button;
    const x = offsetLeft + offsetWidth / 2;
    const before = this.#places.get(button);
    if (!before || Math.hypot(x - before.x, y - before.y) > MOVED_PIXELS)
      this.#places.set(button, { x, y, since: performance.now() });
  }
}

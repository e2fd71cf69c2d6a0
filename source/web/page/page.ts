// The page around Tenfold's screens: the screen itself, the buttons, the text field and the first page. Whoever
// owns it brings the frames, from a host or from the program in this same browser.

import { MAX_TEXT_UNITS, type PageInput, type PageState } from '../../base/page';
import { sequenceOf } from '../../terminal/input/sequences';
import { AddressBar } from './address-bar';
import { Bar } from './bar';
import { Dialog } from './dialog';
import { chooseLayout, element, isTouch, setLook } from './elements';
import { Field, type Line } from './field';
import { Screen } from './screen';
import { TapGuard } from './tap-guard';
import { WakeLock } from './wake-lock';

const SENTENCES_KEPT = 200;
const COPIED_MS = 1500;

type Owner = {
  line(): Line;
  onInput(input: PageInput): void;
  onResize(): void;
  onState(state: PageState): void;
  /** The player has asked for screen-reader mode, or for its end. */
  onReader(isOn: boolean): void;
  onNotice?(text: string): void;
  /** Another link to this page has been followed. */
  onLink?(): void;
};

export function setStatus(text: string) {
  // A screen reader would say it again at each try.
  if (element('status').textContent !== text) element('status').textContent = text;
}

export const clearStatus = (text: string) => element('status').textContent === text && setStatus('');

function say(sentence: string) {
  const speech = element('speech');
  speech.append(Object.assign(document.createElement('p'), { textContent: sentence }));
  if (speech.children.length > SENTENCES_KEPT) speech.firstChild?.remove();
  speech.scrollTop = speech.scrollHeight;
}

/** xterm.js measures its letters once, so this comes before the page. Without the font it makes do with the system's. */
export const loadFonts = () =>
  Promise.allSettled(['', 'bold '].map((weight) => document.fonts.load(`${weight}1em Tenfold`)));

export class Page {
  readonly screen: Screen;
  readonly dialog: Dialog;
  readonly addressBar: AddressBar;
  readonly #owner: Owner;
  readonly #guard: TapGuard;
  readonly #field: Field;
  readonly #bar: Bar;
  readonly #wakeLock = new WakeLock();
  #state: PageState = {};
  /** When the things on the screen last changed their places. */
  #laidOutAt = 0;

  constructor(owner: Owner) {
    setLook('touch', isTouch);
    this.#owner = owner;
    this.#guard = new TapGuard(() => owner.line() === 'busy');
    this.dialog = new Dialog(this.#guard);
    this.addressBar = new AddressBar({ onBack: () => this.#goBack(), onLink: () => owner.onLink?.() });
    this.screen = new Screen({
      onBytes: (text) => this.#sendBytes(text),
      onResize: owner.onResize,
      onState: owner.onState,
      onSentence: say,
      onNotice: (text) => owner.onNotice?.(text),
      onCopy: () => this.#bar.copy(),
      onTap: (cell) => this.#tap(cell),
    });
    this.#field = new Field({
      onSubmit: (text, fieldId) => this.#send({ type: 'submit', text, fieldId }),
      onCancel: () => this.#sendBytes(sequenceOf('esc')),
      line: () => (this.#state.buttons ? owner.line() : 'down'),
      onClosed: () => {
        this.screen.fit();
        this.screen.focus();
      },
    });
    this.#bar = new Bar(this.#guard, {
      onButton: ({ key, label, opensField }) => {
        if (key === 'enter' && this.#state.field) return this.#field.submit();
        this.#send({ type: 'button', label });
        if (opensField) this.#field.open();
      },
      onCopy: (hasWorked) => {
        const text = hasWorked ? 'Copied.' : 'This browser copies only with the Copy button, or Ctrl-C.';
        setStatus(text);
        setTimeout(() => clearStatus(text), hasWorked ? COPIED_MS : 3 * COPIED_MS);
        this.screen.focus();
      },
    });
    element('reader').onclick = () => owner.onReader(!this.#state.screenReader);
    this.screen.recolor();
    element('not-started').remove();
  }

  get state(): PageState {
    return this.#state;
  }

  show(next: PageState) {
    const { buttons, ticket = '', session, depth = 0 } = next;
    // The first state of a session comes before its screen has said anything.
    if (!buttons) return;
    const before = this.#state;
    const isFirst = !before.buttons;
    this.#state = next;
    if (isFirst || before.sight?.layout !== next.sight?.layout) this.#laidOutAt = performance.now();
    if (isFirst) {
      setStatus('');
      this.dialog.close();
      if (!this.#field.isOpen) this.screen.focus();
    }
    this.addressBar.show({ ticket, session, depth });
    this.#wakeLock.want(next.keepsAwake === true);
    setLook('light', next.isLight);
    element('reader').setAttribute('aria-pressed', String(next.screenReader === true));
    if (before.screenReader !== next.screenReader) chooseLayout();
    if (before.isLight !== next.isLight) this.screen.recolor();
    this.#field.show(next, isFirst);
    this.#bar.show(next);
  }

  /** Takes the buttons away while nothing would answer them. */
  pause(status: string) {
    const { isLight, screenReader } = this.#state;
    this.#state = { isLight, screenReader };
    this.#bar.show(this.#state);
    setStatus(status);
    document.title = 'Tenfold';
  }

  /** All that the player has done has had its effect. */
  noteAnswered() {
    this.screen.afterWrites(() => this.#owner.line() === 'clear' && this.#field.closeUnlessAsked());
  }

  #tap(cell: { readonly x: number; readonly y: number }) {
    const { isSecond } = this.#guard;
    if (!this.#guard.isMeant(this.#laidOutAt)) return;
    const { isOpen, isEmpty } = this.#field;
    const isList = this.#state.field?.isList;
    if (isOpen && isSecond) return;
    if (isOpen && !isEmpty) return void (isList && this.#field.submit());
    if (isOpen) this.#sendBytes(sequenceOf('esc'));
    if (!isOpen || isList) this.#send({ type: 'click', ...cell, isSecond });
  }

  /** A second Back is only impatience while the first has had no answer. */
  #goBack(): boolean {
    const counts = this.#owner.line() === 'clear';
    if (counts) this.#send({ type: 'back' });
    return counts;
  }

  /** Until a connection has brought its first frame, what is on the screen is from the last one. */
  #send(input: PageInput) {
    if (this.#state.buttons) this.#owner.onInput({ sight: this.#state.sight, ...input });
  }

  #sendBytes(text: string) {
    this.#send({ type: 'bytes', text: text.length > MAX_TEXT_UNITS ? '' : text });
  }
}

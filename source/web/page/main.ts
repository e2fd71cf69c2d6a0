// Tenfold's page: it gets a browser in, and keeps it on its screen.

import { type Hello, type LastWords, MAX_TEXT_UNITS, type PageInput, type PageState } from '../../base/page';
import { sequenceOf } from '../../terminal/input/sequences';
import { AddressBar } from './address-bar';
import { Bar } from './bar';
import { Dialog } from './dialog';
import { chooseLayout, element, isTouch, setLook } from './elements';
import { Field } from './field';
import { Link } from './link';
import { Screen } from './screen';
import { TapGuard } from './tap-guard';

const SENTENCES_KEPT = 200;
const COPIED_MS = 1500;
const WAITING = 'Waiting for the host…';

type Greeting = Omit<Hello, 'type' | 'size' | 'isTouch'>;

let state: PageState = {};
/** When the things on the screen last changed their places. */
let laidOutAt = 0;
let hasAskedToNotify = false;

const setStatus = (text: string) => {
  // A screen reader would say it again at each try.
  if (element('status').textContent !== text) element('status').textContent = text;
};

const clearStatus = (text: string) => element('status').textContent === text && setStatus('');

function show(next: PageState) {
  const { buttons, goTo, ticket = '', session, depth = 0 } = next;
  // The first state of a session comes before its screen has said anything.
  if (!buttons) return;
  if (goTo) return connect(goTo);
  const before = state;
  const isFirst = !before.buttons;
  state = next;
  greeting = { ticket, session, wasInLobby: !next.isAtTable };
  if (isFirst || before.sight?.layout !== next.sight?.layout) laidOutAt = performance.now();
  if (isFirst) {
    setStatus('');
    dialog.close();
    if (!field.isOpen) screen.focus();
  }
  addressBar.show({ ticket, session, depth });
  setLook('light', next.isLight);
  element('reader').setAttribute('aria-pressed', String(next.screenReader === true));
  if (before.screenReader !== next.screenReader) chooseLayout();
  if (before.isLight !== next.isLight) screen.recolor();
  field.show(next, isFirst);
  bar.show(next);
}

function say(sentence: string) {
  const speech = element('speech');
  speech.append(Object.assign(document.createElement('p'), { textContent: sentence }));
  if (speech.children.length > SENTENCES_KEPT) speech.firstChild?.remove();
  speech.scrollTop = speech.scrollHeight;
}

/** Browsers have notifications only over HTTPS, and phones mostly not even there. */
const hasNotifications = isSecureContext && 'Notification' in window && !isTouch;

function notify(body: string) {
  if (!hasNotifications || Notification.permission !== 'granted' || document.hasFocus()) return;
  new Notification('Tenfold', { body, tag: 'turn' }).onclick = () => window.focus();
}

/** A browser asks its user only in answer to something that they did. */
function askToNotify() {
  if (hasNotifications && state.offersAlerts && Notification.permission === 'default' && !hasAskedToNotify) {
    hasAskedToNotify = true;
    void Notification.requestPermission();
  }
}

/** Comes in anew, without the session that the page has had. */
function connect(next: Greeting) {
  greeting = next;
  pause('');
  link.connect();
}

/** Takes the buttons away while nothing would answer them. */
function pause(status: string) {
  state = { isLight: state.isLight, screenReader: state.screenReader };
  bar.show(state);
  setStatus(status);
  document.title = 'Tenfold';
}

function end(message: LastWords) {
  const arrival = { ticket: greeting.ticket };
  if (message.type === 'moved') return connect({ ...greeting, session: undefined });
  pause('');
  dialog.ask(
    message.type === 'ask'
      ? message
      : { type: 'ask', text: message.text, answers: [{ label: 'Connect again', arrival }] },
  );
}

/** Until a connection has brought its first frame, what is on the screen is from the last one. */
const send = (input: PageInput) => void (state.buttons && link.sendInput({ sight: state.sight, ...input }));
const sendBytes = (text: string) => send({ type: 'bytes', text: text.length > MAX_TEXT_UNITS ? '' : text });

setLook('touch', isTouch);
// xterm.js measures its letters once. Without the font it makes do with the system's.
await Promise.allSettled(['', 'bold '].map((weight) => document.fonts.load(`${weight}1em Tenfold`)));

const guard = new TapGuard(() => link.line === 'busy');
const dialog = new Dialog(guard, connect);
const addressBar = new AddressBar({
  onBack() {
    // A second Back is only impatience while the first has had no answer.
    const counts = link.line === 'clear';
    if (counts) send({ type: 'back' });
    return counts;
  },
  onLink: () => connect({ ticket: addressBar.ticket }),
});
const screen = new Screen({
  onBytes: sendBytes,
  onResize: () => link.send({ type: 'resize', size: screen.size }),
  onState: show,
  onSentence: say,
  onNotice: notify,
  onCopy: () => bar.copy(),
  onTap(cell) {
    const { isSecond } = guard;
    if (!guard.isMeant(laidOutAt)) return;
    if (!field.isOpen) send({ type: 'click', ...cell, isSecond });
    else if (field.isEmpty && !isSecond) sendBytes(sequenceOf('esc'));
  },
});
const field = new Field({
  onSubmit: (text, fieldId) => send({ type: 'submit', text, fieldId }),
  onCancel: () => sendBytes(sequenceOf('esc')),
  line: () => (state.buttons ? link.line : 'down'),
  onClosed() {
    screen.fit();
    screen.focus();
  },
});
const bar: Bar = new Bar(guard, {
  onButton({ key, label, opensField }) {
    if (key === 'enter' && state.field) return field.submit();
    send({ type: 'button', label });
    if (opensField) field.open();
  },
  onCopy(hasWorked) {
    const text = hasWorked ? 'Copied.' : 'This browser copies only with the Copy button, or Ctrl-C.';
    setStatus(text);
    setTimeout(() => clearStatus(text), hasWorked ? COPIED_MS : 3 * COPIED_MS);
    screen.focus();
  },
});
const link: Link = new Link({
  hello: () => ({ type: 'hello', size: screen.size, isTouch, ...greeting }),
  onBytes: (bytes) => screen.write(bytes),
  onBreak: (reason) => screen.afterWrites(() => pause(`Reconnecting…\n${reason}`.trim())),
  onEnd: (message) => screen.afterWrites(() => end(message)),
  onWaiting: (isWaiting) => (isWaiting ? setStatus(WAITING) : clearStatus(WAITING)),
  onAnswered: () => screen.afterWrites(() => link.line === 'clear' && field.closeUnlessAsked()),
});

/** What the next hello says. A link's secret is held here, and not in the address, once the player is in. */
let greeting: Greeting = { ticket: addressBar.ticket, session: addressBar.session };

element('reader').onclick = () =>
  connect({ ...greeting, session: undefined, screenReader: !state.screenReader });
for (const type of ['keyup', 'click']) addEventListener(type, askToNotify, true);
screen.recolor();
element('not-started').remove();
link.connect();

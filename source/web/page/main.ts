// Tenfold's page: it gets a browser in, and keeps it at its table.

import { type Hello, MAX_TEXT_UNITS, type PageState, type ToPage } from '../../base/page';
import { Bar } from './bar';
import { chooseLayout, element, isTouch, setLook } from './elements';
import { Link } from './link';
import { Screen } from './screen';

const SENTENCES_KEPT = 200;
const COPIED_MS = 1200;

/** What the next hello says. A link's secret is held here, and not in the address, once the player is in. */
let arrival: Omit<Hello, 'type' | 'size' | 'isTouch'> = { ticket: location.hash.slice(1) };
let state: PageState = {};
let hasAskedToNotify = false;

const setStatus = (text: string) => {
  // A screen reader would say it again at each try.
  if (element('status').textContent !== text) element('status').textContent = text;
};

function show(next: PageState) {
  // The first state of a session comes before its screen has said anything.
  if (!next.buttons) return;
  const before = state;
  const ticket = next.table ?? '';
  if (!before.buttons) setStatus('');
  state = next;
  arrival = { ticket, wasInLobby: !next.table };
  if (location.hash.slice(1) !== ticket) history.replaceState(null, '', ticket ? `#${ticket}` : '.');
  setLook('light', next.isLight);
  element('reader').ariaPressed = String(next.screenReader === true);
  if (before.screenReader !== next.screenReader) chooseLayout();
  if (before.isLight !== next.isLight) screen.recolor();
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

function connect(change: Partial<Hello> = {}) {
  arrival = { ...arrival, ...change };
  element('dialog').hidden = true;
  element('play').inert = false;
  element('name').blur();
  screen.focus();
  link.connect();
}

/** Takes the buttons away while nothing would answer them. */
function pause(status: string) {
  state = { isLight: state.isLight, screenReader: state.screenReader };
  bar.show(state);
  setStatus(status);
  document.title = 'Tenfold';
}

function ask({ type, text }: Exclude<ToPage, { type: 'pong' }>) {
  const isName = type === 'askName';
  pause('');
  element('play').inert = true;
  element('message').textContent = text;
  element('name-label').hidden = !isName;
  element('name').disabled = !isName;
  element('no').hidden = type !== 'confirm';
  element('yes').textContent = isName ? 'Play' : type === 'confirm' ? 'Yes' : 'Connect again';
  element('dialog').hidden = false;
  element('dialog').onsubmit = (event) => {
    event.preventDefault();
    // A device link that has failed once will not work again, and the browser may be a player already.
    const isSpent = type === 'goodbye' && arrival.ticket.startsWith('me-');
    connect(
      isName
        ? { name: element('name').value }
        : isSpent
          ? { ticket: '' }
          : { isConfirmed: type === 'confirm' },
    );
  };
  element(isName ? 'name' : 'yes').focus();
}

setLook('touch', isTouch);
// xterm.js measures its letters once. Without the font it makes do with the system's.
await Promise.allSettled(['', 'bold '].map((weight) => document.fonts.load(`${weight}1em Tenfold`)));

const onBytes = (text: string) =>
  link.send({ type: 'bytes', text: text.length > MAX_TEXT_UNITS ? '' : text });
const screen = new Screen({
  onBytes,
  onResize: () => link.send({ type: 'resize', size: screen.size }),
  onState: show,
  onSentence: say,
  onNotice: notify,
  onCopy: () => bar.copy(),
  onTap: () => bar.closeEmptyField(),
});
const bar: Bar = new Bar({
  onBytes,
  onSubmit: (text, fieldId) => link.send({ type: 'submit', text, fieldId }),
  onDone: () => screen.focus(),
  onCopied() {
    setStatus('Copied.');
    setTimeout(() => state.buttons && setStatus(''), COPIED_MS);
  },
});
const link: Link = new Link({
  hello: () => ({ type: 'hello', size: screen.size, isTouch, ...arrival }),
  onBytes: (bytes) => screen.write(bytes),
  onBreak: (reason) => screen.afterWrites(() => pause(`Reconnecting…\n${reason}`.trim())),
  onEnd: (message) => screen.afterWrites(() => ask(message)),
});

element('name').maxLength = MAX_TEXT_UNITS;
element('no').onclick = () => connect({ ticket: '' });
element('reader').onclick = () => connect({ screenReader: !state.screenReader });
// Another link to the same host changes only what follows the #, and loads nothing.
addEventListener('hashchange', () => connect({ ticket: location.hash.slice(1), isConfirmed: false }));
for (const type of ['keyup', 'click']) addEventListener(type, askToNotify, true);
screen.recolor();
connect();

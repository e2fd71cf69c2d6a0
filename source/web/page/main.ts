// A host's page: it gets a browser in, and keeps it on its screen.

import type { Hello, LastWords, PageState, Question } from '../../base/page';
import { isTouch } from './elements';
import { Link } from './link';
import { clearStatus, loadFonts, Page, setStatus } from './page';

const WAITING = 'Waiting for the host…';
/** While the host waits for someone else's word, it is asked again this often. */
const POLL_MS = 1500;

type Greeting = Omit<Hello, 'type' | 'size' | 'isTouch'>;

let hasAskedToNotify = false;
let poll: number | undefined;

function show(state: PageState) {
  const { buttons, goTo, ticket = '', session, isAtTable } = state;
  if (!buttons) return;
  if (goTo) return connect(goTo);
  greeting = { ticket, session, wasInLobby: !isAtTable };
  page.show(state);
}

/** Browsers have notifications only over HTTPS, and phones mostly not even there. */
const hasNotifications = isSecureContext && 'Notification' in window && !isTouch;

function notify(body: string) {
  if (!hasNotifications || Notification.permission !== 'granted' || document.hasFocus()) return;
  new Notification('Tenfold', { body, tag: 'turn' }).onclick = () => window.focus();
}

/** A browser asks its user only in answer to something that they did. */
function askToNotify() {
  if (
    hasNotifications &&
    page.state.offersAlerts &&
    Notification.permission === 'default' &&
    !hasAskedToNotify
  ) {
    hasAskedToNotify = true;
    void Notification.requestPermission();
  }
}

/** Comes in anew, without the session that the page has had. */
function connect(next: Greeting) {
  clearTimeout(poll);
  greeting = next;
  page.pause('');
  link.connect();
}

function ask({ text, code, field, answers, meanwhile }: Omit<Question, 'type'>) {
  if (meanwhile) poll = window.setTimeout(() => connect(meanwhile), POLL_MS);
  page.dialog.ask({
    text,
    code,
    field,
    answers: answers.map(({ label, arrival }, index) => ({
      label,
      isMain: index === 0 && !meanwhile,
      run: (typed) => connect(field && index === 0 ? { ...arrival, [field]: typed } : arrival),
    })),
  });
}

function end(message: LastWords) {
  if (message.type === 'moved') return connect({ ...greeting, session: undefined });
  page.pause('');
  const again = { label: 'Connect again', arrival: { ticket: greeting.ticket } };
  ask(message.type === 'ask' ? message : { text: message.text, answers: [again] });
}

await loadFonts();

const page: Page = new Page({
  line: () => link.line,
  onInput: (input) => link.sendInput(input),
  onResize: () => link.send({ type: 'resize', size: page.screen.size }),
  onState: show,
  onReader: (screenReader) => connect({ ...greeting, session: undefined, screenReader }),
  onNotice: notify,
  onLink: () => connect({ ticket: page.addressBar.ticket }),
});
const { screen, addressBar } = page;
const link: Link = new Link({
  hello: () => ({ type: 'hello', size: screen.size, isTouch, ...greeting }),
  onBytes: (bytes) => screen.write(bytes),
  onBreak: (reason) => screen.afterWrites(() => page.pause(`Reconnecting…\n${reason}`.trim())),
  onEnd: (message) => screen.afterWrites(() => end(message)),
  onWaiting: (isWaiting) => (isWaiting ? setStatus(WAITING) : clearStatus(WAITING)),
  onAnswered: () => page.noteAnswered(),
});

/** What the next hello says. A link's secret is held here, and not in the address, once the player is in. */
let greeting: Greeting = { ticket: addressBar.ticket, session: addressBar.session };

for (const type of ['keyup', 'click']) addEventListener(type, askToNotify, true);
link.connect();

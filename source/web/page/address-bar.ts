// The browser's address and history. There is an entry for each screen that is open, so that Back closes one.

/** What each of our entries holds. It outlasts a reload, and a link that is followed has none. */
type Entry = { readonly depth: number; readonly session?: string };

type Place = Entry & { readonly ticket: string };

const current = (): Entry | null => history.state;

export class AddressBar {
  #wanted: Place | undefined;
  /** Whether the page itself is going back, which the browser tells of only later. */
  #isGoing = false;

  /** `onBack` says whether it has closed a screen. */
  constructor(listeners: { onBack(): boolean; onLink(): void }) {
    addEventListener('popstate', () => {
      const [entry, wanted, wasGoing] = [current(), this.#wanted, this.#isGoing];
      this.#isGoing = false;
      // Another link to the same host changes only what follows the #, and loads nothing.
      if (!entry) return listeners.onLink();
      if (wanted && !wasGoing && entry.depth < wanted.depth && listeners.onBack())
        this.#wanted = { ...wanted, depth: entry.depth };
      this.#follow();
    });
  }

  get ticket(): string {
    return location.hash.slice(1);
  }

  get session(): string | undefined {
    return current()?.session;
  }

  show(place: Place) {
    this.#wanted = place;
    this.#follow();
  }

  #follow() {
    if (!this.#wanted || this.#isGoing) return;
    const { depth, session, ticket } = this.#wanted;
    const at = current()?.depth ?? 0;
    if (at > depth) {
      this.#isGoing = true;
      return history.go(depth - at);
    }
    const address = ticket ? `#${ticket}` : location.pathname + location.search;
    // Safari allows only so many of these in a while.
    if (this.ticket !== ticket || this.session !== session)
      history.replaceState({ depth: at, session }, '', address);
    for (let next = at + 1; next <= depth; next++) history.pushState({ depth: next, session }, '', address);
  }
}

/** Keeps a phone's screen on. Browsers allow that only over HTTPS, and let go whenever the page is hidden. */
export class WakeLock {
  #isWanted = false;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    document.addEventListener('visibilitychange', () => this.#renew());
  }

  want(isWanted: boolean) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#renew();
  }

  #renew() {
    void this.#lock?.then((lock) => lock?.release());
    const mayAsk = this.#isWanted && !document.hidden && 'wakeLock' in navigator;
    // A phone that is saving its battery refuses.
    this.#lock = mayAsk ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
  }
}

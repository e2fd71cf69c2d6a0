// A finger is no mouse. It taps twice when once was meant, and comes down on whatever has appeared under it.
// The screen, the buttons and the first page all ask this guard.

/** The second half of a double tap comes within this time, and a finger that has not moved on is this near. */
const [DOUBLE_TAP_MS, NEAR_PIXELS] = [350, 24];
/** Nobody can aim at something this soon after it has appeared. */
const REACTION_MS = 200;
/** Where the finger still is after its last tap, something new has to be there this long. */
const SAME_SPOT_MS = 600;

type Tap = { readonly at: number; readonly x: number; readonly y: number };

const isNear = (one: Tap, other: Tap) => Math.hypot(one.x - other.x, one.y - other.y) < NEAR_PIXELS;

export class TapGuard {
  /** Whether the latest tap repeats the one before: at once, or because that has had no answer yet. */
  isSecond = false;
  #tap: Tap | undefined;
  #lastCounted: Tap | undefined;

  constructor(isUnanswered: () => boolean) {
    const onDown = ({ clientX: x, clientY: y }: PointerEvent) => {
      const [before, tap] = [this.#tap, { at: performance.now(), x, y }];
      this.isSecond =
        before !== undefined && isNear(before, tap) && (tap.at - before.at < DOUBLE_TAP_MS || isUnanswered());
      this.#tap = tap;
    };
    document.addEventListener('pointerdown', onDown, true);
  }

  /** Whether the latest tap can have been meant for a control that has been in its place since this time. */
  isMeant(since: number): boolean {
    const [tap, last] = [this.#tap, this.#lastCounted];
    if (!tap) return true;
    const isUnderFinger = last && last.at <= since && isNear(last, tap);
    if (tap.at - since < (isUnderFinger ? SAME_SPOT_MS : REACTION_MS)) return false;
    this.#lastCounted = tap;
    return true;
  }

  /** For a button. A click that comes from a key or a screen reader is always meant. */
  allows(click: MouseEvent, since: number, takesRepeats = false): boolean {
    return click.detail === 0 || ((takesRepeats || !this.isSecond) && this.isMeant(since));
  }
}

export type Cancel = () => void;

/** Time is handed in everywhere, so that tests never have to wait for it. */
export type Clock = {
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
};

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

export type Point = { readonly x: number; readonly y: number };

export type Pointer = Point &
  ({ readonly type: 'click' } | { readonly type: 'wheel'; readonly step: number });

export type Paste = { readonly type: 'paste'; readonly text: string };

/** A window's keyboard and mouse, apart from the keys themselves, which come through Ink. */
export type Input = {
  /** When the key now being handled arrived, and how long after the same key, if that came right before it. */
  readonly timing: { readonly arrivedAt: number; readonly sinceSameKey: number };
  /** When Enter arrived, if it is the latest key. */
  readonly lastEnterAt: number | undefined;
  /** Keeps further keys waiting, in order, until the function that it returns is called. */
  hold(): () => void;
  /** Puts a key ahead of those that wait. This is how a click acts. */
  press(name: string): void;
  listen(listener: (event: Pointer | Paste) => void): () => void;
};

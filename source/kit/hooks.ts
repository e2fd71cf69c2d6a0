import { useEffect, useMemo, useReducer, useRef, useState } from 'react';
import { clamp } from '../base/arrays';
import { TEMPO } from '../base/settings';
import { useWindow } from './window';

type Settled<T> = { readonly ask: unknown; readonly answer?: T; readonly failure?: { error: unknown } };

/**
 * The answer to a slow question, or undefined while it is awaited. The question is asked again
 * whenever `ask` is another function, so callers memoize it.
 */
export function useAnswer<T>(ask: (() => Promise<T>) | undefined): T | undefined {
  const [settled, setSettled] = useState<Settled<T>>();
  useEffect(() => {
    let isWanted = true;
    ask?.().then(
      (answer) => isWanted && setSettled({ ask, answer }),
      (error: unknown) => isWanted && setSettled({ ask, failure: { error } }),
    );
    return () => {
      isWanted = false;
    };
  }, [ask]);
  if (settled?.failure) throw settled.failure.error;
  return settled?.ask === ask ? settled?.answer : undefined;
}

/** The clock's `elapsed` when this subject was first drawn. */
export function useShownAt(subject: unknown): number {
  const { clock } = useWindow();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the time is taken when the subject changes
  return useMemo(() => clock.elapsed(), [clock, subject]);
}

/** State that belongs to one subject, such as a turn, and is gone when the subject changes. */
export function useStateFor<T>(subject: unknown): [T | undefined, (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ readonly subject: unknown; readonly value: T | undefined }>();
  return [held?.subject === subject ? held?.value : undefined, (value) => setHeld({ subject, value })];
}

/**
 * The first of `count` rows that is in sight, where there is room for only some. It moves when the focus has moved
 * out of sight, or when it is scrolled.
 */
export function useScroll(count: number, room: number, focus: number) {
  const [, redraw] = useReducer((times: number) => times + 1, 0);
  const { current: held } = useRef({ first: 0, focus: -1, room });
  if (focus >= 0 && (held.focus !== focus || held.room !== room))
    held.first = clamp(held.first, focus - room + 1, focus);
  Object.assign(held, { first: clamp(held.first, 0, count - room), focus, room });
  const scroll = (step: number): undefined => {
    held.first += step;
    redraw();
  };
  return {
    first: held.first,
    scroll,
    /** For `onWheel`. */
    swipe: (step: number, isSideways: boolean) => (isSideways ? undefined : scroll(step)),
  };
}

/**
 * Counts frames down to 0 each time that `subject` changes, and sets no timer in between. There are none at
 * first sight, at instant speed or for a screen reader. `skip` is there only while it runs.
 */
export function useAnimation(subject: string | number, frames: number, frameMs: number) {
  const { clock, speed, screenReader } = useWindow();
  const [run, setRun] = useState({ subject, framesLeft: 0 });
  const current =
    run.subject === subject ? run : { subject, framesLeft: screenReader || TEMPO[speed] === 0 ? 0 : frames };
  if (current !== run) setRun(current);

  const { framesLeft } = current;
  useEffect(() => {
    if (framesLeft === 0) return;
    // The run advances only if it has not been skipped or started anew meanwhile.
    const advance = () =>
      setRun((latest) => (latest === current ? { ...latest, framesLeft: framesLeft - 1 } : latest));
    return clock.after(frameMs * TEMPO[speed], advance);
  }, [current, framesLeft, frameMs, clock, speed]);

  return { framesLeft, skip: framesLeft > 0 ? () => setRun({ subject, framesLeft: 0 }) : undefined };
}

/**
 * Draws again each second, or each `stepMs`, until `end`, and returns the time. A screen reader hears a
 * countdown only once.
 */
export function useCountdown(end: number | undefined, stepMs = 1000): number {
  const { clock, screenReader } = useWindow();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const now = clock.now();
  const start = useMemo(() => (end === undefined ? 0 : clock.now()), [clock, end]);
  useEffect(() => {
    if (end !== undefined && end > now && !screenReader)
      return clock.after((end - now) % stepMs || stepMs, redraw);
  });
  return screenReader ? start : now;
}

import { useEffect, useMemo, useReducer } from 'react';
import { useWindow } from './window';

/** Draws again each second, or each `stepMs`, until `end`, and returns the time. A screen reader hears a countdown only once. */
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

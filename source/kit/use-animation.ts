import { useEffect, useState } from 'react';
import { TEMPO } from '../base/settings';
import { useWindow } from './window';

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
    // Unless it has been skipped or started anew since.
    const advance = () =>
      setRun((latest) => (latest === current ? { ...latest, framesLeft: framesLeft - 1 } : latest));
    return clock.after(frameMs * TEMPO[speed], advance);
  }, [current, framesLeft, frameMs, clock, speed]);

  return { framesLeft, skip: framesLeft > 0 ? () => setRun({ subject, framesLeft: 0 }) : undefined };
}

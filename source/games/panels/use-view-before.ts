import { useState } from 'react';

/** The view from before the latest move. An animation shows it, so that nothing tells the outcome early. */
export function useViewBefore<View>(view: View, version: number): View {
  const [held, setHeld] = useState({ version, view, before: view });
  if (held.version === version) return held.before;
  setHeld({ version, view, before: held.view });
  return held.view;
}

import { useRef } from 'react';

/** The view from before the latest move. An animation shows it, so that nothing tells the outcome early. */
export function useViewBefore<View>(view: View, version: number): View {
  const held = useRef({ version, view, before: view });
  if (held.current.version !== version) held.current = { version, view, before: held.current.view };
  return held.current.before;
}

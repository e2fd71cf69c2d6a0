import { useRef } from 'react';
import { type GameScreenProps, isMyMove } from './game-screen';

/** The view from before the latest move. An animation shows it, so that nothing tells the outcome early. */
export function useViewBefore<View>(view: View, version: number): View {
  const held = useRef({ version, view, before: view });
  if (held.current.version !== version) held.current = { version, view, before: held.current.view };
  return held.current.before;
}

/** The version that this player's latest move led to. Others' moves leave it as it is. */
export function useLatestOwnMove({
  view,
  version,
  seats,
}: Pick<GameScreenProps, 'view' | 'version' | 'seats'>) {
  const latest = useRef(version);
  if (isMyMove({ view: useViewBefore(view, version), seats })) latest.current = version;
  return latest.current;
}

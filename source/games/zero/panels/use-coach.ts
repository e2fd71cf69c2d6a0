import { useRef } from 'react';
import { type GameScreenProps, isMyMove } from '../../panels/game-screen';
import { useAdvice, useCoachSwitch } from '../../panels/use-coach-switch';
import type { Outlook } from '../coach/outlook';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';

export function useCoach(props: GameScreenProps<ZeroMove, ZeroView>) {
  const { view, version } = props;
  const { seat, isOn, toggle } = useCoachSwitch(props, true);
  const isAsked = isOn && isMyMove(props);
  const { ask, advice } = useAdvice<Outlook>(props.coach, isAsked ? String(version) : undefined);
  // Between two picks the last figures stand until the next arrive, so that the board does not flicker.
  const latest = useRef<{ turn: number; means: Outlook['means'] }>(undefined);
  if (advice) latest.current = { turn: view.turn, means: advice.means };
  const means = isAsked && latest.current?.turn === view.turn ? latest.current.means : undefined;
  return { isAvailable: seat !== undefined, isOn, isAsked, outlook: advice, means, toggle, ask };
}

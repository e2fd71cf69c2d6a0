import { useEffect, useState } from 'react';
import { TEMPO } from '../../../kit/settings';
import { useWindow } from '../../../kit/window';
import { at } from '../../arrays';
import { Random } from '../../random';
import { rollHand } from '../die';
import type { DiceView } from '../view';

const FRAMES = 4;
const FRAME_MS = 70;

/** The roll animation. While it runs, `shown` is the view from before the roll, so nothing tells the result early. */
export function useTumble(view: DiceView, version: number, isWanted: boolean) {
  const { clock, speed, screenReader } = useWindow();
  const [roll, setRoll] = useState({ version, view, before: view, frames: 0 });
  if (roll.version !== version) {
    const isAnimated = isWanted && !screenReader && TEMPO[speed] > 0 && view.draws !== roll.view.draws;
    setRoll({ version, view, before: roll.view, frames: isAnimated ? FRAMES : 0 });
  }
  const { before, frames } = roll;
  useEffect(() => {
    if (frames === 0) return;
    const advance = () => setRoll((current) => ({ ...current, frames: Math.max(0, current.frames - 1) }));
    return clock.after(FRAME_MS * TEMPO[speed], advance);
  }, [frames, clock, speed]);

  if (frames === 0) return { shown: view };
  const blur = rollHand(new Random('tumble', `${view.log.length}/${frames}`));
  return {
    shown: before,
    tumbling: blur.map((die, place) => (before.kept.includes(place) ? at(before.dice, place) : die)),
    skip: () => setRoll({ ...roll, frames: 0 }),
  };
}

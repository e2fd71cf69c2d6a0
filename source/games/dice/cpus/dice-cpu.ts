import type { RunTask } from '../../../base/tasks';
import { Cpu } from '../../cpu';
import type { Random } from '../../random';
import { ALL_PLACES } from '../die';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';

/** Plays a turn as a person would, so that others can follow: sets dice aside, then rolls. */
export abstract class DiceCpu extends Cpu<DiceMove, DiceView> {
  /** The places of the dice to keep, in order. Keeping all ten means scoring now. */
  protected abstract keep(view: DiceView, runTask: RunTask): readonly number[] | Promise<readonly number[]>;

  async choose(view: DiceView, _random: Random, runTask: RunTask): Promise<DiceMove> {
    if (!view.isKeeping) return { type: 'roll' };
    const places = [...(await this.keep(view, runTask))];
    if (places.length === ALL_PLACES.length) return { type: 'score' };
    return places.join() === view.kept.join() ? { type: 'roll' } : { type: 'keep', places };
  }
}

import { Cpu } from '../../cpu';
import type { Random } from '../../random';
import { type BoardView, freeSpaces, pointOf, type Space } from '../board';
import { targetOf } from '../bonus';
import type { ZeroMove } from '../moves';
import type { SpecialName } from '../specials/registry';
import { playerToMove, type ZeroView } from '../view';

export abstract class ZeroCpu extends Cpu<ZeroMove, ZeroView> {
  /** The special to play at the start of a turn with this share of the target, if any. */
  protected abstract special(share: number): SpecialName | undefined;
  protected abstract pick(free: readonly Space[], random: Random, board: BoardView): Space;

  choose(view: ZeroView, random: Random): ZeroMove {
    const player = playerToMove(view);
    // Standing in for a person, it leaves their special for them.
    const special = view.canUseSpecial && player?.cpu && this.special(player.score / targetOf(view));
    if (special) return { type: 'special', special, aim: [] };
    return {
      type: 'pick',
      at: pointOf(view.board.size, this.pick(freeSpaces(view.board), random, view.board)),
    };
  }
}

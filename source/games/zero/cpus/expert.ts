import type { RunTask } from '../../../base/tasks';
import { Cpu } from '../../cpu';
import type { Random } from '../../random';
import { freeSpaces, pointOf } from '../board';
import { outlookTask } from '../coach/tasks';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';

export class ExpertCpu extends Cpu<ZeroMove, ZeroView> {
  readonly kind = 'expert';
  readonly about = "Plays the coach's advice. Without clues it has no edge.";

  async choose(view: ZeroView, random: Random, runTask: RunTask): Promise<ZeroMove> {
    const { board } = view;
    const { move } = await runTask(outlookTask, view);
    // Where all spaces are alike, always taking the first would be lucky on one named board and unlucky on the next.
    if (move.type === 'pick' && !board.clues)
      return { type: 'pick', at: pointOf(board.size, random.pick(freeSpaces(board))) };
    return move;
  }
}

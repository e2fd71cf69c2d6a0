import { isOnBoard, spaceAt } from './board';
import type { ZeroMove } from './moves';
import { specialNamed } from './specials/registry';
import { playerToMove, type ZeroView } from './view';

export function whyNoSpecial(view: ZeroView): string | undefined {
  if (view.canUseSpecial) return undefined;
  return playerToMove(view)?.special
    ? 'Your special is already spent.'
    : 'A special comes before the first pick.';
}

export function zeroRefusal(view: ZeroView, move: ZeroMove): string | undefined {
  const { board } = view;
  if (move.type === 'pick') {
    if (!isOnBoard(board.size, move.at)) return `Rows and columns go from 0 to ${board.size - 1}.`;
    const isTaken = board.captures.has(spaceAt(board.size, move.at));
    return isTaken ? `${move.at.join(',')} is already captured.` : undefined;
  }
  const special = specialNamed(move.special);
  if (special.isForCpus && !playerToMove(view)?.isCpu) return `${special.title} is for CPUs.`;
  return whyNoSpecial(view) ?? special.refusal(board, move.aim);
}

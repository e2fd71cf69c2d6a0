import { isFree, isOnBoard } from './board';
import type { ZeroMove } from './moves';
import { specialNamed } from './specials/registry';
import { playerToMove, type ZeroView } from './view';

export const whyNoSpecial = (view: ZeroView) =>
  playerToMove(view)?.special ? 'Your special is already spent.' : 'A special comes before the first pick.';

export function zeroRefusal(view: ZeroView, move: ZeroMove, isAccepted: boolean): string | undefined {
  const { board } = view;
  if (move.type === 'pick') {
    if (!isOnBoard(board.size, move.at)) return `Rows and columns go from 0 to ${board.size - 1}.`;
    return isFree(board, move.at) ? undefined : `${move.at.join(',')} is already captured.`;
  }
  const special = specialNamed(move.special);
  if (special.isForCpus && !playerToMove(view)?.cpu) return `${special.title} is for CPUs.`;
  return isAccepted ? special.refusal(board, move.aim) : whyNoSpecial(view);
}

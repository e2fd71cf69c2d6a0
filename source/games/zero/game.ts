import type { Game } from '../game';
import { isFree, isOnBoard } from './board';
import { zeroCoach } from './coach/coach';
import { COACH_TASKS } from './coach/tasks';
import { EarliestCpu } from './cpus/earliest';
import { ExpertCpu } from './cpus/expert';
import { NoviceCpu } from './cpus/novice';
import { RandomCpu } from './cpus/random';
import { zeroMachine } from './machine';
import { type ZeroMove, type ZeroOptions, zeroMove, zeroOptions } from './moves';
import {
  CLUE_GAME,
  cpusFor,
  optionsFor,
  rematchOptions,
  VARIANTS,
  variantOf,
  whyUnfair,
  ZERO_LESSON,
  zeroChoices,
} from './options';
import { specialNamed } from './specials/registry';
import { playerToMove, type ZeroView, zeroView } from './view';

export const whyNoSpecial = (view: ZeroView) =>
  playerToMove(view)?.special ? 'Your special is already spent.' : 'A special comes before the first pick.';

function zeroRefusal(view: ZeroView, move: ZeroMove, isAccepted: boolean): string | undefined {
  const { board } = view;
  if (move.type === 'pick') {
    if (!isOnBoard(board.size, move.at)) return `Rows and columns go from 0 to ${board.size - 1}.`;
    return isFree(board, move.at) ? undefined : `${move.at.join(',')} is already captured.`;
  }
  const special = specialNamed(move.special);
  if (special.isForCpus && !playerToMove(view)?.cpu) return `${special.title} is for CPUs.`;
  return isAccepted ? special.refusal(board, move.aim) : whyNoSpecial(view);
}

export const zero: Game<ZeroOptions, ZeroMove, ZeroView> = {
  id: 'zero',
  title: 'Zero to 100',
  tagline: 'Capture hidden numbers, three a turn, and race to the target.',
  seatLimits: { min: 2, max: 4 },
  standardCpus: ['random', 'earliest'],
  cpus: [new RandomCpu(), new EarliestCpu(), new NoviceCpu(), new ExpertCpu()],
  ladder: { cpus: ['novice', 'expert'], chosen: CLUE_GAME, variant: 'clues' },
  coach: zeroCoach,
  lesson: ZERO_LESSON,
  variants: VARIANTS,
  tasks: COACH_TASKS,
  commands: [
    {
      name: 'board check',
      about: 'read and show a board file',
      load: () => import('./commands/board-check'),
    },
    { name: 'board new', about: 'print a random board file', load: () => import('./commands/board-new') },
  ],
  stages: [],

  machine: zeroMachine,
  optionsSchema: zeroOptions,
  moveSchema: zeroMove,

  choices: zeroChoices,
  options: optionsFor,
  rematch: rematchOptions,
  variantOf,
  targetOf: ({ target }) => target,
  cpusFor,
  whyUnfair,
  view: zeroView,
  refusal: zeroRefusal,
  isMinor: () => false,
  attempts: () => [],
};

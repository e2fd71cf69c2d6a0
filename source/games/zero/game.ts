import type { Game } from '../game';
import { zeroCoach } from './coach/coach';
import { COACH_TASKS } from './coach/tasks';
import { EarliestCpu } from './cpus/earliest';
import { ExpertCpu } from './cpus/expert';
import { NoviceCpu } from './cpus/novice';
import { RandomCpu } from './cpus/random';
import { zeroMachine } from './machine';
import { zeroRefusal } from './move-checks';
import { type ZeroMove, type ZeroOptions, zeroMove, zeroOptions } from './moves';
import { cpusFor, optionsFor, rematchOptions, whyUnfair, zeroChoices } from './options';
import { CLUE_GAME, VARIANTS, variantOf, ZERO_LESSON } from './variants';
import { type ZeroView, zeroView } from './view';

export const zero: Game<ZeroOptions, ZeroMove, ZeroView> = {
  id: 'zero',
  title: 'Zero to 100',
  tagline: 'Capture hidden numbers, three a turn, and race to 100.',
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
  cpusFor,
  whyUnfair,
  view: zeroView,
  refusal: zeroRefusal,
  isMinor: () => false,
  attempts: () => [],
};

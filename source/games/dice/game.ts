import { at } from '../../base/arrays';
import { oneOf } from '../../base/words';
import type { Choice, Game, Lesson } from '../game';
import { bestOdds } from './coach/best-play';
import { diceCoach } from './coach/coach';
import { standingOf } from './coach/standing';
import { COACH_TASKS, winChanceTask } from './coach/tasks';
import { EasyCpu } from './cpus/easy';
import { ExpertCpu } from './cpus/expert';
import { SafeCpu } from './cpus/safe';
import { diceMachine } from './machine';
import { type DiceMove, type DiceOptions, diceMove, diceOptions, ENDINGS, type Ending } from './moves';
import { AFTER_FIRST_FINISH } from './narration';
import { listedPhase, PHASE_NUMBERS } from './phases';
import { MAX_SEATS } from './state';
import { type DiceView, diceView } from './view';

/** The seed gives the dice that panels/lesson.ts speaks of, as long as the player keeps what it says. */
const DICE_LESSON: Lesson<DiceOptions> = {
  cpus: [],
  seed: 'lesson 273867',
  options: { ending: 'final-turn', coachAllowed: false },
};

export const endingChoice = (endings: readonly Ending[]): Choice => ({
  name: 'ending',
  label: 'Ending',
  needsRivals: true,
  values: endings.map((value) => ({
    value,
    about: `Once a player finishes, ${AFTER_FIRST_FINISH[value].toLowerCase()}.`,
  })),
});

export const dice: Game<DiceOptions, DiceMove, DiceView> = {
  id: 'dice',
  title: 'Phase 10 Dice',
  tagline: 'Roll ten dice into sets and runs, one phase after another.',
  seatLimits: { min: 1, max: MAX_SEATS },
  standardCpus: ['easy'],
  cpus: [new EasyCpu(), new SafeCpu(), new ExpertCpu()],
  ladder: { cpus: ['easy', 'safe', 'expert'], chosen: {} },
  coach: diceCoach,
  lesson: DICE_LESSON,
  daily: {
    options: (daily) => ({ ending: 'final-turn', coachAllowed: false, daily }),
    dateOf: ({ daily }) => daily,
  },
  tasks: COACH_TASKS,
  commands: [
    { name: 'score', about: 'score a hand of dice', load: () => import('./commands/score') },
    { name: 'advise', about: 'find the best dice to keep', load: () => import('./commands/advise') },
    {
      name: 'odds',
      about: "print best play's figures, or the chance to win from a standing",
      load: () => import('./commands/odds'),
    },
  ],
  stages: PHASE_NUMBERS.map((phase) => ({
    name: `Phase ${phase}`,
    label: listedPhase(phase),
    bestChance: bestOdds(phase).chance,
  })),

  machine: diceMachine,
  optionsSchema: diceOptions,
  moveSchema: diceMove,

  choices: () => [
    endingChoice(ENDINGS),
    {
      name: 'coach',
      label: 'Coach',
      values: [
        { value: 'allowed', about: 'A player can ask the coach for the odds and the best keeps.' },
        { value: 'forbidden', about: 'Nobody can ask the coach in this game.' },
      ],
    },
  ],
  options: ({ ending = 'final-turn', coach = 'allowed' }) => ({
    ending: oneOf('The ending', ending, ENDINGS),
    coachAllowed: oneOf('The coach', coach, ['allowed', 'forbidden']) === 'allowed',
  }),
  // The day's game is played once, and an ordinary one follows it.
  rematch: ({ options: { daily, ...options } }) => (daily ? { ...options, coachAllowed: true } : options),
  view: diceView,

  refusal({ isKeeping }, move, isAccepted) {
    if (isAccepted) return undefined;
    if (move.type === 'takeBack') return 'There is no score to take back.';
    return isKeeping ? 'Every die is kept: score, or release one.' : 'Roll the dice first.';
  },
  isMinor: (move) => move.type === 'keep',
  attempts(view, seat) {
    const { scores, misses } = at(view.players, seat);
    return misses.map((missed, index) => (index < scores.length ? [1, missed + 1] : [0, missed]));
  },
  deservesPause({ turns, players, isKeeping }) {
    const last = turns.at(-1);
    return !isKeeping && last?.made === true && !players[last.seat]?.cpu;
  },
  winChances: (view, runTask) => runTask(winChanceTask, standingOf(view)),
};

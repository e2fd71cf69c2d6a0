import type { Choice, ChosenOptions } from '../games/game';

export const ANY_TIME = 'any-time';

export const PACE_CHOICE: Choice = {
  name: 'pace',
  label: 'Pace',
  values: [
    { value: 'live', about: 'Everyone plays now. A CPU can stand in for someone who goes.' },
    { value: ANY_TIME, about: 'Each takes their turn when they have time, over hours or days.' },
  ],
};

/** The pace as a record has it. A live game's has none. */
export const paceIn = ({ pace }: ChosenOptions) => (pace === ANY_TIME ? ANY_TIME : undefined);

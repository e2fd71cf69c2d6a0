import type { Flags, Invocation } from '../base/command';
import { flagsAmong } from '../games/choices';
import type { ChosenOptions, Game } from '../games/game';
import { localBoardFiles } from './command-line';

export const playersFlag = (about: string): Flags => ({ players: { value: 'LIST', about } });

export const cpuKinds = (game: Game) => game.cpus.map(({ kind }) => `cpu:${kind}`).join(', ');

const VALUE_WORDS = { name: ['NAME'], path: ['FILE', 'or a file'], number: ['N', 'or another number'] };

/** Each choice of a game's set-up screen is a flag too. */
export const choiceFlags = (game: Game): Flags =>
  Object.fromEntries(
    flagsAmong(game.choices(localBoardFiles())).map(({ name, values, takes }) => {
      const names = values.map(({ value }, index) => (index === 0 ? `${value} (default)` : value));
      const [value, ...others] = VALUE_WORDS[takes ?? 'name'];
      return [name, { value, about: [...names, ...others].join(', ') }];
    }),
  );

export const choicesGiven = (game: Game, given: Invocation): ChosenOptions =>
  Object.fromEntries(
    Object.keys(choiceFlags(game)).flatMap((name) => (given.has(name) ? [[name, given.text(name)]] : [])),
  );

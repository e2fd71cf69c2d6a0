import type { Chosen, Game } from '../games/game';
import { Refusal } from '../games/refusal';
import { quoted } from '../games/words';
import { localBoardFiles } from './boards';
import type { Flags, Invocation } from './command';

export const SEED_FLAG: Flags = { seed: { value: 'N', about: 'make the dice and boards repeatable' } };

export function seedGiven(given: Invocation): string | undefined {
  const text = given.text('seed');
  if (text === undefined) return undefined;
  if (!/^-?\d{1,40}$/.test(text))
    throw new Refusal(`--seed must be a whole number of up to 40 digits, not ${quoted(text)}.`);
  return String(BigInt(text));
}

export const playersFlag = (about: string): Flags => ({ players: { value: 'LIST', about } });

export const cpuKinds = (game: Game) => game.cpus.map(({ kind }) => `cpu:${kind}`).join(', ');

/** Each choice of a game's set-up screen is a flag too. */
export const choiceFlags = (game: Game): Flags =>
  Object.fromEntries(
    game.choices(localBoardFiles()).map(({ name, values, takesPath }) => {
      const names = values.map(({ value }, index) => (index === 0 ? `${value} (default)` : value));
      return [
        name,
        {
          value: takesPath ? 'FILE' : 'NAME',
          about: [...names, ...(takesPath ? ['or a file'] : [])].join(', '),
        },
      ];
    }),
  );

export const choicesGiven = (game: Game, given: Invocation): Chosen =>
  Object.fromEntries(
    Object.keys(choiceFlags(game)).flatMap((name) => (given.has(name) ? [[name, given.text(name)]] : [])),
  );

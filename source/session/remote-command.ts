import { Arguments } from '../base/arguments';
import { Refusal, unlessRefused } from '../base/refusal';
import type { Settings } from '../base/settings';
import { listed } from '../base/words';
import { flagsAmong } from '../games/choices';
import type { Choice, ChosenOptions, Game } from '../games/game';
import { allGames, GAME_IDS } from '../games/registry';
import { standardSeats } from '../match/seats';
import type { HostService, TableClient } from '../service/contract';
import { SETTING_FLAGS, settingsGiven } from '../terminal/setting-flags';

const FLAGS = listed(Object.keys(SETTING_FLAGS).map((flag) => `--${flag}`));
const COMMANDS = listed([...GAME_IDS, 'daily', 'join CODE', 'watch CODE'], 'or');

/** None of ours is nearly so long, and Node is slow to parse thousands of flags. */
const MAX_COMMAND_LENGTH = 1000;

const NO_BOARD_FILES = { names: [], takesPaths: false, read: () => new Uint8Array() };

const choiceNames = (game: Game) => flagsAmong(game.choices(NO_BOARD_FILES)).map(({ name }) => name);

const CHOICE_FLAGS = Object.fromEntries(
  allGames.flatMap(choiceNames).map((name) => [name, { value: 'NAME', about: '' }]),
);

type RemoteCommand = {
  readonly words: readonly string[];
  /** The flags of the game that it names. */
  readonly chosen: ChosenOptions;
  readonly settings: Partial<Settings>;
  /** `daily --card`, which needs no terminal. */
  readonly wantsCard: boolean;
};

export type Opening = { readonly table?: TableClient; readonly message?: string };

const notOurs = () =>
  new Refusal(
    `This host only plays Tenfold. Give no command, or one of ${COMMANDS}. Its flags are ${FLAGS}, and a game takes those of its set-up.`,
  );

/** Anything that is not one of ours is refused, never run. */
export function parseRemoteCommand(command: string): RemoteCommand {
  if (command.length > MAX_COMMAND_LENGTH) throw notOurs();
  const given = unlessRefused(
    () =>
      new Arguments(command.match(/\S+/g) ?? [], {
        flags: { ...SETTING_FLAGS, ...CHOICE_FLAGS, card: { about: '' } },
        maxWords: 2,
      }),
  );
  if (!given || (given.has('card') && given.words.join() !== 'daily')) throw notOurs();
  const game = allGames.find(({ id }) => id === given.words[0]);
  const names = Object.keys(CHOICE_FLAGS).filter((name) => given.has(name));
  if (!names.every((name) => game && choiceNames(game).includes(name))) throw notOurs();
  const chosen = Object.fromEntries(names.map((name) => [name, given.text(name)?.toLowerCase()]));
  return { words: given.words, chosen, settings: settingsGiven(given), wantsCard: given.has('card') };
}

/** Only what the host's set-up screen offers may be named, so never a path. */
function checkOffered(choices: readonly Choice[], chosen: ChosenOptions) {
  for (const { name, values } of choices) {
    const offered = values.map(({ value }) => value);
    if (chosen[name] !== undefined && !offered.includes(chosen[name]))
      throw new Refusal(`This host only plays Tenfold with --${name} ${listed(offered, 'or')}.`);
  }
}

/** The table that a remote command opens on. */
export async function openingFor(
  { words: [word, code], chosen }: RemoteCommand,
  service: HostService,
): Promise<Opening> {
  const game = allGames.find(({ id }) => id === word);
  if (game && !code) {
    checkOffered(service.choices(game.id), chosen);
    return { table: await service.create({ game: game.id, seats: standardSeats(game, chosen), chosen }) };
  }
  if (word === 'daily' && !code) return { table: await service.daily() };
  if ((word === 'join' || word === 'watch') && code) return { table: await service[word](code) };
  if (word) throw notOurs();
  try {
    return { table: await service.returnToSeat() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { message: error.message };
  }
}

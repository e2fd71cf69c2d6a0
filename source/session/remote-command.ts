import { Arguments } from '../base/arguments';
import { range } from '../base/arrays';
import { Refusal, unlessRefused } from '../base/refusal';
import type { Settings } from '../base/settings';
import { parseTicket, type Ticket } from '../base/ticket';
import { listed } from '../base/words';
import { flagsAmong } from '../games/choices';
import type { Choice, ChosenOptions, Game } from '../games/game';
import { allGames, GAME_IDS, gameNamed } from '../games/registry';
import { standardSeats } from '../match/seats';
import { openPad } from '../screens/setup/pad-setup-screen';
import type { HostService, TableClient } from '../service/contract';
import { SETTING_FLAGS, settingsGiven } from '../terminal/setting-flags';

const FLAGS = listed(Object.keys(SETTING_FLAGS).map((flag) => `--${flag}`));
const COMMANDS = listed(
  [
    ...GAME_IDS,
    'daily',
    'games',
    'open GAME',
    'join CODE',
    'watch CODE',
    'back CODE',
    'enter INVITATION',
    'lobby',
  ],
  'or',
);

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
  /** `games`, which needs none either, and how it is to be printed. */
  readonly wantsList?: 'text' | 'json';
  /** How many seats `open` gives its table. */
  readonly seats: number;
};

export type Opening = {
  readonly table?: TableClient;
  /** The choices with which the scorepad's set-up opens. */
  readonly pad?: ChosenOptions;
  readonly message?: string;
};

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
        flags: {
          ...SETTING_FLAGS,
          ...CHOICE_FLAGS,
          players: { value: 'LIST', about: '' },
          card: { about: '' },
          json: { about: '' },
          pace: { value: 'NAME', about: '' },
          rated: { value: 'NAME', about: '' },
          seats: { value: 'N', about: '' },
        },
        maxWords: 2,
      }),
  );
  if (!given || (given.has('card') && given.words.join() !== 'daily')) throw notOurs();
  const opens = given.words[0] === 'open';
  const isPad = given.words.join() === 'pad';
  const game = isPad ? gameNamed('pad') : allGames.find(({ id }) => id === given.words[opens ? 1 : 0]);
  if (given.has('players') && !isPad) throw notOurs();
  const isList = given.words.join() === 'games';
  const ofTable = ['pace', 'rated'].filter((name) => given.has(name));
  if (((given.has('seats') || ofTable.length > 0) && !(opens && game)) || (given.has('json') && !isList))
    throw notOurs();
  const names = Object.keys(CHOICE_FLAGS).filter((name) => given.has(name));
  if (!names.every((name) => game && choiceNames(game).includes(name))) throw notOurs();
  const chosen = Object.fromEntries(
    [...names, ...ofTable].map((name) => [name, given.text(name)?.toLowerCase()]),
  );
  return {
    words: given.words,
    chosen: isPad && given.has('players') ? { ...chosen, players: given.text('players') } : chosen,
    settings: settingsGiven(given),
    wantsCard: given.has('card'),
    wantsList: isList ? (given.has('json') ? 'json' : 'text') : undefined,
    seats: given.integer('seats', 2, opens && game ? game.seatLimits.max : 2) ?? 2,
  };
}

/** What a command shows at the entrance: a ticket, or the code that a guest comes back with. */
export function passesIn(command: string): Ticket & { returnCode?: string } {
  const [word, given = ''] = unlessRefused(() => parseRemoteCommand(command))?.words ?? [];
  if (word === 'back') return { returnCode: given.toLowerCase() };
  return word === 'enter' ? parseTicket(given) : {};
}

/** Only what the host's set-up screen offers may be named, so never a path. */
function checkOffered(choices: readonly Choice[], chosen: ChosenOptions) {
  for (const { name, values } of choices.filter(({ takes }) => takes !== 'number')) {
    const offered = values.map(({ value }) => value);
    if (chosen[name] !== undefined && !offered.includes(chosen[name]))
      throw new Refusal(`This host only plays Tenfold with --${name} ${listed(offered, 'or')}.`);
  }
}

/** A table if it can be had, and otherwise the lobby with the reason. */
async function orLobby(table: Promise<TableClient | undefined>): Promise<Opening> {
  try {
    return { table: await table };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { message: error.message };
  }
}

/** The table that a remote command opens on. */
export async function openingFor(command: RemoteCommand, service: HostService): Promise<Opening> {
  const { words, chosen } = command;
  const [word, given] = words;
  const opens = word === 'open';
  const game = allGames.find(({ id }) => id === (opens ? given : words.join()));
  if (game) {
    checkOffered(service.choices(game.id), chosen);
    const seats = opens ? range(command.seats).map(() => ({})) : standardSeats(game, chosen);
    return { table: await service.create({ game: game.id, seats, chosen }) };
  }
  if (word === 'pad' && !given) {
    checkOffered(service.choices(word), chosen);
    return chosen.players === undefined ? { pad: chosen } : { table: await openPad(service, chosen) };
  }
  if (word === 'daily' && !given) return { table: await service.daily() };
  if (word === 'lobby' && !given) return {};
  if ((word === 'join' || word === 'watch') && given)
    return { table: await service[word](parseTicket(given).code ?? given) };
  if (word && !(given && ['enter', 'back'].includes(word))) throw notOurs();
  const { code } = word === 'enter' ? parseTicket(given ?? '') : {};
  return orLobby(code ? service.visit(code) : service.returnToSeat(word === 'back'));
}

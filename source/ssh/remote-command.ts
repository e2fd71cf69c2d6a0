// The command that follows `ssh HOST`.

import { Arguments } from '../base/arguments';
import { Refusal, unlessRefused } from '../base/refusal';
import { parseTicket } from '../base/ticket';
import { listed } from '../base/words';
import { flagsAmong } from '../games/choices';
import type { Game } from '../games/game';
import { allGames, GAME_IDS, gameNamed } from '../games/registry';
import type { WindowCommand } from '../session/command';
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

const TABLE_FLAGS = ['pace', 'rated'];

const notOurs = () =>
  new Refusal(
    `This host only plays Tenfold. Give no command, or one of ${COMMANDS}. Its flags are ${FLAGS}, and a game takes those of its set-up.`,
  );

const FLAGS_TAKEN = {
  ...SETTING_FLAGS,
  ...Object.fromEntries(
    [...allGames.flatMap(choiceNames), ...TABLE_FLAGS, 'players', 'seats'].map((name) => [
      name,
      { value: 'NAME', about: '' },
    ]),
  ),
  card: { about: '' },
  json: { about: '' },
};

/** What the words ask for, and the flags that go with that. Undefined if they are none of ours. */
function wishIn(given: Arguments): [Omit<WindowCommand, 'settings'>, flags?: string[]] | undefined {
  const [word = '', argument] = given.words;
  const chosenBy = (names: readonly string[]) =>
    Object.fromEntries(
      names.filter((name) => given.has(name)).map((name) => [name, given.text(name)?.toLowerCase()]),
    );
  const opens = word === 'open';
  const game = allGames.find(({ id }) => id === (opens ? argument : given.words.join()));
  if (game) {
    const names = [...choiceNames(game), ...(opens ? TABLE_FLAGS : [])];
    const seats = opens ? (given.integer('seats', 2, game.seatLimits.max) ?? 2) : undefined;
    return [
      { goal: { type: 'game', game: game.id, chosen: chosenBy(names), seats } },
      opens ? [...names, 'seats'] : names,
    ];
  }
  if (argument) {
    const ticket = parseTicket(argument);
    const { code } = ticket;
    if (word === 'join' || word === 'watch') return [{ goal: { type: word, code: code ?? argument } }];
    if (word === 'enter')
      return [{ goal: code ? { type: 'visit', code } : { type: 'seat' }, passes: ticket }];
    if (word === 'back')
      return [{ goal: { type: 'seat', isAsked: true }, passes: { returnCode: argument.toLowerCase() } }];
    return undefined;
  }
  if (given.words.length === 0) return [{ goal: { type: 'seat' } }];
  if (word === 'lobby') return [{ goal: { type: word } }];
  if (word === 'daily') return [{ goal: { type: given.has('card') ? 'card' : word } }, ['card']];
  if (word === 'games') return [{ goal: { type: 'list', isJson: given.has('json') } }, ['json']];
  if (word !== 'pad') return undefined;
  const names = choiceNames(gameNamed(word));
  const chosen = { ...chosenBy(names), ...(given.has('players') && { players: given.text('players') }) };
  return [{ goal: { type: word, chosen } }, [...names, 'players']];
}

/** Anything that is not one of ours is refused, never run. */
export function parseRemoteCommand(command: string): WindowCommand {
  if (command.length > MAX_COMMAND_LENGTH) throw notOurs();
  const given = unlessRefused(
    () => new Arguments(command.match(/\S+/g) ?? [], { flags: FLAGS_TAKEN, maxWords: 2 }),
  );
  const [wish, flags = []] = (given && wishIn(given)) ?? [];
  const isStray = (name: string) => given?.has(name) && !(name in SETTING_FLAGS) && !flags.includes(name);
  if (!given || !wish || Object.keys(FLAGS_TAKEN).some(isStray)) throw notOurs();
  return { ...wish, settings: settingsGiven(given) };
}

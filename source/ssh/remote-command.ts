import { Refusal, unlessRefused } from '../games/refusal';
import { allGames, GAME_IDS } from '../games/registry';
import { listed } from '../games/words';
import type { Settings } from '../kit/settings';
import type { HostService, TableClient } from '../rooms/service';
import { standardSeats } from '../table/seats';
import { Arguments } from '../terminal/arguments';
import { SETTING_FLAGS, settingsGiven } from '../terminal/setting-flags';

const FLAGS = listed(Object.keys(SETTING_FLAGS).map((flag) => `--${flag}`));
const COMMANDS = listed([...GAME_IDS, 'daily', 'join CODE', 'watch CODE'], 'or');

export type RemoteCommand = {
  readonly words: readonly string[];
  readonly settings: Partial<Settings>;
  /** `daily --card`, which needs no terminal. */
  readonly wantsCard: boolean;
};

export type Opening = { readonly table?: TableClient; readonly message?: string };

const notOurs = () =>
  new Refusal(
    `This host only plays Tenfold. Give no command, or one of ${COMMANDS}. Its flags are ${FLAGS}.`,
  );

/** Anything that is not one of ours is refused, never run. */
export function parseRemoteCommand(command: string): RemoteCommand {
  const given = unlessRefused(
    () =>
      new Arguments(command.match(/\S+/g) ?? [], {
        flags: { ...SETTING_FLAGS, card: { about: '' } },
        maxWords: 2,
      }),
  );
  if (!given || (given.has('card') && given.words.join() !== 'daily')) throw notOurs();
  return { words: given.words, settings: settingsGiven(given), wantsCard: given.has('card') };
}

/** The table that a remote command opens on. */
export async function openingFor(
  { words: [word, code] }: RemoteCommand,
  service: HostService,
): Promise<Opening> {
  const game = allGames.find(({ id }) => id === word);
  if (game && !code)
    return { table: await service.create({ game: game.id, seats: standardSeats(game), chosen: {} }) };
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

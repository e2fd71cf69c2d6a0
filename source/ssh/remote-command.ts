import { Refusal } from '../games/refusal';
import { allGames, GAME_IDS } from '../games/registry';
import { listed } from '../games/words';
import type { HostService, TableClient } from '../rooms/service';
import { standardSeats } from '../table/seats';

const COMMANDS = listed([...GAME_IDS, 'join CODE', 'watch CODE'], 'or');

export type Opening = { readonly table?: TableClient; readonly message?: string };

/** The table that a remote command opens on. Anything that is not one of ours is refused, never run. */
export async function openingFor(command: string, service: HostService): Promise<Opening> {
  const [word = '', code, ...rest] = command.trim().split(/\s+/);
  const game = allGames.find(({ id }) => id === word);
  if (game && !code)
    return { table: await service.create({ game: game.id, seats: standardSeats(game), chosen: {} }) };
  if ((word === 'join' || word === 'watch') && code && rest.length === 0)
    return { table: await service[word](code) };
  if (word !== '') throw new Refusal(`This host only plays Tenfold. Give no command, or one of ${COMMANDS}.`);
  try {
    return { table: await service.returnToSeat() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { message: error.message };
  }
}

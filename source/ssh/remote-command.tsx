import type { ReactElement } from 'react';
import { Refusal } from '../games/refusal';
import { allGames, GAME_IDS } from '../games/registry';
import { listed } from '../games/words';
import { standardSeats } from '../table/seats';
import { LobbyScreen } from './screens/lobby-screen';
import type { Visit } from './visit';

const COMMANDS = listed([...GAME_IDS, 'join CODE', 'watch CODE'], 'or');

/** The screens that a remote command opens on. Anything that is not one of ours is refused, never run. */
export function openingScreens(command: string, visit: Visit): ReactElement[] {
  const [word = '', code, ...rest] = command.trim().split(/\s+/);
  const lobby = <LobbyScreen visit={visit} />;
  const game = allGames.find(({ id }) => id === word);
  if (game && !code) return [lobby, visit.start(game, standardSeats(game), {})];
  if (word === 'join' && code && rest.length === 0) return [lobby, visit.join(code)];
  if (word === 'watch' && code && rest.length === 0) return [lobby, visit.enter(visit.lobby.find(code))];
  if (word !== '') throw new Refusal(`This host only plays Tenfold. Give no command, or one of ${COMMANDS}.`);
  try {
    const seat = visit.returnToSeat();
    return seat ? [lobby, seat] : [lobby];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [<LobbyScreen key="lobby" visit={visit} refusal={error.message} />];
  }
}

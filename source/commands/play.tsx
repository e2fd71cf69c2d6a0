import { type Command, SEED_FLAG } from '../base/command';
import type { Game } from '../games/game';
import { parsePlayers, seatPlayers } from '../match/seats';
import { afterName } from '../screens/menu/name-screen';
import { openingSetup } from '../screens/setup/setup';
import { SetupScreen } from '../screens/setup/setup-screen';
import { TableScreen } from '../screens/table/table-screen';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { showDashboard } from './dashboard';
import { choiceFlags, choicesGiven, cpuKinds, playersFlag } from './game-flags';

export const playCommand = (game: Game): Command => ({
  usage: `${game.id} [--players LIST] [FLAGS]`,
  about: `${game.title}: ${game.tagline}\nWith --players the game starts at once. Without, its set-up opens.`,
  example: `${game.id} --players Ann,Bob,cpu:${game.standardCpus[0]}`,
  flags: {
    ...playersFlag(`the seats, parted by commas: a name, ${cpuKinds(game)}`),
    ...choiceFlags(game),
    ...SEED_FLAG,
    ...SETTING_FLAGS,
  },
  run(given) {
    const players = given.text('players');
    const seats = players === undefined ? undefined : seatPlayers(game, parsePlayers(players));
    const chosen = choicesGiven(game, given);
    // A bad board or ending is named before the terminal is touched.
    game.options(chosen, '', given.boardFiles);
    return showDashboard(given, async (service) =>
      seats ? (
        <TableScreen client={await service.create({ game: game.id, seats, chosen })} />
      ) : (
        afterName(service, async () => (
          <SetupScreen game={game} opening={await openingSetup(game, service, { chosen })} />
        ))
      ),
    );
  },
});

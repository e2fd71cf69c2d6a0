import type { Game } from '../games/game';
import { SetupScreen } from '../screens/setup-screen';
import { parsePlayers, seatPlayers } from '../table/seats';
import { localBoardFiles } from './boards';
import type { Command } from './command';
import { showDashboard } from './dashboard';
import { choiceFlags, choicesGiven, cpuKinds, playersFlag, SEED_FLAG } from './game-flags';
import { SETTING_FLAGS } from './setting-flags';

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
    game.options(chosen, '', localBoardFiles());
    return showDashboard(given, (venue) =>
      seats ? venue.start(game, seats, chosen) : <SetupScreen game={game} given={chosen} />,
    );
  },
});

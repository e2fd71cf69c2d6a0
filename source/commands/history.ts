import { columns } from '../games/columns';
import { type Command, JSON_FLAG } from '../games/command';
import { printable } from '../games/words';
import { localTime, scoreLine } from '../store/summary';
import { localArchive, reportFaults } from './saved-game';

export const command: Command = {
  usage: 'history [--json]',
  about: 'Lists the saved games, newest first. Damaged files are named on standard error.',
  example: 'history --json',
  flags: JSON_FLAG,
  async run(given) {
    const archive = localArchive();
    const listing = await archive.list();
    reportFaults(listing, archive);
    const json = listing.games.map(({ id, game, finished, playedAt, seats, scores }) => ({
      id,
      game,
      finished,
      file: archive.fileOf(id),
      playedAt,
      players: seats.map(({ name }, seat) => ({ name, score: scores[seat] })),
    }));
    const rows = () =>
      listing.games.map((game) => [
        printable(game.id),
        localTime(game.playedAt),
        game.finished ? 'finished' : 'unfinished',
        scoreLine(game),
      ]);
    await given.print(json, () => (json.length > 0 ? columns(rows()) : 'No games are saved yet.'));
  },
};

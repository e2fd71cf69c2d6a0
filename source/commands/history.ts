import { type Command, type Invocation, JSON_FLAG } from '../base/command';
import { columns, localTime, printable } from '../base/words';
import { allGames } from '../games/registry';
import { titleOf } from '../games/variants';
import type { Archive } from '../store/games/archive';
import { type Listing, scoreLine } from '../store/games/summary';
import { localArchive, localGames, reportFaults } from './data-folder';

/** Prints the saved games, and names damaged files on standard error. */
export async function printListing(given: Invocation, listing: Listing, folder: Pick<Archive, 'fileOf'>) {
  reportFaults(listing, folder);
  const json = listing.games.map((summary) => {
    const { id, game, variant, target, finished, playedAt, scores } = summary;
    const players = summary.players.map(({ name }, seat) => ({ name, score: scores[seat] }));
    return { id, game, variant, target, finished, file: folder.fileOf(id), playedAt, players };
  });
  const rows = () =>
    listing.games.map((game) => [
      printable(game.id),
      localTime(game.playedAt),
      game.finished ? 'finished' : 'unfinished',
      scoreLine(game) + (allGames.some(({ title }) => title === titleOf(game)) ? '' : ` (${titleOf(game)})`),
    ]);
  await given.print(json, () => (json.length > 0 ? columns(rows()) : 'No games are saved yet.'));
}

export const command: Command = {
  usage: 'history [--json]',
  about: 'Lists the saved games, newest first. Damaged files are named on standard error.',
  example: 'history --json',
  flags: JSON_FLAG,
  async run(given) {
    const games = localGames();
    await printListing(given, await games.withHosted(await localArchive().list()), games);
  },
};

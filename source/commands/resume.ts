import { Refusal } from '../games/refusal';
import type { Command } from './command';
import { showDashboard } from './dashboard';
import { localArchive, reportFaults } from './saved-game';
import { SETTING_FLAGS } from './setting-flags';

async function latestUnfinishedId(): Promise<string> {
  const archive = localArchive();
  const listing = await archive.list();
  reportFaults(listing, archive);
  const latest = listing.games.find(({ finished }) => !finished);
  if (!latest) throw new Refusal('There is no unfinished game to resume.');
  return latest.id;
}

export const command: Command = {
  usage: 'resume [ID] [FLAGS]',
  about: 'Goes on with a saved game, by default the latest unfinished one.',
  example: 'resume --speed fast',
  flags: SETTING_FLAGS,
  maxWords: 1,
  async run(given) {
    const id = given.words[0] ?? (await latestUnfinishedId());
    // A damaged record is named before the terminal is touched.
    localArchive().open(id);
    await showDashboard(given, (venue) => venue.resume(id));
  },
};

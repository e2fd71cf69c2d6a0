import type { Command } from '../base/command';
import { Refusal } from '../base/refusal';
import { TableScreen } from '../screens/table/table-screen';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { showDashboard } from './dashboard';
import { localArchive, localService, reportFaults } from './data-folder';

async function latestUnfinishedId(): Promise<string> {
  const archive = localArchive();
  // The games are listed only to name damaged files. The game is chosen as the menu's Continue chooses it.
  reportFaults(await archive.list(), archive);
  const latest = await archive.latestUnfinished();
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
    const service = localService(given);
    // A damaged record is named before the terminal is touched.
    const client = await service.resume(given.words[0] ?? (await latestUnfinishedId()));
    await showDashboard(given, () => <TableScreen client={client} />, service);
  },
};

import { type Command, SEED_FLAG } from '../base/command';
import { HostProcess } from '../owner/host-process';
import { HomeScreen } from '../screens/menu/home-screen';
import { dataFolder } from '../store/files/reading';
import { lendTerminal } from '../terminal/local';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { PROGRAM_FILE } from './command-line';
import { showDashboard } from './dashboard';

export const command: Command = {
  usage: '[COMMAND] [FLAGS]',
  about: 'Phase 10 Dice and Zero to 100 in one terminal dashboard. Every command has its own --help.',
  example: 'dice --players Ann,cpu:expert',
  flags: { ...SEED_FLAG, ...SETTING_FLAGS, version: { about: 'print the version' } },
  async run(given) {
    const hosting = new HostProcess({
      dataFolder: dataFolder(),
      program: [PROGRAM_FILE],
      lend: lendTerminal,
    });
    try {
      await showDashboard(given, async (service) => {
        await service.findUnfinished();
        return <HomeScreen hosting={hosting} />;
      });
    } finally {
      await hosting.stop();
    }
  },
};

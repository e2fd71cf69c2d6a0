import { type Command, SEED_FLAG } from '../base/command';
import { HomeScreen } from '../screens/menu/home-screen';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { showDashboard } from './dashboard';

export const command: Command = {
  usage: '[COMMAND] [FLAGS]',
  about: 'Phase 10 Dice and Zero to 100 in one terminal dashboard. Every command has its own --help.',
  example: 'dice --players Ann,cpu:expert',
  flags: { ...SEED_FLAG, ...SETTING_FLAGS, version: { about: 'print the version' } },
  run: (given) =>
    showDashboard(given, async (service) => {
      await service.findUnfinished();
      return <HomeScreen />;
    }),
};

import { HomeScreen } from '../screens/home-screen';
import type { Command } from './command';
import { showDashboard } from './dashboard';
import { SEED_FLAG } from './game-flags';
import { SETTING_FLAGS } from './setting-flags';

export const command: Command = {
  usage: '[COMMAND] [FLAGS]',
  about: 'Phase 10 Dice and Zero to 100 in one terminal dashboard. Every command has its own --help.',
  example: 'dice --players Ann,cpu:expert',
  flags: { ...SEED_FLAG, ...SETTING_FLAGS, version: { about: 'print the version' } },
  run: (given) => showDashboard(given, () => <HomeScreen />),
};

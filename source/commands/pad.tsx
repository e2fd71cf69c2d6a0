import type { Command } from '../base/command';
import { gameNamed } from '../games/registry';
import { openPad, PadSetupScreen } from '../screens/setup/pad-setup-screen';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { showDashboard, showTable } from './dashboard';
import { choiceFlags, choicesGiven, playersFlag } from './game-flags';

const pad = gameNamed('pad');

export const command: Command = {
  usage: 'pad [--players LIST] [--ending NAME] [FLAGS]',
  about: `${pad.tagline}\nWith --players it starts at once. Without, it asks for the names.`,
  example: 'pad --players Ann,Bob,Cat',
  flags: {
    ...playersFlag('one to eight names in the order of play, parted by commas'),
    ...choiceFlags(pad),
    ...SETTING_FLAGS,
  },
  run(given) {
    const players = given.text('players');
    const chosen = choicesGiven(pad, given);
    // A bad name or ending is named before the terminal is touched.
    pad.options({ ...chosen, players: players ?? 'Anyone' }, '', given.boardFiles);
    if (players === undefined) return showDashboard(given, () => <PadSetupScreen given={chosen} />);
    return showTable(given, (service) => openPad(service, { ...chosen, players }));
  },
};

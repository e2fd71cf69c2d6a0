import { replayRecord } from '../table/record';
import { type Command, JSON_FLAG } from './command';
import { recordGiven } from './saved-game';
import { SETTING_FLAGS } from './setting-flags';

export const command: Command = {
  usage: 'replay ID|FILE [FLAGS]',
  about: 'Steps through a saved game. With --json, prints how it stands.',
  example: 'replay dice-20260314-9f3a1c',
  flags: { ...JSON_FLAG, ...SETTING_FLAGS },
  maxWords: 1,
  async run(given) {
    const record = recordGiven(given);
    if (given.has('json')) {
      const { toMove, players } = replayRecord(record).table.view;
      const standing = {
        game: record.game,
        finished: toMove === undefined,
        players: players.map(({ name, score }) => ({ name, score })),
      };
      return console.log(JSON.stringify(standing));
    }
    const { showDashboard } = await import('./dashboard');
    const { ReplayScreen } = await import('../screens/replay-screen');
    const { createElement } = await import('react');
    await showDashboard(given, () => createElement(ReplayScreen, { record }));
  },
};

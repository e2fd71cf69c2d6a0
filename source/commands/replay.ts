import { type Command, JSON_FLAG } from '../base/command';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { gameGiven } from './data-folder';

export const command: Command = {
  usage: 'replay ID|FILE [FLAGS]',
  about: 'Steps through a saved game. With --json, prints how it stands.',
  example: 'replay dice-20260314-9f3a1c',
  flags: { ...JSON_FLAG, ...SETTING_FLAGS },
  maxWords: 1,
  async run(given) {
    const replayed = await gameGiven(given);
    if (given.has('json')) {
      const { toMove, players } = replayed.running.view;
      const standing = {
        game: replayed.record.game,
        finished: toMove === undefined,
        players: players.map(({ name, score }) => ({ name, score })),
      };
      return given.print(standing, () => '');
    }
    await (await import('./dashboard')).showPastGame(given, replayed, 'replay');
  },
};

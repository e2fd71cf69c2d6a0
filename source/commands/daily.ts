import { type Command, JSON_FLAG } from '../base/command';
import { Refusal } from '../base/refusal';
import { runTaskHere } from '../base/tasks';
import { cardLines } from '../games/daily';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { localService } from './data-folder';

export const command: Command = {
  usage: 'daily [--card [--json]] [FLAGS]',
  about:
    "Plays today's game: alone, without the coach, and with the same dice for everyone.\n" +
    'The first try counts. The day changes at midnight.',
  example: 'daily --card',
  flags: {
    card: { about: 'print the card of the latest one that you finished' },
    ...JSON_FLAG,
    ...SETTING_FLAGS,
  },
  async run(given) {
    if (given.has('card')) {
      const card = await localService(given, runTaskHere).dailyCard();
      return given.print(card, () => cardLines(card).join('\n'));
    }
    if (given.has('json')) throw new Refusal('--json goes with --card.');
    const { showTable } = await import('./dashboard');
    await showTable(given, (service) => service.daily());
  },
};

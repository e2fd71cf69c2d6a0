import { type Command, JSON_FLAG } from '../base/command';
import { Refusal } from '../base/refusal';
import { runTaskHere } from '../base/tasks';
import { cardLines } from '../games/daily';
import { needsAscii } from '../terminal/abilities';
import { SETTING_FLAGS, settingsGiven } from '../terminal/setting-flags';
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
      const service = localService(given, runTaskHere);
      const card = await service.dailyCard();
      const ascii = needsAscii(service.preferences(), process.env, settingsGiven(given));
      return given.print(card, () => cardLines(card, ascii).join('\n'));
    }
    if (given.has('json')) throw new Refusal('--json goes with --card.');
    await (await import('./dashboard')).showDaily(given);
  },
};

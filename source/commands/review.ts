import { at } from '../base/arrays';
import { type Command, JSON_FLAG } from '../base/command';
import { runTaskHere } from '../base/tasks';
import { choiceGrade, gameGrade, luckLine, mistakesAmong } from '../games/coach';
import { reviewOf } from '../study/reviewer';
import { SETTING_FLAGS } from '../terminal/setting-flags';
import { gameGiven } from './data-folder';

const MISTAKES_PRINTED = 5;

export const command: Command = {
  usage: 'review ID|FILE [FLAGS]',
  about:
    'Splits a game into luck and loss, and lists its costliest decisions.\nOpens the review screen on a terminal, and prints text otherwise.',
  example: 'review dice-20260314-9f3a1c --json',
  flags: { ...JSON_FLAG, ...SETTING_FLAGS },
  maxWords: 1,
  async run(given) {
    const replayed = await gameGiven(given);
    // A game without a coach is refused below, before the terminal is touched.
    if (replayed.running.game.coach && !given.has('json') && process.stdin.isTTY && process.stdout.isTTY)
      return (await import('./dashboard')).showPastGame(given, replayed, 'review');
    const review = await reviewOf(replayed, runTaskHere);
    const players = review.players.map((player, seat) => ({ ...player, grade: gameGrade(review, seat) }));
    const mistakes = mistakesAmong(review.decisions);
    const decisions = mistakes.map(({ seat, round, fields, cost, isEstimate, standIn, why }) => ({
      name: at(players, seat).name,
      round,
      ...fields,
      cost,
      estimated: isEstimate,
      grade: choiceGrade({ cost }),
      standIn,
      why,
    }));
    await given.print({ players, decisions }, () =>
      [
        ...players.map((player) => `${luckLine(player)} (${player.grade} play)`),
        review.legend,
        ...mistakes.slice(0, MISTAKES_PRINTED).map(({ lines }) => `\n${lines.join('\n  ')}`),
      ].join('\n'),
    );
  },
};

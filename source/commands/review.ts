import { luckLegend, mistakeLines } from '../games/dice/coach/phrases';
import { reviewGame } from '../games/dice/coach/review';
import { dice } from '../games/dice/game';
import { diceAt, dieText } from '../games/dice/notation';
import { Refusal } from '../games/refusal';
import { runTaskHere } from '../games/tasks';
import { signed } from '../games/words';
import { Table } from '../table/table';
import { type Command, JSON_FLAG } from './command';
import { recordGiven } from './saved-game';
import { SETTING_FLAGS } from './setting-flags';

const MISTAKES_PRINTED = 5;

export const command: Command = {
  usage: 'review ID|FILE [FLAGS]',
  about:
    'Splits a dice game into luck and loss, and lists its costliest decisions.\nOpens the review screen on a terminal, and prints text otherwise.',
  example: 'review dice-20260314-9f3a1c --json',
  flags: { ...JSON_FLAG, ...SETTING_FLAGS },
  maxWords: 1,
  async run(given) {
    const record = recordGiven(given);
    if (record.game !== dice.id) throw new Refusal(`Only ${dice.title} has a review. Try tenfold replay.`);
    if (!given.has('json') && process.stdin.isTTY && process.stdout.isTTY) {
      const { showDashboard } = await import('./dashboard');
      const { ReviewOf } = await import('../screens/review-of');
      const { createElement } = await import('react');
      return showDashboard(given, () => createElement(ReviewOf, { record }));
    }
    const table = new Table(dice, record);
    const { players, mistakes } = await reviewGame(table.replay(record.moves), table.view, runTaskHere);
    const decisions = mistakes.map(
      ({ name, round, phase, rollsLeft, dice: hand, places, best, cost, isEstimate }) => {
        const [keep, bestKeep] = [places, best.places].map((some) => diceAt(hand, some).map(dieText));
        return {
          name,
          round,
          phase,
          rollsLeft,
          dice: hand.map(dieText),
          keep,
          best: bestKeep,
          cost,
          estimated: isEstimate,
        };
      },
    );
    given.print({ players, decisions }, () =>
      [
        ...players.map(
          ({ name, score, luck, loss }) =>
            `${name}: score ${score}, luck ${signed(luck)}, loss ${loss.toFixed(1)}`,
        ),
        luckLegend(table.view),
        ...mistakes.slice(0, MISTAKES_PRINTED).map((mistake) => `\n${mistakeLines(mistake).join('\n  ')}`),
      ].join('\n'),
    );
  },
};

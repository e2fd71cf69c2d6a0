import { expect, test } from 'vitest';
import { range, sum } from '../../../source/base/arrays';
import { runTaskHere } from '../../../source/base/tasks';
import { Race, standingOf } from '../../../source/games/dice/coach/standing';
import { knownWinChances, winChances } from '../../../source/games/dice/coach/win-chance';
import { parseStanding } from '../../../source/games/dice/commands/odds';
import { ENDINGS } from '../../../source/games/dice/moves';
import { chooseCpuMove } from '../../../source/match/running-game';
import { play, playCarelessly, runningGame } from '../../support/games';

const chancesAt = (text, ending = 'final-turn') => winChances(parseStanding(text, ending));

test('a phase ahead outweighs four points, and the same standing gives the same figures', () => {
  const [behind, ahead] = chancesAt('8:330,9:326');
  expect(behind).toBeCloseTo(0.37, 1.7);
  expect(behind + ahead).toBeCloseTo(1, 9);
  expect(chancesAt('8:330,9:326')).toEqual([behind, ahead]);
});

test('being phases behind costs least where everyone plays to the end', () => {
  const [finalTurn, streak, everyone] = ENDINGS.map((ending) => chancesAt('7:300,10:380', ending)[0]);
  expect(streak).toBeGreaterThan(finalTurn + 0.05);
  expect(everyone).toBeGreaterThan(streak + 0.05);
});

test('the five-phase bonus counts while it can still be earned', () => {
  expect(chancesAt('5:180,5:170')[0] - chancesAt('5:150,5:140')[0]).toBeGreaterThan(0.07);
});

test.each(['0:10,1:0', '11:0', '8', '8:-3', '8:330,', '1:0,1:0,1:0,1:0,1:0', '3:99999'])(
  'the standing "%s" is refused',
  (text) => expect(() => parseStanding(text, 'streak')).toThrow(/PHASE:TOTAL|at most 4/),
);

test('a total that no game reaches has about the chance of its neighbor, in every phase', () => {
  for (const standing of ['2:49,2:48', '2:5,2:12', '3:130,3:131', '4:185,4:186'])
    expect(chancesAt(standing)[0]).toBeGreaterThan(0.3);
});

test.each(ENDINGS)(
  'with the ending %s, a playout passes the turn just as the statechart does',
  async (ending) => {
    for (const [seed, players] of ['Ann,Bob', 'Ann,Bob,Cat', 'Ann,Bob,Cat,Dan']
      .flatMap((seats) => [seats, seats, seats])
      .entries()) {
      const running = runningGame('dice', players, { ending, seed: String(seed) });
      const race = new Race(standingOf(running.view));
      let turnsSeen = 0;
      const onMove = (view) => {
        if (view.turns.length === turnsSeen) return;
        race.endTurn(view.turns[turnsSeen++].score);
        expect(race.playing === 0).toBe(view.toMove === undefined);
        const { seats, toMove } = standingOf(view);
        const partsOf = ({ phase, total, isOut }) => [phase, total, isOut];
        expect(race.seats.map(partsOf)).toEqual(seats.map(partsOf));
        if (race.playing > 0) expect(race.toMove).toBe(toMove);
      };
      await playCarelessly(running, { onMove });
    }
  },
);

test.each(ENDINGS)(
  'with the ending %s, whoever wins had a chance at every turn, and it ends certain',
  async (ending) => {
    for (const seed of range(2).map(String)) {
      const running = runningGame('dice', 'cpu:easy,cpu:easy,cpu:easy', { ending, seed });
      const late = [];
      while (running.view.toMove !== undefined) {
        if (running.view.isEnding && !running.view.isKeeping) late.push(winChances(standingOf(running.view)));
        play(running, await chooseCpuMove(running, 'easy', runTaskHere));
      }
      const { winners, players } = running.view;
      expect(late.length).toBeGreaterThan(0);
      for (const chances of late) {
        expect(sum(chances)).toBeCloseTo(1, 9);
        expect(chances[winners[0]]).toBeGreaterThan(0);
      }
      expect(winChances(standingOf(running.view))).toEqual(
        players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0)),
      );
    }
  },
);

test('a standing is played out once, and told apart from one that differs only in its ending', () => {
  const ask = (ending) => knownWinChances(parseStanding('9:300,10:340', ending));
  expect(ask('streak')).toBe(ask('streak'));
  expect(ask('final-turn')).toEqual(winChances(parseStanding('9:300,10:340', 'final-turn')));
});

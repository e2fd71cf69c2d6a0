import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { unlessRefused } from '../../../source/base/refusal';
import { dieText } from '../../../source/games/dice/die';
import { ENDINGS } from '../../../source/games/dice/moves';
import { rewritten } from '../../../source/games/dice/pad/corrections';
import { cardLines } from '../../../source/games/dice/pad/game';
import { bestScore, PHASE_NUMBERS, phaseNumbered } from '../../../source/games/dice/phases';
import { arrange, possibleScores } from '../../../source/games/dice/scoring';
import { replayRecord } from '../../../source/match/record';
import { padMoveOf, padWith, playCarelessly, recordFor, runningGame, TEN_SCORES } from '../../support/games';

const UNDO = { type: 'takeBack' };
const REDO = { type: 'redo' };
const send = (pad, entry) => pad.play(0, padMoveOf(entry));
const correct = (line, score) => ({ type: 'correct', line, score });
const totalsOf = (pad) => pad.view.players.map(({ score }) => score);
const moverOf = ({ view: { card } }) => card.players[card.toMove]?.name;
/** Each of the scores twice, for two players who keep pace. */
const inPairs = (scores) => scores.flatMap((score) => [score, score]);

test('the printed example is 34', () => {
  expect(totalsOf(padWith('Ann', ['8 8 8 10 W W']))).toEqual([34]);
});

test("any game with Tenfold's dice gives the same card, entered by scores or by dice", async () => {
  const setups = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(...ENDINGS), fc.nat());
  const property = fc.asyncProperty(setups, async ([count, ending, seed]) => {
    const names = ['Ann', 'Bob', 'Cat', 'Dan'].slice(0, count);
    const hands = [];
    const onMove = ({ turns, dice }) =>
      turns.length > hands.length && hands.push(dice.map(dieText).join(' '));
    const { view } = await playCarelessly(runningGame('dice', names.join(), { seed: String(seed), ending }), {
      onMove,
    });
    const fromStarter = (items) => range(count, view.starter).map((seat) => items[seat % count]);
    for (const entries of [hands, view.turns.map(({ score }) => score)]) {
      const { card } = padWith(fromStarter(names).join(), entries, ending).view;
      expect(card).toMatchObject({
        players: fromStarter(view.players).map(({ cpu: _, ...player }) => player),
        round: view.round,
        toMove: undefined,
      });
      expect(card.winners.map((seat) => card.players[seat].name).sort()).toEqual(
        view.winners.map((seat) => names[seat]),
      );
    }
  });
  await fc.assert(property, { seed: 25, numRuns: 25 });
});

test.each(PHASE_NUMBERS)('phase %i takes just the scores that some of the ten dice can make', (phase) => {
  const size = phaseNumbered(phase).groups.reduce((count, group) => count + group.size, 0);
  const setsOf = (faces, count) =>
    count === 0
      ? [[]]
      : faces.flatMap((face, index) => setsOf(faces.slice(index), count - 1).map((rest) => [face, ...rest]));
  const scores = new Set();
  for (const low of range(5).filter((count) => size - count <= 6))
    for (const lows of setsOf([0, 1, 2, 3, 4], low))
      for (const highs of setsOf([5, 6, 7, 8, 9, 10], size - low))
        scores.add(
          arrange(
            [...lows, ...highs].map((face) => ({ face, color: 'red' })),
            phase,
          ).score,
        );
  scores.delete(0);
  expect(possibleScores(phase)).toEqual([...scores].sort((one, other) => one - other));
  expect(possibleScores(phase).at(-1)).toBe(bestScore(phase));
});

test.each([
  [[], 61, 'Phase 1 cannot give 61. The nearest is 60.'],
  [[], 59, 'The nearest is 60.'],
  [[], 3, 'The nearest is 10.'],
  [[], '5 5 5 5 5 5 5', 'That is 7 high dice'],
  [[], '1 2 3 4 W', 'That is 5 low dice'],
  [TEN_SCORES.slice(0, 7), '9 9 9 9 9 9 1', 'Phase 8 needs the color'],
  [TEN_SCORES, 40, 'The game is over.'],
])('after %j, %j is refused with its reason', (before, entry, reason) => {
  const pad = padWith('Ann', before);
  expect(() => send(pad, entry)).toThrow(reason);
  expect(pad.moves).toHaveLength(before.length);
});

test('eight play in the order given, to the streak ending, and nine do not', () => {
  const pad = padWith('H,G,F,E,D,C,B,A');
  expect([moverOf(pad), pad.view.options.ending]).toEqual(['H', 'streak']);
  expect(() => padWith('1,2,3,4,5,6,7,8,9')).toThrow('1 to 8 people, not 9');
  expect(() => send(pad, { type: 'join', name: 'I' })).toThrow('1 to 8 people');
  expect(() => runningGame('dice', 'A,B,C,D,E')).toThrow('1 to 4 players');
});

test.each([
  ['Ann,ann', 'the same name'],
  ['Ann,cpu:easy', 'No CPU'],
  ['Ann,\x1b[2J', 'control code'],
  ['Ann,', 'cannot be empty'],
])('%j cannot share a card', (names, reason) => {
  expect(() => padWith(names)).toThrow(reason);
  expect(() => send(padWith('Ann'), { type: 'join', name: names.slice(4) })).toThrow(reason);
});

test('alone, a miss costs 5, and the card can be passed on as text', () => {
  expect(cardLines(padWith('Ann', [0, ...TEN_SCORES]).view)).toEqual([
    'Phase 10 Dice: Ann wins with 511 points!',
    'Ann 511: 50 45 48 40 44 45 40 40 41 43, bonus 80, misses -5',
  ]);
});

describe('a mistake', () => {
  test('is undone, from the result back to the first turn', () => {
    const pad = padWith('Ann,Bob');
    const cards = inPairs(TEN_SCORES).map((score) => [pad.view.card, send(pad, score)][0]);
    expect(pad.view.toMove).toBeUndefined();
    for (const card of cards.reverse()) {
      send(pad, UNDO);
      expect(pad.view.card).toEqual(card);
    }
    expect(pad.view.news).toBe("Undone: Ann's 50 in round 1");
    expect(() => send(pad, UNDO)).toThrow('nothing to undo');
  });

  test('that was undone can be redone, until something else is written', () => {
    const pad = padWith('Ann,Bob', [50, 45, correct(0, 40), UNDO, UNDO, REDO, REDO]);
    expect([totalsOf(pad), pad.view.news]).toEqual([
      [40, 45],
      "Redone: the change of Ann's 50 in round 1 to 40",
    ]);
    for (const entry of [UNDO, 30]) send(pad, entry);
    expect(() => send(pad, REDO)).toThrow('nothing to redo');
  });

  test('is corrected to just the card that writing every line anew gives', () => {
    const score = fc.constantFrom(0, 0, 40, 41, 44, 45, 45, 45, 60);
    const player = fc.nat(3);
    const moves = fc.oneof(
      { weight: 30, arbitrary: score },
      { weight: 10, arbitrary: fc.tuple(fc.nat(), score) },
      fc.record({ type: fc.constant('leave'), player }),
      fc.record({
        type: fc.constantFrom('join', 'rename'),
        name: fc.constantFrom('Kim', 'Lou', 'Ann'),
        player,
      }),
    );
    const shown = ({ lines, card: { log: _log, race: _race, ...card } }) => ({ lines, card });
    const games = fc.tuple(
      fc.constantFrom('Ann', 'Ann,Bob', 'Ann,Bob,Cat'),
      fc.constantFrom(...ENDINGS),
      fc.array(moves, { minLength: 60, maxLength: 90 }),
    );
    const property = fc.property(games, ([names, ending, entries]) => {
      const pad = padWith(names, [], ending);
      for (const entry of entries) {
        const { view } = pad;
        const line = Array.isArray(entry) && entry[0] % (view.lines.length || 1);
        const move =
          line === false
            ? entry.type === 'join'
              ? { type: 'join', name: entry.name }
              : entry
            : correct(line, entry[1]);
        const isMade = unlessRefused(() => send(pad, move) ?? true);
        if (line === false || view.lines[line]?.type !== 'enter') continue;
        const lines = view.lines.with(line, { ...view.lines[line], score: entry[1] });
        const anew = unlessRefused(() => shown(rewritten(view, lines)));
        expect(isMade && shown(pad.view)).toEqual(anew);
      }
    });
    fc.assert(property, { seed: 32, numRuns: 40 });
  });

  test('is corrected, and the bonus and the winner follow', () => {
    const pad = padWith('Ann,Bob', inPairs(TEN_SCORES));
    expect(pad.view.winners).toEqual([0, 1]);
    send(pad, correct(0, 40));
    expect([totalsOf(pad), pad.view.winners]).toEqual([[466, 516], [1]]);
    send(pad, UNDO);
    expect([totalsOf(pad), pad.view.news]).toEqual([
      [516, 516],
      "Undone: the change of Ann's 50 in round 1 to 40",
    ]);
  });

  test('that was a miss moves the later turns on by a phase', () => {
    const pad = padWith('Ann,Bob', [0, 30, 45, 30, correct(0, 50)]);
    expect(pad.view.players[0]).toMatchObject({ scores: [50, 45], misses: range(10).fill(0) });
  });

  test.each([
    [[0, 30, 60, 30], correct(0, 50), "Ann's 60 in round 2 would not fit phase 2"],
    [[0, 30, '9 9 9 8 8 8', 30], correct(0, 50), "Ann's 51 in round 2 would not fit phase 2"],
    [
      [0, 0, ...inPairs(TEN_SCORES.map(() => 45))],
      correct(1, 45),
      "Bob's 45 in round 11 would come after the end",
    ],
  ])(
    'whose correction would break later entries names them, and changes nothing',
    (entries, move, reason) => {
      const pad = padWith('Ann,Bob', entries);
      const { view } = pad;
      expect(() => send(pad, move)).toThrow(reason);
      expect(pad.view).toBe(view);
    },
  );
});

test('someone joins late at phase 1, and someone leaves early, and the record has it all', () => {
  const pad = padWith('Ann,Bob', [50, 50, 45, { type: 'join', name: 'Cat' }, 45]);
  expect(moverOf(pad)).toBe('Cat');
  for (const entry of [30, { type: 'leave', player: 0 }, correct(1, 40)]) send(pad, entry);
  expect([moverOf(pad), totalsOf(pad), pad.view.players[0].left]).toEqual(['Bob', [95, 85, 30], 'early']);
  const record = { ...recordFor('pad', 'Keeper', { players: 'Ann,Bob' }), moves: pad.moves };
  expect(replayRecord(record).running.view).toEqual(pad.view);
});

test('whoever has finished cannot lose by going home, and nobody joins for the last turns', () => {
  const pad = padWith('Ann,Bob', inPairs(TEN_SCORES).slice(0, -1));
  expect(() => send(pad, { type: 'leave', player: 0 })).toThrow('no turn left');
  expect(() => send(pad, { type: 'join', name: 'Cat' })).toThrow('too late');
});

test('a card takes 400 turns', () => {
  expect(() => padWith('Ann', range(401).fill(0))).toThrow('The card is full');
});

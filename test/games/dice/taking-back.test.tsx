import { describe, expect, test } from 'vitest';
import { runTaskHere } from '../../../source/base/tasks';
import { replayRecord } from '../../../source/match/record';
import { reviewOf } from '../../../source/study/reviewer';
import { dashboard, game, playedTo } from '../../support/dashboard';
import { play, playCarelessly, recordFor, runningGame } from '../../support/games';
import { bareHost } from '../../support/host';
import { local, move, setupOf } from '../../support/local';

const [ROLL, SCORE, TAKE_BACK] = ['roll', 'score', 'takeBack'].map((type) => ({ type }));

function afterSlip(players = 'Ann,Bob') {
  const running = runningGame('dice', players);
  play(running, ROLL);
  const before = running.view;
  play(running, SCORE);
  return { running, before, seat: before.toMove };
}

describe('a score', () => {
  test('is taken back by its player, with the dice as they lay, and the log says so', () => {
    const { running, before, seat } = afterSlip();
    expect(() => running.play(1 - seat, TAKE_BACK)).toThrow('not your turn');
    running.play(seat, TAKE_BACK);
    expect({ ...running.view, log: [] }).toEqual({ ...before, log: [] });
    expect(running.view.log.at(-1).text).toMatch(/^\w+ took that score back$/);
  });

  test('stands once a die has been rolled, or someone has resigned', () => {
    for (const next of [ROLL, { type: 'resign' }]) {
      const { running, seat } = afterSlip('Ann,Bob,Cat');
      play(running, next);
      expect(running.view.takeBackSeat).toBeUndefined();
      expect(() => running.play(seat, TAKE_BACK)).toThrow();
    }
  });

  test('of the last roll stands, as does a pick in Zero to 100', () => {
    const [dice, zero] = [runningGame('dice', 'Ann'), runningGame('zero', 'Ann,Bob')];
    for (const _ of [1, 2, 3]) play(dice, ROLL);
    play(zero, { type: 'pick', at: [0, 0] });
    for (const running of [dice, zero]) expect(() => play(running, TAKE_BACK)).toThrow();
  });

  test('that was taken back is no choice in the review', async () => {
    const { running } = afterSlip('Ann');
    play(running, TAKE_BACK);
    await playCarelessly(running);
    const playersAfter = async (moves) =>
      (await reviewOf(replayRecord({ ...recordFor('dice', 'Ann'), moves }), runTaskHere)).players;
    expect(await playersAfter(running.moves)).toEqual(await playersAfter(running.moves.toSpliced(1, 2)));
  });

  test('stands in a daily game', async () => {
    const client = await local().service.daily();
    for (const next of [ROLL, SCORE]) await move(client, next);
    await expect(move(client, TAKE_BACK)).rejects.toThrow('nothing that you can take back');
  });

  test.each([
    [{}, false],
    [{ rated: 'no', pace: 'any-time' }, false],
    [{ rated: 'no' }, true],
  ])('on a host with %j can be taken back: %s', async (chosen, isAllowed) => {
    const { connect } = await bareHost();
    const ann = await connect('ann').create(setupOf('dice', 'A,B', chosen));
    const clients = [ann, await connect('bob').join(ann.state().code)];
    const { toMove } = ann.state().position.view;
    for (const next of [ROLL, SCORE]) await move(clients[toMove], next);
    expect(clients[1 - toMove].state().mayTakeBack).toBe(false);
    await expect(move(clients[1 - toMove], TAKE_BACK)).rejects.toThrow();
    await move(clients[toMove], TAKE_BACK).catch(() => {});
    expect(ann.state().position.view.isKeeping).toBe(isAllowed);
  });

  test('that ended the game is taken back from the result, and the game counts once', async () => {
    const isLastTurn = ({ out, isKeeping }) => out.length === 1 && isKeeping;
    const app = await dashboard(playedTo(isLastTurn, 'dice', 'Ann,Bob'));
    for (const _ of [1, 2]) {
      await app.press(app.text.includes('Not made') ? 's y' : 's');
      await app.sees('Play again?');
      expect(app.text).not.toMatch('Series');
      await app.press('z');
      expect(app.text).toMatch('took that score back');
    }
  });
});

test.each([
  ['dice', 'enter s'],
  ['zero', 'enter right enter right enter'],
])('at one keyboard, %s shows whose turn it is until their first key', async (id, turn) => {
  const app = await dashboard({ ...game(id, 'Ann,Bob'), ascii: true });
  const [, first] = /(\w+), your turn/.exec(app.text);
  await app.press(turn);
  if (app.text.includes('y/n')) await app.press('y');
  expect(app.text).toMatch(`${first === 'Ann' ? 'Bob' : 'Ann'}, your turn`);
  await app.press('right');
  expect(app.text).not.toMatch(', your turn');
  expect((await dashboard(game(id, `Ann,cpu:expert`))).text).not.toMatch('your turn');
});

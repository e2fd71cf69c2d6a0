import { expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { Random } from '../../source/games/random';
import { replayRecord } from '../../source/match/record';
import { lookBack } from '../../source/screens/history/replay-screen';
import { ReviewScreen } from '../../source/screens/history/review-screen';
import { Reviewer, reviewOf, roundEnds } from '../../source/study/reviewer';
import { runTaskOnce } from '../support/answers';
import { dashboard } from '../support/dashboard';
import { play, playCarelessly, recordFor, runningGame, saveCarelessGame } from '../support/games';
import { reviewOn } from '../support/local';
import { ANY_TIME, playToTheEnd, tableOf, takeTurn } from '../support/tables';
import { waitUntil } from '../support/waiting';

const judgings = (runTask) => runTask.mock.calls.filter(([{ name }]) => name.endsWith('/judge')).length;

test.each(['dice', 'zero'])(
  'following a game of %s, through take-backs and a resignation, leaves nothing to judge and changes no verdict',
  async (game) => {
    const setup = [game, 'Ann,Bob,Cat', game === 'zero' ? { board: 'small' } : {}];
    const [running, reviewer, random] = [runningGame(...setup), new Reviewer(), new Random('1', 'slips')];
    const record = () => ({ ...recordFor(...setup), moves: [...running.moves] });
    const follow = () => reviewer.follow(record(), runTaskOnce);
    while (running.view.toMove !== undefined) {
      const { takeBackSeat, isKeeping, round, players } = running.view;
      if (takeBackSeat !== undefined && random.below(3) === 0)
        running.play(takeBackSeat, { type: 'takeBack' });
      else if (round === 2 && !players[2].left) running.play(2, { type: 'resign' });
      else if (isKeeping && random.below(4) === 0)
        play(running, { type: 'keep', places: [random.below(10)] });
      else await playCarelessly(running, { moves: running.moves.length + 1 });
      await follow();
    }
    expect(running.moves.some(({ type }) => type === 'takeBack')).toBe(game === 'dice');
    const [replayed, runTask, onTurn] = [replayRecord(record()), vi.fn(runTaskOnce), vi.fn()];
    expect(await reviewer.review(replayed, runTask, { onTurn })).toEqual(
      await reviewOf(replayed, runTaskOnce),
    );
    expect([runTask.mock.calls, onTurn.mock.calls]).toEqual([[], []]);
  },
);

test('a score that was taken back ends no round', () => {
  const moves = ['roll', 'score', 'takeBack', 'score'].map((type) => ({ seat: 0, type }));
  expect(roundEnds(replayRecord({ ...recordFor('dice', 'Ann'), moves }).steps)).toHaveLength(1);
});

test('a fault is told once, and the next turns are followed all the same', async () => {
  const [running, reviewer] = [runningGame('dice', 'Ann'), new Reviewer()];
  const runTask = vi.fn(runTaskOnce).mockRejectedValueOnce(new Error('The thread died'));
  const followTurn = () => {
    for (const type of ['roll', 'score']) play(running, { type });
    return reviewer.follow({ ...recordFor('dice', 'Ann'), moves: [...running.moves] }, runTask);
  };
  await expect(followTurn()).rejects.toThrow('died');
  await followTurn();
  expect(judgings(runTask)).toBe(3);
});

test('a rated table is judged as it plays, and tells nothing of that until the end', async () => {
  const runInBackground = vi.fn(runTaskOnce);
  const chosen = { board: 'small', order: 'shuffled' };
  const { clients } = await tableOf(['ann', 'bob'], { chosen, runInBackground });
  await takeTurn(clients.find((client) => client.state().seats[client.state().position.view.toMove].isMine));
  const shown = clients.map((client) => client.state());
  await waitUntil(() => runInBackground.mock.settledResults.length === 3);
  expect(shown[0].position.isRated).toBe(true);
  for (const [seat, client] of clients.entries()) {
    expect(client.state()).toBe(shown[seat]);
    await expect(client.review()).rejects.toThrow('not over');
  }

  await playToTheEnd(...clients);
  const { steps } = await clients[0].replay();
  await waitUntil(() => runInBackground.mock.settledResults.length === steps.length);
  await reviewOn(clients[1]);
  expect(judgings(runInBackground)).toBe(steps.length);
});

test('an any-time game is judged only when its review is asked for', async () => {
  const runInBackground = vi.fn(runTaskOnce);
  const { clients } = await tableOf(['ann', 'bob'], {
    chosen: { ...ANY_TIME, board: 'small' },
    runInBackground,
  });
  await playToTheEnd(...clients);
  await clients[0].replay();
  expect(runInBackground).not.toHaveBeenCalled();
});

test("an older game's review shows its rows as they come, keeps the chosen one, and grades only the whole", async () => {
  const gate = { isShut: true, open: undefined };
  const runTask = async (...task) => {
    if (gate.isShut) await new Promise((open) => Object.assign(gate, { open }));
    return runTaskOnce(...task);
  };
  const app = await dashboard({
    runTask,
    async open(service, folder) {
      await saveCarelessGame(folder, 'old', ['dice', 'cpu:easy,Ann']);
      return <ReviewScreen {...(await lookBack(await service.study.saved('old')))} />;
    },
  });
  for (const _ of range(3)) {
    await waitUntil(() => gate.open);
    await app.pass(1000);
    const { open } = gate;
    gate.open = undefined;
    open();
  }
  await waitUntil(() => gate.open);
  await app.sees(/█+░+ +\d+%[\s\S]*Costliest choices so far: Ann/);
  expect(app.text).not.toMatch(/Loss|No choice/);
  await app.press('e');
  const chosen = /▸.*round \d+/.exec(app.text)[0];

  gate.isShut = false;
  gate.open();
  await app.sees(/Loss[\s\S]*Costliest choices: Ann/);
  expect(app.text).toMatch(chosen);
});

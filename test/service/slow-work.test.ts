import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Refusal } from '../../source/base/refusal';
import { oneAtATime, onlyWhile, runTaskHere } from '../../source/base/tasks';
import { SlowAnswer } from '../../source/study/past-game';
import { bareHost } from '../support/host';
import { move, playOn, setupOf } from '../support/local';
import { waitFor, waitUntil } from '../support/waiting';

/** A task that doubles its input, once it is let go. */
function heldTask() {
  const [started, held] = [[], []];
  const run = (input) => {
    started.push(input);
    return new Promise((resolve) => held.push(() => resolve(2 * input)));
  };
  async function letGo() {
    await waitUntil(() => held.length > 0);
    held.shift()();
    await nextTurn();
  }
  return { task: { name: 'double', run }, started, letGo };
}

test('a waiting task that is no longer wanted is dropped, and the next one runs', async () => {
  const { task, started, letGo } = heldTask();
  const runTask = oneAtATime(runTaskHere);
  let isWanted = true;
  const results = Promise.allSettled([
    runTask(task, 1),
    onlyWhile(() => isWanted, runTask)(task, 2),
    runTask(task, 3),
  ]);
  await nextTurn();
  isWanted = false;
  await letGo();
  await letGo();
  expect(started).toEqual([1, 3]);
  expect(await results).toMatchObject([{ value: 2 }, { reason: expect.any(Refusal) }, { value: 6 }]);
});

test('a slow answer is worked on only while someone listens, and goes on where it stopped', async () => {
  const { task, started, letGo } = heldTask();
  const answer = new SlowAnswer(async (runTask) => (await runTask(task, 1)) + (await runTask(task, 2)), {
    runInBackground: runTaskHere,
    onFault: expect.unreachable,
  });
  await nextTurn();
  expect(started).toEqual([]);

  const stopListening = answer.subscribe(() => {});
  await nextTurn();
  stopListening();
  await letGo();
  expect(started).toEqual([1]);

  const listener = vi.fn();
  answer.subscribe(listener);
  await letGo();
  expect(answer.state()).toBe(6);
  expect(listener).toHaveBeenCalledOnce();
});

test("on a host the coach answers while another player's review is stuck", async () => {
  const runInBackground = vi.fn(() => new Promise(() => {}));
  const { connect } = await bareHost({ runInBackground });
  const finished = await connect('ann').create(setupOf('dice', 'Ann'));
  await playOn(finished);
  const review = await finished.review();
  review.subscribe(() => {});
  await waitFor(() => expect(runInBackground).toHaveBeenCalled());

  const table = await connect('bob').create(setupOf('dice', 'Bob'));
  await move(table, { type: 'roll' });
  await table.send({ type: 'useCoach', seat: 0 });
  expect(await table.advice()).toBeDefined();
  expect(review.state()).toBeUndefined();
});

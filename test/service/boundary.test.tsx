import { expect, test } from 'vitest';
import { dealBoard } from '../../source/games/zero/board';
import { bareHost } from '../support/host';
import { archiveIn, local, move, pick, setupOf } from '../support/local';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

const MOVES = {
  dice: (client) => move(client, { type: 'roll' }),
  zero: (client, count) => pick(client, count % 10, Math.floor(count / 10)),
};

/** Everything that a screen could be given, after each of some moves. */
async function allThatCrosses(service, client, game, moves) {
  const crossed = [];
  for (let count = 0; count < moves && client.state().stage === 'playing'; count++) {
    await MOVES[game](client, count);
    crossed.push(client.state());
  }
  if (game === 'dice') {
    await client.send({ type: 'useCoach', seat: 0 });
    crossed.push(await client.advice());
  }
  await client.leave();
  const listing = await service.study.list();
  const replay = await (await service.study.saved(listing.games[0].id)).replay();
  return [
    ...crossed,
    service.state(),
    service.preferences(),
    listing,
    await service.study.statistics(),
    replay,
  ];
}

test.each([
  ['dice', 'Ann', 20],
  ['zero', 'Ann,Bob', 100],
])('all that screens get of %s survives JSON, and holds no seed', async (game, players, moves) => {
  const { service } = local({ seed: '918273645' });
  const crossed = await allThatCrosses(service, await service.create(setupOf(game, players)), game, moves);
  expect(throughJson(crossed)).toEqual(crossed);
  expect(JSON.stringify(crossed)).not.toContain('918273645');
});

test("on a host it holds no seed, no hidden number and nobody's key", async () => {
  const { connect, folder } = await bareHost();
  const ann = connect('ann', 'SHA256:secret');
  const crossed = await allThatCrosses(ann, await ann.create(setupOf('zero', 'Ann,cpu:random')), 'zero', 2);
  const { seed } = archiveIn(folder).open((await ann.study.list()).games[0].id).record;
  expect(throughJson(crossed)).toEqual(crossed);
  for (const secret of [seed, 'SHA256:secret', dealBoard(seed).slice(20, 30).join()])
    expect(JSON.stringify(crossed)).not.toContain(secret);
});

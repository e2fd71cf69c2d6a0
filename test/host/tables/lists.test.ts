import { describe, expect, test } from 'vitest';
import { DAY } from '../../support/clock';
import { afterKill, bareHost } from '../../support/host';
import { move, playOn, setupOf } from '../../support/local';
import { ANY_TIME, gamesOf, namesAt, send, tableOf } from '../../support/tables';
import { waitFor } from '../../support/waiting';

const say = (client, text) => client.send({ type: 'say', text });

describe('Your move', () => {
  test.each([ANY_TIME, {}])('holds a message after the result until it is read, with %o', async (chosen) => {
    const { clients, services, code } = await tableOf(['ann', 'bob'], { chosen });
    const [ann, bob] = clients;
    await send(ann, 'resign');
    await bob.leave();
    expect(gamesOf(services[1])).toEqual([]);
    await say(ann, 'gg');
    await ann.leave();
    expect([gamesOf(services[0]), gamesOf(services[1])]).toMatchObject([[], [{ code, unread: 1 }]]);
    const back = await services[1].visit(code);
    expect(back.state().company.chat).toMatchObject([{ text: 'gg' }]);
    await back.leave();
    expect(gamesOf(services[1])).toEqual([]);
  });

  test('holds the result of a live game that ended in their absence, also once the table has moved on', async () => {
    const server = await tableOf(['ann', 'bob'], { chosen: {} });
    const bob = server.clients[1];
    await server.clients[0].leave();
    await send(bob, 'resign');
    await send(bob, 'rematch');
    const later = await afterKill(server);
    const ann = later.connect('ann');
    const [row] = gamesOf(ann);
    expect(row).toMatchObject({ stage: 'finished', hasWon: true, pace: 'live' });
    const result = await ann.resume(row.id);
    expect([result.state().stage, namesAt(result)]).toEqual(['finished', ['ann', 'bob']]);
    await result.leave();
    const { connect } = await afterKill(later);
    expect([gamesOf(connect('ann')), gamesOf(connect('bob'))]).toEqual([[], []]);
    expect(namesAt(await connect('bob').join(server.code))).toEqual(['CPU1', 'bob']);
  });

  test('drops the row of someone who was removed, once they have been told', async () => {
    const { clients, services, code } = await tableOf(['bob', 'ann']);
    await clients[1].leave();
    await send(clients[0], 'resign');
    await clients[0].send({ type: 'remove', name: 'ann' });
    await expect(services[1].visit(code)).rejects.toThrow('has removed you');
    await waitFor(() => expect(gamesOf(services[1])).toEqual([]));
  });

  test('counts no message from someone muted', async () => {
    const { clients, services } = await tableOf(['ann', 'bob']);
    await clients[1].leave();
    await services[1].send({ type: 'mute', name: 'ann', isMuted: true });
    await say(clients[0], 'Hello?');
    expect(gamesOf(services[1])).toMatchObject([{ unread: 0 }]);
  });
});

test.each([ANY_TIME, {}])('the lobby lists no private table, awake or asleep, with %o', async (chosen) => {
  const server = await bareHost();
  for (const table of ['private', 'public'])
    await server.connect(table).create(setupOf('dice', 'A,B', { ...chosen, table }));
  for (const { connect } of [server, await afterKill(server)])
    expect(connect('cat').state().host.tables).toMatchObject([{ names: ['public'] }]);
});

describe('an earlier game of a table', () => {
  async function twoPads() {
    const server = await bareHost();
    const mum = server.connect('mum');
    const pad = await mum.create(setupOf('pad', 'mum', { players: 'Mum,Dad' }));
    await move(pad, { type: 'enter', score: 30 });
    await send(pad, 'resign');
    server.clock.advance(DAY);
    await send(pad, 'rematch');
    await move(pad, { type: 'enter', score: 41 });
    await pad.leave();
    return { ...server, mum, games: async () => (await mum.study.list()).games };
  }

  test('opens as itself, takes a correction, keeps its day, and has a link that lasts', async () => {
    const server = await twoPads();
    const [second, first] = await server.games();
    const pad = await server.mum.resume(first.id);
    await move(pad, { type: 'correct', line: 0, score: 33 });
    await pad.leave();
    expect(await server.games()).toMatchObject([
      second,
      { id: first.id, scores: [33, 0], playedAt: first.playedAt },
    ]);
    const { connect } = await afterKill(server);
    const scoresAt = async (code) =>
      (await connect('dad').visit(code)).state().position.view.players[0].score;
    expect([await scoresAt(pad.state().code), await scoresAt(second.hosting.code)]).toEqual([33, 41]);
  });

  test('that was the daily game still shows its card after a reload', async () => {
    const { connect } = await bareHost();
    const ann = connect('ann');
    const table = await ann.daily();
    await playOn(table, 'easy');
    await send(table, 'rematch');
    const card = await ann.daily();
    await card.leave();
    expect((await connect('ann').visit(card.state().code)).state()).toMatchObject({
      stage: 'finished',
      position: { daily: '2026-03-14' },
    });
  });
});

test("a link says why it leads nowhere, and a closed table's file goes after a month", async () => {
  const server = await tableOf(['ann', 'bob']);
  await send(server.clients[0], 'resign');
  const waiting = await server.services[0].create(setupOf('dice', 'A,B', ANY_TIME));
  await send(waiting, 'withdraw');
  await server.clients[1].leave();
  server.clock.advance(8 * DAY);
  const later = await afterKill(server);
  const visit = ({ connect }, code) => connect('cat').visit(code);
  await expect(visit(later, waiting.state().code)).rejects.toThrow('ann has closed this table.');
  await expect(visit(later, server.code)).rejects.toThrow('is over');
  server.clock.advance(23 * DAY);
  await expect(visit(await afterKill(later), waiting.state().code)).rejects.toThrow('There is no table');
});

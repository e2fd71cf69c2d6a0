import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { phaseOf } from '../../source/games/dice/scorecard';
import { arrange } from '../../source/games/dice/scoring';
import { askHost } from '../../source/host/lock';
import { Standings } from '../../source/host/standings';
import { bareHost } from '../support/host';
import { move, playOn, setupOf } from '../support/local';
import { namesAt, playToTheEnd, seated } from '../support/tables';

const FAIR = { board: 'small', order: 'shuffled' };

async function friends({ names = ['ann', 'bob'], chosen = FAIR, cpus } = {}) {
  const server = await bareHost();
  const services = names.map((name) =>
    name === 'gus' ? server.window(server.host.welcome({ userName: name })) : server.connect(name),
  );
  const tables = await seated(services, { chosen, cpus });
  const { code } = tables[0].state();
  const rated = async () =>
    (await askHost(server.folder, { order: 'standings' })).map(({ name }) => name).sort();
  return { ...server, services, tables, code, rated };
}

describe('whether a table is rated', () => {
  test('friends are, and nobody at their table can have the coach or the tutor', async () => {
    const { tables, rated } = await friends();
    for (const [seat, table] of tables.entries()) {
      expect(table.state().rating).toEqual({ isRated: true, text: 'Rated: no coach or tutor.' });
      await expect(table.send({ type: 'useCoach', seat })).rejects.toThrow('A rated game has no coach');
    }
    await playToTheEnd(...tables);
    expect(await rated()).toEqual(['ann', 'bob']);
  });

  test.each([
    ['the opener says no', { chosen: { ...FAIR, rated: 'no' } }, 'Not rated.'],
    ['the board is known', { chosen: { board: 'small' } }, 'Not rated: the board "small" is not shuffled.'],
    [
      'the friend is a guest',
      { names: ['ann', 'gus'] },
      'Not rated: that takes two players who are not guests.',
    ],
  ])('it is not if %s, both are told, and the coach is there', async (_, how, text) => {
    const { tables, rated } = await friends(how);
    expect(tables.map((table) => table.state().rating.text)).toEqual([text, text]);
    await playToTheEnd(...tables);
    expect(await rated()).toEqual([]);
    for (const table of tables) await table.send({ type: 'rematch' });
    await tables[0].send({ type: 'useCoach', seat: 0 });
    expect(tables[1].state().position.coached).toEqual([0]);
  });

  test('it holds over a restart, and for the next game', async () => {
    const first = await friends();
    await first.host.shutDown();
    const { connect } = await bareHost(first);
    const tables = [await connect('ann').returnToSeat(), await connect('bob').returnToSeat()];
    await playToTheEnd(...tables);
    for (const table of tables) await table.send({ type: 'rematch' });
    expect(tables[0].state()).toMatchObject({ stage: 'playing', position: { isRated: true } });
  });

  test('a table against CPUs stays unrated when a watcher takes a seat', async () => {
    const { tables, connect, code } = await friends({ names: ['ann'], cpus: ['random'] });
    await (await connect('bob').watch(code)).send({ type: 'queue' });
    await playToTheEnd(...tables);
    await tables[0].send({ type: 'rematch' });
    expect([namesAt(tables[0]).includes('bob'), tables[0].state().position.isRated]).toEqual([true, false]);
  });
});

describe('a stand-in', () => {
  const mayBringIn = (table) => table.state().allowed.includes('bringInCpu');

  test.each([
    ['nobody else is there', false],
    ['a watcher keeps the table open', true],
  ])('cannot be brought in by the one who left first, if %s', async (_, isWatched) => {
    const { services, connect, clock, code } = await friends();
    if (isWatched) await connect('cat').watch(code);
    for (const service of services.toReversed()) service.close();
    const bob = await connect('bob').returnToSeat();
    for (const _ of range(10)) clock.advance(200_000);
    expect(bob.state().seats[0]).toMatchObject({ isAway: true, isOverdue: false, overdueAt: undefined });
    await expect(bob.send({ type: 'bringInCpu' })).rejects.toThrow('cannot be done now');

    const ann = await connect('ann').returnToSeat();
    expect([ann.state().seats[0].isOverdue, mayBringIn(bob)]).toEqual([false, false]);
  });

  test('can be brought in by whoever stayed, and not by one who was away at the time', async () => {
    const { services, tables, connect, clock } = await friends({ names: ['ann', 'bob', 'cat'] });
    for (const seat of [1, 0]) services[seat].close();
    const bob = await connect('bob').returnToSeat();
    clock.advance(200_000);
    expect([mayBringIn(bob), mayBringIn(tables[2])]).toEqual([false, true]);
  });

  test('cannot be brought in at once against someone who sat alone on their turn', async () => {
    const { services, connect, clock } = await friends();
    services[1].close();
    clock.advance(200_000);
    const bob = await connect('bob').returnToSeat();
    expect(mayBringIn(bob)).toBe(false);
    clock.advance(180_000);
    expect(mayBringIn(bob)).toBe(true);
  });

  test('can be brought in against someone who keeps missing after the other has finished', async () => {
    const { connect, clock } = await bareHost();
    const ann = await connect('ann').create(setupOf('dice', 'A,B', { ending: 'everyone' }));
    const bob = await connect('bob').join(ann.state().code);
    const view = () => ann.state().position.view;
    async function miss() {
      await move(bob, { type: 'roll' });
      while (view().isKeeping)
        await move(bob, { type: arrange(view().dice, phaseOf(view().players[1])).made ? 'roll' : 'score' });
    }
    while (!view().isEnding) await (view().toMove === 0 ? playOn(ann) : miss());
    for (let turns = 0; turns < 30 && !mayBringIn(ann); turns++) {
      await miss();
      clock.advance(100_000);
    }
    expect(mayBringIn(ann)).toBe(true);
  });

  test('can always take the seat of a guest, who cannot come back', async () => {
    const { services, connect, clock } = await friends({ names: ['ann', 'gus'] });
    for (const service of services) service.close();
    const ann = await connect('ann').returnToSeat();
    clock.advance(60_000);
    expect(mayBringIn(ann)).toBe(true);
  });
});

test('among equal players a better place never earns less, and an equal place earns the same', () => {
  const scores = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 2, maxLength: 4 });
  const property = fc.property(scores, fc.nat(30), (last, drawsBefore) => {
    const standings = new Standings();
    const seats = last.map((_, seat) => ({ name: `${seat}`, holder: `key ${seat}` }));
    for (const [id, scores] of [...range(drawsBefore).map(() => last.map(() => 0)), last].entries())
      standings.count({ id, game: 'zero', finished: true, coached: [], seats, scores });
    const rows = standings.ratings(() => undefined);
    for (const one of rows)
      for (const other of rows)
        expect(Math.sign(one.rating - other.rating)).toBe(Math.sign(last[one.name] - last[other.name]));
  });
  fc.assert(property, { seed: 2026, numRuns: 200, examples: [[[12, 7, 54, 54], 0]] });
});

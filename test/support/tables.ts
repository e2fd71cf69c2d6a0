import { expect } from 'vitest';
import { range } from '../../source/base/arrays';
import { bareHost } from './host';
import { pick, setupOf } from './local';
import { waitFor, waitUntil } from './waiting';

export const until = (client, wanted) => waitFor(() => expect(client.state()).toMatchObject(wanted));

export const namesAt = (client) => client.state().seats.map(({ name }) => name);

/** Seats these players' services at one game of Zero to 100 on a small board, and returns their tables. */
export async function seated([opener, ...others], { cpus = [], chosen = { board: 'small' } } = {}) {
  const players = ['A', ...others.map((_, seat) => `B${seat}`), ...cpus.map((cpu) => `cpu:${cpu}`)];
  const clients = [await opener.create(setupOf('zero', players.join(), chosen))];
  for (const service of others) clients.push(await service.join(clients[0].state().code));
  for (const client of clients) await client.send({ type: 'setSpeed', speed: 'instant' });
  return clients;
}

function pickFirst(client) {
  const { size, captures } = client.state().position.view.board;
  const space = range(size * size).find((other) => captures.every((capture) => capture.space !== other));
  return pick(client, space % size, Math.floor(space / size));
}

/** These clients take the first free space on each of their turns, until the game is over. */
export async function playToTheEnd(...clients) {
  const isMoving = (client) => {
    const { seats, position } = client.state();
    return seats[position.view.toMove]?.isMine && !seats[position.view.toMove].hasStandIn;
  };
  const isOver = () => clients[0].state().stage !== 'playing';
  while (!isOver()) {
    await waitUntil(() => isOver() || clients.some(isMoving));
    const mover = clients.find(isMoving);
    if (!mover) return;
    await pickFirst(mover);
  }
}

export const ANY_TIME = { pace: 'any-time' };

/** Takes the first free spaces for one whole turn. */
export async function takeTurn(client) {
  const { turn } = client.state().position.view;
  while (client.state().position.view.turn === turn && client.state().stage === 'playing')
    await pickFirst(client);
}

/** The set-up of a game of two on a small board, with the second seat kept for this friend. */
export const inviting = (name, chosen = {}) => ({
  game: 'zero',
  seats: [{}, { keptFor: { name } }],
  chosen: { board: 'small', order: 'shuffled', ...chosen },
});

export const send = (client, type) => client.send({ type });

export const gamesOf = (service) => service.state().host.games;

/** A host with these players at one game, which is an any-time one unless `chosen` says otherwise. */
export async function tableOf(names, { chosen = ANY_TIME, cpus, ...options } = {}) {
  const server = await bareHost(options);
  const services = names.map((name) => server.connect(name));
  const clients = await seated(services, { chosen, cpus });
  return { ...server, services, clients, code: clients[0].state().code };
}

import '../support/painter';
import { expect, onTestFinished, test } from 'vitest';
import { Entrance } from '../../source/session/entrance';
import { parseRemoteCommand } from '../../source/ssh/remote-command';
import { bareHost, openTable } from '../support/host';
import { Screen } from '../support/screen';

/** The least that a transport does: it tells who has come, and passes bytes both ways. */
function connect(entrance, userName, command = '', address = '192.0.2.1') {
  let session = null;
  const screen = new Screen([80, 24], (bytes) => session.type(bytes));
  const connection = entrance.connect(address, (reason) => session?.end(reason));
  if (!connection.refusal) connection.logIn({ userName, fingerprint: `key of ${userName}` });
  const goodbye = new Promise((close) => {
    session = connection.open({
      command: parseRemoteCommand(command),
      size: { width: 80, height: 24 },
      environment: {},
      output: { write: (text, done) => screen.write(text).then(done) },
      onShow() {},
      close,
    });
  }).finally(() => entrance.leave(connection));
  onTestFinished(() => session?.end());
  return Object.assign(screen, { connection, session, goodbye });
}

async function entranceOf(options) {
  const server = await bareHost(options);
  return { ...server, entrance: new Entrance(server.host, server.limits, () => 0) };
}

test('two players play a hosted game to its end through a transport in memory', async () => {
  const { entrance, clock, log } = await entranceOf();
  const ann = connect(entrance, 'ann', '--speed instant');
  const code = await openTable(ann, 'zero');
  expect(ann.text).toMatch(`ssh -t HOST join ${code}`);
  const bob = connect(entrance, 'bob', `join ${code} --speed instant`);
  await Promise.all([ann.sees('Round 1'), bob.sees('Round 1')]);

  const isOver = () => log.some((line) => line.includes('ended at table'));
  for (let space = 0; !isOver(); space++) {
    const mover = [ann, bob][Math.floor(space / 3) % 2];
    await mover.sees(
      `Round ${Math.floor(space / 6) + 1} · ${mover.connection.player.name}'s turn · YOUR MOVE · pick ${(space % 3) + 1}`,
    );
    clock.advance(1000);
    await mover.act(`${Math.floor(space / 10)},${space % 10} enter`);
    await mover.sees(new RegExp(`Left ${99 - space}|Game over`));
  }
  await Promise.all([ann.sees('Play again?'), bob.sees('Play again?')]);
  ann.send('\x03');
  expect(await ann.goodbye).toEqual({ lines: [], status: 0 });
  await ann.until(() => !ann.isAlternate);
});

test("any transport gets the host's limits, resizing, idling and last words", async () => {
  const { entrance, clock } = await entranceOf({ limits: { 'max-per-address': 1, 'idle-seconds': 10 } });
  const ann = connect(entrance, 'ann', '', '2001:db8::1');
  expect(connect(entrance, 'eve', '', '2001:db8::2').connection.refusal).toMatch(
    'Too many connections from your address.',
  );
  await ann.sees('Lobby');
  ann.session.resize({ width: 30, height: 10 });
  clock.advance(50);
  await ann.sees('Window too small');
  clock.advance(10_000);
  expect(await ann.goodbye).toMatchObject({ reason: 'Disconnected: idle for 10 seconds.', status: 1 });

  const bob = connect(entrance, 'bob');
  await bob.sees('Lobby');
  await entrance.shutDown();
  expect((await bob.goodbye).reason).toMatch('The host is shutting down');
});

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { PATIENCE_MS } from '../../../source/host/tables/notices';
import { checkProgram, MAX_RUNNING, TIME_LIMIT_MS } from '../../../source/host/tables/turn-program';
import { fingerprintOf, parseKey } from '../../../source/ssh/keys';
import { scratchFolder } from '../../support/files';
import { afterKill, bareHost, catchNotices, folderAfterKill, host, KEYS } from '../../support/host';
import { pick } from '../../support/local';
import { run } from '../../support/program';
import { ANY_TIME, inviting, seated, takeTurn } from '../../support/tables';
import { waitFor, waitUntil } from '../../support/waiting';

/** A program that adds its input to a file, and then does the rest. A shell would trip over its name. */
function programThat(rest = '') {
  const file = path.join(scratchFolder(), 'on turn; $(true)');
  fs.writeFileSync(file, `#!/bin/sh\ncat >> "$0.txt"\n${rest}\n`, { mode: 0o755 });
  fs.writeFileSync(`${file}.txt`, '');
  const notices = () =>
    fs
      .readFileSync(`${file}.txt`, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return {
    file,
    notices,
    hasHad: (count) => waitUntil(() => notices().length >= count),
  };
}

describe('the program for those who are away', () => {
  test('runs once a turn, with a link that holds no secret', async () => {
    const program = programThat();
    const server = await host({ onTurn: program.file, web: {} });
    const services = [server.connect('ann'), server.connect('$(bob) "B"')];
    const [ann] = await seated(services, { chosen: ANY_TIME });
    const { code } = ann.state();
    services[1].logOut();
    await takeTurn(ann);
    await program.hasHad(1);
    const bob = server.connect('$(bob) "B"');
    await pick(await bob.join(code), 0, 5);
    bob.logOut();
    const later = await bareHost({ folder: await folderAfterKill(server), onTurn: program.file });
    await pick(await later.connect('$(bob) "B"').join(code), 1, 5);
    await Promise.all([server.host.shutDown(), later.host.shutDown()]);
    expect(program.notices()).toEqual([
      {
        event: 'turn',
        name: ann.state().seats[1].name,
        game: 'zero',
        title: 'Zero to 100',
        rivals: ['ann'],
        code,
        link: `http://127.0.0.1:${server.webPort}/#${code}`,
      },
    ]);
  });

  test('runs for a player whose window closes before they have looked, and never for a live game', async () => {
    const program = programThat();
    const { connect, host } = await bareHost({ onTurn: program.file });
    const [ann, bob, cat, dan] = ['ann', 'bob', 'cat', 'dan'].map((name) => connect(name));
    const [live] = await seated([cat, dan]);
    dan.logOut();
    await takeTurn(live);
    const [table, bobsTable] = await seated([ann, bob], { chosen: ANY_TIME });
    await bobsTable.leave();
    await takeTurn(table);
    bob.logOut();
    await host.shutDown();
    expect(program.notices()).toMatchObject([{ name: 'bob', link: null }]);
  });

  test('that fails is logged, and delays no game', async () => {
    const program = programThat('echo secret; exit 3');
    const { connect, log } = await bareHost({ onTurn: program.file });
    const services = [connect('ann'), connect('bob')];
    const [ann] = await seated(services, { chosen: ANY_TIME });
    services[1].logOut();
    await takeTurn(ann);
    expect(ann.state().position.view.toMove).toBe(1);
    await waitFor(() => expect(log.at(-1)).toBe('--on-turn failed for bob: it ended with 3'));
  });

  test('runs only a few at once, each for a limited time', async () => {
    const program = programThat('sleep 600');
    const { connect, clock, log, host } = await bareHost({ onTurn: program.file });
    const [ann, bob] = [connect('ann'), connect('bob')];
    for (const _ of range(MAX_RUNNING + 1)) await ann.create(inviting('bob', ANY_TIME));
    bob.logOut();
    await program.hasHad(MAX_RUNNING);
    expect(program.notices()).toHaveLength(MAX_RUNNING);
    clock.advance(TIME_LIMIT_MS);
    await program.hasHad(MAX_RUNNING + 1);
    clock.advance(TIME_LIMIT_MS);
    await host.shutDown();
    expect(log).toEqual(range(MAX_RUNNING + 1).map(() => expect.stringContaining('ran out of time')));
  });

  test('has to be there when the host starts', () => {
    expect(run(['serve', '--port', '0', '--on-turn', 'curl -d@- somewhere'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('needs the path of a program, with no arguments'),
    });
  });
});

describe('a notice', () => {
  /** It is Ann's move against Bob, and both are at the table. */
  async function annToMove(options) {
    const notices = catchNotices();
    const server = await bareHost({ onTurn: 'program', ...options });
    const services = [server.connect('ann'), server.connect('bob')];
    const [ann, bob] = await seated(services, { chosen: ANY_TIME, ...options });
    return { ...server, server, notices, services, ann, bob, code: ann.state().code };
  }

  test('is owed to someone whose phone is locked at the table, and goes after two minutes, once', async () => {
    const { ann, bob, clock, notices, services, server } = await annToMove();
    await takeTurn(ann);
    await takeTurn(bob);
    clock.advance(PATIENCE_MS - 1);
    expect(notices).toEqual([]);
    clock.advance(1);
    expect(notices).toMatchObject([{ event: 'turn', name: 'ann' }]);
    services[0].logOut();
    await afterKill(server, { onTurn: 'program' });
    expect(notices).toHaveLength(1);
  });

  test('is not owed once they have pressed a key at that table, and a key elsewhere does not count', async () => {
    const { ann, bob, clock, notices, services } = await annToMove();
    await takeTurn(ann);
    services[1].noteKey();
    clock.advance(PATIENCE_MS);
    await ann.leave();
    await takeTurn(bob);
    services[0].noteKey();
    clock.advance(PATIENCE_MS);
    expect(notices).toMatchObject([{ name: 'ann' }]);
  });

  test('outlives a restart, and waits until the host has its link', async () => {
    const { ann, bob, notices, server, code } = await annToMove();
    await bob.leave();
    await takeTurn(ann);
    const later = await host({ folder: await folderAfterKill(server), onTurn: 'program', web: {} });
    expect(notices).toMatchObject([{ name: 'bob', link: `http://127.0.0.1:${later.webPort}/#${code}` }]);
  });

  test('goes out for an invitation and a rematch, at either pace, but not from someone muted', async () => {
    const { ann, bob, notices, services, connect, clock } = await annToMove();
    await bob.send({ type: 'resign' });
    await ann.send({ type: 'rematch' });
    await services[0].create(inviting('bob'));
    const cat = connect('cat');
    await services[1].send({ type: 'mute', name: 'cat', isMuted: true });
    services[1].logOut();
    await cat.create(inviting('bob'));
    clock.advance(PATIENCE_MS);
    expect(notices).toMatchObject([
      { event: 'rematch', name: 'bob', rivals: ['ann'] },
      { event: 'invitation', name: 'bob', rivals: ['ann'] },
    ]);
    expect(
      connect('bob')
        .state()
        .host.games.map(({ event }) => event)
        .sort(),
    ).toEqual(['invitation', 'rematch']);
  });

  test('is cancelled by a real key, but not by a window that only connects', async () => {
    const notices = catchNotices();
    const server = await host({ onTurn: 'program' });
    for (const keys of ['', '?']) {
      const [ann, bob] = await seated(
        [server.connect('ann'), server.connect('bob', fingerprintOf(parseKey(KEYS.bob)))],
        { chosen: ANY_TIME },
      );
      await bob.leave();
      await takeTurn(ann);
      const screen = await server.visit('bob', { command: `join ${ann.state().code}` });
      await screen.sees('Since you left');
      if (keys) await screen.act(keys);
      server.clock.advance(PATIENCE_MS);
    }
    expect(notices).toHaveLength(1);
  });
});

describe('a window', () => {
  async function annElsewhere(flags) {
    const server = await host();
    const bob = await server.visit('bob', { command: 'open zero --pace any-time' });
    const [, code] = /Table (\w{5})/.exec(await bob.sees('Any-time'));
    const ann = await server.visit('ann', { command: `join ${code} ${flags}` });
    const titles = [];
    ann.terminal.onTitleChange((title) => titles.push(title));
    await ann.sees('Round 1');
    await ann.act('q');
    await ann.act('?');
    bob.press('0,0 enter 0,1 enter 0,2 enter');
    await ann.sees('Your move against bob in Zero to 100.');
    return { server, ann, code, titles };
  }

  test.each([
    ['', 1, true, true],
    ['--alerts bell', 1, true, false],
    ['--alerts title', 0, true, false],
    ['--alerts off', 0, false, false],
  ])(
    'with "%s" says that it is its move, wherever the player is',
    async (flags, bells, hasTitle, hasNotice) => {
      const { ann, titles } = await annElsewhere(flags);
      await ann.act('q');
      expect([ann.bells, titles, ann.bytes.includes('\x1b]9;Your move against bob')]).toEqual([
        bells,
        hasTitle ? ['Your move - Tenfold'] : [],
        hasNotice,
      ]);
    },
  );

  test('has the menu to the left of the games, and when tall and narrow lists the tables too', async () => {
    const { server } = await annElsewhere('');
    await (await server.visit('cat', { command: 'open dice' })).sees('Table');
    const second = await server.visit('ann', { command: 'lobby', size: [48, 41] });
    expect(await second.sees('Your move: 1')).toMatch(/Tables[\s\S]*cat[\s\S]*Daily game/);
    const third = await server.visit('ann', { command: 'lobby' });
    await third.sees('enter open');
    await third.act('left');
    expect(third.text).toMatch('enter choose');
    await third.act('right');
    expect(third.text).toMatch('enter open');
  });

  test('gets its own title back', async () => {
    const { ann } = await annElsewhere('');
    ann.send('\x03');
    await ann.exited;
    expect(ann.bytes.lastIndexOf('\x1b[23;2t')).toBeGreaterThan(ann.bytes.lastIndexOf('\x1b]2;Your move'));
  });

  test('is not needed for the list of games', async () => {
    const { server, code } = await annElsewhere('');
    const list = async (name, command) => {
      const screen = await server.visit(name, { command, hasTerminal: false });
      expect(await screen.exited).toBe(0);
      return screen.bytes;
    };
    expect(JSON.parse(await list('ann', 'games --json'))).toMatchObject([
      { code, game: 'zero', isMyMove: true },
    ]);
    expect(await list('bob', 'games')).toMatch(
      new RegExp(`^${code} +zero +any-time +ann's move +with ann +you \\d+ to 0, just now`),
    );
    expect(await list('cat', 'games --json')).toMatch(/^\[\]\r?\n$/);
  });
});

test('on Windows, a program that would need a shell is refused at the start', () => {
  const file = path.join(scratchFolder(), 'notify.CMD');
  fs.writeFileSync(file, '', { mode: 0o755 });
  expect(() => checkProgram(file, 'win32')).toThrow('only through a shell');
  expect(checkProgram(file, 'linux')).toBe(file);
});

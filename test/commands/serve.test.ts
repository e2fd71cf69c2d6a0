import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWithRecords, scratchFolder } from '../support/files';
import { KEYS, openTable, visit } from '../support/host';
import { firstPage } from '../support/page-client';
import { CLI, inTerminal, json, launch, NODE, run } from '../support/program';
import { publicLine } from '../support/public-keys';
import { logIn } from '../support/ssh-client';

async function serve(home) {
  const program = launch('serve --port 0', { home });
  const banner = await program.sees(/Connect with: ssh -t -p \d+ 127\.0\.0\.1/);
  return { program, port: Number(/-p (\d+)/.exec(banner)[1]), fingerprint: /SHA256:\S+/.exec(banner)[0] };
}

test('a host outlives SIGKILL, keeps its key, hides local games, and says goodbye on SIGTERM', async () => {
  const home = folderWithRecords();
  const first = await serve(home);
  expect(fs.statSync(path.join(home, 'host', 'host-key')).mode & 0o777).toBe(0o600);
  expect(run(`serve --port ${first.port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already in use'),
  });
  expect(run('serve --port 0', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another host is already running'),
  });
  const ann = await visit(first.port, 'ann', { command: 'zero' });
  await ann.sees('Board');
  ann.press('4,4 enter');
  const picked = /Picked \d/.exec(await ann.sees('Picked'))[0];
  const code = await openTable(await visit(first.port, 'bob'), 'dice');
  first.program.child.kill('SIGKILL');
  await first.program.exited;

  const second = await serve(home);
  expect(second.fingerprint).toBe(first.fingerprint);
  const back = await visit(second.port, 'ann');
  await back.choose('Continue');
  await back.sees(picked);
  const cat = await visit(second.port, 'cat', { command: `join ${code}` });
  await cat.sees('Waiting for bob');
  await (await visit(second.port, 'bob')).sees('Round 1');
  await cat.sees('Round 1');
  cat.press('q');
  await cat.sees('Continue');
  await cat.choose('History');
  expect(await cat.sees('1 of 1')).not.toMatch('finished ');

  second.program.child.kill('SIGTERM');
  await back.exited;
  expect(back.isAlternate).toBe(false);
  expect(back.text).toMatch('The host is shutting down');
  expect(await second.program.exited).toBe(0);
});

test('a client that goes before its shell has started leaves no error and no timer behind', async () => {
  const { port, program } = await serve(scratchFolder());
  const client = await logIn(port, 'ann', KEYS.ann);
  await new Promise((opened) => client._protocol.session(client._chanMgr.add(opened), 1024, 1024));
  client.destroy();
  await program.sees('ann left');
  program.child.kill('SIGTERM');
  expect(await program.sees('shutting down')).not.toMatch('unexpected error');
  expect(await program.exited).toBe(0);
});

test('tenfold host looks after the host of its own data folder, and says when there is none', async () => {
  const home = folderWithRecords();
  const noHost = { status: 1, stdout: '', stderr: expect.stringContaining('No host is running') };
  expect(run('host who --json', { home })).toMatchObject(noHost);
  const { port, program } = await serve(home);
  const ann = await visit(port, 'ann', { command: 'zero' });
  await ann.sees('Board');
  expect(run('host who')).toMatchObject(noHost);
  expect(json('host who', { home })).toEqual([
    {
      ...{ name: 'ann', guest: false, doing: 'playing Zero to 100', address: '127.0.0.1' },
      table: expect.stringMatching(/^[A-Z]{5}$/),
      fingerprint: expect.stringMatching(/^SHA256:/),
    },
  ]);
  const [game, ...others] = json('host history', { home });
  expect([game.players[0].name, fs.existsSync(game.file), others]).toEqual(['ann', true, []]);
  expect(run('host say Last round', { home }).stdout).toBe('Said to 1 person.\n');
  await ann.sees('[host] Last round');
  expect(run('host kick bob', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Nobody called'),
  });
  expect(json('host ban ann', { home })).toMatchObject({ name: 'ann', connections: 1 });
  expect(run('host bans', { home }).stdout).toMatch(/^ann {2}key, 127\.0\.0\.1 {2}\d/);
  expect(json('host bans', { home })).toMatchObject([{ name: 'ann', address: null, seenAt: ['127.0.0.1'] }]);
  program.child.kill('SIGKILL');
  await program.exited;
  expect(run('host unban ann', { home })).toMatchObject(noHost);
});

/** Starts a host from a shell line, in which `"$@"` is the command. */
const serveBy = (line, env) =>
  inTerminal('bash', ['-c', line, 'bash', NODE, CLI, 'serve', '--port', '0'], { env });
const portIn = (banner) => Number(/-p (\d+)/.exec(banner)[1]);

test('a host under nohup plays on when its terminal closes', async () => {
  // The spare descriptor keeps the terminal open, as a shell would.
  const program = serveBy('exec nohup "$@" 3>&1');
  const file = path.join(program.home, 'nohup.out');
  const output = () => fs.readFileSync(file, 'utf8');
  await expect.poll(output).toMatch('Connect with');
  program.child.destroy();
  await expect.poll(output).toMatch(/hang-up|shutting down/);
  await (await visit(portIn(output()), 'ann')).sees('Lobby');
  program.child.kill('SIGTERM');
  expect(await program.exited).toBe(0);
});

test.each([
  ['the terminal', 'exec "$@"'],
  ['a pipe to it', 'exec "$@" > >(cat) 2>&1'],
])('a host that writes to %s says goodbye when the terminal closes', async (_, line) => {
  const program = serveBy(line);
  const ann = await visit(portIn(await program.sees(/-p \d+ /)), 'ann');
  await ann.sees('Lobby');
  program.child.destroy();
  await ann.sees('The host is shutting down');
  ann.client.destroy();
  expect(await program.exited).toBe(0);
});

test('keys that came through a pipe are read only once', async () => {
  const program = serveBy('exec "$@" --authorized-keys <(echo "$KEY")', { KEY: publicLine('ann') });
  await visit(portIn(await program.sees(/-p \d+ /)), 'ann');
  expect(await program.sees('ann connected')).not.toMatch('/dev/fd');
});

/** Root may enter any folder and raise any priority, unless it gives those rights up. */
const AS_A_USER = process.getuid() === 0 ? 'setpriv --bounding-set=-all' : '';
const canBeAUser =
  spawnSync('bash', ['-c', `${AS_A_USER} "$@"`, 'bash', NODE, CLI, '--version']).status === 0;

test.runIf(canBeAUser)('a host at a low priority plays dice, and works out its chances', async () => {
  const program = serveBy(`exec nice -n 15 ${AS_A_USER} "$@"`);
  const ann = await visit(portIn(await program.sees(/-p \d+ /)), 'ann', { command: 'dice', size: [140, 45] });
  expect(await ann.sees(/\d%|went wrong/)).not.toMatch('went wrong');
});

test.runIf(canBeAUser).each([
  ['short', ''],
  ['long', 'deep'.repeat(40)],
])(
  'serve and host work from a folder that cannot be entered, with a %s path to the data',
  async (_, deep) => {
    const env = { TENFOLD_HOME: path.join(scratchFolder(), deep) };
    const line = `mkdir shut && cd shut && chmod 600 . && exec ${AS_A_USER} "$@"`;
    expect(await serveBy(line, env).sees(/Connect with|denied/)).toMatch('Connect with');
    const who = inTerminal('bash', ['-c', line, 'bash', NODE, CLI, 'host', 'who'], { env });
    expect([await who.exited, who.text.trim()]).toEqual([0, 'Nobody is connected.']);
  },
);

test('host invite gives the link again, and with --new another', async () => {
  const home = scratchFolder();
  const program = launch('serve --port 0 --web 0 --public-url https://example.org/games', {
    home,
    size: [80, 40],
  });
  const [link] = /https:\/\/example\.org\/games\/#\w{20}/.exec(await program.sees('Connect with'));
  expect(program.text).toMatch('█ ▄▄▄▄▄ █');
  expect(json('host invite', { home })).toEqual({
    link,
    ssh: expect.stringMatching(/^ssh -t -p \d+ 127.0.0.1 enter \w{20}$/),
  });
  const renewed = json('host invite --new', { home }).link;
  expect(renewed).not.toBe(link);
  expect(run('host invite', { home }).stdout).toContain(`Link: ${renewed}`);
});

test.each([
  ['', 'Only invited people', 'You need an invitation'],
  ['--open', 'Lobby', ''],
])(
  'with --web %s, both doors have one lock, and a key that is known stays in',
  async (flag, bySsh, onPage) => {
    const home = scratchFolder();
    const before = await serve(home);
    await (await visit(before.port, 'ann')).sees('Lobby');
    before.program.child.kill('SIGTERM');
    await before.program.exited;
    const banner = await launch(`serve --port 0 --web 0 ${flag}`, { home, size: [120, 40] }).sees(
      'Connect with',
    );
    await (await visit(portIn(banner), 'ann')).sees('Lobby');
    await (await visit(portIn(banner), 'bob')).sees(bySsh);
    const webPort = Number(/page is on port (\d+)/.exec(banner)[1]);
    expect((await firstPage({ webPort }, '')).asked.text.split('.')[0]).toBe(onPage);
  },
);

test('the page can listen on an address of its own, and the invitation goes into no pipe', async () => {
  const program = serveBy('exec "$@" --host 127.0.0.2 --web 127.0.0.1:0 > >(cat)');
  const banner = await program.sees('For the invitation');
  const { link, ssh } = json('host invite', { home: program.home });
  expect([link, ssh]).toEqual([
    expect.stringMatching('^http://127.0.0.1:'),
    expect.stringMatching('127.0.0.2 enter'),
  ]);
  expect(banner).not.toContain(link.split('#')[1]);
  await expect(fetch(link.replace('127.0.0.1', '127.0.0.2'))).rejects.toThrow();
});

test('host link and host forget', async () => {
  const home = scratchFolder();
  const banner = await launch('serve --port 0 --web 0 --open', { home, size: [120, 40] }).sees(
    'Connect with',
  );
  await (await visit(portIn(banner), 'ann')).sees('Lobby');
  expect(json('host link Ann', { home })).toEqual({
    name: 'ann',
    link: expect.stringMatching(/^http:.*#me-\w{12}$/),
    code: expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/),
    ssh: expect.stringMatching(/ enter me-\w{12}$/),
  });
  expect(run('host link ann', { home }).stdout).toMatch(/^Send this only to ann.*\nLink: http/);
  expect(run('host forget ann', { home }).stdout).toBe('The name ann is free.\n');
  expect(run('host link ann', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No player'),
  });
});

test('without --web there is no page and no invitation', async () => {
  const home = scratchFolder();
  expect((await serve(home)).program.text).not.toMatch('http');
  expect(run('host invite', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--web PORT'),
  });
});

test.each([
  ['--trust-proxy', 'needs --web'],
  ['--web localhost', 'like 127.0.0.1:2280'],
  ['--web ::1:80', 'like 127.0.0.1:2280'],
  ['--web 70000', 'from 0 to 65535'],
  ['--web 0 --open --invited-only', 'cannot go with --invited-only'],
  ['--web 0 --public-url example.org', 'must be like https://'],
  ['--web 0 --public-url https://example.org/#x', 'must be like https://'],
])('serve %s is refused', (flags, reason) => {
  expect(run(`serve --port 0 ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

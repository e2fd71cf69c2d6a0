import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWithRecords } from '../support/files';
import { openTable, visit } from '../support/host';
import { launch, run } from '../support/program';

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
  await back.sees(picked);
  const cat = await visit(second.port, 'cat', { command: `join ${code}` });
  await cat.sees('Away: bob.');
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

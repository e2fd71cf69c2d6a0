// The recipes in the docs that need other programs, run as they are written there.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/files';

test('the program for ntfy posts a turn to its topic, and nothing for a player who has none', async () => {
  const posts = [];
  const mock = http.createServer(async (request, response) => {
    posts.push(await text(request));
    response.end();
  });
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mock.close());
  const topics = path.join(scratchFolder(), 'topics.json');
  fs.writeFileSync(topics, '{"Gran":"hard-to-guess"}');
  const [script] = /#!\/bin\/sh[^`]*/.exec(fs.readFileSync('docs/hosting.md', 'utf8'));
  expect(script).toContain('https://ntfy.sh');
  const local = script
    .replace('/etc/tenfold/topics.json', topics)
    .replace('https://ntfy.sh', `--noproxy '*' http://127.0.0.1:${mock.address().port}`);
  for (const name of ['Bob', 'Gran']) {
    const running = promisify(execFile)('sh', ['-c', local]);
    running.child.stdin.end(
      JSON.stringify({ name, rivals: ['Ann', '$(Cat) "%s"'], link: 'https://example.org/#BCDFG' }),
    );
    await running;
  }
  expect(posts.map((post) => JSON.parse(post))).toEqual([
    {
      topic: 'hard-to-guess',
      click: 'https://example.org/#BCDFG',
      message: 'Your move against Ann and $(Cat) "%s"',
    },
  ]);
});

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { dashboard } from '../../support/dashboard';
import { scratchFolder } from '../../support/files';
import { KEY, pasted } from '../../support/keys';

async function fieldFor(...rows) {
  const app = await dashboard();
  await app.choose('Zero to 100', ...rows);
  return app;
}

/** The field's text, with a bar where the terminal's cursor is. */
function typedIn({ text, cursor }) {
  const line = text.split('\n')[cursor.y].padEnd(cursor.x);
  return `${line.slice(0, cursor.x)}|${line.slice(cursor.x)}`.replace(/^.*?: /, '');
}

test.each([
  ['Left', `Ann${KEY.left}x`, 'Anx|n'],
  ['Option-Left', 'Mary Ann\x1bb', 'Mary |Ann'],
  ['Ctrl-Right', 'Mary Ann\x01\x1b[1;5C', 'Mary| Ann'],
  ['Ctrl-W', 'Mary Ann-Lee \x17', 'Mary |'],
  ['Alt-Backspace', 'Ann-Lee\x1b\x7f', 'Ann-|'],
  ['Ctrl-U', `Mary Ann${KEY.left}\x15`, '|n'],
  ['Ctrl-K and End', `Mary${KEY.left}${KEY.left}\x0b${KEY.end}x`, 'Max|'],
  ['Home and Delete', 'Mary\x1b[H\x1b[3~', '|ary'],
  ['Backspace over an accent', 'Zoe\u0308\x7f', 'Zo|'],
  ['a paste with lines and codes', pasted(' Ann\r\nLee\x07\u202e\r'), 'Ann Lee|'],
  ['a paste of too much', `ab${KEY.left}${pasted('x'.repeat(600))}`, `a${'x'.repeat(18)}|b`],
])('a field edits as a shell does: %s', async (_, bytes, expected) => {
  const app = await fieldFor('Seat 1', 'A person at this keyboard');
  await app.send(bytes);
  expect(typedIn(app)).toBe(expected);
});

test('the cursor counts wide characters, follows a long text, and goes when the field does', async () => {
  const app = await fieldFor('Board');
  const start = app.cursor.x;
  await app.send('李小');
  expect(app.cursor.x).toBe(start + 4);
  await app.send(pasted(`${'x'.repeat(200)}end`));
  expect(typedIn(app)).toMatch(/^…x+end\|$/);
  await app.press('esc');
  expect(app.cursor).toBeUndefined();
});

test("a path may start with ~, or be quoted as a dropped file's is", async () => {
  const home = scratchFolder();
  vi.spyOn(os, 'homedir').mockReturnValue(home);
  const file = path.join(home, "Ann's board.txt");
  fs.writeFileSync(file, '1 2 3 4');
  const forms = [
    file,
    "~/Ann's board.txt",
    `"${file}"`,
    `'${file.replace("'", "'\\''")}' `,
    file.replace(/[' ]/g, '\\$&'),
  ];
  for (const typed of forms) {
    const app = await fieldFor('Board');
    await app.send(`${pasted(typed)}\r`);
    await app.choose('Start the game');
    expect(app.text).toMatch('Board 2×2');
  }
});

test('a text that does not fit says that it was cut', async () => {
  const app = await fieldFor('Seat 1', 'A person at this keyboard');
  await app.send(pasted('x'.repeat(20)));
  expect(app.text).not.toMatch('cut');
  for (const more of ['y', pasted('y')]) {
    await app.send(more);
    expect(app.text).toMatch('That was cut: it can have 20 characters.');
  }
});

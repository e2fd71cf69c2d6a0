import { expect, test } from 'vitest';
import { abilitiesOf } from '../../source/terminal/abilities';
import { host } from '../support/host';
import { clickOn, pasted } from '../support/keys';
import { launch } from '../support/program';

test.each([
  [{}, true],
  [{ LANG: 'C' }, true],
  [{ LC_ALL: 'POSIX', LANG: 'de_DE.ISO-8859-1' }, true],
  [{ LANG: 'en_US.utf8' }, true],
  [{ LC_CTYPE: 'UTF-8' }, true],
  [{ LC_ALL: '', LANG: 'ru_RU.KOI8-R' }, false],
  [{ LC_ALL: 'en_US.ISO-8859-1', LANG: 'en_US.UTF-8' }, false],
  [{ LANG: 'de_DE@euro' }, false],
])('the locale %j has Unicode: %s', (env, hasUnicode) => {
  expect(abilitiesOf(env).hasUnicode).toBe(hasUnicode);
});

const TERMINALS = [
  [{ TERM: 'xterm-256color' }, /38;5;/, /\[3[0-7]m/],
  [{ TERM: 'xterm-16color' }, /\[3[0-7]m/, /[34]8;5;/],
  [{ TERM: 'vt100' }, /╭/, /[[;][34]\d[;m]/],
  [{ TERM: 'dumb' }, /^[ -~\r\nëB]+$/, /╭/],
  [{ LC_ALL: 'en_US.ISO-8859-1' }, /Zoe/, /[^\0-~]/],
];

test.each(TERMINALS)('a terminal with %j is sent only what it has', async (env, wanted, unwanted) => {
  const program = launch('zero --players Zoë,Bob', { env });
  await program.sees(/q quit|Key q/);
  expect(program.bytes).toMatch(wanted);
  expect(program.bytes).not.toMatch(unwanted);
});

test.each(TERMINALS)('and so is an SSH client with %j', async ({ TERM, ...env }, wanted, unwanted) => {
  const zoe = await (await host()).visit('Zoë', { command: 'zero', term: TERM, env });
  await zoe.sees(/q leave|Key q/);
  expect(zoe.bytes).toMatch(wanted);
  expect(zoe.bytes).not.toMatch(unwanted);
});

test.each([
  ['zero --ascii', /Board 10x10/, /╭/],
  ['zero --palette none', /\[\*\]/, /38;5/],
  ['zero --screen-reader', /The board is 10 by 10/, /╭/],
  ['zero --no-mouse', /Board/, /\?1000h/],
  ['--ascii', /Lobby/, /╭/],
])('the SSH command "%s" takes its flag', async (command, wanted, unwanted) => {
  const ann = await (await host()).visit('ann', { command });
  await ann.sees(/q (leave|quit)|Key q/);
  expect(ann.bytes).toMatch(wanted);
  expect(ann.bytes).not.toMatch(unwanted);
});

test('over SSH a click works, a long paste is cut to fit, and the real cursor is in the field', async () => {
  const ann = await (await host({ limits: { 'input-rate': 100 } })).visit('ann');
  await ann.sees('q quit');
  ann.send(clickOn(ann.text, 's settings'));
  await ann.sees('Name  ');
  ann.send(clickOn(ann.text, 'Name  '));
  await ann.sees('Your name:');
  ann.send(pasted('n'.repeat(600)));
  const line = ` Your name: ${'n'.repeat(20)}`;
  const cursor = ann.terminal.buffer.active;
  await ann.until(
    () => ann.text.includes(`${line}\n`) && cursor.cursorX === line.length && cursor.cursorY === 22,
  );
  ann.press('enter q');
  await ann.sees(`You are ${'n'.repeat(20)}`);
  ann.press('q');
  await ann.exited;
  expect(ann.terminal.modes).toMatchObject({ bracketedPasteMode: false, mouseTrackingMode: 'none' });
});

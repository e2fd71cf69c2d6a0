import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { scratchFolder } from '../support/files';
import { CLI, inTerminal, json, launch, NODE } from '../support/program';
import { Screen } from '../support/screen';

const ZERO = 'zero --players Ann,Bob --board large --speed instant';

function expectRestored(program) {
  expect(program.terminal.modes).toMatchObject({ bracketedPasteMode: false, mouseTrackingMode: 'none' });
  expect(program.isAlternate).toBe(false);
  expect(program.bytes.lastIndexOf('\x1b[?25h')).toBeGreaterThan(program.bytes.lastIndexOf('\x1b[?25l'));
}

test.each([
  ['q', 0, (program) => program.press('q')],
  ['Ctrl-C', 0, (program) => program.send('\x03')],
  ['SIGTERM', 143, (program) => program.child.kill('SIGTERM')],
  ['SIGQUIT', 131, (program) => program.child.kill('SIGQUIT')],
  ['Ctrl-C behind 10,000 keys', 0, (program) => program.send(`${'1'.repeat(10_000)}\x03`)],
  ['SIGHUP', 129, (program) => program.child.kill('SIGHUP')],
])('%s restores the terminal, and exits %i', async (_, status, end) => {
  const program = launch(ZERO);
  await program.sees('Board 20×20');
  expect(program.isAlternate).toBe(true);
  expect(program.terminal.modes).toMatchObject({ bracketedPasteMode: true, mouseTrackingMode: 'vt200' });
  end(program);
  expect(await program.exited).toBe(status);
  expectRestored(program);
  expect(program.text).toMatch('choose Continue');
});

test('names with joined letters are shown whole, within straight borders', async () => {
  const program = launch('dice --players लक्ष्मी,กำแพง --seed 1');
  expect(await program.sees('quit')).toMatch(/लक्ष्मी[\s\S]*กำแพง/);
  program.press('enter');
  await program.sees('2 rolls left');
  const { active } = program.terminal.buffer;
  const besideTheLog = range(8, 15).map((row) => active.getLine(row).getCell(79).getChars());
  expect(besideTheLog.join('')).toBe('╮││││││╯');
});

test('a crash restores the terminal, and exits 1', async () => {
  const fault = path.join(scratchFolder(), 'fault.cjs');
  fs.writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('planted fault'); });`);
  const program = inTerminal(NODE, ['--require', fault, CLI]);
  await program.sees('Menu');
  program.child.kill('SIGUSR2');
  expect(await program.exited).toBe(1);
  expectRestored(program);
  expect(program.text.trim()).toBe('tenfold: planted fault');
});

test('Ctrl-Z gives the terminal to the shell, and fg takes it back', async () => {
  // Bash's line editor would turn bracketed paste on again at its prompt.
  const shell = inTerminal('bash', ['--norc', '--noediting', '-i'], { env: { PS1: 'ready> ' } });
  await shell.sees('ready>');
  shell.send(`"${NODE}" "${CLI}" ${ZERO}\r`);
  for (const pick of [2, 3]) {
    await shell.sees('Board 20×20');
    shell.send('\x1a');
    await shell.until(() => !shell.isAlternate && /Stopped[\s\S]*\nready>\s*$/.test(shell.text));
    shell.send('fg\r');
    await shell.sees('Board 20×20');
    shell.press('right enter');
    await shell.sees(`pick ${pick} of 3`);
  }
  shell.send('\x03');
  await shell.sees('choose Continue');
  expectRestored(shell);
});

test('keys in one chunk all apply in order, and the window is followed', async () => {
  const program = launch('--speed instant');
  await program.highlight('Zero to 100');
  program.press('down up enter Ann enter enter right right right enter');
  await program.sees(/0 {2}\* {3}\* {3}\* {3}\d {2}▸\*◂/);
  for (const [columns, rows, wanted] of [
    [40, 20, 'Window too small'],
    [120, 40, '▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀'],
  ]) {
    program.terminal.resize(columns, rows);
    program.child.resize(columns, rows);
    await program.sees(wanted);
  }
});

test('a cursor move writes at most 400 bytes, and never clears the screen', async () => {
  const program = launch('zero --players Ann,cpu:random');
  await program.sees('q quit');
  for (const key of ['right', 'down']) {
    program.bytes = '';
    await program.act(key);
    expect(Buffer.byteLength(program.bytes)).toBeLessThanOrEqual(400);
    expect(program.bytes).not.toContain('[2J');
  }
});

test('the expert and the coach think on their own thread, and NO_COLOR is honored', async () => {
  const program = launch('dice --players Ann,cpu:expert --seed 1 --speed instant', {
    env: { NO_COLOR: '1' },
  });
  await program.sees('Ann: press Enter');
  program.press('c enter');
  await program.sees('Best');
  program.press('s y');
  await program.sees(/CPU1 (made|missed) phase 1/);
  expect(program.bytes).not.toMatch(/[34]8;5/);
});

test('screen-reader mode prints sentences, and moves no cursor', async () => {
  const program = launch('--screen-reader');
  await program.sees(/Learn to play, \d+ of \d+\./);
  program.press('down');
  await program.sees(/History, \d+ of \d+\./);
  expect(program.bytes.replace('\x1b[?2004h', '')).not.toContain('\x1b');
});

test('after SIGKILL at many points, the game resumes with every move that was shown', async () => {
  const home = scratchFolder();
  fs.writeFileSync(path.join(home, 'ones.txt'), '1 '.repeat(400));
  const leftOn = ({ text }) => Number(/Left (\d+)/.exec(text)[1]);
  let shown = 400;
  for (const row of range(7)) {
    const program = launch(row === 0 ? 'zero --players A,B,C,D --board ones.txt' : 'resume', { home });
    await program.sees('q quit');
    const resumed = leftOn(program);
    expect(resumed).toBeLessThanOrEqual(shown);
    // Killed in the midst of a burst of moves, each of which is being written.
    program.press(
      range(13)
        .map((column) => `${row},${column} enter`)
        .join(' '),
    );
    await program.until(() => leftOn(program) <= resumed - 1 - (row % 7));
    program.child.kill('SIGKILL');
    await program.exited;
    shown = leftOn(program);
  }
  expect(json('history', { home })).toHaveLength(1);
});

test('two running copies of one resumed game each keep their moves', async () => {
  const first = launch(ZERO);
  await first.sees('Board 20×20');
  const second = launch('resume', { home: first.home });
  await second.sees('Board 20×20');
  first.press('1,1 enter 1,2 enter 1,3 enter');
  second.press('2,1 enter 2,2 enter 2,3 enter');
  await Promise.all([first.sees("Bob's turn"), second.sees("Bob's turn")]);
  const rows = json('history', { home: first.home }).map(({ file }) =>
    JSON.parse(fs.readFileSync(file, 'utf8'))
      .moves.map(({ at }) => at[0])
      .join(''),
  );
  expect(rows).toEqual(expect.arrayContaining(['111', '222']));
});

test('a terminal with no second screen is left clean', async () => {
  const program = launch(ZERO);
  await program.sees('Board 20×20');
  program.send('\x03');
  await program.exited;
  const single = new Screen();
  await single.write(program.bytes.replace(/\[\?1049[hl]/g, '[0m'));
  expect(single.text.trim()).toBe('Your game is saved. To go on, start again and choose Continue.');
});

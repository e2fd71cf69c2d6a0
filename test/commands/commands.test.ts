import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMANDS } from '../../source/commands/main';
import { folderWithRecords, scratchFolder } from '../support/files';
import { json, run } from '../support/program';

const TEN = '10 10 10 9 6 6 W 2 2 1';

test('--version prints the version', () => {
  expect(run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('every command has help with an example', () => {
  const names = [...run('--help').stdout.matchAll(/^ {2}tenfold ((?:[a-z]+ )*) /gm)].map(([, name]) => name);
  expect(names).toHaveLength(COMMANDS.length);
  for (const name of names)
    expect(run(`${name} --help`).stdout).toMatch(/^Usage: tenfold[\s\S]*Example:\n {2}tenfold /);
});

test.each([
  ['', 'needs an interactive terminal'],
  ['dice --players Ann', 'needs an interactive terminal'],
  ['chess', 'no command "chess"'],
  ['odds --fast', 'no flag "--fast"'],
  ['dice --players', 'needs a value'],
  ['dice --players Ann,Ann', 'same name'],
  ['dice --ending never', 'final-turn, streak or everyone'],
  ['dice --seed x', 'whole number'],
  ['zero --players Ann', '2 to 4 players'],
  ['zero --board missing.txt', 'missing.txt: there is no such file'],
  ['board', 'board check or board new'],
  ['board check .', 'it is a folder'],
  ['board new --size 101', 'from 2 to 100'],
  ['score 8 8 8', '--phase is required'],
  ['score --phase 1 11', '"11" is not a die'],
  ['score --phase 1 5 5 5 5 5 5 5', '7 high dice'],
  ['score --phase 1 W W W W 1', '5 low dice'],
  [`advise --phase 8 --rolls-left 1 ${TEN}`, 'needs the color'],
  ['advise --phase 1 --rolls-left 1 8 8', 'all ten dice'],
  [`advise --phase 1 --rolls-left 3 ${TEN}`, 'from 1 to 2'],
  ['simulate dice --players Ann --games 1', 'Only CPUs'],
  ['simulate dice --players cpu:easy --games 1 --board small', 'not a flag of Phase 10 Dice'],
  ['odds --standing 8', 'is not PHASE:TOTAL'],
  ['odds --ending streak', 'goes with --standing'],
  ['daily --card', 'Finish a daily game first'],
  ['daily', 'needs an interactive terminal'],
  ['resume', 'no unfinished game'],
  ['replay nothing --json', 'no saved game or file'],
  ['serve --port 0 --authorized-keys missing', 'no such file'],
])('tenfold %s exits 2: %s', (line, cause) => {
  const { status, stdout, stderr } = run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^tenfold: .*\n$/);
  expect(stderr).toContain(cause);
});

test('score reads its arguments, or a hand a line', () => {
  const made = '{"made":true,"score":34,"groups":[["8","8","8"],["10","W","W"]]}\n';
  expect(run('score --phase 1 8,8,8 10 w W --json').stdout).toBe(made);
  expect(run('score --phase 1 --json', { input: '\ufeff8 8 8 10 W W\r\n\r\n5 6\r\nx\n' })).toMatchObject({
    status: 2,
    stdout: `${made}{"made":false,"score":0,"groups":[]}\n`,
    stderr: expect.stringContaining('line 4'),
  });
});

test('advise and odds serve a script and a person', () => {
  expect(json('advise --phase 1 --rolls-left 1 5o 10b 8r 7o 8b 6o 3b Wr Wb Wg').value).toBeCloseTo(
    35.347222,
    6,
  );
  const last = 'advise --phase 10 --rolls-left 2 --goal solitaire 10 10 10 10 10 5 4 4 4 4';
  expect(json(last)).toMatchObject({ value: 102, keep: last.split(' ').slice(-10) });
  expect(json(`${last} --retry`).value).toBe(62);
  expect(run(`advise --phase 3 --rolls-left 2 ${TEN}`).stdout).toMatch(
    /^Best: keep 10 10 10 .*% to make it, .* points on average/,
  );
  expect(json('odds').phases[7]).toEqual({
    phase: 8,
    chance: expect.closeTo(0.577139, 6),
    points: expect.closeTo(22.855141, 6),
    max: 64,
  });
  expect(run('odds').stdout).toMatch('492.39');
  expect(json('odds --standing 8:330,9:326')).toEqual({
    winChance: [expect.closeTo(0.37, 1.7), expect.closeTo(0.63, 1.7)],
  });
});

test('daily --card prints the latest card again', () => {
  const home = scratchFolder();
  fs.cpSync('test/fixtures/home-daily', home, { recursive: true });
  expect(run('daily --card', { home }).stdout).toMatch(
    /^Tenfold daily 2026-03-14\n[🟩🟨🟥🟢🟡🔴]{10}\nScore 454, best play \d+\n\d+% of choices right, 1-day streak\n$/u,
  );
  expect(run('daily --card', { home, env: { LC_ALL: 'de_DE.ISO-8859-1' } }).stdout).toMatch(
    /^[ -~]+\n([ABCabc] ){9}[ABCabc]\n[ -~\n]+$/,
  );
  expect(json('daily --card', { home }).phases).toHaveLength(10);
});

test('a new board can be checked, and so can a bundled one', () => {
  const home = scratchFolder();
  fs.writeFileSync(path.join(home, 'new.txt'), run('board new --size 7').stdout);
  expect(json('board check new.txt', { home }).numbers).toHaveLength(49);
  expect(json('board check small')).toMatchObject({ size: 5, max: 9 });
});

test('simulate is repeatable, and saves nothing', () => {
  const home = scratchFolder();
  const line =
    'simulate zero --players cpu:random,cpu:earliest,cpu:random --games 50 --seed 3 --board classic';
  const result = json(line, { home });
  expect(result.players.map(({ name }) => name)).toEqual(['CPU1', 'CPU2', 'CPU3']);
  expect(result.players.reduce((wins, player) => wins + player.wins, 0)).toBeCloseTo(50);
  expect(json(line)).toEqual(result);
  expect(fs.readdirSync(home)).toEqual([]);
});

test('history, replay and review read saved games, past a damaged one', () => {
  const home = folderWithRecords();
  fs.writeFileSync(path.join(home, 'games', 'torn.json'), '{"version": 1,');
  expect(run('history', { home })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/torn.json: it is cut off/),
  });
  expect(run('resume torn', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut off'),
  });

  const { id, file, players } = json('history', { home }).find((game) => game.id === 'dice-solitaire');
  expect(json(['replay', file], { home })).toMatchObject({ finished: true, players });
  const [{ score, luck, loss }] = json(`review ${id}`, { home }).players;
  expect(json('odds').solitaire + luck - loss).toBeCloseTo(score, 6);
  expect(run(`review ${id}`, { home }).stdout).toMatch(`Ann: score ${score}, luck`);
});

test('the options of Zero to 100 are flags of simulate, and its records can be reviewed', () => {
  const flags = '--clues sums --ending round --board small --order shuffled --games 20 --seed 1';
  const [expert, blind] = json(`simulate zero --players cpu:expert,cpu:random ${flags}`).players;
  expect(expert.meanScore).toBeGreaterThan(blind.meanScore);
  const { players, decisions } = json(['review', path.resolve('test/fixtures/records-v1/zero-clues.json')]);
  expect(players.map(({ score, loss }) => [score, loss > 1])).toEqual([
    [50, true],
    [34, true],
    [105, false],
  ]);
  expect(decisions[0]).toMatchObject({ estimated: true, move: expect.any(String), best: expect.any(String) });
});

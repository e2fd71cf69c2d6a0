import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { dashboard, everySpace, game, playedTo, theEnd } from '../../support/dashboard';
import { scratchFolder } from '../../support/files';
import { runningGame } from '../../support/games';
import { host } from '../../support/host';

const CLUES = { clues: 'sums', ending: 'round' };

const cluesOf = (chosen) => runningGame('zero', 'Ann,Bob', chosen).view.board.clues;

const shownClues = ({ text }) => ({
  rows: [...text.matchAll(/^│ +\d+ [^│]*\*[^│]* (\d+)(?: \d\.\d)? +│/gm)].map(([, clue]) => Number(clue)),
  columns: /^│ += ([\d ]+)│/m.exec(text)[1].trim().split(/ +/).map(Number),
});

test.each([
  [[80, 24], undefined],
  [[48, 36], 'touch'],
])('at %j each clue shows the average that its color stands for', async (size, page) => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob', CLUES), size, page });
  const { rows, columns } = cluesOf(CLUES);
  const board = app.text.slice(0, app.text.indexOf('Left 100'));
  expect(board.match(/\d\.\d/g)).toEqual([...rows, ...columns].map((sum) => (sum / 10).toFixed(1)));
});

test.each([
  [46, 19],
  [50, 40],
  [80, 24],
  [100, 30],
  [160, 45],
])('every clue is in sight at %i×%i with four players, and falls with a capture', async (...size) => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob,Cat,Dan', CLUES), size });
  const { rows, columns } = cluesOf(CLUES);
  expect(shownClues(app)).toEqual({ rows, columns });
  await app.press('2,3 enter');
  const picked = Number(/Picked (\d)/.exec(app.text)[1]);
  expect(shownClues(app)).toEqual({
    rows: rows.with(2, rows[2] - picked),
    columns: columns.with(3, columns[3] - picked),
  });
});

test.each([
  { size: [46, 19] },
  { size: [48, 36], page: 'touch' },
  { size: [68, 19], page: 'touch' },
  { size: [80, 24] },
  { size: [80, 24], screenReader: true },
  { size: [46, 19], screenReader: true },
])('a table of four tells a target that is not the 100 of its name, with %j', async (window) => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob,Cat,Dan', { ...CLUES, target: '200' }), ...window });
  expect(window.screenReader ? app.said.join('\n') : app.text).toMatch(/\bto 200\b/);
});

test('the clues of a large board scroll with it', async () => {
  const chosen = { ...CLUES, board: 'large' };
  const app = await dashboard({ ...game('zero', 'Ann,Bob', chosen), size: [46, 19] });
  await app.press('19,19');
  const [top, left] = /rows (\d+)-19, cols (\d+)-19/.exec(app.text).slice(1).map(Number);
  const { rows, columns } = cluesOf(chosen);
  expect(shownClues(app)).toEqual({ rows: rows.slice(top), columns: columns.slice(left) });
});

test('a screen reader hears every clue, and then only the two that a pick changes', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,Bob', CLUES), screenReader: true });
  const sums = () => app.said.splice(0).filter((sentence) => sentence.includes('sums to'));
  expect(sums()).toHaveLength(20);
  await app.press('2,3 enter');
  expect(sums()).toEqual([
    expect.stringMatching(/^Row 2 sums to \d+ in 9 spaces\.$/),
    expect.stringMatching(/^Column 3 sums to \d+ in 9 spaces\.$/),
  ]);
});

test('one row of the set-up makes the clue game, against a CPU that reads the clues', async () => {
  const app = await dashboard();
  await app.choose('Zero to 100', 'Rules');
  expect(app.text).toMatch(/CPU: novice[\s\S]*with clues/);
  await app.choose('Start the game');
  expect(app.text).toMatch(/9 sum[\s\S]*to 200, equal turns/);
});

test("the coach's advice is set up by a, played by Enter, and wins", async () => {
  const app = await dashboard(game('zero', 'Ann,cpu:random', CLUES));
  await app.press('c');
  await app.sees(/Picks.*\d pts[\s\S]*Scatter.*\d pts[\s\S]*Precision.*\d pts[\s\S]*Linear.*\d pts/);
  await app.press('a');
  expect(app.text).toMatch('Left 100');
  await app.repeat('a enter', 'Game over');
  await app.sees(/Ann wins[\s\S]*flawless play[\s\S]*Coached: Ann/);
  await app.press('r');
  await app.sees('No choice gave up any points.');
});

test('the smallest window shows the whole board at every choice of a reviewed replay', async () => {
  const app = await dashboard({ ...playedTo(theEnd, 'zero', 'Ann,Bob', CLUES), size: [46, 19] });
  await app.press('r');
  await app.sees('Chose:');
  await app.press('enter g');
  for (let before = ''; app.text !== before; await app.press('right')) {
    before = app.text;
    expect(app.text).toMatch(/Board 10×10 ─[\s\S]*│ +9 .*\n│ += /);
  }
});

test('in play, a board that is just too high for the smallest window leaves room for the turn', async () => {
  const board = path.join(scratchFolder(), 'fourteen.txt');
  fs.writeFileSync(board, '5 '.repeat(14 * 14));
  const app = await dashboard({ ...game('zero', 'Ann,Bob', { board }), size: [46, 19] });
  await app.press('1,');
  expect(app.text).toMatch(/Ann 0[\s\S]*Row,column: 1,/);
});

test('in the classic game the coach shades nothing, and says what little matters', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  await app.press('c');
  await app.sees(/wins the game[\s\S]*\d+%[\s\S]*All spaces are alike/);
  expect(app.text.match(/\*/g)).toHaveLength(100);
});

test('asking for advice with the coach off says how to turn it on', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  await app.press('a');
  expect(app.text).toMatch('The coach is off. c turns it on.');
});

test('playing again keeps a tally of wins', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  await app.repeat(everySpace, 'Play again');
  const first = app.text.includes('Ann wins') ? '1-0' : '0-1';
  await app.press('y');
  expect(app.text).toMatch(`Series ${first}`);
  await app.repeat(everySpace, 'Play again');
  expect(app.text).toMatch(/Wins after 2 games: (\w+ 2, \w+ 0|\w+ 1, \w+ 1)\./);
});

test('over SSH the options are flags of the command, and a path is not', async () => {
  const server = await host();
  const ann = await server.visit('ann', {
    command: 'zero --clues sums --ending round --board small --order shuffled',
  });
  await ann.sees(/Board 5×5[\s\S]*4 +sum[\s\S]*novice|Board 5×5[\s\S]*novice[\s\S]*4 +sum/);
  for (const [command, reason] of [
    ['zero --board boards/small.txt', 'with --board random'],
    ['dice --clues sums', 'This host only plays Tenfold'],
  ]) {
    const bob = await server.visit('bob', { command });
    expect([await bob.exited, bob.text]).toEqual([2, expect.stringContaining(reason)]);
  }
});

test('in the smallest window, a reason that has to share its room with the picks shows where it is cut', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,cpu:novice', CLUES), size: [46, 19] });
  await app.press('c 2,3 enter');
  await app.sees(/Picked \d.*\n Picking \d,\d /);
  expect(app.text).toMatch(/Picking .*…/);
});

import { expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { seatHue, themeOf } from '../../../source/kit/paint/theme';
import { runTaskOnce } from '../../support/answers';
import { dashboard, padAfter } from '../../support/dashboard';
import { TEN_SCORES } from '../../support/games';
import { host } from '../../support/host';
import { newCookie, newcomer, openPage, ticketOf } from '../../support/page-client';
import { json, launch, run } from '../../support/program';

const spaced = (text) => [...text].map((key) => (key === ' ' ? 'space' : key)).join(' ');

test('from the menu, people are named, put in order and remembered', async () => {
  const app = await dashboard();
  await app.choose('Score a real game', 'Add players');
  await app.send('Ann\rBob, Cat\rann\r');
  expect(app.text).toMatch('Two players have the same name');
  await app.press('esc');
  await app.highlight('Player 3');
  await app.press('left left');
  await app.highlight('Player 3');
  await app.press('x');
  await app.choose('Player 2');
  await app.send('e\r');
  await app.choose('Start scoring');
  expect(app.text).toMatch(/▸Cat.*Anne/);
  expect(app.text).not.toMatch('Bob');
  const later = await dashboard({ folder: app.folder });
  await later.choose('Score a real game');
  expect(later.text).toMatch(/Cat[\s\S]*Ann[\s\S]*streak/);
});

test('a score is typed, refused with the nearest, undone and corrected', async () => {
  const app = await dashboard(padAfter('Ann,Bob'));
  await app.press('enter');
  expect(app.text).toMatch('Give the score first');
  await app.send('61\r');
  expect(app.text).toMatch('The nearest is 60');
  await app.send('41\r0\r45\r');
  await app.press('z');
  expect(app.text).toMatch("Undone: Ann's 45 in round 2");
  await app.press('tab 3 up');
  expect(app.text).toMatch(/Round 1, phase 1: a miss. Change to: +│/);
  await app.send('38\r');
  await app.send('45\r');
  await app.press('m z e tab');
  expect(app.text).toMatch(/Ann +41 45 ··[\s\S]*Bob +38 ··[\s\S]*Redone: Bob's miss/);
});

test('people join, are renamed and drop out when named, and those who are left play again', async () => {
  const app = await dashboard(padAfter('Ann,Bob', [41]));
  await app.send('\taKim\r\tn3mie\r\tx');
  expect(app.text).toMatch(/Who drops out\?[\s\S]*1 Ann, 2 Bob, 3 Kimmie/);
  await app.press('esc');
  expect(app.text).not.toMatch(/left|Who/);
  await app.press('x 2');
  expect(app.text).toMatch("Noted: Bob's leaving");
  expect(app.text).toMatch(/Bob \(left|Bob out/);
  for (const score of [TEN_SCORES[0], ...TEN_SCORES.slice(1).flatMap((one) => [one, one])])
    await app.send(`${score}\r`);
  expect(app.text).toMatch(/2nd place +left early +1st place/);
  await app.press('y');
  await app.sees(/Round 1[\s\S]*▸Ann +Kimmie/);
});

test('the chances are worked out and shown only when asked for', async () => {
  const asked = [];
  const runTask = (task, input) => asked.push(task.name) && runTaskOnce(task, input);
  const app = await dashboard({ ...padAfter('Ann,Bob', [41]), runTask });
  expect([asked, app.text.includes('%')]).toEqual([[], false]);
  await app.press('%');
  await app.sees(/Ann \d+%/);
});

test('rolls are counted by rerolls alone, and the third is to be written down', async () => {
  const app = await dashboard({ ...padAfter('Ann,Bob'), page: 'touch', size: [48, 36] });
  const press = (label) => app.fromPage({ type: 'button', label });
  const rowOfDice = () => app.text.split('\n').findIndex((line) => / 5 \W+ 6 \W+(7 \W+)? 8 /.test(line));
  await app.press(`d ${spaced('5678901234')}`);
  const row = rowOfDice();
  expect(row).toBeGreaterThan(0);
  await press('coach');
  await app.sees('2 rolls left');
  await app.click('  7  ', [2, 0]);
  expect([rowOfDice(), app.text]).toEqual([row, expect.stringMatching(/ 6 \W{12,} 8 /)]);
  await app.press('9');
  await app.sees(/2 rolls left[\s\S]* 6 \W+ 9 \W+ 8 [\s\S]*roll 1 of 3/);
  for (const roll of [2, 3]) {
    await press('reroll');
    await app.click('│  4');
    await app.press('4');
    await app.sees(roll === 2 ? /1 roll left[\s\S]*roll 2 of 3/ : /write it down[\s\S]*roll 3 of 3/);
  }
  expect(app.page.buttons.map(({ label }) => label).join()).not.toMatch(/reroll|keep|coach/);
});

test.each([[[48, 30]], [[68, 20]]])('at %j a finger reaches every score of eight players', async (size) => {
  const entries = TEN_SCORES.slice(0, 9).flatMap((score) => Array(8).fill(score));
  const app = await dashboard({ ...padAfter('Al,Bea,Cy,Di,Ed,Flo,Gus,Hal', entries), page: 'touch', size });
  await app.fromPage({ type: 'button', label: 'card' });
  expect(app.text).toMatch(/Al +Bea +Cy +Di +Ed +Flo +Gus +Hal/);
  expect(app.text).toMatch(size[1] > 20 ? /Total( +433){8}/ : /Total( +433){8}[\s\S]*↑?↓ more/);
  await app.click('50 │');
  await app.send('51\r');
  expect(app.text).toMatch("Changed Hal's 50 in round 1 to 51");
});

test("on the card, the mover's open cell takes their next score, and names that begin alike differ", async () => {
  const names = 'Grandma,Grandpa,Mum,Mummy,Ed,Flo,Gus,Hal';
  const app = await dashboard({ ...padAfter(names, Array(8).fill(44)), page: 'touch', size: [48, 36] });
  await app.fromPage({ type: 'button', label: 'card' });
  expect(app.text).toMatch(/Gma Gpa Mum Mmy/);
  await app.click('·· │');
  expect(app.text).toMatch('To correct a score');
  await app.click('··');
  await app.send('30\r');
  expect(app.text).toMatch('Grandma made phase 2 for 30');
});

test("the history's row begins with the winner, and eight players have eight colors", async () => {
  const entries = TEN_SCORES.flatMap((score, round) => [...Array(5).fill(score), round ? score : 60]);
  const app = await dashboard(padAfter('Alexander,Beatrice,Cyrus,Diana,Edward,Flo', entries));
  const later = await dashboard({ folder: app.folder });
  await later.choose('History');
  await later.sees(/finished +Flo 526, Alexander/);
  const { ink } = themeOf('auto');
  expect(new Set(range(8).map((seat) => ink[seatHue(seat)]('x'))).size).toBe(8);
});

test('dice are typed as people write them, and after a reroll only the new ones', async () => {
  const app = await dashboard(padAfter('Ann,Bob'));
  await app.press(`d ${spaced('1 1 1 W 10 10 7')} enter`);
  expect(app.text).toMatch('Ann made phase 1 for 23');
  await app.press('z');
  await app.press(`${spaced('1 1 1 10 10 7 5 5 5')} 9`);
  expect(app.text).toMatch('That is 7 high dice');
  await app.press('w c');
  await app.sees(/2 rolls left. Keep 10 10 W[\s\S]* if you score/);
  await app.press('n');
  await app.sees('1 roll left');
  await app.press('n n x enter a');
  await app.press('x space');
  expect(app.text).toMatch(/Type 7 more dice[\s\S]*roll 2 of 3/);
  await app.press(`${spaced('9986123')} x 8 6 enter 9 0`);
  await app.sees(/write it down[\s\S]*Made for 57/);
  await app.press('enter');
  expect(app.text).toMatch('Ann made phase 1 for 57');
});

test('phase 8 takes colors die by die or for several, and the coach says what it assumes', async () => {
  const app = await dashboard(padAfter('Ann', TEN_SCORES.slice(0, 7)));
  await app.press(`d ${spaced('10r 9r 8 7 6r 5b')} 1 enter`);
  expect(app.text).toMatch('Phase 8 needs the color');
  await app.press(`${spaced(' 2 r W 3 g')} c`);
  await app.sees(/only come near[\s\S]*Made for 43/);
});

test('a finger has a number pad, on which a quick double tap is two digits', async () => {
  const app = await dashboard({ ...padAfter('Ann,Bob'), page: 'touch', size: [48, 36] });
  await app.click('│      4', [7, 0]);
  await app.clickAgain();
  await app.click('OK');
  expect(app.text).toMatch('Ann made phase 1 for 44');
});

test('the result is copied, undone, and then continued from the menu', async () => {
  const app = await dashboard(padAfter('Ann', TEN_SCORES));
  await app.press('c');
  expect(app.copied).toMatch(/^Phase 10 Dice: Ann wins with 516 points!\nAnn 516: 50 45/);
  const { players, highScores } = await app.service.study.statistics();
  expect([players, highScores.dice, highScores.pad]).toMatchObject([
    [{ game: 'pad', name: 'Ann' }],
    [],
    [{ score: 516 }],
  ]);
  await app.press('z');
  const later = await dashboard({ folder: app.folder });
  await later.choose('Continue');
  expect(later.text).toMatch('Ann, phase 10');
});

test('a screen reader hears whose turn it is, and what they need', async () => {
  const app = await dashboard({ ...padAfter('Ann,Bob'), screenReader: true });
  await app.send('41\r');
  expect(app.said).toEqual(
    expect.arrayContaining(['Ann made phase 1 for 41.', "Bob's turn, phase 1: 2 sets of 3."]),
  );
});

test('on a host one person keeps the score, and whoever has the link watches', async () => {
  const server = await host({ web: {} });
  const ann = await server.visit('ann', { command: 'pad --players Mum,Dad,Kid', size: [80, 30] });
  await ann.sees('Mum, phase 1');
  ann.press('f');
  const [link] = /http\S+/.exec(await ann.sees('http'));
  await ann.act('q');
  const page = await openPage(server.webPort, {
    cookie: await newCookie(server.webPort),
    ticket: ticketOf(link),
    name: 'Gran',
  });
  await page.sees('Watching');
  page.send('50\rz');
  await page.sees('"z" does nothing');
  ann.send('41\r');
  await page.sees(/Dad, phase 1[\s\S]*Mum made phase 1 for 41/);
  expect([ann.bells, page.text.includes('queue')]).toEqual([0, false]);
  await (await newcomer(server, 'Zed')).sees('No public tables');
  await (await server.visit('ann')).sees('Dad, phase 1');
});

test('the command saves each entry at once, and names what is wrong before it starts', async () => {
  const pad = launch('pad --players Ann,Bob,Cat,Dan,Eve');
  await pad.sees('Ann, phase 1');
  pad.send('41\r');
  await pad.sees('Bob, phase 1');
  pad.child.kill('SIGKILL');
  const [{ id, game, players }] = json('history', { home: pad.home });
  expect([game, players.length, players[0]]).toEqual(['pad', 5, { name: 'Ann', score: 41 }]);
  expect(json(`replay ${id}`, { home: pad.home }).players).toEqual(players);
  expect(run('pad --ending never')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The ending must be'),
  });
  expect(run('pad --players A,B,C,D,E,F,G,H,I').stderr).toMatch('1 to 8 people');
});

test('a total that misses have taken below zero is shown as it is', async () => {
  const app = await dashboard({ ...padAfter('Ann', [...Array(110).fill(0), ...TEN_SCORES]), size: [46, 19] });
  expect(app.text).toMatch(/Ann +-34 +finished/);
});

test('a card can be ended early, and the highest total wins', async () => {
  const app = await dashboard(padAfter('Ann,Bob', [40, 50]));
  await app.press('p');
  await app.choose('End the game now');
  expect(app.text).toMatch('The highest total so far wins.');
  await app.press('y');
  await app.sees('Bob wins with 50 points');
});

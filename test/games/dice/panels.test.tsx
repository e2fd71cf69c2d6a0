import { expect, test } from 'vitest';
import { runTaskHere } from '../../../source/base/tasks';
import { dashboard, followingTheCoach, game, playedTo } from '../../support/dashboard';

/** Seeds whose first roll makes phase 1, and misses it. */
const MADE = { ...game('dice', 'Ann'), seed: '11' };
const MISSED = { ...game('dice', 'Ann'), seed: '1' };
const inPhase = (phase) => playedTo(({ players }) => players[0].scores.length === phase - 1, 'dice', 'Ann');

const keptCount = ({ text }) => text.split('┏').length - 1 + (text.split('▐━').length - 1) / 2;
/** In ASCII a face is plain text, between | if the die is loose and # if it is kept. */
const facesOn = ({ text }, edges = '|#') =>
  [...text.matchAll(new RegExp(`[${edges}] +(\\d+|W) +[${edges}]`, 'g'))].map(([, face]) => face).join(' ');

test('two keys get from the menu through a whole game, and y on to the next', async () => {
  const app = await dashboard();
  await app.choose('Phase 10 Dice', 'Start the game');
  await app.repeat('m enter', 'Play again?');
  expect(app.text).toMatch(/(Player|CPU1) wins with \d+ points, by \d+!/);
  expect(app.text).not.toMatch('Coached');
  await app.press('y');
  expect(app.text).toMatch('Round 1');
  expect((await app.service.study.list()).games.map(({ finished }) => finished).sort()).toEqual([
    false,
    true,
  ]);
});

test('the dice are sorted, stay put while they are kept, and a digit keeps those that show it', async () => {
  const app = await dashboard({ ...MADE, ascii: true });
  await app.press('enter');
  const rolled = /Ann rolled ([\dW ]+?) *\|/.exec(app.text)[1];
  expect(facesOn(app)).toBe(rolled);
  const faces = rolled.split(' ');
  await app.press(`${faces[1].at(-1)} w`);
  expect(facesOn(app, '#')).toBe(faces.filter((face) => [faces[1], 'W'].includes(face)).join(' '));
  expect(facesOn(app)).toBe(rolled);
});

test('a digit that no die shows says so', async () => {
  const app = await dashboard({ ...MISSED, ascii: true });
  await app.press('enter');
  const absent = [...'123456789'].find((face) => !facesOn(app).split(' ').includes(face));
  await app.press(absent);
  expect(app.text).toMatch(`No die shows ${absent}.`);
});

test('in phase 8 a letter keeps a color, which each die has on its edge for those who cannot see it', async () => {
  const app = await dashboard({ ...inPhase(8), env: { NO_COLOR: '1' } });
  await app.press('enter');
  const colors = app.text.split('\n')[6].match(/[orbg]/g);
  expect(colors).toHaveLength(10);
  expect(colors).toEqual([...new Set(colors)].flatMap((color) => colors.filter((other) => other === color)));
  await app.press(colors[0][0]);
  expect(keptCount(app)).toBe(colors.lastIndexOf(colors[0]) + 1);
  expect(app.frame).not.toMatch(/[34]8;5/);

  await app.press('c left space');
  await app.sees('mixed colors: an estimate');
});

test('with keys by position, digits, their AZERTY keys and the cursor all keep the same dice', async () => {
  const open = () => dashboard({ ...MISSED, diceKeys: 'position' });
  const [digits, azerty, cursor] = [await open(), await open(), await open()];
  await digits.press('enter 2 7');
  await azerty.press('enter é è');
  await cursor.press('enter right space down space up left');
  expect(keptCount(digits)).toBe(2);
  expect(digits.text).toMatch(/▲1 +2 +3 +4 +5 +6 +7 +8 +9 +0/);
  expect(azerty.text).toBe(digits.text);
  expect(cursor.text).toBe(digits.text);
});

test('a face key adds the dice that a reroll brought, and only further presses count down', async () => {
  const app = await dashboard({ ...MISSED, ascii: true });
  await app.press('enter 6 enter 6');
  expect(facesOn(app, '#')).toBe('6 6 6');
  await app.press('6');
  expect(facesOn(app, '#')).toBe('6 6');
  await app.press('6');
  expect(facesOn(app, '#')).toBe('6');
});

test('a face that is kept already stays kept at its first press', async () => {
  const app = await dashboard({ ...MISSED, ascii: true });
  await app.press('enter 6 m 6');
  expect(facesOn(app, '#')).toMatch('6 6');
  expect(app.text).toMatch('Kept already. Press 6 again');
  await app.press('6');
  expect(facesOn(app, '#').match(/6/g)).toHaveLength(1);
});

test('with the phase made, Enter rerolls around any keep without a question', async () => {
  const app = await dashboard(MADE);
  await app.press('enter space enter');
  expect(app.text).toMatch('roll 2 of 3');
});

test.each([
  ['none', '', 'To score, press s.'],
  ['all ten', 'space right '.repeat(10), 'To score them, press s.'],
])('with %s kept, Enter does not score, and s does', async (_, keys, hint) => {
  const app = await dashboard(MADE);
  await app.press(`enter ${keys}enter enter enter`);
  expect(app.text).toMatch('roll 1 of 3');
  expect(app.text).toMatch(hint);
  await app.press('s');
  expect(app.text).toMatch(/★ Ann made phase 1 for \d+ ★/);
});

test.each([
  ['scoring a miss', MISSED, 's', /Score a miss, with 2 rolls left\? y\/n/, 'Ann missed phase 1'],
  ['throwing a made phase away', MADE, 'x', /Give up \d+ points, and reroll all\? y\/n/, 'roll 2 of 3'],
])('%s asks first, and only y and n answer', async (_, options, key, question, outcome) => {
  const app = await dashboard({ ...options, size: [46, 19] });
  await app.press(`enter ${key} enter s x m 6 space enter`);
  expect(app.text).toMatch('Press y for yes, or n for no.');
  expect(keptCount(app)).toBe(0);
  await app.press('n');
  expect(app.text).toMatch('roll 1 of 3');
  expect(app.text).not.toMatch(question);
  await app.press(key);
  expect(app.text).toMatch(question);
  await app.press('y');
  expect(app.text).toMatch(outcome);
});

test('m keeps exactly the dice of the phase, and the rest reroll without a question', async () => {
  const app = await dashboard(MADE);
  await app.press('enter m');
  expect(keptCount(app)).toBe(6);
  await app.press('enter');
  expect(app.text).toMatch('roll 2 of 3');
});

test('x releases the dice, and only with none kept rerolls all ten', async () => {
  const app = await dashboard(MISSED);
  await app.press('enter m x');
  expect([keptCount(app), app.text.includes('roll 1 of 3')]).toEqual([0, true]);
  await app.press('x');
  expect(app.text).toMatch('roll 2 of 3');
});

test("the last turn's dice stand under their player's name and their sum", async () => {
  const app = await dashboard(inPhase(3));
  expect(app.text).toMatch(/─ Ann: \w+ \w+ \w+ \+ \w+ \w+ \w+ \w+ = \d+ ─/);
  expect(app.text).toMatch('press Enter to roll for phase 3');
});

test('a bonus is marked as it is earned', async () => {
  const app = await dashboard(
    playedTo(({ turns }) => turns.at(-1)?.bonus > 0, 'dice', 'Ann,Bob,Cat', { ending: 'everyone' }),
  );
  expect(app.text).toMatch(/★ \w+ made phase (5|10) for \d+, \+40 bonus! ★/);
});

test('the dice tumble briefly, and a key both skips that and counts', async () => {
  const app = await dashboard({ ...MISSED, speed: 'normal' });
  await app.press('enter');
  expect(app.text).toMatch('Rolling…');
  expect(app.text).not.toMatch('Ann rolled');
  await app.press('space');
  expect(app.text).toMatch('Ann rolled');
  expect(keptCount(app)).toBe(1);
  expect(app.clock.pending).toBe(0);
});

test('a CPU is paced, waits while the window is too small, and can be hurried', async () => {
  const app = await dashboard({ ...game('dice', 'cpu:easy'), speed: 'slow' });
  await app.resize(40, 20);
  await app.pass(60_000);
  await app.resize(80, 24);
  await app.pass(1000);
  expect(app.text).toMatch('CPU1 to roll');
  await app.press('enter z');
  await app.sees('Round 2');
});

test('the coach follows the keep, gives its advice on a key, and is named in the result', async () => {
  const app = await dashboard({ ...MISSED, size: [160, 45] });
  await app.press('enter c');
  await app.sees(/Best {2}keep .* \d+% made, \d+\.\d points/);
  expect(app.text).toMatch(/Yours none kept yet +│/);
  await app.press('a');
  expect(/Yours (.*?) +│/.exec(app.text)[1]).toBe(/Best {2}(.*?) +│/.exec(app.text)[1]);
  await app.resize(80, 24);
  await app.repeat(followingTheCoach(app), 'Play again?');
  expect(app.text).toMatch('Coached: Ann');
  await app.sees(/Ann: .*luck.*, flawless play\./);
  await app.press('r');
  await app.sees('No choice gave up any points.');
});

test('keys work while the coach thinks, and advice asked for meanwhile is taken', async () => {
  let finish = () => {};
  const thought = new Promise((resolve) => {
    finish = resolve;
  });
  const app = await dashboard({
    ...MISSED,
    runTask: (task, input) => thought.then(() => runTaskHere(task, input)),
  });
  await app.press('enter c space');
  expect(app.text).toMatch('Thinking…');
  expect(keptCount(app)).toBe(1);
  app.keyboard.type('a');
  finish();
  await app.sees(/Yours (keep [\dW ]*?) {2}[\s\S]*Best {2}\1 /);
});

test('set-up can forbid the coach', async () => {
  const app = await dashboard(game('dice', 'Ann', { coach: 'forbidden' }));
  await app.press('enter c');
  expect(app.text).not.toMatch(/coach/i);
});

test('the log scrolls back, and returns', async () => {
  const app = await dashboard(playedTo(({ round }) => round === 3, 'dice', 'Ann'));
  const latest = app.text;
  await app.repeat('pgup', '│ Round 1 ');
  await app.press('d'.repeat(20));
  expect(app.text).toBe(latest);
});

test.each([
  ['dice', 'enter'],
  ['zero', 'right enter'],
])("in %s, a log that was scrolled back follows again at one's next move", async (id, move) => {
  const app = await dashboard(playedTo(({ round }) => round === 4, id, 'Ann,Bob'));
  await app.press('u');
  expect(app.text).toMatch('newer');
  await app.press(move);
  expect(app.text).not.toMatch('newer');
});

test("a log that was scrolled back stays put through others' moves", async () => {
  const atTheCpu = ({ round, toMove }) => round === 4 && toMove === 1;
  const app = await dashboard({ ...playedTo(atTheCpu, 'dice', 'Ann,cpu:easy'), speed: 'normal' });
  await app.press('u');
  for (let waits = 0; waits < 50 && !app.text.includes("Ann's turn"); waits++) await app.pass(1000);
  expect(app.text).toMatch(/Ann's turn[\s\S]* newer/);
});

test('in a small window Tab flips to the scorecard, where no move is made unseen', async () => {
  const app = await dashboard({ ...MISSED, size: [46, 19] });
  await app.press('tab enter');
  expect(app.text).toMatch(/Scorecard[\s\S]*Log/);
  await app.press('tab');
  expect(app.text).toMatch('Enter to roll');
});

import { expect, test } from 'vitest';
import { dashboard, everySpace, firstMenu, game } from '../../support/dashboard';
import { folderWithRecords } from '../../support/files';

test('set-up checks names and board files, and is remembered', async () => {
  const app = await dashboard();
  await app.choose('Zero to 100');
  expect(app.text).not.toMatch(/Order|Seat 4/);
  for (const [seat, name] of [
    ['Seat 1', 'Ann'],
    ['Seat 2', 'ann'],
  ]) {
    await app.choose(seat, 'A person at this keyboard');
    await app.press(`${name} enter`);
  }
  expect(app.text).toMatch('Two players have the same name');
  await app.press('backspace backspace backspace Zoë enter');
  await app.choose('Board');
  await app.press('nowhere enter');
  expect(app.text).toMatch('nowhere: there is no such file');
  await app.press('esc enter boards/small.txt enter');
  expect(app.text).toMatch('Order');
  await app.choose('Start the game');
  expect(app.text).toMatch('Board 5×5');

  const next = await dashboard({ folder: app.folder });
  await next.choose('Zero to 100');
  expect(next.text).toMatch(/Ann[\s\S]*Zoë[\s\S]*CPU: earliest[\s\S]*boards\/small.txt/);
});

test('the menu opens on Continue, which returns to the same point and the same next roll', async () => {
  const unbroken = await dashboard();
  const broken = await dashboard();
  for (const app of [unbroken, broken]) {
    await app.choose('Phase 10 Dice', 'Start the game');
    await app.press('enter s y enter m');
  }
  await broken.press('q');
  expect(broken.text).toMatch('▸ Continue');

  const resumed = await dashboard({ folder: broken.folder });
  await resumed.press('enter');
  await resumed.pass(1000);
  expect(resumed.text).toBe(unbroken.text);
  for (const app of [unbroken, resumed]) await app.press('enter');
  expect(resumed.text).toBe(unbroken.text);
});

test('settings apply at once, and are remembered', async () => {
  const app = await dashboard();
  await app.choose('Settings');
  await app.press('left down enter');
  expect(app.frame).not.toMatch(/38;5|╭/);
  const next = await dashboard({ folder: app.folder });
  expect(next.service.preferences()).toMatchObject({ palette: 'none', ascii: true });
});

test('a replay steps by move and turn, jumps, and plays by itself', async () => {
  const app = await dashboard({ folder: folderWithRecords() });
  await app.choose('History');
  await app.sees('finished');
  await app.press('enter right right left');
  expect(app.text).toMatch('Replay 1/');
  await app.press('end');
  expect(app.text).toMatch('End of the replay');
  await app.press('up');
  expect(app.text).toMatch('to roll');
  await app.press('g space');
  await app.pass(50);
  await app.sees('Replay 1/');
});

test('replaying an unfinished game shows nothing that is still hidden', async () => {
  const app = await dashboard();
  await app.choose('Zero to 100', 'Start the game');
  await app.press('enter right enter q');
  await app.choose('History');
  await app.sees('round 1');
  await app.press('p end');
  expect(app.text.match(/\*/g)).toHaveLength(98);
});

test('Enter in a review opens the replay at that decision, and an Enter too many leaves it there', async () => {
  const app = await dashboard({ folder: folderWithRecords() });
  await app.choose('History');
  await app.sees('finished');
  await app.press('r');
  await app.sees('Kept ');
  const [, name, round, rolls] = /choices: (\w+)[\s\S]*?round (\d+)[\s\S]*(\d) rolls? left/.exec(app.text);
  await app.press('enter');
  expect(app.text).toMatch(`Round ${round} · ${name}'s turn · roll ${3 - rolls} of 3`);

  await app.send('\r');
  expect(app.text).toMatch(/Too quick[\s\S]*space play/);
  await app.press('enter');
  expect(app.text).toMatch('space pause');
});

test.each([
  ['dice', 'Ann,cpu:easy', () => 'm enter', /^Dice: 10(, \w+){9}\.$/],
  ['zero', 'Ann,cpu:random', everySpace, /^Row 9, column 9: free\.$/],
])('a screen reader can follow %s to its end', async (id, players, keys, sample) => {
  const app = await dashboard({ ...game(id, players), screenReader: true, size: [20, 5] });
  await app.repeat(keys, 'Play again?');
  expect(app.said).toContainEqual(expect.stringMatching(sample));
  expect(app.said.slice(-30).join(' ')).toMatch(/wins with \d+ points[\s\S]*Last turn: [\s\S]*Play again\?/);
  expect(app.said.filter((sentence) => !/^[ -~]+[.!?:]$/.test(sentence))).toEqual([]);
  const heard = app.said.length;
  await app.press('v');
  expect(app.said.slice(heard).join(' ')).toMatch('Play again?');
});

test('an idle screen sets no timer, and a key draws one frame', async () => {
  const app = await dashboard({ ...game('zero', 'Ann,cpu:random'), speed: 'normal' });
  const before = app.frameCount;
  await app.press('right down');
  expect(app.frameCount).toBe(before + 2);
  await app.press('enter');
  await app.pass(100);
  expect(app.clock.pending).toBe(0);
});

test('a screen that was covered while the window changed is drawn for the new window', async () => {
  const resized = await dashboard();
  const small = await dashboard({ size: [46, 19] });
  for (const app of [resized, small]) {
    await app.choose('Practice');
    await app.highlight('Fresh hands');
  }
  await resized.press('?');
  await resized.resize(46, 19);
  await resized.press('esc');
  expect(resized.text).toBe(small.text);
});

test.each([
  ['Ann enter', 'Ann'],
  ['enter', 'Player'],
])('a new player is asked their name once (%s)', async (answer, name) => {
  const app = await dashboard({ open: firstMenu });
  await app.choose('Phase 10 Dice');
  await app.press(answer);
  expect(app.text).toMatch(`‹ ${name} ›`);
  const later = await dashboard({ open: firstMenu, folder: app.folder });
  await later.choose('Learn to play', 'Zero to 100');
  expect(later.text).toMatch(`${name}'s turn`);
});

test('a new name in the settings is that of the next game, in a set-up that had the old one too', async () => {
  const app = await dashboard({ open: firstMenu });
  await app.choose('Phase 10 Dice');
  await app.press('Ann enter enter q');
  await app.choose('Settings', 'Name');
  await app.press('CPU1 enter q');
  await app.choose('Phase 10 Dice', 'Start the game');
  expect(app.text).toMatch(/Roll-off: CPU1 \d+, CPU2/);
});

test('people and CPUs are added and taken away alike, and alone there is no ending to choose', async () => {
  const app = await dashboard();
  await app.choose('Phase 10 Dice', 'Add a person or a CPU', 'A person at this keyboard');
  await app.press('Bob enter');
  await app.choose('Add a person or a CPU', 'CPU: expert');
  expect(app.text).toMatch(/Seat 3 +‹ Bob ›.*\n.*Seat 4 +‹ CPU: expert ›.*\n.*Ending/);
  for (const _ of [1, 2, 3]) await app.choose('Seat 2', 'Nobody');
  expect(app.text).not.toMatch(/Seat 2|Ending/);
});

test('the menu has at most eight entries', async () => {
  const app = await dashboard({ folder: folderWithRecords(), screenReader: true });
  expect(app.said).toContain('Continue, 1 of 8.');
});

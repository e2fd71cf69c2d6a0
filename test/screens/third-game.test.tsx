import { expect, test, vi } from 'vitest';
import { dashboard } from '../support/dashboard';
import { folderWithRecords } from '../support/files';

vi.mock('../../source/games/registry', async (original) => {
  const GAMES = { ...(await original()).GAMES, count: (await import('../support/third-game')).count };
  return {
    GAMES,
    GAME_IDS: Object.keys(GAMES),
    allGames: Object.values(GAMES),
    gameNamed: (id) => GAMES[id],
  };
});

vi.mock('../../source/screens/shell/registry', async (original) => {
  const [{ screensOf }, { countScreens }] = [await original(), await import('../support/third-game')];
  return { screensOf: (id) => (id === 'count' ? countScreens : screensOf(id)) };
});

test('a third game gets its menu item, set-up, saves, review and statistics from the shared code', async () => {
  const first = await dashboard({ folder: folderWithRecords() });
  await first.choose('Count to Three', 'Start the game');
  await first.press('+');

  const app = await dashboard({ folder: first.folder });
  await app.choose('History');
  await app.sees('Count to Three');
  await app.repeat('down', 'Count to Three: Player 1');
  await app.press('enter + +');
  expect(app.text).toMatch('Player finished with 3 points!');
  await app.press('r');
  await app.sees('Counting takes no luck.');
  await app.press('q q q');

  await app.choose('Statistics');
  await app.sees('high scores');
  await app.repeat('down', '▸ Player        Count');
  expect(app.text).toMatch(/ 1 +3 Player/);
  expect(app.text).not.toMatch(/ \d +381 Ann/);
});

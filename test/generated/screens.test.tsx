import { expect, test } from 'vitest';
import { CLUE_GAME } from '../../source/games/zero/options';
import { dashboard, playedTo } from '../support/dashboard';
import { folderWithRecords } from '../support/files';
import { animationOf, phoneBeside, svgOf } from './svg';

const expectPicture = async (name, app, size) =>
  expect(await svgOf(app.frame, size)).toMatchFileSnapshot(`../../docs/screens/${name}.svg`);

/** Plays at normal speed, and keeps every frame with how long it stood. A number in the script is a wait. */
async function record(app, script) {
  const frames = [];
  const tick = 10;
  for (const step of script) {
    if (typeof step === 'string') await app.press(step);
    for (let waited = 0; waited < (typeof step === 'number' ? step : 0); waited += tick) {
      if (frames.at(-1)?.frame !== app.frame) frames.push({ frame: app.frame, ms: 0 });
      frames.at(-1).ms += tick;
      await app.pass(tick);
    }
  }
  return frames;
}

test('the recording of play is current', async () => {
  const look = { palette: 'dark', speed: 'normal' };
  const dice = await dashboard({
    ...playedTo(({ round, toMove }) => round === 4 && toMove === 0, 'dice', 'Ann,cpu:easy', { seed: '8' }),
    ...look,
  });
  const zero = await dashboard({
    ...playedTo(({ round }) => round === 3, 'zero', 'Ann,cpu:earliest', { seed: '17' }),
    ...look,
  });
  const frames = [
    ...(await record(dice, ['c', 900, 'enter', 1600, 'a', 1100, 'enter', 1500, 'a', 1000, 'enter', 1300])),
    ...(await record(zero, [1200, 's', 500, 'down', 500, 'enter 5,5', 1200, 'enter', 5500])),
  ];
  await expect(await animationOf(frames, [80, 24])).toMatchFileSnapshot('../../docs/screens/play.svg');
});

test('the picture of a phone beside a terminal is current', async () => {
  const open = async (size, played, options) => {
    const app = await dashboard({ ...played, size, palette: 'dark', ...options });
    return { app, size };
  };
  const myTurnIn = (wanted) => (view) => view.round === wanted && view.toMove === 0;
  const phone = await open([48, 34], playedTo(myTurnIn(4), 'dice', 'Ann,cpu:easy', { seed: '8' }), {
    page: 'touch',
  });
  await phone.app.tap('roll');
  await phone.app.tap('keep matches');
  await phone.app.pass(1000);
  const terminal = await open(
    [80, 30],
    playedTo(myTurnIn(3), 'zero', 'Bob,cpu:novice', { seed: '17', ...CLUE_GAME }),
  );
  await terminal.app.press('c');
  const picture = await phoneBeside(
    { frame: phone.app.frame, size: phone.size, buttons: phone.app.page.buttons },
    { frame: terminal.app.frame, size: terminal.size },
  );
  await expect(picture).toMatchFileSnapshot('../../docs/screens/phone.svg');
});

test('the picture of a review is current', async () => {
  const app = await dashboard({ folder: folderWithRecords(), palette: 'dark' });
  await app.choose('History');
  await app.sees('finished');
  await app.press('r');
  await app.sees('Kept ');
  await expectPicture('review', app, [80, 24]);
});

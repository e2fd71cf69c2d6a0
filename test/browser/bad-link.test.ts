// Each game is played twice: on a clean link, and on one that stalls, cuts and delays, by a finger that taps twice.

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { systemClock } from '../../source/base/clock';
import { Random } from '../../source/games/random';
import { PATIENCE_MS } from '../support/clock';
import { scratchFolder } from '../support/files';
import { webHost } from '../support/host';
import { setupOf } from '../support/local';
import { startRelay } from '../support/relay';
import { chromiumForFile } from './setting';

const openTab = chromiumForFile();

const SCORES = ['36', '41', '0', '44', '39', '0', '48', '42'];

function cellOf(text, pattern, right) {
  const lines = text.split('\n');
  const y = lines.findLastIndex((line) => pattern.test(line));
  return y < 0 ? undefined : { x: pattern.exec(lines[y]).index + right, y };
}

/** Each player decides by the screen alone, so only a tap that counted unseen or twice could change the record. */
const GAMES = {
  'Phase 10 Dice': {
    open: (service) => service.daily(),
    isDone: (text) => text.includes('Round 5'),
    next(text) {
      if (!/roll \d of 3/.test(text)) return { button: 'roll' };
      if (text.includes('Rolling')) return undefined;
      return text.includes('┏') ? { button: 'reroll' } : { cell: { x: 8, y: 5 } };
    },
  },
  'Zero to 100': {
    open: (service) => service.create(setupOf('zero', 'A,cpu:earliest', { board: 'small' })),
    isDone: (text) => text.includes('Round 4') || text.includes('Game over'),
    next: (text) => (text.includes("Mum's turn") ? { cell: cellOf(text, /\*/, 0) } : undefined),
  },
  'the scorepad': {
    open: (service) => service.create(setupOf('pad', 'Keeper', { players: 'Al,Bea,Cy,Di,Ed,Flo,Gus,Hal' })),
    isDone: (text) => text.includes('Round 2'),
    next(text) {
      const [, name, typed] = /(\w+)'s score: (\d*)/.exec(text) ?? [];
      const score = SCORES['ABCDEFGH'.indexOf(name?.[0])];
      const label = typed === score ? 'OK' : score?.startsWith(typed) ? score[typed.length] : 'Del';
      // A digit that is tapped twice is two digits, so a person waits for each.
      return score && { cell: cellOf(text, new RegExp(`│ +${label} +│`), 4), isOnce: label !== 'OK', typed };
    },
  },
};

/** Runs in the page. It taps only if the screen is still the one that was read, as an eye and a finger would. */
async function tapTwice([seen, { button, cell }, grid, againAfter]) {
  const rows = [...document.querySelectorAll('.xterm-rows > div')];
  const target = [...document.querySelectorAll('#bar button')].find(
    ({ textContent }) => textContent === button,
  );
  if (rows.map((row) => row.textContent.replaceAll('\u00a0', ' ')).join('\n') !== seen || !(target ?? cell))
    return false;
  const box = target?.getBoundingClientRect();
  const spot = box
    ? [box.x + box.width / 2, box.y + box.height / 2]
    : [grid.left + (cell.x + 0.5) * grid.width, grid.top + (cell.y + 0.5) * grid.height];
  const tap = (clientX, clientY) => {
    const under = document.elementFromPoint(clientX, clientY);
    for (const type of ['pointerdown', 'pointerup', 'click'])
      under.dispatchEvent(
        new PointerEvent(type, { clientX, clientY, bubbles: true, isPrimary: true, detail: 1 }),
      );
  };
  tap(...spot);
  if (!againAfter) return true;
  await new Promise((resolve) => setTimeout(resolve, againAfter));
  window.nextTapAfter = againAfter;
  tap(spot[0] + 3, spot[1] + 3);
  return true;
}

async function movesOf({ open, isDone, next }, random) {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, 'daily-secret'), '0'.repeat(32));
  const server = await webHost({ folder, clock: { ...systemClock, advance() {} } });
  const relay = await startRelay(server.webPort);
  const tab = await openTab('phone');
  const link = relay.through(server.host.access.invitationTo().link);
  await tab.join(link, 'Mum');
  await tab.sees('You are Mum');
  const service = server.window(server.host.presence.windows[0].player);
  await service.remember({ speed: 'fast' });
  const { code } = (await open(service)).state();
  await tab.page.goto(`${link.split('#')[0]}#${code}`);
  await tab.sees('Round 1');
  service.close();

  const grid = await tab.grid();
  const troubles = [
    () => setTimeout(relay.stall(), 200 + random.below(900)),
    () => relay.cut(),
    () => Object.assign(relay, { delayMs: random.below(250) }),
    () => {},
  ];
  const trouble = () => random && troubles[random.below(troubles.length)]();
  let [last, changedAt] = ['', 0];
  for (let text = await tab.read(); !isDone(text); text = await tab.read()) {
    if (text !== last) [last, changedAt] = [text, Date.now()];
    if (Date.now() > changedAt + PATIENCE_MS) throw new Error(`The player is stuck at:\n${text}`);
    const step = next(text);
    const isUp = await tab.button('help').isVisible();
    if (step && isUp && random?.below(4) === 0) trouble();
    const againAfter = random && !step?.isOnce ? 40 + random.below(300) : 0;
    const hasTapped = step && isUp && (await tab.page.evaluate(tapTwice, [text, step, grid, againAfter]));
    if (hasTapped && random?.below(4) === 0) trouble();
    const isAnswered = async () =>
      !isDeepStrictEqual(next(await tab.read()), step) || !(await tab.button('help').isVisible());
    // An impatient player tries again after a while, answered or not.
    const giveUpAt = Date.now() + (random && !step?.isOnce ? 300 : 3000);
    do await pause(20);
    while (hasTapped && Date.now() < giveUpAt && !(await isAnswered()));
  }
  const [{ id }] = server.host.tables.withCode(code).games;
  return (await server.host.archive.read(id)).record.moves;
}

test.each(Object.keys(GAMES))('the record of %s is the same on a bad link', async (title) => {
  const clean = await movesOf(GAMES[title]);
  expect(clean.length).toBeGreaterThanOrEqual(8);
  expect(await movesOf(GAMES[title], new Random(title, 'link'))).toEqual(clean);
});

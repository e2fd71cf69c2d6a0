import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { host, openTable } from '../support/host';

const commandOn = (text, word) => new RegExp(`127\\.0\\.0\\.1 (${word} \\S+)`).exec(text)[1];

/** What a camera would read off a terminal. */
function scan({ terminal }, isDarkGround = true) {
  const [cellWidth, cellHeight] = [4, 8];
  const [width, height] = [terminal.cols * cellWidth, terminal.rows * cellHeight];
  const pixels = new Uint8ClampedArray(width * height * 4);
  const isLight = (color, byDefault) => (color < 0 ? byDefault : [7, 231].includes(color));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const cell = terminal.buffer.active
        .getLine(Math.floor(y / cellHeight))
        .getCell(Math.floor(x / cellWidth));
      const isInk =
        ['█', y % cellHeight < cellHeight / 2 ? '▀' : '▄'].includes(cell.getChars()) !==
        Boolean(cell.isInverse());
      const light = isInk
        ? isLight(cell.getFgColor(), isDarkGround)
        : isLight(cell.getBgColor(), !isDarkGround);
      pixels.fill(light ? 255 : 0, 4 * (y * width + x), 4 * (y * width + x + 1));
    }
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test.each([
  ['at 80×24', {}],
  ['on a light terminal', {}, false],
  ['in a tall, narrow window', { size: [48, 41] }],
  ['with eight colors', { term: 'xterm' }],
  ['without color', { command: '--palette none' }],
  ['without color on a light terminal', { command: '--palette none' }, false],
  ['with no colors at all', { term: 'vt100' }],
  ['in ASCII', { command: '--ascii', size: [120, 42] }],
  ['in ASCII without color', { command: '--ascii --palette none', size: [120, 42] }],
])("a waiting table's QR code reads as its link %s", async (_, options, isDarkGround = true) => {
  const server = await host({ web: {} });
  const ann = await server.visit('ann', options);
  const code = await openTable(ann, 'dice');
  expect(scan(ann, isDarkGround)).toBe(server.host.access.invitationTo(code).link);
});

test('in the smallest window the QR code has a page of its own', async () => {
  const server = await host({ web: {} });
  const ann = await server.visit('ann', { command: 'open dice --seats 4', size: [46, 19] });
  const code = /Table (\w{5})/.exec(await ann.sees('QR code'))[1];
  const { link } = server.host.access.invitationTo(code);
  expect(ann.text.replaceAll('\n', '')).toContain(link);
  await ann.act('tab');
  expect(scan(ann)).toBe(link);
});

test('where only the invited get in, a key needs the invitation once, and a guest each time', async () => {
  const server = await host({ lock: 'invited' });
  const { ssh } = server.host.access.invitationTo();
  const ann = await server.visit('ann', { command: commandOn(ssh, 'enter') });
  const code = await openTable(ann, 'zero');
  for (const command of [
    '',
    `join ${code}`,
    `enter ${code}`,
    `enter ${code}-${'a'.repeat(20)}`,
    'daily --card',
    'nonsense',
  ])
    for (const name of ['bob', 'gus']) {
      const stranger = await server.visit(name, { command });
      expect(await stranger.exited).toBe(2);
      expect(stranger.text).toMatch(command === 'nonsense' ? 'only plays Tenfold' : 'Only invited people');
    }
  expect(server.host.roster.ids).toHaveLength(1);
  await (await server.visit('gus', { command: commandOn(ann.text, 'enter') })).sees('Round 1');
  await (await server.visit('ann')).sees('Round 1');
});

test('a guest who drops gets their seat and name back by the code that they were shown, after a restart too', async () => {
  const first = await host();
  const gus = await first.visit('gus', { command: 'zero' });
  const command = commandOn(await gus.sees('If you drop'), 'back');
  await gus.act('4,4 enter');
  await gus.sees('Left 99');
  gus.client.destroy();
  const back = await first.visit('other', { command });
  await back.sees("gus (guest)'s turn · pick 2");
  const stopped = first.stop();
  await back.sees(`To return to your seat: ssh -t -p ${first.port} 127.0.0.1 ${command}`);
  first.clock.advance(10_000);
  await stopped;

  const server = await host({ folder: first.folder, lock: 'invited' });
  await (await server.visit('gus', { command })).sees('Left 99');
  await (await server.visit('gus', { command: 'back 0123456789ab' })).sees('No seat waits for that code');
  expect([...first.log, ...server.log].join()).not.toContain(command.split(' ')[1]);
});

test('the opener can start a part-filled table once someone has come', async () => {
  const server = await host();
  const ann = await server.visit('ann', { command: 'open dice --seats 4' });
  const code = /Table (\w{5})/.exec(await ann.sees('Waiting for 3'))[1];
  await ann.act('enter');
  expect(ann.text).toMatch('does nothing just now');
  const bob = await server.visit('bob', { command: `join ${code}` });
  await bob.sees(/You are in\. It starts when it is full, or when ann/);
  await bob.act('enter');
  await ann.sees('Press Enter to start');
  ann.press('enter');
  await bob.sees('Round 1');
  expect(server.host.tables.withCode(code).facts.seats.map(({ name }) => name)).toEqual(['ann', 'bob']);
});

test.each([
  ['open dice --seats 5', 'from 2 to 4'],
  ['open chess', 'only plays Tenfold'],
  ['dice --seats 3', 'only plays Tenfold'],
  ['open zero --board /etc/passwd', 'only plays Tenfold with --board'],
])('%s is refused', async (command, reason) => {
  await (await (await host()).visit('ann', { command })).sees(reason);
});

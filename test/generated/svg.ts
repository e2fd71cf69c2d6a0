import { sum } from '../../source/base/arrays';
import { Screen } from '../support/screen';

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 10];
const [INK, PAPER] = ['#d8d8d8', '#16161a'];

/** A color of the 256-color table, past the first 16. */
function colorOf(number) {
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const parts =
    number >= 232
      ? Array(3).fill(8 + 10 * (number - 232))
      : [36, 6, 1].map((unit) => level(Math.floor((number - 16) / unit) % 6));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

// Lines and blocks are drawn as shapes, because fonts leave gaps between them.
const STROKES = {
  '─': 'm0 9h9',
  '│': 'm4.5 0v18',
  '╭': 'm9 9q-4.5 0-4.5 4.5v4.5',
  '╮': 'm0 9q4.5 0 4.5 4.5v4.5',
  '╰': 'm9 9q-4.5 0-4.5-4.5v-4.5',
  '╯': 'm0 9q4.5 0 4.5-4.5v-4.5',
};
const HEAVY = Object.fromEntries([...'━┃┏┓┗┛'].map((heavy, index) => [heavy, Object.values(STROKES)[index]]));
const BLOCKS = {
  '█': 'h9v18h-9z',
  '▀': 'h9v9h-9z',
  '▄': 'm0 9h9v9h-9z',
  '▌': 'h4.5v18h-4.5z',
  '▐': 'm4.5 0h4.5v18h-4.5z',
};

/** One row of a terminal, as shapes and words. */
function rowOf(line, row, columns) {
  const [grounds, shapes, words] = [{}, {}, []];
  const add = (paths, style, path) => Object.assign(paths, { [style]: (paths[style] ?? '') + path });
  for (let column = 0; column < columns; column++) {
    const cell = line.getCell(column);
    const colors = [
      cell.isFgDefault() ? INK : colorOf(cell.getFgColor()),
      cell.isBgDefault() ? PAPER : colorOf(cell.getBgColor()),
    ];
    const [ink, paper] = cell.isInverse() ? colors.reverse() : colors;
    const [character, corner] = [cell.getChars(), `M${column * WIDTH} ${row * HEIGHT}`];
    const stroke = STROKES[character] ?? HEAVY[character];
    if (paper !== PAPER) add(grounds, `fill="${paper}"`, corner + BLOCKS['█']);
    if (stroke)
      add(shapes, `fill="none" stroke="${ink}" stroke-width="${HEAVY[character] ? 2 : 1}"`, corner + stroke);
    else if (BLOCKS[character]) add(shapes, `fill="${ink}"`, corner + BLOCKS[character]);
    else if (character.trim()) {
      const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
      const word = words.at(-1);
      if (word?.style === style && word.column + word.text.length === column) word.text += character;
      else words.push({ style, column, text: character });
    }
  }
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return [
    ...[grounds, shapes].flatMap(Object.entries).map(([style, path]) => `<path ${style} d="${path}"/>`),
    ...words.map(
      ({ style, column, text }) =>
        `<text x="${column * WIDTH}" y="${row * HEIGHT + 14}" ${style}>${escaped(text)}</text>`,
    ),
  ].join('');
}

async function rowsOf(frame, [columns, rows]) {
  const screen = new Screen([columns, rows]);
  await screen.write(frame.replaceAll('\n', '\r\n'));
  return Array.from({ length: rows }, (_, row) =>
    rowOf(screen.terminal.buffer.active.getLine(row), row, columns),
  );
}

function pictureOf(parts, [columns, rows]) {
  const box = [-MARGIN, -MARGIN, columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" width="${box[2]}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">`,
    `<rect x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" rx="8" fill="${PAPER}"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}

/** A picture of a frame, as a terminal would show it. */
export const svgOf = async (frame, size) => pictureOf(await rowsOf(frame, size), size);

/** A phone's screen with its buttons under it, and a terminal to the right. */
export async function phoneBeside(phone, terminal) {
  const [width, height] = [phone.size[0] * WIDTH, phone.size[1] * HEIGHT];
  const [across, buttonHeight, gap] = [4, 48, 6];
  const buttonWidth = (width + gap) / across - gap;
  const buttons = phone.buttons.map(({ label }, index) => {
    const x = (index % across) * (buttonWidth + gap);
    const y = height + gap + Math.floor(index / across) * (buttonHeight + gap);
    return (
      `<rect x="${x}" y="${y}" width="${buttonWidth}" height="${buttonHeight}" rx="8" fill="${index ? '#2c313c' : '#005fd7'}"/>` +
      `<text x="${x + buttonWidth / 2}" y="${y + 29}" fill="#fff" font-family="sans-serif" text-anchor="middle">${label}</text>`
    );
  });
  const bottom = height + Math.ceil(buttons.length / across) * (buttonHeight + gap);
  const [columns, rows] = terminal.size;
  const outlined = (parts, [x, y], [wide, high], corner) => [
    `<g transform="translate(${x} ${y})">`,
    `<rect x="-12" y="${-corner}" width="${wide + 24}" height="${high + 2 * corner}" rx="${corner}" fill="none" stroke="#6b7280" stroke-width="3"/>`,
    ...parts,
    '</g>',
  ];
  return pictureOf(
    [
      ...outlined([...(await rowsOf(phone.frame, phone.size)), ...buttons], [18, 36], [width, bottom], 30),
      ...outlined(
        await rowsOf(terminal.frame, terminal.size),
        [width + 81, 36 + (bottom - rows * HEIGHT) / 2],
        [columns * WIDTH, rows * HEIGHT],
        10,
      ),
    ],
    [phone.size[0] + columns + 11, Math.ceil(bottom / HEIGHT) + 4],
  );
}

/** Frames in a loop, each for its `ms`. A row that several frames share is drawn once, and shown during each. */
export async function animationOf(frames, size) {
  const drawn = await Promise.all(frames.map(({ frame }) => rowsOf(frame, size)));
  const timeOf = (some) => sum(some.map(({ ms }) => ms));
  const starts = frames.map((_, index) => timeOf(frames.slice(0, index)));
  const total = timeOf(frames);
  const parts = [...new Set(drawn.flat())].filter(Boolean).map((row) => {
    const states = drawn.map((rows, index) => ({
      at: starts[index] / total,
      value: rows.includes(row) ? 'visible' : 'hidden',
    }));
    const changes = states.filter(({ value }, index) => value !== states[index - 1]?.value);
    const timing = `values="${changes.map(({ value }) => value).join(';')}" keyTimes="${changes.map(({ at }) => at.toFixed(4)).join(';')}"`;
    return `<g visibility="${changes[0].value}"><animate attributeName="visibility" calcMode="discrete" dur="${total}ms" repeatCount="indefinite" ${timing}/>${row}</g>`;
  });
  return pictureOf(parts, size);
}

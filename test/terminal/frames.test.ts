import { expect, test } from 'vitest';
import { Frames, handOver } from '../../source/terminal/frames';

/** Draws a frame, and tells which rows had to be painted. */
function drawBlocks(frames, blocks, { width = 10, height = 3 } = {}) {
  const painted = [];
  const paint = (pieces) => {
    painted.push(pieces.reduce((row, { x, text }) => row.padEnd(x) + text, ''));
    return painted.at(-1);
  };
  return { rows: frames.rowsOf(handOver({ width, height, blocks, paint })), painted };
}

const draw = (frames, lines, { width = 10, x = 0 } = {}) =>
  drawBlocks(frames, [{ x, y: 0, lines }], { width, height: lines.length });

test('only the rows that changed are painted', () => {
  const frames = new Frames();
  draw(frames, ['one', 'two', 'three']);
  expect(draw(frames, ['one', 'too'])).toEqual({ rows: ['one', 'too'], painted: ['too'] });
});

test('a row that moves sideways is painted again', () => {
  const frames = new Frames();
  draw(frames, ['one']);
  expect(draw(frames, ['one'], { x: 2 }).rows).toEqual(['  one']);
});

test('a block that moves down, shrinks or goes leaves nothing behind', () => {
  const frames = new Frames();
  const side = { x: 0, y: 0, lines: ['a', 'b', 'c'] };
  const beside = (...blocks) => drawBlocks(frames, [side, ...blocks]).rows;
  expect(beside({ x: 2, y: 0, lines: ['one', 'two'] })).toEqual(['a one', 'b two', 'c']);
  expect(beside({ x: 2, y: 1, lines: ['one', 'two'] })).toEqual(['a', 'b one', 'c two']);
  expect(beside({ x: 2, y: 1, lines: ['one'] })).toEqual(['a', 'b one', 'c']);
  expect(beside()).toEqual(['a', 'b', 'c']);
});

test('a new width paints every row again', () => {
  const frames = new Frames();
  draw(frames, ['one', 'two']);
  expect(draw(frames, ['one', 'two'], { width: 20 }).painted).toEqual(['one', 'two']);
});

test("a window that is written to twice never gets another window's frame", () => {
  const [mine, theirs] = [new Frames(), new Frames()];
  const written = handOver({ width: 10, height: 1, blocks: [], paint: () => 'mine' });
  mine.rowsOf(written);
  draw(theirs, ['theirs']);
  expect(mine.rowsOf(written)).toEqual(['mine']);
});

test('a frame that Ink painted itself is cut into rows', () => {
  expect(new Frames().rowsOf('one\ntwo')).toEqual(['one', 'two']);
});

import { expect, test } from 'vitest';
import { Frames, handOver } from '../../source/terminal/frames';

/** Draws rows of one piece each, and tells which had to be painted. */
function draw(frames, texts, { width = 10, x = 0 } = {}) {
  const painted = [];
  const paint = ([piece]) => {
    painted.push(piece.text);
    return ' '.repeat(piece.x) + piece.text;
  };
  const rows = frames.rowsOf(handOver({ width, rows: texts.map((text) => [{ x, text }]), paint }));
  return { rows, painted };
}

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

test('a new width paints every row again', () => {
  const frames = new Frames();
  draw(frames, ['one', 'two']);
  expect(draw(frames, ['one', 'two'], { width: 20 }).painted).toEqual(['one', 'two']);
});

test("a window that is written to twice never gets another window's frame", () => {
  const [mine, theirs] = [new Frames(), new Frames()];
  const written = handOver({ width: 10, rows: [[]], paint: () => 'mine' });
  mine.rowsOf(written);
  draw(theirs, ['theirs']);
  expect(mine.rowsOf(written)).toEqual(['mine']);
});

test('a frame that Ink painted itself is cut into rows', () => {
  expect(new Frames().rowsOf('one\ntwo')).toEqual(['one', 'two']);
});

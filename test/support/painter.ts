import { styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import ShippedPainter from '../../node_modules/.cache/tenfold/painter.mjs';
import InkPainter from '../../node_modules/ink/build/output.js';

// Tests draw with the painter as the bundle has it, stand-ins and all.

const paintAsInk = InkPainter.prototype.get;
let latest = {};

InkPainter.prototype.get = function paintAsShipped() {
  latest = this;
  const painter = new ShippedPainter(this);
  for (const { type, x, y, text, transformers } of this.operations)
    painter[type](x, y, text, { transformers });
  return painter.get();
};

/** The latest frame, as Ink's own painter would have drawn it. */
export const stockFrame = () => paintAsInk.call(latest).output;

const looksOf = (line) =>
  styledCharsFromTokens(tokenize(line))
    .map(({ value, styles }) => [...styles.map(({ code }) => code).sort(), value].join(''))
    .join('');

/** The same for frames that look the same, whichever codes their styles were written with. */
export const normalized = (frame) => frame.split('\n').map(looksOf);

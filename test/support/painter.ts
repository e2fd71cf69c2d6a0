import ShippedPainter from '../../node_modules/.cache/tenfold/painter.mjs';
import InkPainter from '../../node_modules/ink/build/output.js';

// Tests draw with the painter as the bundle has it, stand-ins and all.

const paintAsInk = InkPainter.prototype.get;
let latest = {};

InkPainter.prototype.get = function paintAsShipped() {
  latest = this;
  return Object.assign(new ShippedPainter(this), { operations: this.operations }).get();
};

/** The latest frame, as Ink's own painter would have drawn it. */
export const stockFrame = () => paintAsInk.call(latest).output;

import xterm from '@xterm/headless';
import { PATIENCE_MS } from './clock';
import { keysOf } from './keys';
import { choose, highlight } from './menus';

/** A headless terminal: what a person would see of some program's output. */
export class Screen {
  bytes = '';
  bells = 0;
  #watchers = new Set();

  constructor([cols, rows] = [80, 24], send = (_text) => {}) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.terminal.onBell(() => this.bells++);
    this.send = send;
  }

  write(text) {
    this.bytes += text;
    return new Promise((resolve) => {
      this.terminal.write(text, () => {
        for (const watcher of [...this.#watchers]) watcher();
        resolve();
      });
    });
  }

  get text() {
    const { active } = this.terminal.buffer;
    const line = (row) =>
      active
        .getLine(active.baseY + row)
        .translateToString(true)
        .trimEnd();
    return Array.from({ length: this.terminal.rows }, (_, row) => line(row)).join('\n');
  }

  get isAlternate() {
    return this.terminal.buffer.active.type === 'alternate';
  }

  /** Sends all the keys in one chunk. */
  press(script) {
    this.send(keysOf(script).join(''));
  }

  until(condition, what = condition) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${what} on:\n${this.text}`)), PATIENCE_MS);
      const watcher = () => {
        if (!condition()) return;
        clearTimeout(timer);
        this.#watchers.delete(watcher);
        resolve(this.text);
      };
      this.#watchers.add(watcher);
      watcher();
    });
  }

  sees(wanted) {
    return this.until(
      () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text)),
      wanted,
    );
  }

  highlight(label) {
    return highlight(this, label);
  }

  /** Chooses a menu item by its label, and waits for the screen to answer. */
  choose(label) {
    return choose(this, label, (keys) => this.act(keys));
  }

  /** Presses keys, and waits for the screen to answer. */
  act(script) {
    const before = this.text;
    this.press(script);
    return this.until(() => this.text !== before, `an answer to "${script}"`);
  }
}

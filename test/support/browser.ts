import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { PATIENCE_MS } from './clock';

export const DEVICES = {
  small: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 },
  sideways: { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 720 } },
};

/** Chromium from the PATH, or the one that CHROMIUM names. */
export function launchChromium(args = []) {
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error('Install Chromium, or name it in CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...args] });
}

/** One person's browser, used only as a person could: by what it shows, and by taps or keys. */
export class Tab {
  /** What the page has thrown, and what its policy has refused. */
  faults = [];
  requests = [];

  static async open(browser, device, options = {}) {
    const tab = new Tab();
    tab.context = await browser.newContext({ ...DEVICES[device], ...options });
    tab.page = await tab.context.newPage();
    tab.isTouch = DEVICES[device].hasTouch === true;
    tab.page.setDefaultTimeout(PATIENCE_MS);
    tab.page.on('pageerror', (error) => tab.faults.push(String(error)));
    tab.page.on(
      'console',
      (message) => /Security Policy/.test(message.text()) && tab.faults.push(message.text()),
    );
    tab.page.on('request', (request) => tab.requests.push(request));
    return tab;
  }

  /** Follows a link, and types a name into the field that has the focus. */
  async join(link, name) {
    await this.page.goto(link);
    await this.page.locator('#name:focus').waitFor();
    await this.page.keyboard.type(name);
    await this.page.keyboard.press('Enter');
  }

  /** Types a text and Enter. A field can open ahead of the host's question, and sends nothing until that has come. */
  async answer(text) {
    await this.page.locator('#text:focus:not([placeholder=""])').waitFor();
    await this.page.keyboard.type(`${text}\n`);
  }

  read() {
    return this.page.$$eval('.xterm-rows > div', (rows) =>
      rows.map((row) => row.textContent.replaceAll('\u00a0', ' ')).join('\n'),
    );
  }

  async sees(wanted) {
    const { source, flags } =
      typeof wanted === 'string' ? { source: wanted.replace(/\W/g, '\\$&'), flags: '' } : wanted;
    const isShown = ([...pattern]) =>
      new RegExp(...pattern).test(
        [...document.querySelectorAll('.xterm-rows > div')]
          .map((row) => row.textContent.replaceAll('\u00a0', ' '))
          .join('\n'),
      );
    // Playwright's own polling evaluates text, which the page's policy forbids.
    for (const end = Date.now() + PATIENCE_MS; !(await this.page.evaluate(isShown, [source, flags])); ) {
      if (Date.now() > end) throw new Error(`Never saw ${wanted} on:\n${await this.read()}`);
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    return this.read();
  }

  /** Where the cells are, in CSS pixels. */
  grid() {
    return this.page.$eval('.xterm-rows', (rows) => {
      const { left, top, height } = rows.firstChild.getBoundingClientRect();
      const range = document.createRange();
      const full = [...rows.children].find(({ textContent }) => /╮\s*$/.test(textContent)) ?? rows.firstChild;
      range.selectNodeContents(full);
      return { left, top, height, width: range.getBoundingClientRect().width / full.textContent.length };
    });
  }

  async tapCell(x, y) {
    const { left, top, width, height } = await this.grid();
    const spot = [left + (x + 0.5) * width, top + (y + 0.5) * height];
    this.spot = spot;
    await (this.isTouch ? this.page.touchscreen.tap(...spot) : this.page.mouse.click(...spot));
  }

  /** Taps where the last tap was, a little aside, this many milliseconds later. */
  async tapAgain(milliseconds) {
    await this.page.evaluate((after) => Object.assign(window, { nextTapAfter: after }) && 0, milliseconds);
    await this.page.touchscreen.tap(this.spot[0] + 4, this.spot[1] + 3);
  }

  async tapButton(name) {
    await this.button(name).tap({ trial: true });
    const { x, y, width, height } = await this.button(name).boundingBox();
    this.spot = [x + width / 2, y + height / 2];
    await this.page.touchscreen.tap(...this.spot);
  }

  async tapText(text, [right, down] = [0, 0]) {
    const lines = (await this.sees(text)).split('\n');
    // The header and the sentences around a menu may have the same words.
    const y = lines.findIndex((line) => line.includes(text) && line.includes('│'));
    await this.tapCell(lines[y].indexOf(text) + right, y + down);
  }

  /** Taps these keys of the scorepad's number pad. */
  async tapKeys(labels) {
    for (const label of labels.split(' ')) {
      const lines = (await this.read()).split('\n');
      const key = new RegExp(`│ +${label} +│`);
      const y = lines.findLastIndex((line) => key.test(line));
      await this.tapCell(key.exec(lines[y]).index + 6, y);
    }
  }

  async tapSpace(row, column) {
    const lines = (await this.sees(/Left \d+/)).split('\n');
    const numbers = lines.find((line) => /│ +0 +1 +2/.test(line));
    await this.tapCell(
      numbers.indexOf(String(column)),
      lines.findIndex((line) => new RegExp(`^│ +${row} `).test(line) && line !== numbers),
    );
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async swipe([x, y], [across, down]) {
    const device = await this.context.newCDPSession(this.page);
    const send = (type, touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', [{ x, y }]);
    for (const part of [0.25, 0.5, 0.75, 1])
      await send('touchMove', [{ x: x + across * part, y: y + down * part }]);
    await send('touchEnd', []);
  }

  showsStatus(text) {
    return this.page.getByRole('status').filter({ hasText: text }).waitFor();
  }
}

// A browser may clear what a page has stored. These are the ways against that: lasting storage, installing, and copies.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Changes } from '../base/changes';
import type { Clock } from '../base/clock';
import { refusedAt } from '../base/refusal';
import { localTime, plural, printable } from '../base/words';
import type { Keeping } from '../service/contract';
import type { LocalService } from '../service/local-service';
import { MAX_COPY_BYTES, makeCopy, parseCopy, takeCopy, takenWords } from '../store/copy';
import { tooLarge } from '../store/storage';
import type { Page } from '../web/page/page';

const HOW_TO_INSTALL =
  "Under Share or in the browser's menu, choose Add to Home Screen. On an iPhone it then starts empty: save a copy here, and load it there.";

/** Chromium offers a page this way to ask. */
type InstallOffer = Event & { prompt(): Promise<{ outcome: string }> };

type Parts = {
  readonly service: LocalService;
  readonly page: Page;
  readonly clock: Clock;
  hasGames(): boolean;
};

let offer: InstallOffer | undefined;

// It can come before the program has started.
addEventListener('beforeinstallprompt', (event) => {
  offer = event as InstallOffer;
});

async function copyIn(file: File) {
  try {
    if (file.size > MAX_COPY_BYTES) throw tooLarge(MAX_COPY_BYTES);
    return parseCopy(legacyHookDecode(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    throw refusedAt(printable(file.name), error);
  }
}

export class BrowserKeeping implements Keeping {
  readonly #parts: Parts;
  readonly #changes = new Changes();
  #hasAsked = false;
  #isAtRisk = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.service.subscribe(() => this.askToLast());
  }

  state() {
    return { isAtRisk: this.#isAtRisk };
  }

  subscribe(listener: () => void) {
    return this.#changes.subscribe(listener);
  }

  /** Firefox puts this to the player, so it waits until there is something to lose. */
  async askToLast() {
    if (this.#hasAsked || !this.#parts.hasGames()) return;
    this.#hasAsked = true;
    const isInstalled = matchMedia('(display-mode: standalone)').matches;
    this.#setAtRisk(!isInstalled);
    // Plain HTTP has no such thing.
    if (await navigator.storage?.persist?.().catch(() => false)) this.#setAtRisk(false);
  }

  async install() {
    const taken = offer;
    offer = undefined;
    const answer = await taken?.prompt().catch(() => undefined);
    if (!answer) return HOW_TO_INSTALL;
    if (answer.outcome !== 'accepted') return undefined;
    this.#setAtRisk(false);
    return 'Tenfold is being installed, with your games.';
  }

  async saveCopy() {
    const { service, clock } = this.#parts;
    const { text, games, faults } = await makeCopy(service.belongings);
    const download = `tenfold-${localTime(new Date(clock.now()).toISOString()).slice(0, 10)}.json`;
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download }).click();
    const left = faults.length > 0 ? ` It lacks ${plural(faults.length, 'damaged game')}.` : '';
    return `Look for ${download} among your downloads. It has ${plural(games, 'game')}.${left}`;
  }

  async loadCopy() {
    const { service } = this.#parts;
    const file = await this.#chooseFile();
    if (!file) return undefined;
    const copy = await copyIn(file);
    return takenWords(await takeCopy(service.belongings, copy).finally(() => service.findUnfinished()));
  }

  /** An iPhone opens its list of files only from a real button. */
  #chooseFile() {
    const { dialog, screen } = this.#parts.page;
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    const closing = new AbortController();
    return new Promise<File | undefined>((resolve) => {
      addEventListener('popstate', () => resolve(undefined), closing);
      addEventListener('keydown', ({ key }) => key === 'Escape' && resolve(undefined), closing);
      input.onchange = () => resolve(input.files?.[0]);
      dialog.ask({
        text: 'Choose a copy that Tenfold has saved. Its games are added to those that are here.',
        answers: [
          { label: 'Choose the file', isMain: true, run: () => input.click() },
          { label: 'Cancel', run: () => resolve(undefined) },
        ],
      });
    }).finally(() => {
      closing.abort();
      dialog.close();
      screen.focus();
    });
  }

  #setAtRisk(isAtRisk: boolean) {
    this.#isAtRisk = isAtRisk;
    this.#changes.announce();
  }
}

// Tenfold in a browser alone: the local program, shown on the same page as a host's screens.

import { systemClock as clock } from '../base/clock';
import type { BoardFiles } from '../base/command';
import { Refusal } from '../base/refusal';
import { oneAtATime, TasksAway } from '../base/tasks';
import { listed } from '../base/words';
import { HomeScreen } from '../screens/menu/home-screen';
import { App } from '../screens/shell/app';
import { LocalService } from '../service/local-service';
import { Disk } from '../store/disk';
import { Folders } from '../store/games/save-file';
import { abilitiesOf } from '../terminal/abilities';
import { Terminal } from '../terminal/terminal';
import { isTouch } from '../web/page/elements';
import { loadFonts, Page } from '../web/page/page';
import { Database, NO_STORAGE } from './database';
import { BrowserKeeping } from './keeping';

/** The build fills in the bundled boards, by name. */
declare const BOARDS: Record<string, string>;

const FOLDER = 'data';

const boardFiles: BoardFiles = {
  names: Object.keys(BOARDS),
  takesPaths: false,
  read(name) {
    if (Object.hasOwn(BOARDS, name)) return new TextEncoder().encode(BOARDS[name]);
    throw new Refusal(`there is no such board. The named boards are ${listed(boardFiles.names)}.`);
  },
};

/** The solver has a thread of its own, so that no tap waits for it. */
function thinkingThread() {
  const start = () =>
    Object.assign(new Worker(new URL('worker.js', import.meta.url)), {
      onmessage: ({ data }: MessageEvent) => tasks.settle(data),
      onerror() {
        worker = undefined;
        tasks.failAll(new Refusal('The coach could not be loaded. Try again when you are online.'));
      },
    });
  let worker: Worker | undefined = start();
  const tasks = new TasksAway((request) => {
    worker ??= start();
    worker.postMessage(request);
  });
  return oneAtATime(tasks.run);
}

const database = new Database(clock);
const [isStoring] = await Promise.all([
  database.load().then(
    () => true,
    () => false,
  ),
  loadFonts(),
]);
const disk = new Disk(database, clock);
const service = new LocalService({
  folder: FOLDER,
  disk,
  boardFiles,
  clock,
  runTask: thinkingThread(),
  playAt: () => new URL('.', location.href).href,
});

/** A new number starts the screens anew. */
let starts = 0;
let isAnswering = false;

const page: Page = new Page({
  line: () => (isAnswering ? 'busy' : 'clear'),
  onInput(input) {
    isAnswering = true;
    terminal.keyboard.fromPage(input, () =>
      terminal.display.whenSent(() => {
        isAnswering = false;
        page.noteAnswered();
      }),
    );
  },
  onResize: () => terminal.resize(page.screen.size),
  onState: (state) => page.show(state),
  onReader(screenReader) {
    // It holds even if it cannot be saved.
    service.remember({ screenReader }).catch(() => {});
    starts++;
    void service.findUnfinished().then(() => terminal.resize(page.screen.size));
  },
});
const hasGames = () => new Folders(FOLDER, database).ids().length > 0;
const keeping = new BrowserKeeping({ service, page, clock, hasGames });
const opening = [<HomeScreen key="menu" keeping={keeping} />];
const message = isStoring ? service.problem : `Games cannot be saved: ${NO_STORAGE}.`;

const terminal = new Terminal({
  output: {
    write(bytes, done) {
      page.screen.write(bytes);
      if (done) page.screen.afterWrites(done);
    },
  },
  size: page.screen.size,
  clock,
  abilities: { ...abilitiesOf({}), page: isTouch ? 'touch' : 'keyboard' },
  mode: service.preferences(),
  app: (device) => (
    <App key={starts} {...{ device, service, opening, message }} settings={service.preferences()} />
  ),
  onEnd(failure) {
    if (failure) console.error(failure.error);
    page.pause('');
    page.dialog.ask({
      text: failure
        ? 'Something went wrong on this screen. Start again, and choose Continue.'
        : 'You have left.',
      answers: [{ label: 'Start again', isMain: true, run: () => location.reload() }],
    });
  },
});

await service.findUnfinished();
terminal.display.tellPage({ session: String(clock.now()) });
terminal.start();

addEventListener('beforeunload', (event) => {
  if ([...disk.behind].some(({ cause }) => cause)) event.preventDefault();
});
// Plain HTTP and some private windows have none. The page then works for as long as it is open.
navigator.serviceWorker?.register('service-worker.js').catch(() => {});

// Keeps one version's files for use with no network. A newer version is fetched in the background, and takes over
// only when no tab has the page open, which is a browser's own rule. So no game is interrupted.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: the name of this version's folder, and all files but the page itself. */
declare const VERSION: string;
declare const FILES: string[];

const { scope } = self.registration;
/** One server may have several copies of the page, and all share their caches. */
const OWN = `tenfold ${scope} `;
const CACHE = OWN + VERSION;

async function fetchAll() {
  const page = await fetch(scope, { cache: 'no-cache' });
  // While a site is being published, its page can be another version's. The browser tries again at the next visit.
  if (!(await page.clone().text()).includes(VERSION)) throw new Error('The page is not of this version');
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(scope, page);
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== CACHE);
  await Promise.all([...older.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function answer(request: Request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, '');
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fetchAll()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

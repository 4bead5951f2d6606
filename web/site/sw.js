// The service worker: it keeps each version of the app whole, so that it opens with no network.
// The build fills in the version and the files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
const APP_CACHES = `${scope} app `;

/** @type {Promise<void> | undefined} */
let storing;
/** The install and any page that asks meanwhile share one try. */
const storeApp = () => (storing ??= fetchAppIfMissing().finally(() => (storing = undefined)));

async function fetchAppIfMissing() {
  const app = await caches.open(APP_CACHES + VERSION);
  const stored = await Promise.all([scope, ...FILES].map((file) => app.match(file, { ignoreVary: true })));
  if (stored.every(Boolean)) return;
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the host is between versions");
  await app.addAll(FILES);
  await app.put(scope, page);
}

async function install() {
  const isUpdate = worker.registration.active !== null;
  await storeApp();
  // The page fetches a table when it is first wanted. An update takes over only once it has its own copy of each of those.
  if (isUpdate) {
    const data = await caches.open(`${scope} data`);
    const kept = await data.keys();
    for (const { name, path, integrity } of await catalogue()) {
      const isOutdated = kept.some(({ url }) => url.endsWith(`-${name}`)) && !(await data.match(scope + path));
      if (isOutdated) await data.add(new Request(scope + path, { integrity, cache: "no-store" }));
    }
  }
  await worker.skipWaiting();
}

/** @returns {Promise<import("./types.js").DataFile[]>} */
const catalogue = async () => (await caches.match(`${VERSION}/data.json`))?.json();

async function activate() {
  await worker.clients.claim();
  const [data, wanted] = [await caches.open(`${scope} data`), (await catalogue()).map(({ path }) => scope + path)];
  for (const { url } of await data.keys()) if (!wanted.includes(url)) await data.delete(url);
}

/** A page that is open may still load its own version's files, so those stay until none is. */
async function dropOlderVersions() {
  if ((await worker.clients.matchAll()).length > 0) return;
  const versions = (await caches.keys()).filter((name) => name.startsWith(APP_CACHES));
  const older = versions.slice(0, Math.max(0, versions.indexOf(APP_CACHES + VERSION)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  // Text that was shared to the app is in the query, which so never reaches the host.
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  if (isPage) await dropOlderVersions();
  const wanted = isPage ? scope : request;
  const own = await caches.match(wanted, { cacheName: APP_CACHES + VERSION, ignoreVary: true });
  return own ?? (await caches.match(wanted, { ignoreVary: true })) ?? fetch(wanted);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A browser may drop the caches and keep the worker, which then never installs again. So each page asks.
worker.addEventListener("message", (event) => {
  const isStored = storeApp().then(() => true, () => false);
  event.waitUntil(isStored.then((answer) => event.ports[0]?.postMessage(answer)));
});
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(`${scope}data/`)) event.respondWith(respond(event.request));
});

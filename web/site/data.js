// The tables and networks, which are fetched when their game is first played and kept for use offline.

/** @import { DataFile } from "./types.js" */
import { download } from "./download.js";

const SITE = new URL("..", import.meta.url).href;

/** Those that have been checked against their digests. @type {Map<string, Blob>} */
export const files = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {DataFile[] | undefined} */
let entries;
/** Whether this page has had to fetch any. */
export let hasDownloaded = false;

async function catalogue() {
  entries ??= JSON.parse(await (await download(new URL("data.json", import.meta.url))).text());
  return /** @type {DataFile[]} */ (entries);
}

/** Without a cache, because storage is refused or full, a file lasts as long as the page. */
const openCache = () => globalThis.caches?.open(`${SITE} data`).catch(() => undefined);

/** @param {Blob} file @param {DataFile} entry */
async function isIntact(file, { integrity }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** @param {Cache | undefined} cache @param {DataFile} entry */
async function stored(cache, entry) {
  const file = await (await cache?.match(SITE + entry.path))?.blob();
  return file && (await isIntact(file, entry)) ? file : undefined;
}

/** @param {DataFile} entry */
async function obtain(entry) {
  const [cache, url] = [await openCache(), SITE + entry.path];
  let file = await stored(cache, entry).catch(console.warn);
  if (!file) {
    await cache?.delete(url).catch(console.warn);
    // The browser's own cache would keep a bad copy, and answer every later try with it.
    file = await download(url, "no-store");
    if (!(await isIntact(file, entry))) throw new Error(`${entry.path} arrived damaged`);
    hasDownloaded = true;
    await cache?.put(url, new Response(file)).catch(console.warn);
  }
  files.set(entry.name, file);
}

/** Puts a file among `files`, or rejects and may be tried again. @param {string} name */
export async function load(name) {
  const entry = (await catalogue()).find((entry) => entry.name === name);
  if (!entry) throw new Error(`the site has no ${name}`);
  if (files.has(name)) return;
  if (!downloads.has(name)) downloads.set(name, obtain(entry).finally(() => downloads.delete(name)));
  await downloads.get(name);
}

/** @param {DataFile} entry */
async function store({ name, path }) {
  await load(name);
  const cache = await openCache();
  if (!cache) throw new Error("the browser refuses a cache");
  if (!(await cache.match(SITE + path))) await cache.put(SITE + path, new Response(files.get(name)));
}

/** @param {string[]} names */
export const areAll = async (names) => names.length === (await catalogue()).length;

/** Tries each file, and says whether all are now stored. One at a time, so that a file that the computer is waiting for has most of the line. @param {string[]} names */
export async function storeAll(names) {
  let failures = 0;
  for (const entry of (await catalogue()).filter(({ name }) => names.includes(name)).sort((a, b) => a.size - b.size)) {
    await store(entry).catch((error) => {
      console.warn(error);
      failures++;
    });
  }
  return failures === 0;
}

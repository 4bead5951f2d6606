// The tables and networks, which are fetched after the first screen and kept for use offline.

/** @typedef {{ name: string, path: string, size: number }} Entry */

const SITE = new URL("..", import.meta.url).href;

/** @type {Map<string, Blob>} */
export const files = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Entry[] | undefined} */
let entries;

async function catalogue() {
  entries ??= await (await fetch(new URL("data.json", import.meta.url))).json();
  return /** @type {Entry[]} */ (entries);
}

/** @param {Entry} entry */
async function download({ name, path, size }) {
  // Without a cache, because storage is refused or full, the file lasts as long as the page.
  const cache = await globalThis.caches?.open(`${SITE} data`).catch(() => undefined);
  let file = await (await cache?.match(SITE + path))?.blob();
  if (file?.size !== size) {
    file = await (await fetch(SITE + path)).blob();
    if (file.size !== size) throw new Error(`${path} has ${file.size} bytes instead of ${size}`);
    await cache?.put(SITE + path, new Response(file)).catch(console.warn);
  }
  files.set(name, file);
}

/** Puts a file among `files`, or rejects and may be tried again. @param {string} name */
export async function load(name) {
  const entry = (await catalogue()).find((entry) => entry.name === name);
  if (!entry) throw new Error(`the site has no ${name}`);
  if (files.has(name)) return;
  if (!downloads.has(name)) downloads.set(name, download(entry).finally(() => downloads.delete(name)));
  await downloads.get(name);
}

/** One at a time, so that a file that the computer is waiting for has most of the line. */
export async function loadAll() {
  for (const { name } of [...(await catalogue())].sort((a, b) => a.size - b.size)) await load(name);
}

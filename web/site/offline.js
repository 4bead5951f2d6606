// Stores the app and the tables that it asks for at each visit, since a browser may drop any of it, and tells the player how that went.

import { areAll, hasDownloaded, storeAll } from "./data.js";

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 600_000;

/** Whether the service worker has the app's own files, after fetching any that were missing. */
async function storeApp() {
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  /** @type {Promise<boolean>} */
  const answer = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(false));
  });
  worker.postMessage("store", [port2]);
  return answer;
}

/** @param {number} ms */
const pauseUntilOnline = (ms) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });

/** @type {string[] | undefined} */
let wanted;
let isStoring = false;

/**
 * Tries until it succeeds. A visit that finds everything stored is told nothing.
 * @param {string[]} tables
 * @param {(message: string) => void} tell
 */
export async function prepareForOffline(tables, tell) {
  if (tables.join() === wanted?.join()) return;
  wanted = tables;
  if (isStoring) return;
  isStoring = true;
  let failures = 0;
  for (let stored; stored !== wanted; ) {
    /** @type {string[]} */
    const tried = wanted;
    const parts = await Promise.all([storeApp(), storeAll(tried)].map((part) => part.catch(console.warn)));
    if (parts.every(Boolean)) stored = tried;
    else {
      if (failures === 0) tell("web-offline-unready");
      await pauseUntilOnline(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
    }
  }
  isStoring = false;
  if (hasDownloaded || failures > 0) tell((await areAll(wanted)) ? "web-offline-ready" : "web-offline-played");
}
